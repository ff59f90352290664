//! The fight itself: the fighters on the sand, and the controls that play it.

use super::figure::Figure;
use super::log::{Log, TurnReport, report};
use super::odds::Odds;
use super::verdict::{RematchButton, SeriesScore};
use crate::model::games::arena::{Action, Blow, Ending, Fight, Series, Turn};
use crate::screens::prelude::*;
use crate::store;
use crate::store::games::arena::{ArenaAction, Playback};

/// Between turns, at normal speed.
const PAUSE_MS: u32 = 1200;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A fight waits while a dialog is open over it.
    pub is_covered: bool,
}

pub fn step_name(fight: &Fight) -> &'static str {
    if fight.ending().is_some() { "ring won" } else { "ring" }
}

#[component]
pub fn Ring(&Props { is_covered }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    use_autoplay(&store, is_covered);
    let playback = store.games.arena.playback;
    let Some((names, fight)) = store.games.arena.bout() else { return Html::default() };
    let is_over = fight.ending().is_some();
    let title = match (fight.ending(), fight.turns()) {
        (Some(Ending::Won(seat)), _) => words.get("arena-wins").with("name", &names[seat]),
        (_, 0) => words.get("arena-opener").with("name", &names[fight.opener()]),
        (_, turns) => words.get("arena-turn").with("number", turns),
    };
    let header = html! {
        <>
            if let Some(Ending::Won(seat)) = fight.ending() {
                <Winner winners={vec![Side::Named(names[seat].clone())]} {title} />
            } else {
                <Heading>{ title }</Heading>
            }
            <Colosseum />
            <Odds fight={fight.clone()} />
            <div class="records">
                if is_over {
                    <SeriesScore />
                }
                <Log />
            </div>
        </>
    };
    // Turns that play by themselves come faster than a screen reader can speak.
    let spoken = fight.log().last().filter(|_| !playback.is_playing);
    let result = spoken.map(|turn| html! { <TurnReport ..report(&words, names, fight, turn) /> });
    let keys = move |key: String| key_action(&key, playback).filter(|_| !is_over);
    html! {
        <GameBoard step={step_name(fight)} class={step_name(fight)} {header} {result} {keys}>
            if is_over {
                <Afterwards />
            } else {
                <Controls />
            }
        </GameBoard>
    }
}

#[hook]
fn use_autoplay(store: &Store, is_covered: bool) {
    let Playback { is_playing, speed, .. } = store.games.arena.playback;
    let fight = store.games.arena.fight().filter(|fight| fight.ending().is_none());
    let waiting_turn = fight.filter(|_| is_playing && !is_covered).map(Fight::turns);
    let due = waiting_turn.map(|turn| (turn, speed));
    use_pause(due, PAUSE_MS / speed.factor(), store.sender(Action::Step));
}

fn key_action(key: &str, playback: Playback) -> Option<store::Action> {
    match key {
        "Enter" => Some(Playback { is_playing: !playback.is_playing, ..playback }.into()),
        "ArrowRight" => Some(ArenaAction::StepOnce.into()),
        "End" => Some(Action::Skip.into()),
        _ => None,
    }
}

#[component]
fn Controls() -> Html {
    let (store, words) = (use_store(), use_words());
    let playback @ Playback { is_playing, speed, .. } = store.games.arena.playback;
    html! {
        <div class="actions">
            <Button symbol={if is_playing { "stop" } else { "play" }} look={Look::Primary} onpress={store.sender(Playback { is_playing: !is_playing, ..playback })}>
                { if is_playing { words.get("arena-pause") } else { words.get("arena-play") } }
            </Button>
            <Button onpress={store.sender(ArenaAction::StepOnce)}>{ words.get("arena-step") }</Button>
            <Button onpress={store.sender(Playback { speed: speed.next(), ..playback })}>
                { words.get("arena-speed").with("factor", speed.factor()) }
            </Button>
            <Button symbol="skip" onpress={store.sender(Action::Skip)}>{ words.get("arena-skip") }</Button>
        </div>
    }
}

#[component]
fn Afterwards() -> Html {
    let (store, words) = (use_store(), use_words());
    let state = &store.games.arena;
    html! {
        <div class="actions">
            <RematchButton />
            if let Some(link) = state.series().and_then(Series::link).filter(|_| state.is_replay()) {
                <Button onpress={store.sender(Action::Open(link))}>{ words.get("arena-watch-again") }</Button>
            }
        </div>
    }
}

#[component]
fn Colosseum() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some((names, fight)) = store.games.arena.bout() else { return Html::default() };
    let plate = |seat| {
        let (health, full) = (fight.health(seat), fight.fighter(seat).abilities().health());
        html! {
            <div class={classes!("plate", seat_class(seat))}>
                <Seated {seat} name={names[seat].clone()} />
                <div class="health">
                    <Icon symbol="heart" />
                    { words.get("arena-health-left").with("health", health).with("full", full) }
                </div>
                <progress aria-label={words.get("arena-health")} max={full.to_string()} value={health.to_string()} />
            </div>
        }
    };
    let corner = |seat| {
        let (pose, cry) = fight.log().last().map_or(("", None), |turn| pose(&words, seat, turn));
        html! {
            <div class={classes!("corner", pose)}>
                <Figure {seat} fighter={fight.fighter(seat).clone()} />
                <div class="cry">{ cry }</div>
            </div>
        }
    };
    html! {
        <div class={format!("colosseum speed-{}", store.games.arena.playback.speed.factor())}>
            <Icon symbol="stands" />
            <div class="confetti"><Icon symbol="confetti" /></div>
            <div class="plates">{ for Seat::BOTH.map(plate) }</div>
            <div class="sand">{ for Seat::BOTH.map(corner) }</div>
        </div>
    }
}

/// Turns alternate, so each one changes both fighters' classes and starts their animations.
fn pose(words: &Words, seat: Seat, turn: &Turn) -> (&'static str, Option<Message>) {
    let is_last = turn.health == 0;
    match turn.attack.blow {
        _ if turn.attacker == seat && is_last => {
            ("lunges triumphs", Some(words.get("arena-victory")))
        }
        _ if turn.attacker == seat => ("lunges", None),
        Blow::Evaded => ("dodges", Some(words.get("arena-evaded"))),
        Blow::Blocked { .. } => ("blocks", Some(words.get("arena-blocked"))),
        Blow::Wound { damage, .. } => {
            let cry = words.get("arena-damage").with("damage", damage);
            (if is_last { "falls" } else { "reels" }, Some(cry))
        }
    }
}
