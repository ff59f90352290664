//! Starting a game for given players, and asking first if that would end another.

use super::games::Seat;
use super::{Journey, Reduce, Route, State};
use crate::model::evening::{self, Attention, Fixture};
use crate::model::games::GameId;
use crate::model::household::Change;
use crate::model::{Lineup, Seating};

/// A game that is asked for.
#[derive(Clone, PartialEq)]
pub struct NewGame {
    pub seating: Seating,
    /// Whether it is the evening's next match.
    pub is_for_evening: bool,
}

/// The answer to whether a new game may take the place of an unfinished one.
#[derive(Clone)]
pub struct Replace(pub bool);

impl Reduce for Seating {
    fn reduce(self, state: &mut State) {
        NewGame { seating: self, is_for_evening: false }.reduce(state);
    }
}

/// Starts the game and goes to it, unless it would end another, which is asked first.
impl Reduce for NewGame {
    fn reduce(self, state: &mut State) {
        // A game in the room leaves this device's own alone.
        if state.has_unfinished(self.seating.venue())
            && state.room_lineup(&self.seating, self.is_for_evening).is_none()
        {
            state.unconfirmed = Some(self);
        } else {
            state.seat(self);
        }
    }
}

impl Reduce for Replace {
    fn reduce(self, state: &mut State) {
        if let Some(new) = state.unconfirmed.take().filter(|_| self.0) {
            state.seat(new);
        }
    }
}

impl State {
    fn seat(&mut self, NewGame { seating, is_for_evening }: NewGame) {
        self.offers.edit().is_new_start = false;
        if is_for_evening {
            self.change_household(Change::Evening(evening::Action::Seat));
        } else if self.displaces_evening(&seating) {
            self.change_household(Change::Evening(evening::Action::Gather));
        }
        if let Some(lineup) = self.room_lineup(&seating, is_for_evening) {
            self.propose(lineup);
        } else {
            let aids = self.household.people.aids_of(seating.lineup(0).names.iter());
            let seating = Seating { aids, ..seating };
            self.navigation.journey = Some(Journey::To(Route::of(seating.venue())));
            self.once_loaded(seating.venue(), Seat(seating));
        }
    }

    /// The evening's match, if it is on and is played where the player is.
    pub fn evening_match_here(&self) -> Option<&Fixture> {
        let Attention::Match(fixture) = &self.evening()?.attention else {
            return None;
        };
        (Some(fixture.game.game()) == self.route().game()).then_some(fixture)
    }

    /// Whether that is so, or the game on show has just decided a match of the evening.
    pub fn is_evenings_game(&self) -> bool {
        self.evening_match_here().is_some() || self.is_evenings_ending()
    }

    pub fn is_evenings_ending(&self) -> bool {
        let attention = self.evening().map(|evening| &evening.attention);
        let here = self.route();
        let in_room = self.room.view().and_then(|view| view.lineup()?.game);
        matches!(attention, Some(&Attention::Ending(game))
            if here.game() == Some(game.game()) || (*here == Route::Room && in_room == Some(game)))
    }

    /// Where the way out of the game on show leads. The front door is not left, only passed.
    pub fn way_out(&self) -> Option<Route> {
        self.route().game().filter(|&game| game != GameId::FIRST)?;
        let goes_on = self.evening().is_some_and(|it| it.next().is_some());
        Some(if goes_on || self.is_evenings_ending() { Route::Evening } else { Route::Home })
    }

    pub fn lineup_on_show(&self) -> Option<&Lineup> {
        let in_room = self.room.view().and_then(|view| view.lineup()).filter(|_| self.is_at_room());
        in_room.or_else(|| self.games.lineup(self.route().game()?))
    }

    fn is_lineup_of(&self, fixture: &Fixture, lineup: &Lineup) -> bool {
        lineup.game == Some(fixture.game)
            && self.household.people.are_among(&fixture.players, lineup.names.iter())
    }

    /// Whether this game takes the place of the evening's match, or of its ending.
    fn displaces_evening(&self, seating: &Seating) -> bool {
        match self.household.evening.as_ref().map(|evening| &evening.attention) {
            None | Some(Attention::Table) => false,
            Some(Attention::Ending(_)) => true,
            Some(Attention::Match(fixture)) => {
                let is_same = self.is_lineup_of(fixture, &seating.lineup(0));
                seating.venue() == fixture.game.game() && !is_same && self.holds(fixture)
            }
        }
    }

    /// Whether it is this tab that has the evening's match. Another may be playing it.
    fn holds(&self, fixture: &Fixture) -> bool {
        let game = fixture.game.game();
        self.games.lineup(game).is_some_and(|it| self.is_lineup_of(fixture, it))
            || self.waits_unloaded(game)
    }
}
