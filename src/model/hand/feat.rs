//! What a winning weapon does to the loser. Each has its picture and its sound.

use super::Rule;
use super::Weapon::{Lizard, Paper, Rock, Saw, Scissors, Spock};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Feat {
    Breaks,
    Squashes,
    Covers,
    Disproves,
    Snips,
    Saws,
    Poisons,
    Eats,
    Vaporises,
}

impl Rule {
    pub const fn feat(self) -> Feat {
        match (self.winner, self.loser) {
            (Rock, Lizard) => Feat::Squashes,
            (Paper, Spock) => Feat::Disproves,
            (Lizard, Spock) => Feat::Poisons,
            (Spock, Rock) => Feat::Vaporises,
            (Rock | Spock, _) => Feat::Breaks,
            (Paper, _) => Feat::Covers,
            (Scissors, _) => Feat::Snips,
            (Saw, _) => Feat::Saws,
            (Lizard, _) => Feat::Eats,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::games::{saw, spock};

    #[test]
    fn the_winner_does_its_feat_from_either_side() {
        assert_eq!(saw::TABLE.feat([Rock, Saw]), Some(Feat::Breaks));
        assert_eq!(saw::TABLE.feat([Paper, Saw]), Some(Feat::Saws));
        assert_eq!(spock::TABLE.feat([Spock, Lizard]), Some(Feat::Poisons));
        assert_eq!(spock::TABLE.feat([Rock, Rock]), None);
    }
}
