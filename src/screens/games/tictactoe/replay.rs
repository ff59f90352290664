//! A recorded game, move by move.

use super::grid::Grid;
use super::marks::Versus;
use crate::model::games::tictactoe::{Entry, mark};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entry: Entry,
}

#[component]
pub fn Replay(Props { entry }: &Props) -> Html {
    let words = use_words();
    let position = use_state(|| 0_usize);
    let (shown, moves) = (*position, entry.game.moves().len());
    let game = entry.game.rewound(shown);
    let last_move = game.moves().last().and_then(|square| Some((square, game.holder(square)?)));
    let result = match last_move {
        None => {
            html! { <Banner symbol="grid" title={words.get("replay-start").with("moves", moves)} /> }
        }
        Some((square, seat)) => {
            let title = match game.ending() {
                Some(ending) => words.get("replay-last-move").with("ending", ending),
                None => words.get("replay-move"),
            };
            let title = title.with("number", shown).with("moves", moves);
            let title = title.with("mark", mark(seat)).with("square", square.number());
            html! { <Banner {seat} symbol={mark(seat)} {title} /> }
        }
    };
    let header = html! { <Versus names={entry.names.clone()} /> };
    html! {
        <ReplayBoard class="turns noughts" {header} {result} place={shown} last={moves} on_seek={move |place| position.set(place)}>
            <Grid {game} />
        </ReplayBoard>
    }
}
