//! The Arena.

use crate::model::games::arena::{Ability, Format, Item, Kind, LinkError, Make, Size, Weapon};
use crate::words::{Fact, Message, Words};

impl Fact for Ability {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Strength => words.get("arena-strength"),
            Self::Constitution => words.get("arena-constitution"),
            Self::Dexterity => words.get("arena-dexterity"),
            Self::Charisma => words.get("arena-charisma"),
        }
    }
}

impl Fact for Weapon {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Katanas => words.get("arena-katanas"),
            Self::Broadsword => words.get("arena-broadsword"),
            Self::TwoHandedSword => words.get("arena-two-handed-sword"),
            Self::Axe => words.get("arena-axe"),
            Self::Flail => words.get("arena-flail"),
            Self::Fists => words.get("arena-fists"),
        }
    }
}

impl Fact for Item {
    fn told(&self, words: &Words) -> Message {
        let name = match self.make() {
            Make::TinCap => words.get("gear-tin-cap"),
            Make::IronHelm => words.get("gear-iron-helm"),
            Make::GreatHelm => words.get("gear-great-helm"),
            Make::MightPotion => words.get("gear-might-potion"),
            Make::VigourPotion => words.get("gear-vigour-potion"),
            Make::SpeedPotion => words.get("gear-speed-potion"),
            Make::CharmPotion => words.get("gear-charm-potion"),
            Make::BearBelt => words.get("gear-bear-belt"),
            Make::TigerBelt => words.get("gear-tiger-belt"),
            Make::LionBelt => words.get("gear-lion-belt"),
            Make::BadgerBelt => words.get("gear-badger-belt"),
            Make::StagBelt => words.get("gear-stag-belt"),
            Make::FoxBelt => words.get("gear-fox-belt"),
            Make::Clogs => words.get("gear-clogs"),
            Make::TrailBoots => words.get("gear-trail-boots"),
            Make::WingedBoots => words.get("gear-winged-boots"),
        };
        if let Kind::Belt(size) = self.kind { name.with("size", size) } else { name }
    }
}

selectors!(Size);

impl Fact for LinkError {
    fn told(&self, words: &Words) -> Message {
        match *self {
            Self::Missing(part) => words.get("link-part-missing").with("part", part),
            Self::Garbled(part) => words.get("link-part-garbled").with("part", part),
            Self::Number(part) => words.get("arena-link-number").with("part", part),
            Self::Abilities(part) => words.get("arena-link-abilities").with("part", part),
            Self::Name(part, _) => words.get("arena-link-name").with("part", part),
            Self::Altered => words.get("link-altered"),
            Self::Newer => words.get("link-newer"),
        }
    }
}

impl Fact for Format {
    fn told(&self, words: &Words) -> Message {
        if *self == Self::Classic { words.get("arena-classic") } else { words.tell(&self.game()) }
    }
}
