//! What a game must say about itself in order to be played.

use super::aftermath::usual_answer;
use super::referee::Referee;
use super::{Choice, Ledger, Position, Ruleset, Verdict};
use crate::model::Dice;
use crate::model::games::billiards::physics::{Ball, Layout, Table};

/// All that the rules remember between shots.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct State {
    pub position: Position,
    pub ledger: Ledger,
}

/// What a shooter must announce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Calling {
    Nothing,
    /// A ball, and its pocket.
    Pot,
    PotOrSafety,
    /// Only a ball, as in snooker. The call's pocket is ignored.
    Ball,
}

pub(super) trait Rules {
    /// The balls at the start. A cue ball that is left out is in hand behind the head string.
    fn rack(&self, table: &Table, dice: &mut dyn Dice) -> Layout;

    /// The verdict on a shot, and what the next player finds.
    fn judge(&self, referee: &Referee) -> (Verdict, State);

    /// Whether a state that need not be trusted could arise in this game.
    fn allows(&self, state: &State) -> bool;

    /// Whether the shooter may hit this ball first. It is an object ball, and is on the table.
    fn is_target(&self, _: &State, _: Ball) -> bool {
        true
    }

    fn is_callable(&self, state: &State, ball: Ball) -> bool {
        self.is_target(state, ball)
    }

    fn calling(&self, _: Ruleset, _: &State) -> Calling {
        Calling::Nothing
    }

    /// Carries out a choice that was on offer.
    fn answer(&self, terms: Ruleset, table: &Table, state: &mut State, choice: Choice, seed: u64) {
        usual_answer(terms, table, state, choice, seed);
    }
}

impl State {
    /// Whether `ball` is on the table, as it must be until the game is over.
    pub fn still_has(&self, ball: Ball) -> bool {
        self.position.winner().is_some() || self.position.layout[ball].is_some()
    }

    pub fn pass_turn(&mut self) {
        self.position.shooter = self.position.shooter.other();
        self.ledger.run = 0;
    }
}
