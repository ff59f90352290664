//! One round's picks, and who beat whom.

use crate::model::hand::{Feat, Ruleset, Weapon};
use crate::model::{Chair, Chairs, Outcome, PerChair};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    ruleset: &'static Ruleset,
    /// Whoever is out has none.
    picks: PerChair<Option<Weapon>>,
}

impl Round {
    pub(super) fn new(ruleset: &'static Ruleset) -> Self {
        Self { ruleset, picks: PerChair::default() }
    }

    /// With the `picks` of these `chairs` too, if each has made one that is in play.
    pub(super) fn with(mut self, chairs: Chairs, picks: &[Weapon]) -> Option<Self> {
        for (chair, &pick) in chairs.members().zip(picks) {
            self.picks[chair] = Some(pick);
        }
        (chairs.members().count() == picks.len() && self.ruleset.allows(picks)).then_some(self)
    }

    pub fn pick(&self, chair: Chair) -> Option<Weapon> {
        self.picks[chair]
    }

    /// Those of a game for two.
    pub fn pair(&self) -> Option<[Weapon; 2]> {
        Some([self.pick(Chair::First)?, self.pick(Chair::Second)?])
    }

    pub fn pickers(&self, weapon: Weapon) -> impl Iterator<Item = Chair> {
        self.all().filter_map(move |(chair, pick)| (pick == weapon).then_some(chair))
    }

    /// Everyone whose pick loses to `weapon`.
    pub fn beaten_by(&self, weapon: Weapon) -> impl Iterator<Item = Chair> {
        let loses = move |pick| self.ruleset.judge(weapon, pick) == Outcome::Won;
        self.all().filter_map(move |(chair, pick)| loses(pick).then_some(chair))
    }

    pub fn points(&self, chair: Chair) -> usize {
        self.pick(chair).map_or(0, |weapon| self.beaten_by(weapon).count())
    }

    /// The weapons that were picked, the highest score first.
    pub fn weapons(&self) -> Vec<Weapon> {
        let mut weapons = self.ruleset.weapons.to_vec();
        weapons.retain(|&weapon| self.pickers(weapon).next().is_some());
        weapons.sort_by_key(|&weapon| !self.beaten_by(weapon).count());
        weapons
    }

    /// Won with the highest score and lost with the lowest, unless everyone has the same.
    pub fn outcome(&self, chair: Chair) -> Outcome {
        let scores = || self.all().map(|(other, _)| self.points(other));
        let own = self.pick(chair).map(|_| self.points(chair));
        match (own == scores().max(), own == scores().min()) {
            (true, false) => Outcome::Won,
            (false, true) => Outcome::Lost,
            _ => Outcome::Tied,
        }
    }

    pub fn is_lowest(&self, chair: Chair) -> bool {
        self.outcome(chair) == Outcome::Lost
    }

    /// What the best weapon did to the first that it beat.
    pub(super) fn feat(&self) -> Option<Feat> {
        let best = *self.weapons().first()?;
        self.ruleset.feat([best, self.pick(self.beaten_by(best).next()?)?])
    }

    fn all(&self) -> impl Iterator<Item = (Chair, Weapon)> {
        Chair::ALL.into_iter().filter_map(|chair| Some((chair, self.pick(chair)?)))
    }
}
