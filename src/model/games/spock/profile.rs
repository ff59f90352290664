//! What is known about one player.

use super::kinds::{Choices, Figures, Learnt};
use super::{Round, TABLE};
use crate::model::hand::Weapon;
use crate::model::learner::{Memory, Opponent, Read};
use crate::model::people::Person;
use crate::model::records::Records;
use crate::model::results::Entry;
use crate::model::{Name, NameRule, Tally};

pub const NAME_RULE: NameRule = NameRule { min: 1, max: 20 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub name: Name,
    /// The running total.
    pub rounds: Tally,
    pub choices: Choices,
    figures: Figures,
    /// Boxed, because ranking a full roster moves profiles many times.
    learnt: Box<Learnt>,
}

impl Profile {
    pub(super) fn new(name: Name) -> Self {
        Self {
            name,
            rounds: Tally::default(),
            choices: Choices::default(),
            figures: Figures::default(),
            learnt: Box::default(),
        }
    }

    /// `None` unless they have a save. Their `results` are in order.
    pub(super) fn read(records: &Records, player: &Person, results: &[Entry]) -> Option<Self> {
        let has_choices = player.ids().iter().any(|id| records.value::<Choices>(id.0).is_some());
        if !has_choices && results.iter().all(|it| it.note.is_none()) {
            return None;
        }
        let has_unnoted = results.iter().any(|it| it.note.is_none());
        let mut profile = Self {
            choices: player.own(records).copied().unwrap_or_default(),
            figures: player.own(records).copied().filter(|_| has_unnoted).unwrap_or_default(),
            learnt: Box::new(player.own(records).cloned().unwrap_or_default()),
            ..Self::new(player.name.clone())
        };
        for entry in results {
            profile.count(entry);
        }
        Some(profile)
    }

    /// The most wins in a row. A loss or a tie ends a streak.
    pub const fn best_streak(&self) -> u32 {
        self.figures.best_streak
    }

    /// The weapons picked most often: several when they are level, none before the first round.
    pub fn favourites(&self) -> Vec<Weapon> {
        let most = self.figures.picks.into_iter().fold(1, u32::max);
        let counts = TABLE.weapons.iter().zip(self.figures.picks);
        counts.filter(|&(_, count)| count == most).map(|(&weapon, _)| weapon).collect()
    }

    /// What the Mind Reader knows of the player, from rounds against either opponent.
    pub fn memory(&self) -> &Memory {
        &self.learnt.memory
    }

    /// What the Mind Reader expected in `round`, if it is the opponent and that was the last round.
    pub fn read_in(&self, round: Round) -> Option<Read> {
        let is_known = self.learnt.last_round == Some(round.id) && !self.memory().is_empty();
        (is_known && self.choices.opponent == Opponent::MindReader)
            .then(|| self.memory().last_read(&TABLE))
    }

    /// A round without a note is in the figures already.
    fn count(&mut self, entry: &Entry) {
        self.rounds.add(entry.score);
        let Figures { streak, best_streak, picks } = &mut self.figures;
        if let Some(count) = entry.note.and_then(|pick| picks.get_mut(usize::from(pick))) {
            *count = count.saturating_add(1);
            *streak = if entry.score.won > 0 { streak.saturating_add(1) } else { 0 };
            *best_streak = *streak.max(best_streak);
        }
    }
}
