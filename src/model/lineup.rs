//! What is to be played, and by whom.

use serde::{Deserialize, Serialize};

use super::level::Level;
use super::results::Side;
use crate::model::games::{GameId, Variant};
use crate::model::name::{Name, NameRule};
use crate::model::seat::Seat;

pub const NAME_RULE: NameRule = NameRule { min: 1, max: 20 };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    /// Drawn by whoever proposes it.
    pub id: u64,
    /// A room can open before its first game is chosen.
    pub game: Option<Variant>,
    /// Whether the two each play the computer.
    pub is_side_by_side: bool,
    pub names: [Name; 2],
    /// The level of any computer that has one of those seats. A room has none.
    #[serde(default, skip_serializing_if = "has_no_computer")]
    pub computers: [Option<Level>; 2],
    pub starter: Seat,
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes it so")]
fn has_no_computer(computers: &[Option<Level>; 2]) -> bool {
    *computers == [None; 2]
}

impl Lineup {
    pub fn new(id: u64, game: Variant, sides: [Side; 2]) -> Self {
        let [(first, one), (second, other)] = sides.map(|side| match side {
            Side::Named(name) => (name, None),
            Side::Computer(level) => (Name::computer_at(level), Some(level)),
        });
        let (names, computers) = ([first, second], [one, other]);
        Self {
            id,
            game: Some(game),
            is_side_by_side: false,
            names,
            computers,
            starter: Seat::First,
        }
    }

    pub fn sides(&self) -> [Side; 2] {
        let person = |seat: Seat| Side::Named(self.names[seat].clone());
        Seat::BOTH.map(|seat| self.computers[seat].map_or_else(|| person(seat), Side::Computer))
    }

    /// Until a guest comes, the second seat needs some name that is not the host's.
    pub fn opening(id: u64, game: Option<Variant>, host: Name) -> Self {
        let stand_in = Name::numbered(if host.key() == Name::numbered(2).key() { 1 } else { 2 });
        Self {
            id,
            game,
            is_side_by_side: false,
            names: [host, stand_in],
            computers: [None; 2],
            starter: Seat::First,
        }
    }

    pub fn game_id(&self) -> Option<GameId> {
        let variant = self.game?;
        if self.is_side_by_side { GameId::with_key(variant.token()) } else { Some(variant.game()) }
    }

    pub(crate) fn is_sound(&self) -> bool {
        let [host, guest] = &self.names;
        NAME_RULE.admit(host, None).and(NAME_RULE.admit(guest, Some(host))).is_ok()
            && has_no_computer(&self.computers)
            && (!self.is_side_by_side || self.game_id() == Some(GameId::FIRST))
    }
}
