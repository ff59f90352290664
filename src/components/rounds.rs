//! A game of three rounds: its score, and whose turn it is to pick.

use yew::prelude::*;

use super::{Face, Heading, OutcomeMark, Seated};
use crate::model::hand::ROUNDS;
use crate::model::results::Side;
use crate::model::{Level, Name, Outcome, Seat, Tally};
use crate::words::{Message, Words, use_words};

#[derive(PartialEq, Properties)]
pub struct ScoreProps {
    pub names: [Name; 2],
    /// The computer in the second seat, whose name does not say which it is.
    #[prop_or_default]
    pub rival: Option<Level>,
    pub outcomes: [Vec<Outcome>; 2],
    /// The round being picked or shown, from 1.
    pub number: usize,
}

/// The round's number, and each player's marks so far.
#[component]
pub fn RoundsScore(ScoreProps { names, rival, outcomes, number }: &ScoreProps) -> Html {
    let words = use_words();
    let side = |seat: Seat| {
        let summary = rounds_tally(&words, outcomes[seat].iter().copied().collect());
        html! {
            <div class="side">
                <Seated {seat} name={names[seat].clone()} level={rival.filter(|_| seat == Seat::Second)} />
                <span class="marks" role="img" aria-label={summary}>
                    for index in 0..ROUNDS {
                        <OutcomeMark outcome={outcomes[seat].get(index).copied()} />
                    }
                </span>
            </div>
        }
    };
    let round = words.get("saw-round").with("number", *number).with("rounds", ROUNDS);
    html! {
        <div class="scoreboard">
            { side(Seat::First) }<p class="round">{ round }</p>{ side(Seat::Second) }
        </div>
    }
}

pub fn rounds_tally(words: &Words, Tally { won, lost, tied }: Tally) -> Message {
    words.get("saw-tally").with("won", won).with("lost", lost).with("tied", tied)
}

#[derive(PartialEq, Properties)]
pub struct TurnProps {
    pub seat: Seat,
    pub name: Name,
    /// The person from whom the pick is a secret.
    pub other: Option<Name>,
}

#[component]
pub fn TurnToPick(TurnProps { seat, name, other }: &TurnProps) -> Html {
    let words = use_words();
    let aside = match seat {
        Seat::First => words.get("saw-no-peeking"),
        Seat::Second => words.get("saw-has-chosen"),
    };
    html! {
        <div class="turn">
            <Face side={Side::Named(name.clone())} />
            <div>
                <Heading>{ words.get("saw-choose").with("name", name) }</Heading>
                if let Some(other) = other {
                    <p>{ aside.with("name", other) }</p>
                }
            </div>
        </div>
    }
}
