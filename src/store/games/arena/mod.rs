//! The Arena in the store.

mod state;

pub use state::{ArenaState, Playback};
use state::{FarMatch, Replay};

use super::Lobby;
use crate::model::Model;
use crate::model::dice::SeededDice;
use crate::model::games::GameId;
use crate::model::games::arena::{
    self, Arena, Blow, Choice, Dealing, Drafter, Fight, Format, Link, Look, Series,
};
use crate::model::household::Change;
use crate::model::results::{ResultId, Seating, Side};
use crate::model::seat::Seat;
use crate::model::sound::Sound;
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

impl Lobby for ArenaState {
    type Session = Arena;

    fn resumed(session: Part<Arena>) -> Self {
        Self { own: session, ..Self::default() }
    }

    fn session(&self) -> &Part<Arena> {
        &self.own
    }

    /// Goes straight to the draft or the fight.
    fn seat(state: &mut State, Seating { game, first, second, seed, .. }: Seating) {
        use arena::Action::{AskNames, Deal, Join, Roll};
        let drafter = Drafter::BOTH.into_iter().find(|it| second == Side::Computer(it.level()));
        let second = match (second, drafter) {
            (Side::Named(name), _) => name,
            (_, Some(drafter)) => drafter.name(),
            (Side::Computer(_), None) => return,
        };
        let arena = &mut state.games.arena;
        (arena.own, arena.replay, arena.is_remote) = Default::default();
        for action in [AskNames, Join(first), Join(second), Roll(seed)] {
            play(state, action);
        }
        choose(state, Choice::Format(Format::of(game).unwrap_or_default()));
        choose(state, Choice::Drafter(drafter));
        dress_as_portraits(state);
        play(state, Deal(!seed));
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
        follow_room(state);
    }

    fn is_under_way(&self) -> bool {
        self.own.series().is_some_and(Series::is_busy)
    }

    fn is_being_played(&self) -> bool {
        self.series().is_some_and(Series::is_busy)
    }

    fn is_catching_up(&self) -> bool {
        self.is_remote && self.fight().is_some_and(|it| it.ending().is_none())
    }
}

fn play(state: &mut State, action: arena::Action) {
    let arena = &mut state.games.arena;
    let is_blow = matches!(action, arena::Action::Step | arena::Action::Skip);
    if arena.shown_mut().is_none_or(|shown| shown.edit().apply(action).is_err()) {
        return;
    }
    if !is_blow {
        arena.rewind_playback();
    } else if let Some(sound) = arena.fight().and_then(sound) {
        state.sound(sound);
    }
    // No action is taken on a match that has ended, so this is the one that ended it.
    log_match(state);
}

fn choose(state: &mut State, choice: Choice) {
    if state.games.arena.shown_mut().is_none_or(|shown| shown.edit().choose(choice).is_err()) {
        return;
    }
    match choice {
        Choice::Pick(_) => state.sound(Sound::Tap),
        // It may be a draw, which is over as it starts.
        Choice::Fight(_) => log_match(state),
        _ => {}
    }
}

fn log_match(state: &mut State) {
    let arena = &state.games.arena;
    let series = arena.series().filter(|_| !arena.is_replay() && !arena.is_remote);
    if let Some((finished, link)) = series.and_then(|it| it.finished().zip(it.link())) {
        // The seed decides the match, so two tabs that carry it on have played it once.
        state.change_household_as(ResultId::of(&link.identity()), Change::Finish(finished));
    }
}

fn dress_as_portraits(state: &mut State) {
    for seat in Seat::BOTH {
        let name = state.games.arena.series().map(|series| &series.names()[seat]);
        if let Some(person) = name.and_then(|name| state.household.people.find(name)) {
            choose(state, Choice::Look(seat, Look::Animal(person.portrait)));
        }
    }
}

/// Keeps up with the room's draft or match, and with whether the room is on show.
fn follow_room(state: &mut State) {
    let dealt = state.room.match_of::<Dealing>().and_then(|(_, game)| game.arena().cloned());
    let is_remote = dealt.is_some() && state.navigation.route == Route::Room;
    let arena = &mut state.games.arena;
    let looks = arena.remote.as_ref().and_then(|remote| Some(remote.watched.series()?.looks));
    let is_new = arena.remote.as_ref().map(|remote| &*remote.dealt) != dealt.as_ref();
    if is_new {
        arena.remote = dealt.map(Part::new).map(|dealt| FarMatch { watched: dealt.clone(), dealt });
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

fn sound(fight: &Fight) -> Option<Sound> {
    let turn = fight.log().last()?;
    Some(match turn.attack.blow {
        _ if turn.health == 0 => Sound::Fanfare,
        Blow::Evaded => Sound::Miss,
        Blow::Blocked { .. } => Sound::Block,
        Blow::Wound { .. } => Sound::Blow,
    })
}
