//! The computer's picks in a draft.

use serde::{Deserialize, Serialize};

use super::Ability::{Charisma, Constitution, Dexterity, Strength};
use super::{Draft, Fight, Fighter, Weapon};
use crate::model::{Dice, Level, Seat};

/// The Easy drafter picks at random among this many of the strongest lots.
const EASY_SHORTLIST: usize = 8;
/// The Expert works out the exact odds after each of this many.
const EXPERT_SHORTLIST: usize = 4;
/// What going from even odds to a certain win is worth, in points of [`power`].
const CERTAINTY: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Drafter {
    Easy,
    Expert,
}

impl Drafter {
    pub const BOTH: [Self; 2] = [Self::Easy, Self::Expert];

    pub const fn level(self) -> Level {
        match self {
            Self::Easy => Level::Easy,
            Self::Expert => Level::Expert,
        }
    }

    /// The place of a lot for whoever's turn it is.
    pub fn choose(self, draft: &Draft, dice: &mut dyn Dice) -> Option<u8> {
        let seat = draft.turn()?;
        // There is always a fair weapon left, so it counts as had already.
        let tried = |(place, _)| {
            let next = draft.after(place)?;
            let fighters = Seat::BOTH.map(|seat| next.fighter(seat, Weapon::Axe));
            Some((place, power(&fighters[seat]) - power(&fighters[seat.other()]), fighters))
        };
        let mut options: Vec<_> = draft.lots().filter_map(tried).collect();
        options.sort_by(|one, other| other.1.total_cmp(&one.1));
        if self == Self::Easy {
            options.truncate(EASY_SHORTLIST);
            return dice.choose(&options).map(|option| option.0);
        }
        let with_odds =
            options.into_iter().take(EXPERT_SHORTLIST).map(|(place, lead, fighters)| {
                let chances = Fight::new(fighters).chances();
                (place, lead + CERTAINTY * (chances[seat] - chances[seat.other()]))
            });
        with_odds.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(place, _)| place)
    }
}

/// A rough worth that goes on growing where the odds are stuck at 0 or 1. Strength counts twice,
/// since it both lands blows and makes them hurt.
fn power(fighter: &Fighter) -> f64 {
    let score = |ability| f64::from(fighter.abilities()[ability]);
    let middle_roll = fighter.rolls().get(fighter.rolls().len() / 2).copied().unwrap_or_default();
    2.0 * score(Strength)
        + score(Constitution)
        + score(Dexterity)
        + 0.2 * score(Charisma)
        + f64::from(middle_roll)
}
