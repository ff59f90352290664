//! The drawings in `static/art`, which each page carries as SVG symbols.

use yew::prelude::*;

use crate::model::{Outcome, Seat};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub symbol: AttrValue,
}

/// A decorative drawing; the words beside it carry the meaning.
#[component]
pub fn Icon(Props { symbol }: &Props) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#{symbol}")} /></svg> }
}

/// A drawing on a round counter.
#[component]
pub fn Token(Props { symbol }: &Props) -> Html {
    html! { <span class="token"><Icon {symbol} /></span> }
}

#[derive(PartialEq, Properties)]
pub struct OutcomeProps {
    pub outcome: Option<Outcome>,
}

/// A tick, cross or equals sign, or an empty ring for a round still to come.
#[component]
pub fn OutcomeMark(OutcomeProps { outcome }: &OutcomeProps) -> Html {
    let symbol = match outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        Some(Outcome::Tied) => "tied",
        None => "unplayed",
    };
    html! { <Icon {symbol} /> }
}

/// The class that gives a seat its colour, which is also the symbol of its shape.
pub const fn seat_class(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "seat-first",
        Seat::Second => "seat-second",
    }
}
