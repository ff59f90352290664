//! One game: three rounds, and the rules that judge them.

use super::{GameView, Refusal, Step};
use crate::model::hand::{self, ROUNDS};
use crate::model::hand::{Ruleset, Weapon};
use crate::model::seat::Seat;
use crate::model::tally::{Outcome, Tally};

pub const TABLE: Ruleset = hand::WITH_SAW;

/// A revealed round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// The people's picks, by [`Seat`].
    pub picks: [Weapon; 2],
    pub computer: Weapon,
}

impl Round {
    /// How the person in `seat` fared against the computer.
    pub fn outcome(&self, seat: Seat) -> Outcome {
        TABLE.judge(self.picks[seat], self.computer)
    }
}

/// The rounds played so far, and whose turn it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rounds {
    rounds: Vec<Round>,
    turn: Turn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Turn {
    #[default]
    First,
    /// Holds the first player's hidden pick.
    Second(Weapon),
    Reveal,
}

impl Rounds {
    pub(super) fn first_pick(&mut self, pick: Weapon) -> Result<(), Refusal> {
        if self.turn != Turn::First {
            return Err(Refusal::NotNow);
        }
        check_in_play(&[pick])?;
        self.turn = Turn::Second(pick);
        Ok(())
    }

    pub(super) fn second_pick(&mut self, pick: Weapon, computer: Weapon) -> Result<Round, Refusal> {
        let Turn::Second(first) = self.turn else {
            return Err(Refusal::NotNow);
        };
        check_in_play(&[pick, computer])?;
        let round = Round { picks: [first, pick], computer };
        self.rounds.push(round);
        self.turn = Turn::Reveal;
        Ok(round)
    }

    pub(super) fn next_round(&mut self) -> Result<(), Refusal> {
        if self.turn != Turn::Reveal || self.is_finished() {
            return Err(Refusal::NotNow);
        }
        self.turn = Turn::First;
        Ok(())
    }

    pub(super) fn is_finished(&self) -> bool {
        self.rounds.len() == ROUNDS
    }

    pub(super) fn is_half_played(&self) -> bool {
        !self.is_unplayed() && !self.is_finished()
    }

    pub(super) fn is_unplayed(&self) -> bool {
        self.rounds.is_empty() && self.turn == Turn::First
    }

    /// How a finished game ended for `seat`: more rounds won than lost wins.
    pub(super) fn outcome(&self, seat: Seat) -> Option<Outcome> {
        self.is_finished().then(|| self.score(seat).balance())
    }

    fn score(&self, seat: Seat) -> Tally {
        self.rounds.iter().map(|round| round.outcome(seat)).collect()
    }

    pub(super) fn view(&self, asks_to_leave: bool) -> GameView<'_> {
        let step = match (self.turn, self.rounds.last()) {
            (Turn::Reveal, Some(&round)) if self.is_finished() => {
                Step::Finished(round, Seat::BOTH.map(|seat| self.score(seat)))
            }
            (Turn::Reveal, Some(&round)) => Step::Revealed(round),
            (Turn::Second(_), _) => Step::Picking(Seat::Second),
            _ => Step::Picking(Seat::First),
        };
        let round_number = self.rounds.len() + usize::from(self.turn != Turn::Reveal);
        GameView { rounds: &self.rounds, round_number, step, asks_to_leave }
    }

    /// The first player's pick, while it is secret. Only the stored form may hold it.
    pub(super) fn hidden_pick(&self) -> Option<Weapon> {
        match self.turn {
            Turn::Second(pick) => Some(pick),
            Turn::First | Turn::Reveal => None,
        }
    }
}

fn check_in_play(weapons: &[Weapon]) -> Result<(), Refusal> {
    TABLE.allows(weapons).then_some(()).ok_or(Refusal::ForeignWeapon)
}
