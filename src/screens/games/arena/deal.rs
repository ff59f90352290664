//! The deal: both fighters' cards, and who attacks first.

use super::card::FighterCard;
use super::odds::Odds;
use super::verdict::{Obstacles, RematchButton, SeriesScore};
use crate::model::games::arena::{Ability, Ending, Fight};
use crate::screens::prelude::*;
use crate::store::games::arena::Playback;

#[component]
pub fn Deal() -> Html {
    let (store, words) = (use_store(), use_words());
    let state = &store.games.arena;
    let Some((names, fight)) = state.bout() else { return Html::default() };
    let to_ring = Playback { wants_ring: Some(true), ..state.playback };
    let (label, to_ring) = match fight.turns() {
        0 => (words.get("arena-fight"), Playback { is_playing: true, ..to_ring }),
        _ => (words.get("arena-back-to-fight"), to_ring),
    };
    html! {
        <div class="deal">
            if let Some(Ending::Draw(_)) = fight.ending() {
                <Heading>{ words.get("arena-draw") }</Heading>
                <div class="summary drawn"><Obstacles /><SeriesScore /></div>
                <div class="actions"><RematchButton /></div>
            } else {
                <Heading>{ words.get("arena-opener").with("name", &names[fight.opener()]) }</Heading>
                <div class="summary"><p class="lead">{ why_first(&words, fight) }</p><Obstacles /><Handicap /><Odds fight={fight.clone()} /></div>
                <div class="actions">
                    <Button symbol="play" look={Look::Primary} onpress={store.sender(to_ring)}>{ label }</Button>
                </div>
            }
            <div class="cards">
                for seat in Seat::BOTH {
                    <FighterCard {seat} name={names[seat].clone()} fighter={fight.fighter(seat).clone()} />
                }
            </div>
        </div>
    }
}

/// A sentence for each fighter whom a fair deal had to make stronger.
#[component]
fn Handicap() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(series) = store.games.arena.series() else { return Html::default() };
    let sentence = |seat: Seat| {
        let bonus = |(ability, points): (Ability, u32)| {
            words.get("gear-adds").with("ability", words.tell(&ability)).with("amount", points)
        };
        words.list(series.handicap(seat).into_iter().map(bonus)).map(|bonuses| {
            words.get("arena-handicap").with("name", &series.names()[seat]).with("bonuses", bonuses)
        })
    };
    html! {
        for sentence in Seat::BOTH.into_iter().filter_map(sentence) {
            <p class="lead">{ sentence }</p>
        }
    }
}

fn why_first(words: &Words, fight: &Fight) -> Message {
    let charisma = |seat| fight.fighter(seat).abilities()[Ability::Charisma];
    let (higher, lower) = (charisma(fight.opener()), charisma(fight.opener().other()));
    if higher == lower {
        words.get("arena-equal-charisma").with("charisma", higher)
    } else {
        words.get("arena-higher-charisma").with("higher", higher).with("lower", lower)
    }
}
