//! The picture of the table. It draws what it is given, and reports where it is touched.

mod animator;
mod painter;
mod textures;
mod touch;

use gloo::utils::window;

use crate::browser::sound;
use crate::model::Sound;
use crate::model::games::billiards::physics::{DVec2, Equipment, Layout, Pocket, Stroke};
use crate::model::games::billiards::rules::Area;
use crate::model::games::billiards::scene::{
    Guide, Light, Playback, ShotSound, Source, Subject, View,
};
use crate::screens::prelude::*;
use animator::{Animator, Fault, Report};
pub use touch::Touch;
use touch::Touches;

/// In one frame. A break has dozens, which together would only clip.
const MOST_SOUNDS: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub equipment: Equipment,
    /// Whether the view from overhead closes in on the play.
    #[prop_or_default]
    pub follows: bool,
    /// Where a drill wants the cue ball.
    #[prop_or_default]
    pub target: Option<DVec2>,
    /// The balls at rest, drawn when there is no playback.
    pub layout: Layout,
    pub view: View,
    /// Aims the cue, the guide and the camera behind the cue.
    pub stroke: Stroke,
    /// How far the cue is drawn back, from 0 to 1, unless it is put away.
    #[prop_or_default]
    pub pull: Option<f64>,
    #[prop_or(Guide::Off)]
    pub guide: Guide,
    #[prop_or_default]
    pub called: Option<Pocket>,
    #[prop_or_default]
    pub light: Option<Light>,
    #[prop_or_default]
    pub in_hand: Option<Area>,
    pub playback: Option<Playback>,
    /// Given a playback's id, once, at its end, even if nothing could be drawn.
    pub on_played: Callback<u32>,
    #[prop_or_default]
    pub on_touch: Callback<Touch>,
    /// A few words over the foot of the picture.
    #[prop_or_default]
    pub caption: Option<Message>,
}

impl Props {
    fn subject(&self) -> Subject {
        let calm = window().match_media("(prefers-reduced-motion: reduce)");
        Subject {
            equipment: self.equipment,
            layout: self.layout.clone(),
            view: self.view,
            stroke: self.stroke,
            pull: self.pull,
            guide: self.guide,
            called: self.called,
            light: self.light,
            in_hand: self.in_hand,
            playback: self.playback.clone(),
            reduces_motion: calm.ok().flatten().is_some_and(|query| query.matches()),
        }
    }

    fn on_progress(
        &self,
        is_muted: bool,
        cushions: UseStateSetter<Option<usize>>,
    ) -> Callback<Report> {
        let on_played = self.on_played.clone();
        Callback::from(move |Report { progress, cushions_met }| {
            cushions.set(cushions_met);
            if !is_muted {
                progress.knocks.into_iter().take(MOST_SOUNDS).for_each(play);
            }
            if let Some(id) = progress.played {
                on_played.emit(id);
            }
        })
    }
}

#[component]
pub fn TableView(props: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let canvas = use_node_ref();
    let animator = use_mut_ref(|| None);
    let touches = use_mut_ref(Touches::new);
    let fault = use_state_eq(|| None);
    let cushions = use_state_eq(|| None);

    use_effect({
        let (canvas, animator, fault) = (canvas.clone(), animator.clone(), fault.setter());
        let (subject, follows, target) = (props.subject(), props.follows, props.target);
        let on_progress = props.on_progress(store.settings.is_muted, cushions.setter());
        move || {
            let Some(canvas) = canvas.cast() else { return };
            let on_fault = Callback::from(move |found| fault.set(found));
            let start = || Animator::new(canvas, subject.clone(), on_fault);
            animator.borrow_mut().get_or_insert_with(start).show(
                subject,
                follows,
                target,
                on_progress,
            );
        }
    });
    let on_pointer = props.on_touch.filter_reform(move |event: PointerEvent| {
        touches.borrow_mut().follow(&event, animator.borrow().as_ref()?)
    });
    let on_pointer = Callback::from(move |event| _ = on_pointer.emit(event));
    let notice = fault.map(|fault| match fault {
        Fault::NoWebGl => words.get("picture-no-webgl"),
        Fault::ContextLost => words.get("picture-paused"),
    });
    html! {
        <div class="table-view">
            <canvas
                ref={canvas}
                role="img"
                aria-label={words.get("picture")}
                onpointerdown={&on_pointer}
                onpointermove={&on_pointer}
                onpointerup={&on_pointer}
                onpointercancel={&on_pointer}
            />
            if let Some(caption) = &props.caption {
                <p class="caption">{ caption }</p>
            }
            if let Some(count) = cushions.filter(|_| props.playback.is_some()) {
                <p class="caption cushions">{ words.get("cushions-met").with("count", count) }</p>
            }
            if let Some(notice) = notice {
                <p class="card" role="alert">{ notice }</p>
            }
        </div>
    }
}

#[expect(clippy::cast_possible_truncation, reason = "from 0 to 1")]
fn play(ShotSound { source, loudness }: ShotSound) {
    let sound = match source {
        Source::Cue => Sound::Cue,
        Source::Ball => Sound::Ball,
        Source::Cushion | Source::Slate => Sound::Cushion,
        Source::Pocket => Sound::Pocket,
    };
    sound::play(sound, loudness as f32, 0);
}
