//! A revealed round of a duel.

use super::names;
use crate::model::Game;
use crate::model::games::duel::{Round, Rounds};
use crate::model::learner::{Memory, Opponent};
use crate::screens::mind_reader::ShownHand;
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rounds,
    /// What the Mind Reader knows of the first side.
    #[prop_or_default]
    pub memory: Memory,
}

/// Who won the round, or after the last one the game.
#[component]
pub fn Headline(Props { game, .. }: &Props) -> Html {
    let words = use_words();
    let Some(picks) = game.revealed().last().and_then(Round::pair) else { return Html::default() };
    let reason = if game.variant == Variant::Spock {
        words.get("spock-reason")
    } else {
        words.get("saw-reason")
    };
    let reason =
        html! { <p class="lead reason spoken">{ words.reason(game.ruleset(), reason, picks) }</p> };
    if let Some(finished) = game.results().pop() {
        let winner = finished.score.balance().winner();
        let winners = Vec::from_iter(winner.map(|seat| game.sides[seat].clone()));
        let title = about(&words, game, winner, words.get("duel-won"), words.get("duel-tied"));
        return html! { <Winner {winners} {title}><FinalScore sides={game.sides.pair()} score={finished.score} /></Winner> };
    }
    let winner = game.outcomes(Seat::First.into()).pop().and_then(Outcome::winner);
    html! {
        <div class="winner">
            if let Some(seat) = winner {
                <Face side={game.sides[seat].clone()} />
            }
            <div>
                <Heading>{ about(&words, game, winner, words.get("duel-round-won"), words.get("duel-round-tied")) }</Heading>
                { reason }
            </div>
        </div>
    }
}

fn about(
    words: &Words,
    game: &Rounds,
    winner: Option<Seat>,
    won: Message,
    tied: Message,
) -> Message {
    match winner {
        None => tied,
        Some(Seat::Second) if game.opponent().is_some() => {
            won.with("name", words.get("the-computer"))
        }
        Some(seat) => won.with("name", &names(game)[seat]),
    }
}

#[component]
pub fn Picks(Props { game, memory }: &Props) -> Html {
    let words = use_words();
    let Some(picks) = game.revealed().last().and_then(Round::pair) else { return Html::default() };
    let side = |seat: Seat| {
        let has_won = game.outcomes(seat.into()).pop() == Some(Outcome::Won);
        html! {
            <p class={classes!("picked", seat_class(seat), has_won.then_some("won"))}>
                <span class="holding"><Face side={game.sides[seat].clone()} /><Icon symbol={picks[seat].token()} /></span>
                { words.get("player-chose").with("name", &names(game)[seat]).with("weapon", picks[seat]) }
            </p>
        }
    };
    html! {
        <div class="card meeting">
            { side(Seat::First) }<Clash ruleset={game.ruleset()} {picks} />{ side(Seat::Second) }
            if game.opponent() == Some(Opponent::MindReader) {
                <ShownHand ruleset={game.ruleset()} memory={memory.clone()} />
            }
        </div>
    }
}
