//! The fight in words, newest turn first.

use crate::model::games::arena::Ability::{Constitution, Dexterity, Strength};
use crate::model::games::arena::{Attack, Blow, Fight, Turn};
use crate::screens::prelude::*;

#[component]
pub fn Log() -> Html {
    let (store, words) = (use_store(), use_words());
    let shows_dice = use_state(|| false);
    let Some((names, fight)) = store.games.arena.bout() else { return Html::default() };
    let note = match fight.log().first().map(|oldest| oldest.number) {
        None => Some(words.get("arena-no-blows")),
        Some(1) => None,
        Some(number) => Some(words.get("arena-older-turns").with("number", number)),
    };
    html! {
        // It scrolls by itself, by keyboard too.
        <div class={classes!("card", "log", shows_dice.then_some("with-dice"))} role="group" aria-label={words.get("arena-log")} tabindex="0">
            <div>
                <Switch is_on={*shows_dice} on_flip={move |is_on| shows_dice.set(is_on)}>{ words.get("arena-show-dice") }</Switch>
                <ul aria-label={words.get("arena-turns")}>
                    for turn in fight.log().iter().rev() {
                        <li key={turn.number} class={seat_class(turn.attacker)}>
                            <TurnReport ..report(&words, names, fight, turn) />
                        </li>
                    }
                </ul>
                <div class="hint">{ note }</div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ReportProps {
    story: Message,
    rolls: Message,
}

#[component]
pub fn TurnReport(ReportProps { story, rolls }: &ReportProps) -> Html {
    html! { <div>{ story }{ verbatim(" ") }<div class="hint">{ rolls }</div></div> }
}

pub fn report(words: &Words, names: &[Name; 2], fight: &Fight, turn: &Turn) -> ReportProps {
    let Turn { number, attacker, health, .. } = *turn;
    let Attack { attack_roll, defence_roll, blow } = turn.attack;
    let (story, rolls) = match blow {
        Blow::Evaded => (words.get("arena-turn-evaded"), words.get("arena-attack-rolls")),
        Blow::Blocked { roll } => {
            (words.get("arena-turn-blocked"), words.get("arena-blow-rolls").with("blow", roll))
        }
        Blow::Wound { roll, damage } => (
            words.get("arena-turn-wound").with("damage", damage),
            words.get("arena-blow-rolls").with("blow", roll),
        ),
    };
    let defender = fight.fighter(attacker.other()).abilities();
    ReportProps {
        story: story
            .with("number", number)
            .with("attacker", &names[attacker])
            .with("defender", &names[attacker.other()])
            .with("health", health),
        rolls: rolls
            .with("strength", fight.fighter(attacker).abilities()[Strength])
            .with("attack", attack_roll)
            .with("dexterity", defender[Dexterity])
            .with("defence", defence_roll)
            .with("constitution", defender[Constitution]),
    }
}
