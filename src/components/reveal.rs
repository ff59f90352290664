//! The moment when the computer shows its hand.

use yew::prelude::*;

use super::{Clash, Face, Heading, OutcomeMark, Token, rounds_tally, seat_class};
use crate::model::hand::{Ruleset, Weapon};
use crate::model::results::Side;
use crate::model::{Level, Name, Seat, Tally};
use crate::words::{Message, use_words, verbatim};

#[derive(PartialEq, Properties)]
pub struct PickProps {
    pub weapon: Weapon,
    pub level: Level,
}

/// The computer's counter turns over to show its weapon.
#[component]
pub fn ComputerPick(&PickProps { weapon, level }: &PickProps) -> Html {
    let words = use_words();
    html! {
        <div class="computer-pick">
            <div class="flip"><Face side={Side::Computer(level)} /><Token symbol={weapon.token()} /></div>
            <Heading>{ words.get("computer-chose").with("weapon", weapon) }</Heading>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    pub ruleset: &'static Ruleset,
    /// Says why `$winner` beats `$loser` in this game.
    pub reason: Message,
    pub seat: Seat,
    pub name: Name,
    pub pick: Weapon,
    pub computer: Weapon,
    /// Goes below the verdict.
    pub children: Html,
}

/// How one player's pick fared against the computer's.
#[component]
pub fn Verdict(props: &VerdictProps) -> Html {
    let words = use_words();
    let &VerdictProps { seat, ref name, pick, computer, .. } = props;
    let outcome = props.ruleset.judge(pick, computer);
    let reason = words.reason(props.ruleset, props.reason.clone(), [pick, computer]);
    html! {
        <section class={classes!("card", "edged", "verdict", seat_class(seat))}>
            <h2>
                <Face side={Side::Named(name.clone())} />
                { words.get("player-chose").with("name", name).with("weapon", pick) }
            </h2>
            <Clash ruleset={props.ruleset} picks={[pick, computer]} />
            <p class="reason">{ reason }</p>
            <p class="outcome">
                <OutcomeMark outcome={Some(outcome)} />
                { words.get("round-outcome").with("name", name).with("outcome", outcome) }
            </p>
            { props.children.clone() }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct ScoreProps {
    pub sides: [Side; 2],
    /// The first side's rounds.
    pub score: Tally,
}

/// How a game of rounds ended, between two faces.
#[component]
pub fn FinalScore(ScoreProps { sides: [first, second], score }: &ScoreProps) -> Html {
    let words = use_words();
    html! {
        <p class="final-score" role="img" aria-label={rounds_tally(&words, *score)}>
            <Face side={first.clone()} />
            { verbatim(score.won) }{ verbatim("–") }{ verbatim(score.lost) }
            <Face side={second.clone()} />
        </p>
    }
}
