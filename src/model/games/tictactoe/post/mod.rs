//! Tic-tac-toe by link, with no server: each move makes a link to send back.
//!
//! A link's check finds accidents. Only the device's own copy of the game can find a cheat.

mod letter;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use letter::{Letter, LetterError};

use super::{Board, Matchup, Side, Square};
use crate::model::name::Name;
use crate::model::room::NAME_RULE;
use crate::model::saved::{self, ReadError, Resumable};
use crate::model::seat::Seat;
use crate::model::{Model, json};

/// They borrow room from the games' saves. Finished ones are forgotten first.
pub const MOST_GAMES: usize = 30;
const VERSION: u32 = 1;

/// This device's games by link, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LinkGames(Vec<PostGame>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PostGame {
    pub letter: Letter,
    /// Whose moves are made on this device.
    pub seat: Seat,
    /// Whether the last move was made here, and its link has not been copied or shared.
    pub is_unsent: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Starts a game as X. In a rematch the other's name is known.
    Begin {
        id: u64,
        x: Name,
        o: Option<Name>,
    },
    /// Says who plays O.
    Join(u64, Name),
    Place(u64, Square),
    /// The link of the last move has been copied or shared.
    Sent(u64),
    /// Carries on from a link that was [`Delivery::Ahead`].
    CatchUp(Letter),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal;

/// What a link turned out to be. Only the first two change anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// The other player's next move.
    Next,
    /// A game whose earlier moves this device has not seen, and so cannot check.
    Unchecked,
    /// It goes on from the known moves, with some for this seat that were made in another browser.
    Ahead,
    /// The link that this device made.
    Own,
    Repeated,
    /// The game has moved on since.
    Stale,
    /// It does not follow from the game as this device knows it.
    Altered,
}

impl Action {
    pub const fn game(&self) -> u64 {
        match *self {
            Self::Begin { id, .. }
            | Self::Join(id, _)
            | Self::Place(id, _)
            | Self::Sent(id)
            | Self::CatchUp(Letter { id, .. }) => id,
        }
    }
}

impl PostGame {
    pub fn is_own_turn(&self) -> bool {
        self.letter.game.turn() == Some(self.seat)
    }

    /// Whether the last move was made here, so that the other player needs its link.
    pub fn has_link_to_send(&self) -> bool {
        let moves = self.letter.game.moves().len();
        moves > 0 && Seat::BOTH[moves % 2] != self.seat
    }

    pub fn as_match(&self) -> Matchup {
        let Letter { x, o, game, .. } = self.letter.clone();
        let o = o.unwrap_or_else(|| Name::numbered(2));
        Matchup { sides: [x, o].map(Side::Human), game }
    }

    fn judge(&self, new: &Letter) -> Delivery {
        let (own, length) = (&self.letter, new.game.moves().len());
        // A move that never left this browser may have been made otherwise in another.
        let agreed = own.game.rewound(own.game.moves().len().saturating_sub(self.is_unsent.into()));
        let known = agreed.moves().len();
        let is_same_pair = own.x == new.x && (own.o == new.o || known < 2 || new.o.is_none());
        if !is_same_pair {
            Delivery::Altered
        } else if new.game == own.game {
            if self.has_link_to_send() { Delivery::Own } else { Delivery::Repeated }
        } else if new.game == own.game.rewound(length) {
            Delivery::Stale
        } else if !self.is_own_turn() && new.game.rewound(length.saturating_sub(1)) == own.game {
            Delivery::Next
        } else if length > known && new.game.rewound(known) == agreed {
            Delivery::Ahead
        } else {
            Delivery::Altered
        }
    }
}

impl LinkGames {
    pub fn games(&self) -> &[PostGame] {
        &self.0
    }

    pub fn game(&self, id: u64) -> Option<&PostGame> {
        self.0.iter().find(|game| game.letter.id == id)
    }

    pub fn deliver(&mut self, letter: Letter) -> Delivery {
        let moves = letter.game.moves().len();
        let delivery = match self.game(letter.id) {
            Some(known) => known.judge(&letter),
            None if moves == 1 => Delivery::Next,
            None => Delivery::Unchecked,
        };
        if matches!(delivery, Delivery::Next | Delivery::Unchecked) {
            self.keep(PostGame { letter, seat: Seat::BOTH[moves % 2], is_unsent: false });
        }
        delivery
    }

    fn keep(&mut self, game: PostGame) {
        self.0.retain(|other| other.letter.id != game.letter.id);
        if self.0.len() >= MOST_GAMES {
            let finished = self.0.iter().rposition(|other| other.letter.game.ending().is_some());
            self.0.remove(finished.unwrap_or(self.0.len() - 1));
        }
        self.0.insert(0, game);
    }

    fn after(&self, action: Action) -> Option<PostGame> {
        let own_turn = |id| self.game(id).filter(|game| game.is_own_turn()).cloned();
        match action {
            Action::Begin { id, x, o } => {
                NAME_RULE.admit(&x, o.as_ref()).ok()?;
                Some(PostGame {
                    letter: Letter { id, x, o, game: Board::default() },
                    seat: Seat::First,
                    is_unsent: false,
                })
            }
            Action::Join(id, name) => {
                let mut game =
                    own_turn(id).filter(|it| it.seat == Seat::Second && it.letter.o.is_none())?;
                NAME_RULE.admit(&name, Some(&game.letter.x)).ok()?;
                game.letter.o = Some(name);
                Some(game)
            }
            Action::Place(id, square) => {
                let mut game =
                    own_turn(id).filter(|it| it.seat == Seat::First || it.letter.o.is_some())?;
                game.letter.game.play(square).ok()?;
                Some(PostGame { is_unsent: true, ..game })
            }
            Action::Sent(id) => Some(PostGame { is_unsent: false, ..self.game(id)?.clone() }),
            Action::CatchUp(letter) => {
                let known =
                    self.game(letter.id).filter(|it| it.judge(&letter) == Delivery::Ahead)?;
                Some(PostGame { letter, seat: known.seat, is_unsent: false })
            }
        }
    }
}

impl Model for LinkGames {
    type Action = Action;
    type Refusal = Refusal;

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.keep(self.after(action).ok_or(Refusal)?);
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// Each game's seat, and its link's query.
    games: Vec<(Seat, String)>,
    /// The places in that list of the games whose last move has not been sent.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unsent: Vec<usize>,
}

impl Resumable for LinkGames {
    fn save(&self) -> Option<String> {
        let games = self.0.iter().map(|game| (game.seat, game.letter.to_query())).collect();
        let unsent = (0..self.0.len()).filter(|&place| self.0[place].is_unsent).collect();
        (!self.0.is_empty()).then(|| json::to_string(&Stored { version: VERSION, games, unsent }))
    }

    fn resume(text: &str) -> Result<Self, ReadError> {
        let Stored { games, unsent, .. } = saved::read(text, VERSION)?;
        let open = |(place, (seat, query)): (usize, (Seat, String))| {
            let letter = Letter::from_query(&query).ok()?;
            Some(PostGame { letter, seat, is_unsent: unsent.contains(&place) })
        };
        games
            .into_iter()
            .enumerate()
            .map(open)
            .collect::<Option<_>>()
            .map(Self)
            .ok_or(ReadError::Damaged)
    }
}
