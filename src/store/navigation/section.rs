//! The parts of the site.

use serde::{Deserialize, Serialize};

use crate::games::with_games;
use crate::model::results::{Seating, Side, Variant};
use crate::words::{Fact, Message, Words};

macro_rules! sections {
    ($($section:ident in $key:ident {
        part: $part:ident, screen: $screen:ident, symbol: $symbol:literal, title: $title:literal,
        plays: [$($game:ident),*],
    })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Section {
            $($section,)*
            Billiards,
            /// Any game but billiards between two devices.
            Room,
            Saved,
            Home,
            People,
            Standings,
            Evening,
        }

        impl Section {
            /// Those that keep a session.
            pub const GAMES: [Self; [$($symbol),*].len() + 1] = [$(Self::$section,)* Self::Billiards];

            /// Where two people play `game` against each other.
            pub const fn between_two(game: Variant) -> Self {
                match game {
                    $($(Variant::$game => Self::$section,)*)*
                    _ => Self::Billiards,
                }
            }

            /// Its name in addresses and in storage, its drawing, and the id of its title.
            const fn names(self) -> [&'static str; 3] {
                match self {
                    $(Self::$section => [stringify!($key), $symbol, $title],)*
                    Self::Billiards => ["billiards", "eight-ball", "billiards-title"],
                    Self::Room => ["room", "far-apart", "room-title"],
                    Self::Saved => ["saved", "chest", "saved-title"],
                    Self::Home => ["home", "lamp", "home-title"],
                    Self::People => ["people", "people", "people-title"],
                    Self::Standings => ["standings", "chart", "standings-title"],
                    Self::Evening => ["evening", "podium", "evening-title"],
                }
            }
        }
    };
}
with_games!(sections);

impl Section {
    /// The bar is full on a phone. Home leads to every game.
    pub const IN_BAR: [Self; 6] =
        [Self::Saw, Self::Spock, Self::TicTacToe, Self::Arena, Self::Billiards, Self::Saved];
    pub(super) const ABOUT_PEOPLE: [Self; 4] =
        [Self::Home, Self::People, Self::Standings, Self::Evening];

    /// Its name in addresses and in storage.
    pub const fn key(self) -> &'static str {
        self.names()[0]
    }

    pub const fn symbol(self) -> &'static str {
        self.names()[1]
    }

    pub const fn title_id(self) -> &'static str {
        self.names()[2]
    }

    /// Where these players play.
    pub const fn of(seating: &Seating) -> Self {
        match (seating.game, &seating.second) {
            (Variant::Saw, _) if seating.is_side_by_side => Self::Saw,
            (Variant::Spock, Side::Computer(_)) => Self::Spock,
            (game, _) => Self::between_two(game),
        }
    }

    pub fn plays(self, game: Variant) -> bool {
        self == Self::between_two(game) || (self, game) == (Self::Saw, Variant::Saw)
    }

    pub fn is_about_people(self) -> bool {
        Self::ABOUT_PEOPLE.contains(&self)
    }

    pub const fn shows_log(self) -> bool {
        matches!(self, Self::Standings | Self::Saved)
    }

    /// Whether its game can be played between devices.
    pub const fn has_rooms(self) -> bool {
        use Section::{Arena, Billiards, Duel, Evening, Saw, Spock, TicTacToe};
        matches!(self, Saw | Duel | Spock | TicTacToe | Arena | Billiards | Evening)
    }

    /// Whether going there from `other` loads another page.
    pub fn is_apart_from(self, other: Self) -> bool {
        (self == Self::Billiards) != (other == Self::Billiards)
    }
}

impl Fact for Section {
    fn told(&self, words: &Words) -> Message {
        Message::new(words.clone(), self.title_id())
    }
}
