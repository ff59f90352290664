//! Where the tip lands, and how steeply the cue points.

use web_sys::HtmlInputElement;

use super::Props;
use super::pad::Pad;
use crate::model::games::billiards::flow::{Dial, Move, decimal};
use crate::model::games::billiards::physics::Stroke;
use crate::screens::games::billiards::gestures::{Drag, Phase};
use crate::screens::prelude::*;

#[component]
pub fn Spin(Props { table }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let stroke = table.stroke();
    let on_drag = store.try_callback(move |drag: Drag| {
        let tip = (drag.now / drag.size * 2.0 - 1.0).clamp_length_max(Stroke::MISCUE_LIMIT);
        (drag.phase != Phase::Cancel).then_some(Move::Aim(Stroke {
            side: tip.x,
            height: -tip.y,
            ..stroke
        }))
    });
    let oninput = store.callback(move |event: InputEvent| {
        let degrees = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Move::Aim(Dial::Elevation.slide(stroke, degrees))
    });
    let degrees = Dial::Elevation.rounded(stroke);
    html! {
        <div class="spin">
            <Pad {on_drag}><BallFace {stroke} /></Pad>
            <label class="elevation">
                <svg viewBox="-14 -100 114 114" aria-hidden="true">
                    <use href="#side-ball" /><use href="#side-cue" transform={format!("rotate(-{degrees})")} />
                </svg>
                { words.get("sheet-raise-cue") }
                <input type="range" max="90" value={degrees.to_string()} {oninput} />
            </label>
            <Button onpress={store.sender(Move::Aim(Stroke::level(stroke.direction, stroke.speed)))}>
                { words.get("sheet-no-spin") }
            </Button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct FaceProps {
    pub stroke: Stroke,
}

/// The cue ball as the shooter sees it, with the tip's spot.
#[component]
pub fn BallFace(FaceProps { stroke }: &FaceProps) -> Html {
    let [across, down] = [stroke.side, -stroke.height].map(|radii| decimal(radii * 100.0));
    html! {
        <svg class="face" viewBox="-100 -100 200 200" aria-hidden="true">
            <use href="#ball-face" /><use href="#tip-spot" transform={format!("translate({across} {down})")} />
        </svg>
    }
}
