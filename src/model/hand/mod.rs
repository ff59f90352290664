//! Games in the family of rock, paper, scissors: the weapons, and the ruleset that judges them.

mod feat;
mod rulesets;

pub use feat::Feat;
pub use rulesets::{ROUNDS, WITH_LIZARD_AND_SPOCK, WITH_SAW};

use serde::{Deserialize, Serialize};

use super::Outcome;

/// Something to throw. A game's [`Ruleset`] says which are in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Weapon {
    Rock,
    Paper,
    Scissors,
    Saw,
    Lizard,
    #[serde(rename = "Spock")]
    Spock,
}

impl Weapon {
    pub const fn beats(self, loser: Self) -> Rule {
        Rule { winner: self, loser }
    }

    /// The word in stored forms, and the id of its drawing. It never changes, whatever the weapon is called on a screen.
    pub const fn token(self) -> &'static str {
        match self {
            Self::Rock => "rock",
            Self::Paper => "paper",
            Self::Scissors => "scissors",
            Self::Saw => "saw",
            Self::Lizard => "lizard",
            Self::Spock => "Spock",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub winner: Weapon,
    pub loser: Weapon,
}

/// A game's weapons and rules. It both judges rounds and fills the rules screen.
#[derive(Debug, PartialEq, Eq)]
pub struct Ruleset {
    /// The weapons in play, in the order that they are offered.
    pub weapons: &'static [Weapon],
    /// One rule for each pair of different weapons.
    pub rules: &'static [Rule],
}

impl Ruleset {
    /// How `mine` fares against `theirs`.
    ///
    /// ```
    /// use parlour::model::games::{saw::TABLE};
    /// use parlour::model::{hand::Weapon, Outcome};
    ///
    /// assert_eq!(TABLE.judge(Weapon::Saw, Weapon::Rock), Outcome::Lost);
    /// ```
    pub fn judge(&self, mine: Weapon, theirs: Weapon) -> Outcome {
        match self.rule_between(mine, theirs) {
            Some(rule) if rule.winner == mine => Outcome::Won,
            Some(_) => Outcome::Lost,
            None => Outcome::Tied,
        }
    }

    /// The weapon in play whose [`Weapon::token`] this is.
    pub(super) fn weapon(&self, token: &str) -> Option<Weapon> {
        self.weapons.iter().copied().find(|weapon| weapon.token() == token)
    }

    pub fn allows(&self, weapons: &[Weapon]) -> bool {
        weapons.iter().all(|weapon| self.weapons.contains(weapon))
    }

    /// `None` in a tie.
    pub fn feat(&self, [one, other]: [Weapon; 2]) -> Option<Feat> {
        self.rule_between(one, other).map(|rule| rule.feat())
    }

    fn rule_between(&self, a: Weapon, b: Weapon) -> Option<&Rule> {
        self.rules.iter().find(|rule| [(a, b), (b, a)].contains(&(rule.winner, rule.loser)))
    }
}
