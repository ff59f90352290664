//! The things that a fighter wears or drinks.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: Kind,
    /// What it adds to each ability, in the order of [`Ability::ALL`](super::Ability::ALL).
    pub effects: [i8; 4],
}

/// The kinds of gear, in the order that they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Changes Constitution. A fighter wears one.
    Headgear,
    /// Changes one ability. A fighter drinks any number.
    Potion,
    /// Changes two abilities. A fighter has room for ten units.
    Belt(Size),
    /// Changes Dexterity. A fighter wears one pair.
    Footwear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Size {
    Small = 1,
    Medium = 2,
    Large = 4,
}

impl Kind {
    /// Where it goes on a fighter, which is also its kind's place in a list.
    pub(super) const fn slot(self) -> usize {
        match self {
            Self::Headgear => 0,
            Self::Potion => 1,
            Self::Belt(_) => 2,
            Self::Footwear => 3,
        }
    }

    pub const fn units(self) -> u32 {
        match self {
            Self::Headgear | Self::Footwear => 1,
            Self::Potion => 0,
            Self::Belt(size) => size as u32,
        }
    }
}

impl Item {
    pub fn is_cursed(self) -> bool {
        self.effects.iter().any(|&effect| effect < 0)
    }

    pub(crate) fn make(self) -> Make {
        let [strength, constitution, dexterity, charisma] = self.effects.map(i8::unsigned_abs);
        match (self.kind, (strength, constitution, dexterity, charisma)) {
            (Kind::Headgear, (_, 1, _, _)) => Make::TinCap,
            (Kind::Headgear, (_, 2, _, _)) => Make::IronHelm,
            (Kind::Headgear, _) => Make::GreatHelm,
            (Kind::Potion, (1.., _, _, _)) => Make::MightPotion,
            (Kind::Potion, (_, 1.., _, _)) => Make::VigourPotion,
            (Kind::Potion, (_, _, 1.., _)) => Make::SpeedPotion,
            (Kind::Potion, _) => Make::CharmPotion,
            (Kind::Belt(_), (1.., 1.., _, _)) => Make::BearBelt,
            (Kind::Belt(_), (1.., _, 1.., _)) => Make::TigerBelt,
            (Kind::Belt(_), (1.., _, _, _)) => Make::LionBelt,
            (Kind::Belt(_), (_, _, _, 0)) => Make::BadgerBelt,
            (Kind::Belt(_), (_, 1.., _, _)) => Make::StagBelt,
            (Kind::Belt(_), _) => Make::FoxBelt,
            (Kind::Footwear, (_, _, 1, _)) => Make::Clogs,
            (Kind::Footwear, (_, _, 2, _)) => Make::TrailBoots,
            (Kind::Footwear, _) => Make::WingedBoots,
        }
    }
}

/// Which piece of its [`Kind`] an item is. That follows from what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Make {
    BadgerBelt,
    BearBelt,
    CharmPotion,
    Clogs,
    FoxBelt,
    GreatHelm,
    IronHelm,
    LionBelt,
    MightPotion,
    SpeedPotion,
    StagBelt,
    TigerBelt,
    TinCap,
    TrailBoots,
    VigourPotion,
    WingedBoots,
}
