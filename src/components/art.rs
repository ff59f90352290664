//! The drawings in `static/art`, which each page carries as SVG symbols.

use yew::prelude::*;

use crate::model::results::Variant;
use crate::model::seat::Seat;
use crate::model::tally::Outcome;
use crate::store::Section;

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

pub const fn game_symbol(game: Variant) -> &'static str {
    match game {
        Variant::Saw => Section::Saw.symbol(),
        Variant::Spock => Section::Spock.symbol(),
        Variant::FairFight => "scales",
        Variant::Draft => "potion",
        Variant::NineBall => "nine-ball",
        Variant::TenBall => "ten-ball",
        Variant::StraightPool => "straight-pool",
        Variant::Snooker => "snooker",
        Variant::SixRed => "six-red",
        Variant::ThreeCushion => "three-cushion",
        Variant::StraightRail => "straight-rail",
        _ => Section::between_two(game).symbol(),
    }
}
