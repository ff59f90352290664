//! One of two versions of a game, with what differs picked out.

use super::marks::Marked;
use super::record::when;
use crate::model::games::tictactoe::{Board, Entry, Field, Mode, Square, mark};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Message,
    pub entry: Entry,
    /// The other version's moves.
    pub other: Board,
    pub changed: Vec<Field>,
    /// Whether it will be in the record afterwards.
    pub stays: bool,
}

#[component]
pub fn Version(Props { title, entry, other, changed, stays }: &Props) -> Html {
    let words = use_words();
    let line = |is_changed: bool, content: Html| {
        html! {
            <p>
                if is_changed {
                    <mark><span class="unseen">{ words.get("difference-label") }</span>{ content }</mark>
                } else {
                    { content }
                }
            </p>
        }
    };
    let date = match when(&words, entry) {
        text if text.is_empty() => words.get("difference-no-date").into(),
        text => verbatim(text),
    };
    let mode = match entry.mode {
        Some(Mode::Single) => words.get("analysis-against-computer"),
        Some(Mode::TwoPlayer) => words.get("tictactoe-two-players"),
        Some(Mode::Computers) => words.get("tictactoe-computers"),
        None => words.get("difference-no-mode"),
    };
    let moves = |seat| {
        words
            .get("difference-moves-of")
            .with("mark", mark(seat))
            .with("squares", digits(entry.game, seat))
    };
    html! {
        <div class={classes!("version", stays.then_some("stays"))}>
            <h3>{ title }</h3>
            <Diagram game={entry.game} other={*other} />
            <div>
                for seat in Seat::BOTH {
                    { line(changed.contains(&Field::Name(seat)), html! { <Marked {seat} name={entry.names[seat].clone()} /> }) }
                }
                { line(changed.contains(&Field::Date), date) }
                if changed.contains(&Field::Mode) {
                    { line(true, mode.into()) }
                }
                if changed.contains(&Field::Moves) {
                    for seat in Seat::BOTH {
                        { line(!entry.game.moves_of(seat).eq(other.moves_of(seat)), moves(seat).into()) }
                    }
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DiagramProps {
    game: Board,
    other: Board,
}

/// A small board. Squares that the `other` game fills at another move, or not at all, stand out.
#[component]
fn Diagram(&DiagramProps { game, other }: &DiagramProps) -> Html {
    let words = use_words();
    let cell = |square: Square| {
        let [turn, other_turn] = [game, other].map(|game| game.moves().position(|it| it == square));
        html! {
            <span class={classes!((turn != other_turn).then_some("changed"))}>
                if let Some(seat) = game.holder(square) {
                    <Icon symbol={mark(seat)} />
                }
            </span>
        }
    };
    let [x, o] = Seat::BOTH.map(|seat| digits(game, seat));
    html! {
        <div class="thumbnail" role="img" aria-label={words.get("difference-moves").with("x", x).with("o", o)}>
            { for Square::all().map(cell) }
        </div>
    }
}

fn digits(game: Board, seat: Seat) -> String {
    game.moves_of(seat).map(|square| square.number().to_string()).collect::<Vec<_>>().join(" ")
}
