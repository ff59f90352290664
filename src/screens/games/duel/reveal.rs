//! A revealed round of a duel.

use yew::prelude::*;

use super::{Props, names};
use crate::components::{Heading, OutcomeMark, Token, Winner, seat_class, weapon_symbol};
use crate::model::games::duel::{Duel, Step};
use crate::model::learner::Opponent;
use crate::model::games::Variant;
use crate::model::seat::Seat;
use crate::model::tally::Outcome;
use crate::screens::mind_reader::ShownHand;
use crate::words::{Message, Words, use_words};

/// Who won the round, or after the last one the game.
#[component]
pub fn Headline(Props { duel }: &Props) -> Html {
    let words = use_words();
    let (Step::Revealed(picks) | Step::Finished(picks)) = duel.step() else {
        return Html::default();
    };
    let reason = if duel.game() == Variant::Spock {
        words.get("spock-reason")
    } else {
        words.get("saw-reason")
    };
    let reason =
        html! { <p class="lead reason spoken">{ words.reason(duel.ruleset(), reason, picks) }</p> };
    if let Some(finished) = duel.finished() {
        let winner = finished.score.balance().winner();
        let winners = Vec::from_iter(winner.map(|seat| duel.sides()[seat].clone()));
        let title = about(&words, duel, winner, words.get("duel-won"), words.get("duel-tied"));
        return html! { <Winner {winners} {title}>{ reason }</Winner> };
    }
    let winner = duel.outcomes(Seat::First).pop().and_then(Outcome::winner);
    html! {
        <div class="winner">
            <div>
                <Heading>{ about(&words, duel, winner, words.get("duel-round-won"), words.get("duel-round-tied")) }</Heading>
                { reason }
            </div>
        </div>
    }
}

fn about(words: &Words, duel: &Duel, winner: Option<Seat>, won: Message, tied: Message) -> Message {
    match winner {
        None => tied,
        Some(Seat::Second) if duel.opponent().is_some() => {
            won.with("name", words.get("the-computer"))
        }
        Some(seat) => won.with("name", &names(duel)[seat]),
    }
}

#[component]
pub fn Picks(Props { duel }: &Props) -> Html {
    let words = use_words();
    let (Step::Revealed(picks) | Step::Finished(picks)) = duel.step() else {
        return Html::default();
    };
    let faces_reader = duel.opponent() == Some(Opponent::MindReader);
    html! {
        <div class="verdicts">
            for (seat, name) in Seat::BOTH.into_iter().zip(names(duel)) {
                <section class={classes!("card", "edged", "verdict", seat_class(seat))}>
                    <Token symbol={weapon_symbol(picks[seat])} />
                    <h2 class="outcome">
                        <OutcomeMark outcome={duel.outcomes(seat).pop()} />
                        { words.get("player-chose").with("name", &name).with("weapon", picks[seat]) }
                    </h2>
                    if faces_reader && seat == Seat::Second {
                        <ShownHand ruleset={duel.ruleset()} memory={duel.memory().clone()} />
                    }
                </section>
            }
        </div>
    }
}
