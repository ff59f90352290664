//! What surrounds a board at which two take turns.

use yew::prelude::*;

use super::{
    Button, Celebration, Face, GameBoard, Guard, Heading, Icon, PlayerName, Token, seat_class,
};
use crate::model::results::Side;
use crate::model::{Name, Seat, Tally};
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

#[derive(PartialEq, Properties)]
pub struct PlayerProps {
    pub seat: Seat,
    pub symbol: &'static str,
    /// What a screen reader calls that.
    pub label: Message,
    /// An imported game may have none, and by link the second may not have answered yet.
    pub name: Option<Name>,
}

/// A player's name after their piece.
#[component]
pub fn Player(&PlayerProps { seat, symbol, ref label, ref name }: &PlayerProps) -> Html {
    let words = use_words();
    html! {
        <span class="seated marked">
            <Icon {symbol} /><span class="unseen">{ label }</span>
            if let Some(name) = name.clone() {
                <Face side={Side::Named(name.clone())} /><PlayerName {name} />
            } else {
                { words.get("turns-numbered-player").with("number", seat as u8 + 1) }
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct ReplayProps {
    pub class: Classes,
    pub header: Html,
    pub result: Html,
    /// The place that is shown, and the last that there is.
    pub place: usize,
    pub last: usize,
    pub on_seek: Callback<usize>,
    /// The board.
    pub children: Html,
    #[prop_or_default]
    pub way_out: Html,
    #[prop_or(Guard::Off)]
    pub guard: Guard,
}

/// A game that is stepped through, by buttons and the arrow keys.
#[component]
pub fn ReplayBoard(props: &ReplayProps) -> Html {
    let (words, &ReplayProps { place, last, .. }) = (use_words(), props);
    let [earlier, later] = [place.saturating_sub(1), last.min(place + 1)]
        .map(|place| props.on_seek.reform(move |()| place));
    let for_keys = [("ArrowLeft", earlier.clone()), ("ArrowRight", later.clone())];
    let keys = move |key: String| {
        for_keys.iter().find(|(name, _)| *name == key)?.1.emit(());
        None
    };
    html! {
        <GameBoard step="replay" class={props.class.clone()} guard={props.guard} header={props.header.clone()} result={props.result.clone()} {keys}>
            { props.children.clone() }
            <div class="actions">
                <Button is_idle={place == 0} onpress={earlier}>{ words.get("replay-previous") }</Button>
                <Button is_idle={place == last} onpress={later}>{ words.get("replay-next") }</Button>
                { props.way_out.clone() }
            </div>
        </GameBoard>
    }
}
