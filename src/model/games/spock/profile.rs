//! What is remembered about one player.

use super::{Round, TABLE};
use crate::model::hand::Weapon;
use crate::model::learner::{Memory, Opponent, Read};
use crate::model::name::{Name, NameRule};
use crate::model::tally::{Outcome, Tally};

pub const NAME_RULE: NameRule = NameRule { min: 1, max: 20 };

/// More rounds than any tab can play before the others have seen the first of them.
pub(super) const RECENT_ROUNDS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub(super) name: Name,
    pub(super) rounds: Tally,
    pub(super) streak: u32,
    pub(super) best_streak: u32,
    /// How often each weapon was picked, in the order of the ruleset.
    pub(super) picks: [u32; 5],
    pub(super) confirms: bool,
    /// The ids of the last rounds counted.
    pub(super) recent: Vec<u32>,
    pub(super) opponent: Opponent,
    /// Boxed, because ranking a full roster moves profiles many times.
    pub(super) memory: Box<Memory>,
}

impl Profile {
    pub(super) fn new(name: Name) -> Self {
        Self {
            name,
            rounds: Tally::default(),
            streak: 0,
            best_streak: 0,
            picks: [0; 5],
            confirms: true,
            recent: Vec::new(),
            opponent: Opponent::default(),
            memory: Box::default(),
        }
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The running total.
    pub fn rounds(&self) -> Tally {
        self.rounds
    }

    /// The most wins in a row. A loss or a tie ends a streak.
    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }

    /// The weapons picked most often: several when they are level, none before the first round.
    pub fn favourites(&self) -> Vec<Weapon> {
        let most = self.picks.into_iter().fold(1, u32::max);
        let counts = TABLE.weapons.iter().zip(self.picks);
        counts.filter(|&(_, count)| count == most).map(|(&weapon, _)| weapon).collect()
    }

    /// Whether each pick is followed by "Are you sure?".
    pub fn confirms(&self) -> bool {
        self.confirms
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// What the Mind Reader knows of the player, from rounds against either opponent.
    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// What the Mind Reader expected in `round`, if it is the opponent and that was the last round.
    pub fn read_in(&self, round: Round) -> Option<Read> {
        let is_known = self.recent.first() == Some(&round.id) && !self.memory.is_empty();
        (is_known && self.opponent == Opponent::MindReader).then(|| self.memory.last_read(&TABLE))
    }

    /// Counts `round`, unless it has just been counted.
    pub(super) fn record(&mut self, round: Round) {
        if self.recent.contains(&round.id) {
            return;
        }
        self.recent.insert(0, round.id);
        self.recent.truncate(RECENT_ROUNDS);

        self.memory.learn(&TABLE, round.pick, round.computer);
        self.rounds.record(round.outcome());
        self.streak =
            if round.outcome() == Outcome::Won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        for (&weapon, count) in TABLE.weapons.iter().zip(&mut self.picks) {
            *count = count.saturating_add(u32::from(weapon == round.pick));
        }
    }
}
