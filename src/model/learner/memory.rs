//! What is known about one person, and how a round changes it.

use serde::{Deserialize, Serialize};

use super::cues::RECORDED;
use super::evidence::{Evidence, Records};
use super::fixed::Fixed;
use super::history::Round;
use super::payoffs::{Payoffs, PerWeapon, dot};
use super::read::Guess;
use super::stored::rounds_kept;
use super::weights::WEIGHTS;
use crate::model::hand::{Ruleset, Weapon};

pub const ROUNDS_BEFORE_A_READ: usize = 3;
/// The part of the running totals that survives a round.
const RETENTION: f32 = 0.98;
/// A lead below this means that the person is reading the reader.
const OUTGUESSED_BELOW: f32 = -1.5;

/// What the Mind Reader knows about one person under one ruleset. The default knows nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Memory {
    /// The size of the ruleset, or 0 before the first round.
    pub(super) weapons: u8,
    /// The latest rounds, oldest first.
    pub(super) rounds: Vec<Round>,
    pub(super) records: Records,
    /// Recent wins minus losses, had the computer always answered this person's forecast.
    pub(super) lead: Fixed,
    /// How many more recent guesses than chance should have been right, by the forecasts.
    pub(super) promised: Fixed,
    /// How many more were.
    pub(super) delivered: Fixed,
    /// The guess at the last round, if one was made.
    pub(super) last_guess: Option<Guess>,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            weapons: 0,
            rounds: Vec::new(),
            records: [Default::default(); RECORDED.len()],
            lead: Fixed::default(),
            promised: Fixed::default(),
            delivered: Fixed::default(),
            last_guess: None,
        }
    }
}

impl Memory {
    /// Learns from a finished round, however the computer came by its pick.
    ///
    /// A weapon that is not in `ruleset` teaches nothing. A ruleset of another size starts afresh.
    pub fn learn(&mut self, ruleset: &Ruleset, person: Weapon, computer: Weapon) {
        self.learn_with(&WEIGHTS, ruleset, person, computer);
    }

    /// The same with other `weights` than the shipped ones.
    pub fn learn_with(
        &mut self,
        weights: &[f32],
        ruleset: &Ruleset,
        person: Weapon,
        computer: Weapon,
    ) {
        let payoffs = Payoffs::new(ruleset);
        let place =
            |pick| (0..payoffs.weapons).find(|&at| ruleset.weapons[usize::from(at)] == pick);
        let (Some(person), Some(computer)) = (place(person), place(computer)) else { return };
        if self.weapons != payoffs.weapons {
            *self = Self { weapons: payoffs.weapons, ..Self::default() };
        }

        let evidence = self.evidence(&payoffs);
        let chances = evidence.chances(weights, &payoffs);
        self.last_guess = self.temper(&chances, &payoffs).map(|said| Guess::new(&said, &payoffs));
        let recorded = self.records.iter_mut().zip(&evidence.recorded);
        for ((records, hints), &(_, retention)) in recorded.zip(&RECORDED) {
            for (record, hint) in records.iter_mut().zip(hints) {
                record.fade_and_add(retention, hint[usize::from(person)] - dot(hint, &chances));
            }
        }
        if self.is_acquainted(&payoffs) {
            self.mark(&chances, person, &payoffs);
        }

        if self.rounds.len() >= rounds_kept(self.weapons) {
            self.rounds.remove(0);
        }
        self.rounds.push(Round { person, computer });
    }

    pub fn is_empty(&self) -> bool {
        self.rounds.is_empty()
    }

    /// What each weight is multiplied by in the leaning towards each weapon.
    pub fn terms(&self, ruleset: &Ruleset) -> Vec<PerWeapon> {
        self.evidence(&Payoffs::new(ruleset)).terms
    }

    /// The person's pick and the computer's, in each remembered round.
    pub(super) fn picks(&self, ruleset: &Ruleset) -> impl Iterator<Item = (Weapon, Weapon)> {
        let weapon = |place| ruleset.weapons.get(usize::from(place)).copied();
        self.rounds.iter().filter_map(move |it| weapon(it.person).zip(weapon(it.computer)))
    }

    pub(super) fn is_acquainted(&self, payoffs: &Payoffs) -> bool {
        self.weapons == payoffs.weapons && self.rounds.len() >= ROUNDS_BEFORE_A_READ
    }

    /// The chances of the person's next pick, unless it is too soon or it is being out-guessed.
    pub(super) fn forecast(&self, weights: &[f32], payoffs: &Payoffs) -> Option<PerWeapon> {
        let evidence = self.is_acquainted(payoffs).then(|| self.evidence(payoffs))?;
        self.temper(&evidence.chances(weights, payoffs), payoffs)
    }

    /// Scales the confidence in `chances` to past accuracy.
    fn temper(&self, chances: &PerWeapon, payoffs: &Payoffs) -> Option<PerWeapon> {
        if !self.is_acquainted(payoffs) || self.lead.get() < OUTGUESSED_BELOW {
            return None;
        }
        let even = 1.0 / f32::from(payoffs.weapons);
        let earned = (self.delivered.get() + 0.4) / (self.promised.get().max(0.0) + 0.5);
        // Zero would lose the order of the weapons. One could rule a pick out, and so make
        // scissors look as good as saw.
        let trust = earned.clamp(0.05, 0.98);
        Some(payoffs.tabulate(|weapon| even + trust * (chances[usize::from(weapon)] - even)))
    }

    fn mark(&mut self, chances: &PerWeapon, person: u8, payoffs: &Payoffs) {
        let (expected, answer) = (payoffs.best(chances), payoffs.best(&payoffs.against(chances)));
        let even = 1.0 / f32::from(payoffs.weapons);
        self.lead.fade_and_add(RETENTION, payoffs.score(answer, person).into());
        self.promised.fade_and_add(RETENTION, chances[usize::from(expected)] - even);
        self.delivered.fade_and_add(RETENTION, f32::from(expected == person) - even);
    }

    fn evidence(&self, payoffs: &Payoffs) -> Evidence {
        Evidence::new(&self.rounds, &self.records, payoffs)
    }
}
