//! What can be known of a game without loading it.

use serde::{Deserialize, Serialize};

use super::with_games;
use crate::model::{Level, Way};

/// How a game is played between devices.
#[derive(Clone, Copy)]
enum Remote {
    Rooms,
    AlsoByLink,
    /// It has forms of its own that lead to a room, and shows that room at its own address.
    OwnRooms,
}

/// A game is for two unless the list says otherwise.
macro_rules! counts {
    () => { &[2] };
    ($($count:literal),+) => { &[$($count),+] };
}

macro_rules! ids {
    ($($game:ident in $key:ident {
        part: $part:ident, state: $state:ident, usual: $usual:ident, remote: $remote:expr,
        symbol: $symbol:literal, title: $title:literal, label: $label:expr,
        $(tasks: [$($module:ident::$task:ident),*],)?
        variants: { $(
            $variant:ident: $token:literal, $drawing:literal, [$($level:ident),*], $minutes:literal
            $(, [$($count:literal),*], [$($way:ident),*])?;
        )* }
    })*) => {
        // Only the workers' build runs tasks, but every build checks that they are.
        $($($(const _: &str = <super::$key::$module::$task as crate::model::work::Task>::NAME;)*)?)*

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum GameId {
            $($game,)*
        }

        impl GameId {
            pub const ALL: [Self; [$($symbol),*].len()] = [$(Self::$game),*];

            /// Its name in addresses and in storage.
            pub const fn key(self) -> &'static str {
                [$(stringify!($key)),*][self as usize]
            }

            pub const fn symbol(self) -> &'static str {
                [$($symbol),*][self as usize]
            }

            pub const fn title_id(self) -> &'static str {
                [$($title),*][self as usize]
            }

            /// The id of its label on Home's shelf. A game with none goes by the name of the variant that is played.
            pub const fn label_id(self) -> Option<&'static str> {
                [$($label),*][self as usize]
            }

            /// What is played there unless another variant is chosen.
            pub const fn usual(self) -> Variant {
                [$(Variant::$usual),*][self as usize]
            }

            const fn remote(self) -> Remote {
                [$($remote),*][self as usize]
            }

        }

        /// What the log and the standings count as one game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Variant {
            $($(#[serde(rename = $token)] $variant,)*)*
        }

        impl Variant {
            pub const ALL: [Self; [$($($token,)*)*].len()] = [$($(Self::$variant,)*)*];

            pub const fn token(self) -> &'static str {
                [$($($token,)*)*][self as usize]
            }

            pub const fn symbol(self) -> &'static str {
                [$($($drawing,)*)*][self as usize]
            }

            /// A rough guess at how long two people take over it.
            pub const fn minutes(self) -> u32 {
                [$($($minutes,)*)*][self as usize]
            }

            /// The levels at which the computer plays it, weakest first.
            pub const fn levels(self) -> &'static [Level] {
                match self {
                    $($(Self::$variant => &[$(Level::$level),*],)*)*
                }
            }

            /// The numbers of players that it takes, fewest first.
            pub const fn counts(self) -> &'static [usize] {
                match self {
                    $($(Self::$variant => counts!($($($count),*)?),)*)*
                }
            }

            /// How more than two can play it, the usual way first.
            pub const fn ways(self) -> &'static [Way] {
                match self {
                    $($(Self::$variant => &[$($(Way::$way),*)?],)*)*
                }
            }

            /// Where people play it against each other.
            pub const fn game(self) -> GameId {
                match self {
                    $($(Self::$variant => GameId::$game,)*)*
                }
            }
        }
    };
}
with_games!(ids);

impl Variant {
    pub fn with_token(token: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.token() == token)
    }

    pub fn seats(self, players: usize) -> bool {
        self.counts().contains(&players)
    }

    pub fn most_players(self) -> usize {
        self.counts().last().copied().unwrap_or_default()
    }

    pub fn is_for_groups(self) -> bool {
        self.most_players() > 2
    }

    /// Whether a group plays it in pairs.
    pub fn has_partners(self) -> bool {
        self.ways().iter().any(|way| way.has_partners())
    }

    /// What it goes by among a group's games. All that have partners go by one word.
    pub fn family(self) -> &'static str {
        if self.has_partners() { "doubles" } else { self.token() }
    }

    pub fn family_symbol(self) -> &'static str {
        if self.has_partners() { self.family() } else { self.symbol() }
    }

    /// How so many `players` play it, if they `wanted` this way. Two have no choice.
    pub fn way_for(self, players: usize, wanted: Option<Way>) -> Option<Way> {
        let way = wanted.filter(|way| self.ways().contains(way)).or(self.ways().first().copied());
        way.filter(|_| players > 2)
    }

    /// Whether two people can also each play the computer at it, as they do at the front door.
    pub fn has_two_ways(self) -> bool {
        self == GameId::FIRST.usual()
    }
}

impl GameId {
    /// The front door.
    pub const FIRST: Self = Self::ALL[0];

    pub const fn has_own_rooms(self) -> bool {
        matches!(self.remote(), Remote::OwnRooms)
    }

    pub const fn has_links(self) -> bool {
        matches!(self.remote(), Remote::AlsoByLink)
    }

    pub fn with_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.key() == key)
    }

    /// A game that is played against the computer alone has the variant of its own name.
    pub fn plays(self, variant: Variant) -> bool {
        variant.game() == self || variant.token() == self.key()
    }

    pub fn variants(self) -> impl Iterator<Item = Variant> {
        Variant::ALL.into_iter().filter(move |&variant| self.plays(variant))
    }
}
