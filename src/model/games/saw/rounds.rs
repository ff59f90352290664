//! One game: three rounds, and the rules that judge them.

use super::Refusal;
use crate::model::games::Variant;
use crate::model::hand::{self, Feat, ROUNDS, Ruleset, Weapon};
use crate::model::learner::Opponent;
use crate::model::results::{Finished, Side};
use crate::model::{
    Chair, Dice, Game, History, Lineup, Name, Outcome, Seat, SeededDice, Step, Tally, Turn,
};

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

/// Both people pick at once, and then the computer makes its one pick against both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rounds {
    pub names: [Name; 2],
    pub opponent: Opponent,
    revealed: Vec<Round>,
    /// While they wait for the computer's.
    picks: Option<[Weapon; 2]>,
}

impl Rounds {
    pub fn revealed(&self) -> &[Round] {
        &self.revealed
    }

    pub fn rounds(&self, seat: Seat) -> Vec<Outcome> {
        self.revealed.iter().map(|round| round.outcome(seat)).collect()
    }

    /// Each seat's rounds, once the last has been played. More won than lost wins the game.
    pub fn scores(&self) -> Option<[Tally; 2]> {
        (self.revealed.len() == ROUNDS)
            .then(|| Seat::BOTH.map(|it| Tally::from_iter(self.rounds(it))))
    }
}

impl Game for Rounds {
    type Options = Opponent;
    type Move = Weapon;
    type Refusal = Refusal;

    fn start(lineup: &Lineup, &opponent: &Opponent, _: &History) -> Option<Self> {
        Some(Self { names: lineup.names.pair(), opponent, revealed: Vec::new(), picks: None })
    }

    fn waits_for(&self) -> Turn {
        match self.picks {
            Some(_) => Turn::Chance,
            None if self.revealed.len() == ROUNDS => Turn::Nobody,
            None => Turn::of_both(),
        }
    }

    /// A room leaves the computer's pick to chance. At one device it is recorded like anybody's.
    fn play(&mut self, step: Step<Weapon>) -> Result<(), Refusal> {
        match (step, self.picks) {
            (Step::Picks(picks), None) if self.revealed.len() < ROUNDS => {
                check_in_play(&picks)?;
                self.picks = Some(picks.try_into().map_err(|_| Refusal::NotNow)?);
            }
            (Step::One(computer), Some(picks)) => {
                check_in_play(&[computer])?;
                self.revealed.push(Round { picks, computer });
                self.picks = None;
            }
            (Step::Chance(seed), Some(_)) => {
                let dice: &mut dyn Dice = &mut SeededDice::new(seed);
                self.play(Step::One(*dice.choose(TABLE.weapons).ok_or(Refusal::NotNow)?))?;
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn results(&self) -> Vec<Finished> {
        let against_computer = |(name, score): (&Name, Tally)| {
            let sides = [Side::Named(name.clone()), Side::Computer(self.opponent.into())];
            Finished::new(Variant::Saw, sides, score)
        };
        self.names.iter().zip(self.scores().into_iter().flatten()).map(against_computer).collect()
    }

    fn allows(&self, &pick: &Weapon) -> bool {
        TABLE.allows(&[pick])
    }

    /// The two share one speaker, so a person's feat is heard before the computer's.
    fn feat(&self) -> Option<Feat> {
        let round = self.revealed().last()?;
        let seat = [Outcome::Won, Outcome::Lost]
            .into_iter()
            .find_map(|it| Seat::BOTH.into_iter().find(|&seat| round.outcome(seat) == it))?;
        TABLE.feat([round.picks[seat], round.computer])
    }

    fn outcomes(&self, chair: Chair) -> Vec<Outcome> {
        chair.seat().map(|seat| self.rounds(seat)).unwrap_or_default()
    }
}

pub(super) fn check_in_play(weapons: &[Weapon]) -> Result<(), Refusal> {
    TABLE.allows(weapons).then_some(()).ok_or(Refusal::ForeignWeapon)
}
