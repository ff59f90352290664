//! A duel in the store.

use super::Lobby;
use crate::model::Model;
use crate::model::games::GameId;
use crate::model::games::duel::{self, Duel, Step};
use crate::model::results::{Seating, Side};
use crate::model::seat::Seat;
use crate::model::sound::Sound;
use crate::model::tally::Outcome;
use crate::store::{Part, Reduce, Route, State};

pub type DuelState = Part<Option<Duel>>;

impl Reduce for duel::Action {
    fn reduce(self, state: &mut State) {
        let Some(duel) = state.games.duel.edit() else { return };
        let is_play = !matches!(self, duel::Action::Face(_) | duel::Action::Forget);
        if duel.apply(self).is_err() || !is_play {
            return;
        }
        let (step, finished) = (duel.step(), duel.finished());
        let last_round = duel.outcomes(Seat::First).pop();
        let outcome = finished.as_ref().map(|it| it.score.balance()).or(last_round);
        // Between two people, somebody has won whoever loses.
        let outcome = outcome.map(|it| {
            if it == Outcome::Lost && duel.opponent().is_none() { Outcome::Won } else { it }
        });
        match (step, outcome) {
            (Step::Picking(Seat::Second), _) => state.sound(Sound::Tap),
            (Step::Picking(_), _) | (_, None) => {}
            (Step::Finished(_), Some(Outcome::Won)) => state.sound_after_drama(Sound::Fanfare),
            (_, Some(outcome)) => state.sound_after_drama(Sound::of(outcome)),
        }
        if let Some(finished) = finished {
            state.finish(finished);
        }
    }
}

impl Lobby for DuelState {
    type Session = Option<Duel>;

    fn resumed(session: Part<Option<Duel>>) -> Self {
        session
    }

    fn session(&self) -> &Part<Option<Duel>> {
        self
    }

    fn seat(state: &mut State, Seating { game, first, second, .. }: Seating) {
        state.games.duel = Part::new(Duel::new(game, [Side::Named(first), second]).ok());
    }

    /// A duel has no questions of its own, so it starts from Home.
    fn follow_link(state: &mut State) {
        if state.games.duel.is_none() {
            state.navigation.correct(Route::Seating(GameId::Duel));
        }
    }

    fn is_under_way(&self) -> bool {
        (**self).as_ref().is_some_and(|duel| duel.finished().is_none())
    }

    fn has_progress(&self) -> bool {
        let has_begun =
            |duel: &Duel| duel.round_number() > 1 || duel.step() != Step::Picking(Seat::First);
        self.is_under_way() && (**self).as_ref().is_some_and(has_begun)
    }
}
