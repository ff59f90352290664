//! Starting a game for given players, and asking first if that would end another.

use super::{Action, Section, State};
use crate::model::evening::{self, Attention, Fixture};
use crate::model::household::Change;
use crate::model::name::Name;
use crate::model::results::{Seating, Side};

/// A game that is asked for.
#[derive(Clone, PartialEq)]
pub struct NewGame {
    pub seating: Seating,
    /// Whether it is the evening's next match.
    pub is_for_evening: bool,
}

impl From<Seating> for Action {
    fn from(seating: Seating) -> Self {
        Self::Seat(NewGame { seating, is_for_evening: false })
    }
}

impl State {
    pub(super) fn seat_or_ask(&mut self, new: NewGame) {
        let game = Section::of(&new.seating);
        let is_unfinished = self.games.has_progress(game) || self.offers.has_elsewhere(game);
        if is_unfinished && !self.is_with_friend(&new.seating) {
            self.unconfirmed = Some(new);
        } else {
            self.seat(new);
        }
    }

    pub(super) fn seat(&mut self, NewGame { seating, is_for_evening }: NewGame) {
        self.offers.edit().is_new_start = false;
        if is_for_evening {
            self.change_household(Change::Evening(evening::Action::Seat));
        } else if self.displaces_evening(&seating) {
            self.change_household(Change::Evening(evening::Action::Gather));
        }
        (self.reducers.seat)(self, seating);
    }

    /// The evening's match, if it is on and is played where the player is.
    pub fn evening_match_here(&self) -> Option<Fixture> {
        let Attention::Match(fixture) = self.household.evening.as_ref()?.attention else {
            return None;
        };
        (Section::between_two(fixture.game) == self.route().section).then_some(fixture)
    }

    pub fn are_players_of(&self, fixture: Fixture, names: [&Name; 2]) -> bool {
        let people = names.map(|name| self.household.people.find(name));
        people.iter().all(|person| person.is_some_and(|it| fixture.players.contains(&it.id)))
    }

    /// Whether this game takes the place of the evening's match, or of its ending.
    fn displaces_evening(&self, seating: &Seating) -> bool {
        match self.household.evening.as_ref().map(|evening| evening.attention) {
            None | Some(Attention::Table) => false,
            Some(Attention::Ending(_)) => true,
            Some(Attention::Match(fixture)) => {
                let is_same = seating.game == fixture.game
                    && matches!(&seating.second, Side::Named(second) if self.are_players_of(fixture, [&seating.first, second]));
                Section::of(seating) == Section::between_two(fixture.game) && !is_same
            }
        }
    }

    /// Such a game is played in the room, and leaves this device's own alone.
    fn is_with_friend(&self, seating: &Seating) -> bool {
        matches!(&seating.second, Side::Named(second) if self.is_friend(&seating.first) || self.is_friend(second))
    }
}
