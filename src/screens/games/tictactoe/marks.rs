//! Who plays X and who plays O.

use crate::model::games::tictactoe::mark;
use crate::model::results::Side;
use crate::model::tally::Tally;
use crate::screens::prelude::*;

/// Player 1 or player 2.
pub const fn number(seat: Seat) -> u8 {
    seat as u8 + 1
}

#[derive(PartialEq, Properties)]
pub struct MarkedProps {
    pub seat: Seat,
    /// An imported game may have no names.
    pub name: Option<Name>,
}

/// A player's name after their mark.
#[component]
pub fn Marked(&MarkedProps { seat, ref name }: &MarkedProps) -> Html {
    let words = use_words();
    html! {
        <span class="seated marked">
            <Icon symbol={mark(seat)} />
            <span class="unseen">{ words.get("tictactoe-mark-label").with("mark", mark(seat)) }</span>
            if let Some(name) = name.clone() {
                <Face side={Side::Named(name.clone())} /><PlayerName {name} />
            } else {
                { words.get("tictactoe-numbered-player").with("number", number(seat)) }
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct VersusProps {
    pub names: [Option<Name>; 2],
    /// X's games against O, once there are any.
    #[prop_or_default]
    pub score: Option<Tally>,
}

#[component]
pub fn Versus(VersusProps { names: [x, o], score }: &VersusProps) -> Html {
    let words = use_words();
    html! {
        <div class="scoreboard">
            <div class="side"><Marked seat={Seat::First} name={x.clone()} /></div>
            <p class="round">
                if let Some(Tally { won, lost, tied }) = *score {
                    { words.get("tictactoe-score").with("x", won).with("o", lost).with("ties", tied) }
                } else {
                    { words.get("tictactoe-versus") }
                }
            </p>
            <div class="side"><Marked seat={Seat::Second} name={o.clone()} /></div>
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
