//! The words above a board at which two take turns.

use yew::prelude::*;

use super::{Celebration, Face, Heading, Token, seat_class};
use crate::model::name::Name;
use crate::model::results::Side;
use crate::model::seat::Seat;
use crate::model::tally::Tally;
use crate::words::{Message, use_words};

#[derive(PartialEq, Properties)]
pub struct RivalsProps {
    pub sides: [Html; 2],
    /// The first side's games against the second. It shows once there are any.
    #[prop_or_default]
    pub score: Option<Tally>,
}

#[component]
pub fn Rivals(RivalsProps { sides: [first, second], score }: &RivalsProps) -> Html {
    let words = use_words();
    html! {
        <div class="scoreboard">
            <div class="side">{ first.clone() }</div>
            <p class="round">
                if let Some(Tally { won, lost, tied }) = score.filter(|score| score.total() > 0) {
                    { words.get("turns-score").with("x", won).with("o", lost).with("ties", tied) }
                } else {
                    { words.get("turns-versus") }
                }
            </p>
            <div class="side">{ second.clone() }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BannerProps {
    /// Whose colour it has, if anyone's.
    #[prop_or_default]
    pub seat: Option<Seat>,
    pub symbol: &'static str,
    /// Whose move it is, or who has won.
    #[prop_or_default]
    pub name: Option<Name>,
    #[prop_or_default]
    pub has_won: bool,
    pub title: Message,
}

#[component]
pub fn Banner(&BannerProps { seat, symbol, ref name, has_won, ref title }: &BannerProps) -> Html {
    html! {
        <div class={classes!("turn", seat.map(seat_class))}>
            if let Some(side) = name.clone().map(Side::Named) {
                if has_won { <Celebration winners={vec![side]} /> } else { <Face {side} /> }
            }
            <Heading>{ title }</Heading>
            if !has_won {
                <Token {symbol} />
            }
        </div>
    }
}
