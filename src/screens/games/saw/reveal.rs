//! A revealed round: how each player fared, in it and in the game that it may have finished.

use yew::prelude::*;

use super::about_both;
use crate::components::{ComputerPick, Token, Verdict, Winner, rounds_tally, weapon_symbol};
use crate::model::games::saw::{GameDriver, GameView, Step, TABLE, View};
use crate::model::learner::Opponent;
use crate::model::name::Name;
use crate::model::results::Side;
use crate::model::seat::Seat;
use crate::model::tally::{Outcome, Tally};
use crate::screens::mind_reader::ShownHand;
use crate::store::Part;
use crate::words::{Message, use_words, verbatim};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub driver: Part<GameDriver>,
}

/// The computer's pick, or after the last round who won the game.
#[component]
pub fn Headline(Props { driver }: &Props) -> Html {
    let words = use_words();
    let (humans, round, scores) = match driver.view() {
        View::Play(humans, GameView { step: Step::Finished(round, scores), .. }) => {
            (humans, round, scores)
        }
        View::Play(_, GameView { step: Step::Revealed(round), .. }) => {
            return html! { <ComputerPick weapon={round.computer} /> };
        }
        _ => return Html::default(),
    };
    let person = |seat| Side::Named(humans.at(seat).name().clone());
    let computer = Side::Computer(driver.opponent().into());
    let about = |message: Message, seat| message.with("name", humans.at(seat).name());
    let (winners, title) = match scores.map(Tally::balance) {
        [Outcome::Won, Outcome::Won] => {
            (Seat::BOTH.map(person).into(), about_both(words.get("saw-both-win"), humans))
        }
        [Outcome::Won, _] => {
            (vec![person(Seat::First)], about(words.get("saw-one-wins"), Seat::First))
        }
        [_, Outcome::Won] => {
            (vec![person(Seat::Second)], about(words.get("saw-one-wins"), Seat::Second))
        }
        [Outcome::Lost, Outcome::Lost] => (vec![computer], words.get("saw-computer-wins")),
        [Outcome::Lost, Outcome::Tied] => {
            (vec![computer], about(words.get("saw-computer-beats"), Seat::First))
        }
        [Outcome::Tied, Outcome::Lost] => {
            (vec![computer], about(words.get("saw-computer-beats"), Seat::Second))
        }
        [Outcome::Tied, Outcome::Tied] => (Vec::new(), words.get("saw-all-tie")),
    };
    html! {
        <Winner {winners} {title}>
            <p class="last-pick">
                <Token symbol={weapon_symbol(round.computer)} />
                { words.get("computer-chose").with("weapon", round.computer) }
            </p>
        </Winner>
    }
}

/// A card for each player, once there is a round to show.
#[component]
pub fn Verdicts(Props { driver }: &Props) -> Html {
    let words = use_words();
    let (humans, round, scores) = match driver.view() {
        View::Play(humans, GameView { step: Step::Revealed(round), .. }) => (humans, round, None),
        View::Play(humans, GameView { step: Step::Finished(round, scores), .. }) => {
            (humans, round, Some(scores))
        }
        _ => return Html::default(),
    };
    let faces_reader = driver.opponent() == Opponent::MindReader;
    html! {
        <div class="verdicts">
            for (seat, player) in Seat::BOTH.map(|seat| (seat, humans.at(seat))) {
                <Verdict
                    ruleset={&TABLE}
                    reason={words.get("saw-reason")}
                    {seat}
                    name={player.name().clone()}
                    pick={round.picks[seat]}
                    computer={round.computer}
                >
                    if faces_reader {
                        <ShownHand ruleset={&TABLE} memory={player.memory().clone()} shared_pick={round.computer} />
                    }
                    if let Some(scores) = scores {
                        <Finale name={player.name().clone()} score={scores[seat]} />
                    }
                </Verdict>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FinaleProps {
    name: Name,
    score: Tally,
}

#[component]
fn Finale(FinaleProps { name, score }: &FinaleProps) -> Html {
    let words = use_words();
    let outcome = score.balance();
    let symbol = match outcome {
        Outcome::Won => "trophy",
        Outcome::Lost => "computer",
        Outcome::Tied => "scales",
    };
    html! {
        <div class={classes!("finale", (outcome == Outcome::Won).then_some("won"))}>
            <Token {symbol} />
            <p>
                <strong>{ words.get("saw-game-outcome").with("name", name).with("outcome", outcome) }</strong>
                { verbatim(" ") }
                <small>{ rounds_tally(&words, *score) }</small>
            </p>
        </div>
    }
}
