//! A finished game move by move. It opens at the move that settled it.

use super::frame::{Frame, disc};
use super::table::{look, rivals};
use crate::browser::workers::Workers;
use crate::model::games::fourinarow::Contest;
use crate::model::games::fourinarow::review::{Judgement, Review};
use crate::model::work::Crew;
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Contest,
    pub on_close: Callback<()>,
}

#[component]
pub fn ReviewBoard(Props { game, on_close }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let task = Review::of(&game.board);
    let judged = use_work(async move |_| Ok(Workers.share(vec![task]).await?.concat()));
    let (chosen, last) = (use_state(|| None), game.board.columns().len().saturating_sub(1));
    let turning_point = judged.as_deref().ok().and_then(|all| Judgement::turning_point(all));
    let turn = chosen.or(turning_point).unwrap_or(last);
    let judgement = judged.as_deref().ok().and_then(|all| all.get(turn).copied());

    let (seat, column) = (game.mover(turn), game.board.columns().get(turn).map_or(0, |it| it + 1));
    let title = if turning_point == Some(turn) {
        words.get("four-turning-point")
    } else {
        words.get("four-move")
    };
    let title =
        title.with("number", turn + 1).with("name", &game.names[seat]).with("column", column);
    let remark = match (&judged, judgement) {
        (&Err(wait), _) => html! { <Waiting {wait} /> },
        (_, Some(it @ Judgement { before, after })) if it.is_mistake() => {
            let better = words
                .get("four-better")
                .with("outcome", before.outcome)
                .with("column", before.column + 1);
            html! { <p>{ words.get("four-mistake").with("outcome", after).with("better", better) }</p> }
        }
        _ if turning_point.is_none() => html! { <p>{ words.get("four-flawless") }</p> },
        (_, it) => {
            html! { <p class="hint">{ it.map(|it| words.get("four-sound").with("outcome", it.after)) }</p> }
        }
    };
    html! {
        <ReplayBoard
            class={look(&store, game)}
            header={rivals(game, None)}
            result={html! { <><Banner {seat} symbol={disc(seat)} {title} /><div class="message">{ remark }</div></> }}
            guard={Guard::Brief}
            place={turn}
            {last}
            on_seek={move |turn| chosen.set(Some(turn))}
            way_out={html! { <Button look={Look::Primary} onpress={on_close}>{ words.get("sheet-done") }</Button> }}
        >
            <Frame game={game.rewound(turn + 1)} better={judgement.filter(|it| it.is_mistake()).map(|it| it.before.column)} />
        </ReplayBoard>
    }
}
