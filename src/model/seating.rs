//! A request to start a game at once, for given players.

use super::aids::Aids;
use super::games::{GameId, Variant};
use super::results::Side;
use super::{Lineup, Name, PerChair, Several, Way};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub game: Variant,
    pub first: Name,
    pub second: Side,
    /// The rest of a group, and how it plays.
    pub others: Vec<Side>,
    pub way: Option<Way>,
    pub aids: PerChair<Aids>,
    /// Whether two people each play the computer, as only Saw allows.
    pub is_side_by_side: bool,
    /// For a game that begins with a shuffle or a roll.
    pub seed: u64,
}

impl Seating {
    pub fn new(game: Variant, first: Name, second: Side) -> Self {
        let (others, way, aids) = Default::default();
        Self { game, first, second, others, way, aids, is_side_by_side: false, seed: 0 }
    }

    /// `None` unless a person comes first, and the game seats that many.
    pub fn of(game: Variant, sides: &[Side]) -> Option<Self> {
        let [Side::Named(first), second, others @ ..] = sides else { return None };
        let pair = Self::new(game, first.clone(), second.clone());
        game.seats(sides.len()).then(|| Self { others: others.to_vec(), ..pair })
    }

    pub fn sides(&self) -> Several<Side> {
        Several::from([Side::Named(self.first.clone()), self.second.clone()])
            .with(self.others.clone())
    }

    pub fn lineup(&self, id: u64) -> Lineup {
        let Self { game, is_side_by_side, aids, .. } = *self;
        let sides = self.sides();
        let way = game.way_for(sides.len(), self.way);
        Lineup { is_side_by_side, way, aids, ..Lineup::new(id, game, sides) }
    }

    /// Where these players play. Against the computer, that is the game of the variant's own name.
    pub fn venue(&self) -> GameId {
        let own = GameId::with_key(self.game.token());
        let is_own = match self.second {
            _ if !self.others.is_empty() => false,
            Side::Named(_) => self.is_side_by_side,
            // The front door needs two people.
            Side::Computer(_) => own != Some(GameId::FIRST),
        };
        own.filter(|_| is_own).unwrap_or(self.game.game())
    }
}
