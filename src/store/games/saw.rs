//! Rock, Paper, Scissors, Saw in the store.

use super::Lobby;
use crate::model::Model;
use crate::model::games::GameId;
use crate::model::games::saw::{self, GameView, MenuItem, Step, View};
use crate::model::results::{Seating, Side};
use crate::model::seat::Seat;
use crate::model::sound::Sound;
use crate::model::tally::{Outcome, Tally};
use crate::store::{Part, Reduce, SettingsAction, State};

pub type SawState = Part<saw::GameDriver>;

impl Reduce for saw::Action {
    fn reduce(self, state: &mut State) {
        if state.games.saw.edit().apply(self.clone()).is_err() {
            return;
        }
        match self {
            // These clear this game's names, and so the other games stop offering them.
            saw::Action::StartOver | saw::Action::Choose(MenuItem::Exit) => {
                state.apply(SettingsAction::ForgetNames(Some(GameId::Saw)));
            }
            saw::Action::FirstPick(_) => state.sound(Sound::Tap),
            saw::Action::SecondPick { .. } => {
                if let Some(sound) = result_sound(state.games.saw.view()) {
                    state.sound_after_drama(sound);
                }
                state.games.saw.finished().into_iter().flatten().for_each(|it| state.finish(it));
            }
            _ => {}
        }
    }
}

impl Lobby for SawState {
    type Session = saw::GameDriver;

    fn resumed(session: Part<saw::GameDriver>) -> Self {
        session
    }

    fn session(&self) -> &Part<saw::GameDriver> {
        self
    }

    /// The same two people keep their statistics.
    fn seat(state: &mut State, Seating { first, second, .. }: Seating) {
        let Side::Named(second) = second else { return };
        let seated =
            state.games.saw.view().humans().map(|them| Seat::BOTH.map(|it| them.at(it).name()));
        let to_menu = if seated == Some([&first, &second]) {
            [saw::Action::UndoExit, saw::Action::BackToMenu, saw::Action::Leave]
        } else {
            [saw::Action::StartOver, saw::Action::Seat(first), saw::Action::Seat(second)]
        };
        for action in to_menu.into_iter().chain([saw::Action::Choose(MenuItem::Play)]) {
            // Only some of the ways to the menu are open from any one screen.
            let _ = state.games.saw.edit().apply(action);
        }
    }

    fn is_under_way(&self) -> bool {
        matches!(self.view(), View::Play(_, game) if !matches!(game.step, Step::Finished(..)))
    }

    fn has_progress(&self) -> bool {
        let is_unplayed =
            |game: GameView| game.rounds.is_empty() && game.step == Step::Picking(Seat::First);
        self.is_under_way() && !matches!(self.view(), View::Play(_, game) if is_unplayed(game))
    }
}

/// The two share one speaker, so the better of their results is the one that is heard.
fn result_sound(view: View) -> Option<Sound> {
    let better = |outcomes: [Outcome; 2]| match outcomes {
        [Outcome::Won, _] | [_, Outcome::Won] => Outcome::Won,
        [Outcome::Lost, Outcome::Lost] => Outcome::Lost,
        _ => Outcome::Tied,
    };
    let View::Play(_, game) = view else { return None };
    match game.step {
        Step::Picking(_) => None,
        Step::Revealed(round) => {
            Some(Sound::of(better(Seat::BOTH.map(|seat| round.outcome(seat)))))
        }
        Step::Finished(_, scores) => match better(scores.map(Tally::balance)) {
            Outcome::Won => Some(Sound::Fanfare),
            outcome => Some(Sound::of(outcome)),
        },
    }
}
