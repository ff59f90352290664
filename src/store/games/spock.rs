//! Lizard Spock in the store. A round's result is logged like any other, and the Mind Reader learns from it.

use super::GameState;
use crate::model::games::spock::{self, Choices, Roster, Turn};
use crate::model::household::Change;
use crate::model::learner::Opponent;
use crate::model::people::{Edit, Person};
use crate::model::records::{Put, Records};
use crate::model::results::Side;
use crate::model::{Name, Seating, Sound};
use crate::store::{Part, Reduce, Report, SettingsAction, State, Task};

pub type SpockState = Part<spock::Visit>;

/// A change to the save of the player with this name.
#[derive(Clone, PartialEq)]
pub enum PlayerEdit {
    Confirm(Name, bool),
    Face(Name, Opponent),
    Forget(Name),
    /// The person is renamed everywhere.
    Rename(Name, Name),
    Delete(Name),
    /// That has been stored.
    Deleted(Name),
}

impl Reduce for spock::Action {
    fn reduce(self, state: &mut State) {
        match (&self, state.games.spock.player().cloned()) {
            (Self::Enter(name), _) => enrol(state, name),
            // The household could not be read when they entered.
            (Self::Throw { .. }, Some(name)) if state.household.people.player(&name).is_none() => {
                enrol(state, &name);
            }
            _ => {}
        }
        let is_throw = matches!(self, Self::Throw { .. });
        if state.act::<SpockState>(self).is_ok()
            && is_throw
            && let (Some(name), Some(Turn::Revealed(round))) =
                (state.games.spock.player().cloned(), state.games.spock.turn())
        {
            put(state, &name, |records, player| Roster::learning(records, player, round));
            state.sound_after_clash(
                Sound::of(round.outcome()),
                spock::TABLE.feat([round.pick, round.computer]),
            );
        }
    }
}

impl Reduce for PlayerEdit {
    fn reduce(self, state: &mut State) {
        match self {
            Self::Confirm(name, confirms) => {
                choose(state, &name, |choices| Choices { confirms, ..choices });
            }
            Self::Face(name, opponent) => {
                choose(state, &name, |choices| Choices { opponent, ..choices });
            }
            Self::Forget(name) => put(state, &name, Roster::forgetting),
            Self::Rename(from, to) => {
                if let Some(player) = state.household.people.player(&from) {
                    state.change_household(Change::Edit(player.id, Edit::Rename(to.clone())));
                    follow(state, from, Some(to));
                }
            }
            Self::Delete(name) => state.apply(Task::new(move |household| {
                let puts = household
                    .people
                    .player(&name)
                    .map(|player| Roster::deleting(household, player));
                household.put(&puts.unwrap_or_default());
                Self::Deleted(name.clone()).into()
            })),
            Self::Deleted(name) => {
                follow(state, name, None);
                state.apply(Report::success(|words| words.get("record-deleted")));
            }
        }
    }
}

/// A roster that has just filled up enrols nobody, and the welcome then says so.
fn enrol(state: &mut State, name: &Name) {
    if Roster::check_room(&state.household, name).is_ok() {
        state.change_household(Change::Enrol(name.clone()));
        if Roster::find(&state.household, name).is_none() {
            put(state, name, Roster::enrolling);
        }
    }
}

fn choose(state: &mut State, name: &Name, change: impl Fn(Choices) -> Choices) {
    let choices = change(Roster::profile(&state.household, name).choices);
    put(state, name, |records, player| Roster::choosing(records, player, choices));
}

fn put(state: &mut State, name: &Name, make: impl Fn(&Records, &Person) -> Put) {
    if let Some(player) = state.household.people.player(name) {
        state.change_household(Change::Put(vec![make(state.household.records(), player)]));
    }
}

fn follow(state: &mut State, from: Name, to: Option<Name>) {
    state.apply(SettingsAction::Forget(from.clone()));
    state.apply(spock::Action::Follow { from, to });
}

impl GameState for SpockState {
    type Lobby = spock::Visit;

    fn lobby(&self) -> &Part<Self::Lobby> {
        self
    }

    fn lobby_mut(&mut self) -> &mut Part<Self::Lobby> {
        self
    }

    fn after_seating(state: &mut State, Seating { first, second, .. }: Seating) {
        state.apply(spock::Action::Enter(first.clone()));
        if let Side::Computer(level) = second {
            state.apply(PlayerEdit::Face(first, level.into()));
        }
    }

    fn is_being_played(&self) -> bool {
        self.turn().is_some()
    }
}
