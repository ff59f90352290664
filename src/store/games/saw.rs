//! Rock, Paper, Scissors, Saw in the store.

use super::GameState;
use crate::model::games::GameId;
use crate::model::games::saw::{self, MenuItem, Step, View};
use crate::model::hand::Ruleset;
use crate::model::{Game, Lobby, Outcome, Seat, Sound, Tally};
use crate::store::{Part, Reduce, SettingsAction, State};

pub type SawState = Part<saw::GameDriver>;

impl Reduce for saw::Action {
    fn reduce(self, state: &mut State) {
        if state.act::<SawState>(self.clone()).is_err() {
            return;
        }
        match self {
            // These clear this game's names, and so the other games stop offering them.
            saw::Action::StartOver | saw::Action::Choose(MenuItem::Exit) => {
                state.apply(SettingsAction::ForgetNames(Some(GameId::Saw)));
            }
            saw::Action::FirstPick(_) => state.sound(Sound::Tap),
            saw::Action::SecondPick { .. } => {
                let feat = state.games.saw.current().and_then(|it| it.game().feat());
                if let Some(sound) = result_sound(state.games.saw.view()) {
                    state.sound_after_clash(sound, feat);
                }
            }
            _ => {}
        }
    }
}

impl GameState for SawState {
    type Lobby = saw::GameDriver;

    const RULESET: Option<&'static Ruleset> = Some(&saw::TABLE);

    fn lobby(&self) -> &Part<Self::Lobby> {
        self
    }

    fn lobby_mut(&mut self) -> &mut Part<Self::Lobby> {
        self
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
        Step::Finished(_, scores) => Some(Sound::of_game(better(scores.map(Tally::balance)))),
    }
}
