//! Lizard Spock in the store. A round changes the visit and the player's save in one action.

use std::rc::Rc;

use super::GameState;
use crate::model::games::spock::{self, Roster, RosterError, Turn};
use crate::model::household::Change;
use crate::model::learner::Opponent;
use crate::model::name::Name;
use crate::model::people::Edit;
use crate::model::results::{Seating, Side};
use crate::model::sound::Sound;
use crate::store::saves::Saves;
use crate::store::{Action, Part, Reduce, Report, SaveRequest, SettingsAction, State};

pub type SpockState = Part<spock::Visit>;

/// A change to the save of the player with this name.
#[derive(Clone, PartialEq)]
pub enum PlayerEdit {
    Confirm(Name, bool),
    Face(Name, Opponent),
    Forget(Name),
    /// To another name, or with none out of the saves.
    Move(Name, Option<Name>),
    /// That has been stored.
    Moved(Name, Option<Name>),
}

impl Saves {
    pub fn roster(&self) -> Rc<Roster> {
        self.reading(Roster::read)
    }
}

impl Reduce for spock::Action {
    fn reduce(self, state: &mut State) {
        let is_accepted = state.act::<SpockState>(self.clone()).is_ok();
        let Some(name) = state.games.spock.player().filter(|_| is_accepted).cloned() else {
            return;
        };
        match (self, state.games.spock.turn()) {
            (Self::Enter(_), _) => {
                state.change_household(Change::Meet(name.clone()));
                // A roster that has just filled up enrols nobody, and the welcome then says so.
                state.saves.edit(move |vault| _ = Roster::enrol(vault, &name));
            }
            (Self::Throw { .. }, Some(Turn::Revealed(round))) => {
                state.saves.edit(move |vault| Roster::record(vault, &name, round));
                state.sound_after_drama(Sound::of(round.outcome()));
            }
            (Self::Stop, _) => state.saves.request(SaveRequest::CatchUp),
            _ => {}
        }
    }
}

impl Reduce for PlayerEdit {
    fn reduce(self, state: &mut State) {
        match self {
            Self::Confirm(name, is_on) => {
                state.saves.edit(move |it| Roster::set_confirms(it, &name, is_on));
            }
            Self::Face(name, opponent) => {
                state.saves.edit(move |it| Roster::set_opponent(it, &name, opponent));
            }
            Self::Forget(name) => state.saves.edit(move |it| Roster::forget(it, &name)),
            Self::Move(from, to) => state.apply(SaveRequest::new(move |vault| {
                let moved = match to.clone() {
                    Some(to) => Roster::rename(vault, &from, to),
                    None => Roster::delete(vault, &from),
                };
                Some(moved.map_or_else(refusal, |()| Self::Moved(from.clone(), to.clone()).into()))
            })),
            Self::Moved(from, to) => {
                state.apply(SettingsAction::Forget(from.clone()));
                let person =
                    state.household.people.find(&from).filter(|it| it.name.key() == from.key());
                if let Some((person, name)) = person.map(|person| person.id).zip(to.clone()) {
                    state.change_household(Change::Edit(person, Edit::Rename(name)));
                }
                state.apply(spock::Action::Follow { from, to });
            }
        }
    }
}

fn refusal(why: RosterError) -> Action {
    Report::failure(move |words| words.tell(&why))
}

impl GameState for SpockState {
    type Lobby = spock::Visit;

    const HAS_SAVES: bool = true;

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

    /// Two saves are never added together.
    fn follow_name(state: &mut State, from: &Name, to: &Name) {
        let vault = state.saves.vault();
        if Roster::has(vault, from) && (!Roster::has(vault, to) || from.key() == to.key()) {
            state.apply(PlayerEdit::Move(from.clone(), Some(to.clone())));
        }
    }

    fn is_being_played(&self) -> bool {
        self.turn().is_some()
    }
}
