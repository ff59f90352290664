//! One match, and how its fighters came by their gear.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Abilities, Draft, Fight, fair};
use crate::model::games::Variant;
use crate::model::{SeededDice, Step};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    #[default]
    Classic,
    Fair,
    Draft,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Fair, Self::Draft];

    /// Those who were rolled, as they enter a new match.
    pub(super) fn fighters(self, rolled: [Abilities; 2]) -> [Abilities; 2] {
        if self == Self::Draft { fair::level(rolled) } else { rolled }
    }

    pub const fn game(self) -> Variant {
        match self {
            Self::Classic => Variant::Arena,
            Self::Fair => Variant::FairFight,
            Self::Draft => Variant::Draft,
        }
    }

    pub fn of(game: Variant) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.game() == game)
    }
}

/// All that it takes to play a match again, between the same bare fighters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Recipe {
    pub format: Format,
    pub seed: u64,
    /// A draft's.
    pub picks: Vec<u8>,
    /// The seed of a drafted fight. It is drawn after the last pick, so that no pick can allow for it.
    pub blows: Option<u64>,
}

impl Recipe {
    pub const fn new(format: Format, seed: u64) -> Self {
        Self { format, seed, picks: Vec::new(), blows: None }
    }

    pub fn steps(&self) -> impl Iterator<Item = Step<u8>> {
        let picks = self.picks.iter().copied().map(Step::One);
        [Step::Chance(self.seed)].into_iter().chain(picks).chain(self.blows.map(Step::Chance))
    }

    /// `None` if the picks are against the rules.
    pub fn draft(&self, bare: [Abilities; 2]) -> Option<Draft> {
        self.picks.iter().try_fold(Draft::new(bare, self.seed), |draft, &place| draft.after(place))
    }
}

/// A fight whose deal and every blow follow from its seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bout {
    dice: SeededDice,
    fight: Fight,
}

impl Bout {
    /// Deals the match that `seed` stands for.
    pub fn new(bare: [Abilities; 2], seed: u64) -> Self {
        let mut dice = SeededDice::new(seed);
        Self { fight: Fight::deal(bare, &mut dice), dice }
    }

    /// Deals from `seed` until each side has 35% to 65%, and the fight should be short.
    ///
    /// If gear cannot even them, the fighters' bare abilities are raised.
    pub fn fair(bare: [Abilities; 2], seed: u64) -> Self {
        let mut dice = SeededDice::new(seed);
        Self { fight: fair::deal(bare, &mut dice), dice }
    }

    pub(super) fn drafted(draft: &Draft, blows: u64) -> Self {
        Self { fight: draft.fight(), dice: SeededDice::new(blows) }
    }

    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    /// Plays `turns` more turns, or as many as are left.
    pub fn play(&mut self, turns: u32) {
        for _ in 0..turns {
            if self.fight.step(&mut self.dice).is_none() {
                break;
            }
        }
    }
}
