//! A revealed round: how each player fared, in it and in the game that it may have finished.

use crate::model::Level;
use crate::model::games::saw::{Rounds, TABLE};
use crate::model::learner::Memory;
use crate::screens::mind_reader::ShownHand;
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rounds,
    /// What the Mind Reader knows of each, if it is the opponent.
    #[prop_or_default]
    pub memories: Option<[Memory; 2]>,
}

/// The computer's pick, or after the last round who won the game.
#[component]
pub fn Headline(Props { game, .. }: &Props) -> Html {
    let words = use_words();
    let Some(round) = game.revealed().last() else { return Html::default() };
    let Some(scores) = game.scores() else {
        return html! { <ComputerPick weapon={round.computer} level={Level::from(game.opponent)} /> };
    };
    let person = |seat: Seat| Side::Named(game.names[seat].clone());
    let computer = Side::Computer(game.opponent.into());
    let about = |message: Message, seat: Seat| message.with("name", &game.names[seat]);
    let (winners, title) = match scores.map(Tally::balance) {
        [Outcome::Won, Outcome::Won] => (
            Seat::BOTH.map(person).into(),
            words.get("saw-both-win").with("first", &game.names[0]).with("second", &game.names[1]),
        ),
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
            <p class="unseen">{ words.get("computer-chose").with("weapon", round.computer) }</p>
        </Winner>
    }
}

/// A card for each player. After the last round its words are for screen readers, and the score is shown.
#[component]
pub fn Verdicts(Props { game, memories }: &Props) -> Html {
    let words = use_words();
    let Some(round) = game.revealed().last() else { return Html::default() };
    html! {
        <div class={classes!("verdicts", game.scores().map(|_| "ended"))}>
            for seat in Seat::BOTH {
                <Verdict
                    ruleset={&TABLE}
                    reason={words.get("saw-reason")}
                    {seat}
                    name={game.names[seat].clone()}
                    pick={round.picks[seat]}
                    computer={round.computer}
                >
                    if let Some(memories) = memories {
                        <ShownHand ruleset={&TABLE} memory={memories[seat].clone()} shared_pick={round.computer} />
                    }
                    if let Some(scores) = game.scores() {
                        <Finale name={game.names[seat].clone()} level={Level::from(game.opponent)} score={scores[seat]} />
                    }
                </Verdict>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FinaleProps {
    name: Name,
    level: Level,
    score: Tally,
}

#[component]
fn Finale(&FinaleProps { ref name, level, score }: &FinaleProps) -> Html {
    let (words, outcome) = (use_words(), score.balance());
    html! {
        <div class={classes!("finale", (outcome == Outcome::Won).then_some("won"))}>
            <p class="unseen">{ words.get("saw-game-outcome").with("name", name).with("outcome", outcome) }</p>
            <FinalScore sides={[Side::Named(name.clone()), Side::Computer(level)]} {score} />
        </div>
    }
}
