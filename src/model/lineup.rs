//! What is to be played, and by whom.

use serde::{Deserialize, Serialize};

use super::aids::Aids;
use super::games::{GameId, Variant};
use super::results::Side;
use super::{Chair, Chairs, Level, Name, NameRule, PerChair, Seat, Several, Way};

pub const NAME_RULE: NameRule = NameRule { min: 1, max: 20 };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    /// Drawn by whoever proposes it.
    pub id: u64,
    /// A room can open before its first game is chosen.
    pub game: Option<Variant>,
    /// Whether the two each play the computer.
    pub is_side_by_side: bool,
    pub names: Several<Name>,
    /// The level of any computer that has one of those chairs. In a room, only a group has any.
    #[serde(default, skip_serializing_if = "PerChair::is_blank")]
    pub computers: PerChair<Option<Level>>,
    pub starter: Seat,
    /// How more than two play it, where there is a choice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub way: Option<Way>,
    #[serde(default, skip_serializing_if = "PerChair::is_blank")]
    pub aids: PerChair<Aids>,
}

impl Lineup {
    pub fn new(id: u64, game: Variant, sides: impl Into<Several<Side>>) -> Self {
        let sides = sides.into();
        let names = sides.map_seated(|chair, side| match side {
            Side::Named(name) => name.clone(),
            Side::Computer(level) => {
                let alike = sides.iter().take(chair.index()).filter(|&earlier| earlier == side);
                Name::computer_at(*level).repeated(alike.count() + 1)
            }
        });
        Self {
            id,
            game: Some(game),
            is_side_by_side: false,
            names,
            computers: sides.iter().map(Side::level).collect(),
            starter: Seat::First,
            way: None,
            aids: PerChair::default(),
        }
    }

    /// Until a guest comes, the second seat needs some name that is not the host's.
    pub fn opening(id: u64, game: Option<Variant>, host: Name) -> Self {
        let stand_in = Name::numbered(if host.key() == Name::numbered(2).key() { 1 } else { 2 });
        Self { game, ..Self::new(id, GameId::FIRST.usual(), [host, stand_in].map(Side::Named)) }
    }

    /// The same game, between two people.
    pub fn between(&self, names: [Name; 2]) -> Self {
        let (computers, aids) = Default::default();
        Self { names: names.into(), computers, way: None, aids, ..self.clone() }
    }

    pub fn sides(&self) -> Several<Side> {
        self.names.map_seated(|chair, name| {
            self.computers[chair].map_or_else(|| Side::Named(name.clone()), Side::Computer)
        })
    }

    /// The chairs that no computer has.
    pub fn people(&self) -> Chairs {
        Chairs::of(self.names.chairs().filter(|&chair| self.computers[chair].is_none()))
    }

    /// The names in those chairs.
    pub fn people_names(&self) -> impl Iterator<Item = &Name> {
        self.people().members().filter_map(|chair| self.names.at(chair))
    }

    pub fn chair_of(&self, name: &Name) -> Option<Chair> {
        let key = name.key();
        self.names.seated().find_map(|(chair, it)| (it.key() == key).then_some(chair))
    }

    pub fn game_id(&self) -> Option<GameId> {
        let variant = self.game?;
        if self.is_side_by_side { GameId::with_key(variant.token()) } else { Some(variant.game()) }
    }

    /// Whether a room can play it.
    pub(crate) fn is_sound(&self) -> bool {
        let is_fit = |(chair, name): (Chair, &Name)| {
            let is_well_named = match self.computers[chair] {
                None => NAME_RULE.admit(name, None).is_ok(),
                level => self.names.is_group() && name.computer_level() == level,
            };
            is_well_named && self.chair_of(name) == Some(chair)
        };
        self.names.seated().all(is_fit)
            && self.game.is_none_or(|game| game.seats(self.names.len()))
            && (!self.is_side_by_side
                || (self.game_id() == Some(GameId::FIRST) && !self.names.is_group()))
    }
}
