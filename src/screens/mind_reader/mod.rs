//! What Saw and Lizard Spock both show of the Mind Reader.

mod habits;
mod hit_chart;

pub use habits::Habits;

use crate::browser::entropy;
use crate::model::SeededDice;
use crate::model::hand::{Ruleset, Weapon};
use crate::model::learner::{Memory, Opponent, Read, choose};
use crate::screens::prelude::*;

/// Draws the computer's one pick against everyone in `memories`.
pub fn draw_pick(opponent: Opponent, memories: &[Memory], ruleset: &Ruleset) -> Option<Weapon> {
    match opponent {
        Opponent::Random => entropy::choose(ruleset.weapons),
        Opponent::MindReader => {
            Some(choose(memories, ruleset, &mut SeededDice::new(entropy::seed()?)))
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ChooserProps {
    pub chosen: Opponent,
    pub on_choose: Callback<Opponent>,
}

#[component]
pub fn OpponentChooser(&ChooserProps { chosen, ref on_choose }: &ChooserProps) -> Html {
    let words = use_words();
    let options = vec![
        (Opponent::Random, words.get("opponent-random").text()),
        (Opponent::MindReader, words.get("opponent-reader").text()),
    ];
    let hint = match chosen {
        Opponent::Random => words.get("opponent-random-hint"),
        Opponent::MindReader => words.get("opponent-reader-hint"),
    };
    html! {
        <div class="opponent">
            <Segments<Opponent> label={words.get("opponent")} {options} {chosen} {on_choose} />
            <p class="hint">{ hint }</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct HandProps {
    pub ruleset: &'static Ruleset,
    pub memory: Memory,
    /// The computer's pick, if it had to serve against someone else too.
    #[prop_or_default]
    pub shared_pick: Option<Weapon>,
}

/// What it expected of one player and why, for the foot of their verdict.
#[component]
pub fn ShownHand(&HandProps { ruleset, ref memory, shared_pick }: &HandProps) -> Html {
    let words = use_words();
    let read = memory.last_read(ruleset);
    let expected = if let Read::Expected { weapon, .. } = read { Some(weapon) } else { None };
    let reason = memory.last_reason(ruleset).map(|reason| words.tell(&reason));
    let looks_wrong =
        shared_pick.zip(expected).is_some_and(|(pick, it)| ruleset.judge(pick, it) != Outcome::Won);
    html! {
        <div class="shown-hand">
            <Token symbol="crystal-ball" />
            <p>
                { words.tell(&read) }
                for sentence in reason.into_iter().chain(looks_wrong.then(|| words.get("reader-one-pick"))) {
                    { verbatim(" ") }<small>{ sentence }</small>
                }
            </p>
        </div>
    }
}

/// Opens all that concerns the Mind Reader over the play screen.
#[component]
pub fn ReaderButton(ChildrenProps { children }: &ChildrenProps) -> Html {
    let words = use_words();
    let (is_open, open, on_close) = use_opening();
    html! {
        <>
            <button type="button" class="button quiet toggle" onclick={open.reform(|_| ())}>
                <Icon symbol="crystal-ball" />{ words.get("reader-habits") }
            </button>
            if is_open {
                <Sheet title={words.get("opponent-reader")} {on_close}>
                    <div class="habits">{ children.clone() }</div>
                </Sheet>
            }
        </>
    }
}
