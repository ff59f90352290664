//! The upright frame: its columns, their discs, and the line through a four.

use crate::model::games::fourinarow::{COLUMNS, Contest, ROWS};
use crate::screens::prelude::*;

/// One side's discs bear a ring, and the other's a star.
pub const fn disc(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "disc-ring",
        Seat::Second => "disc-star",
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Contest,
    /// The column, from 0, that a hint or a review points to.
    #[prop_or_default]
    pub better: Option<u8>,
    /// It is given a column's number. Without it the frame can only be looked at.
    #[prop_or_default]
    pub on_press: Option<Callback<u8>>,
}

#[component]
pub fn Frame(Props { game, better, on_press }: &Props) -> Html {
    let words = use_words();
    let last = game.board.columns().len().checked_sub(1);
    let column = |column: u8| {
        let stack: Vec<_> = game.board.stack(column).collect();
        let names: Vec<_> = stack
            .iter()
            .map(|&turn| words.get("four-disc").with("disc", disc(game.mover(turn))).text())
            .collect();
        let label = if stack.is_empty() {
            words.get("four-empty-column")
        } else {
            words.get("four-column").with("discs", names.join(", "))
        };
        let on_press = on_press.as_ref().filter(|_| stack.len() < ROWS.into());
        html! {
            <button
                type="button"
                class={classes!((*better == Some(column)).then_some("better"))}
                aria-label={label.with("column", column + 1)}
                aria-disabled={on_press.is_none().then_some("true")}
                onclick={on_press.map(|on_press| on_press.reform(move |_| column + 1))}
            >
                <small>{ verbatim(column + 1) }</small>
                <span class="slot">
                    for &turn in &stack {
                        <span key={turn} class={classes!("disc", (last == Some(turn)).then_some("latest"))}>
                            <Icon symbol={disc(game.mover(turn))} />
                        </span>
                    }
                </span>
            </button>
        }
    };
    let centre = |(column, row): (u8, u8)| format!("{column}.5 {}.5", ROWS - 1 - row);
    html! {
        <div class="playfield frame">
            { for (0..COLUMNS).map(column) }
            if let Some([from, to]) = game.board.fours().next() {
                <svg viewBox="0 0 7 6" preserveAspectRatio="none" role="img" aria-label={words.get("four-line").with("from", from.0 + 1).with("to", to.0 + 1)}>
                    for [from, to] in game.board.fours() {
                        <path d={format!("M{} {}", centre(from), centre(to))} pathLength="1" />
                    }
                </svg>
            }
        </div>
    }
}
