//! Who plays X and who plays O.

use crate::model::games::tictactoe::mark;
use crate::screens::prelude::*;

/// Player 1 or player 2.
pub const fn number(seat: Seat) -> u8 {
    seat as u8 + 1
}

#[derive(PartialEq, Properties)]
pub struct MarkedProps {
    pub seat: Seat,
    pub name: Option<Name>,
}

#[component]
pub fn Marked(&MarkedProps { seat, ref name }: &MarkedProps) -> Html {
    let words = use_words();
    let label = words.get("tictactoe-mark-label").with("mark", mark(seat));
    html! { <Player {seat} symbol={mark(seat)} {label} name={name.clone()} /> }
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
    let marked = |seat, name: &Option<Name>| html! { <Marked {seat} name={name.clone()} /> };
    html! { <Rivals sides={[marked(Seat::First, x), marked(Seat::Second, o)]} score={*score} /> }
}
