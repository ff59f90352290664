//! The Arena in the store.

mod state;

pub use state::{ArenaState, Playback};
use state::{FarMatch, Replay};

use super::GameState;
use crate::model::games::GameId;
use crate::model::games::arena::{
    self, Arena, Blow, Choice, Dealing, Fight, Link, Look, Refusal, Series,
};
use crate::model::{Lobby, Seat, Seating, SeededDice, Sound};
use crate::store::{Journey, Part, Reduce, Route, State};

#[derive(Clone, PartialEq)]
pub enum ArenaAction {
    /// Makes the computer's pick, or starts the fight after the last one, from this seed.
    DraftOn(u64),
    /// Pauses, and plays one turn.
    StepOnce,
    /// Leaves a replay, and deals its fighters a match in the tab's own arena from this seed.
    Adopt(u64),
}

impl Reduce for ArenaAction {
    fn reduce(self, state: &mut State) {
        let arena = &mut state.games.arena;
        match self {
            ArenaAction::DraftOn(seed) => {
                let computer = arena.series().and_then(Series::drafter_to_act).zip(arena.draft());
                let pick = computer
                    .and_then(|(drafter, draft)| drafter.choose(draft, &mut SeededDice::new(seed)));
                choose(state, pick.map_or(Choice::Fight(seed), Choice::Pick));
            }
            ArenaAction::StepOnce => {
                arena.playback.is_playing = false;
                play(state, arena::Action::Step);
            }
            ArenaAction::Adopt(seed) => {
                let Some(link) = arena.series().and_then(Series::link) else { return };
                arena.replay = None;
                play(state, arena::Action::Open(link.with_seed(seed)));
                state.navigation.journey = Some(Journey::To(Route::of(GameId::Arena)));
            }
        }
    }
}

impl Reduce for arena::Action {
    fn reduce(self, state: &mut State) {
        play(state, self);
    }
}

impl Reduce for Choice {
    fn reduce(self, state: &mut State) {
        choose(state, self);
    }
}

impl Reduce for Playback {
    fn reduce(self, state: &mut State) {
        state.games.arena.playback = self;
    }
}

impl GameState for ArenaState {
    type Lobby = Arena;

    fn lobby(&self) -> &Part<Self::Lobby> {
        &self.own
    }

    fn lobby_mut(&mut self) -> &mut Part<Self::Lobby> {
        &mut self.own
    }

    fn after_seating(state: &mut State, _: Seating) {
        let arena = &mut state.games.arena;
        (arena.replay, arena.is_remote) = (None, false);
        arena.rewind_playback();
        dress_as_portraits(state);
        let arena = &mut state.games.arena;
        // A handicap is stated on the cards.
        let is_plain =
            |series: &Series| Seat::BOTH.iter().all(|&it| series.handicap(it).is_empty());
        if arena.series().is_some_and(|series| series.is_mid_match() && is_plain(series)) {
            arena.playback =
                Playback { wants_ring: Some(true), is_playing: true, ..arena.playback };
        }
    }

    fn follow_link(state: &mut State) {
        let query = Some(state.navigation.route.query()).filter(|query| Link::is_in(query));
        let arena = &mut state.games.arena;
        if arena.replay.as_ref().map(|replay| replay.query.as_str()) == query {
            return;
        }
        arena.rewind_playback();
        arena.replay = query.map(|query| Replay {
            query: query.to_owned(),
            arena: Link::from_query(query).map(|link| Part::new(link.into())),
        });
    }

    fn follow_room(state: &mut State) {
        let dealt = state
            .room
            .match_of::<Dealing>()
            .map(|(_, game)| game.clone())
            .filter(Dealing::is_dealt);
        let is_remote = dealt.is_some() && state.navigation.route == Route::Room;
        let arena = &mut state.games.arena;
        let looks = arena.remote.as_ref().and_then(|remote| Some(remote.watched.series()?.looks));
        let is_new = arena.remote.as_ref().map(|remote| &*remote.dealt) != dealt.as_ref();
        if is_new {
            arena.remote = dealt.and_then(|dealt| {
                Some(FarMatch {
                    watched: Part::new(Arena::watching(&dealt)?),
                    dealt: Part::new(dealt),
                })
            });
        }
        if is_remote != arena.is_remote || (is_remote && is_new) {
            arena.is_remote = is_remote;
            arena.rewind_playback();
        }
        if is_remote && is_new {
            dress_as_portraits(state);
            for (seat, look) in Seat::BOTH.into_iter().zip(looks.into_iter().flatten()) {
                choose(state, Choice::Look(seat, look));
            }
        }
    }

    fn is_being_played(&self) -> bool {
        self.series().is_some_and(Series::is_busy)
    }

    fn is_catching_up(&self) -> bool {
        self.is_remote && self.fight().is_some_and(|it| it.ending().is_none())
    }
}

/// Changes the arena that is on show. Only the tab's own has its results logged.
fn change(state: &mut State, change: impl FnOnce(&mut Arena, u64) -> Result<(), Refusal>) -> bool {
    let arena = &mut state.games.arena;
    let watched = match (&mut arena.remote, &mut arena.replay) {
        (Some(remote), _) if arena.is_remote => Some(&mut remote.watched),
        (_, Some(replay)) => replay.arena.as_mut().ok(),
        (_, None) => return state.change_lobby::<ArenaState, _>(change).is_ok(),
    };
    watched.is_some_and(|watched| change(watched.edit(), 0).is_ok())
}

fn play(state: &mut State, action: arena::Action) {
    let is_blow = matches!(action, arena::Action::Step | arena::Action::Skip);
    if !change(state, |arena, id| arena.act(action, id)) {
        return;
    }
    if !is_blow {
        state.games.arena.rewind_playback();
    } else if let Some(sound) = state.games.arena.fight().and_then(sound) {
        state.sound(sound);
    }
}

fn choose(state: &mut State, choice: Choice) {
    if change(state, |arena, _| arena.choose(choice)) && matches!(choice, Choice::Pick(_)) {
        state.sound(Sound::Tap);
    }
}

fn dress_as_portraits(state: &mut State) {
    for seat in Seat::BOTH {
        let name = state.games.arena.series().map(|series| &series.names()[seat]);
        if let Some(person) = name.and_then(|name| state.company().find(name)) {
            choose(state, Choice::Look(seat, Look::Animal(person.portrait)));
        }
    }
}

fn sound(fight: &Fight) -> Option<Sound> {
    let turn = fight.log().last()?;
    Some(match turn.attack.blow {
        _ if turn.health == 0 => Sound::Fanfare,
        Blow::Evaded => Sound::Miss,
        Blow::Blocked { .. } => Sound::Block,
        Blow::Wound { .. } => Sound::Blow,
    })
}
