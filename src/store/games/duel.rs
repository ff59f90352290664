//! A duel in the store.

use super::{GameAction, Lobby};
use crate::browser::sound::Sound;
use crate::model::Model;
use crate::model::games::duel::{self, Duel, Step};
use crate::model::results::{Seating, Side};
use crate::model::seat::Seat;
use crate::model::tally::Outcome;
use crate::store::{Action, Part, Route, Section, State};

impl From<duel::Action> for Action {
    fn from(action: duel::Action) -> Self {
        GameAction::Duel(action).into()
    }
}

pub type DuelState = Part<Option<Duel>>;

impl Lobby for DuelState {
    type Action = duel::Action;
    type Session = Option<Duel>;

    fn resumed(session: Part<Option<Duel>>) -> Self {
        session
    }

    fn session(&self) -> &Part<Option<Duel>> {
        self
    }

    fn reduce(state: &mut State, action: duel::Action) {
        let Some(duel) = state.games.duel.edit() else { return };
        let is_play = !matches!(action, duel::Action::Face(_) | duel::Action::Forget);
        if duel.apply(action).is_err() || !is_play {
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

    fn seat(state: &mut State, Seating { game, first, second, .. }: Seating) {
        state.games.duel = Part::new(Duel::new(game, [Side::Named(first), second]).ok());
    }

    /// A duel has no questions of its own, so it starts from Home.
    fn follow_link(state: &mut State) {
        if state.games.duel.is_none() {
            state.navigation.correct(Route::new(Section::Home, Section::Duel.key()));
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
