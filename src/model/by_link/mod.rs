//! A match by link, with no server: each move makes a link to send back.
//!
//! A link's check finds accidents. Only the device's own copy of the game can find a cheat.

mod letter;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::games::Variant;
use super::records::{Kind, Put, Records};
use super::{NAME_RULE, Name, Seat};

pub use letter::{Letter, LetterError, LinkRules};

/// This device's games by link, the latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinkGames(Vec<LinkGame>);

#[derive(Clone, Debug, PartialEq)]
pub struct LinkGame {
    pub letter: Letter,
    /// Whose moves are made on this device.
    pub seat: Seat,
    /// Whether the last move was made here, and its link has not been copied or shared.
    pub is_unsent: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Starts a game in the first seat. In a rematch the other's name is known.
    Begin(Letter),
    /// Says who has the second seat.
    Join(u64, Name),
    Play(u64, u8),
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
            Self::Begin(Letter { id, .. })
            | Self::Join(id, _)
            | Self::Play(id, _)
            | Self::Sent(id)
            | Self::CatchUp(Letter { id, .. }) => id,
        }
    }
}

impl LinkGame {
    pub fn is_own_turn(&self) -> bool {
        self.letter.turn() == Some(self.seat)
    }

    pub fn needs_name(&self) -> bool {
        self.seat == Seat::Second && self.letter.second.is_none()
    }

    /// Whether the last move was made here, so that the other player needs its link.
    pub fn has_link_to_send(&self) -> bool {
        let moves = self.letter.moves.len();
        moves > 0 && Seat::BOTH[moves % 2] != self.seat
    }

    fn judge(&self, new: &Letter) -> Delivery {
        let own = &self.letter;
        // A move that never left this browser may have been made otherwise in another.
        let agreed = &own.moves[..own.moves.len().saturating_sub(self.is_unsent.into())];
        let is_same_pair = own.first == new.first
            && (own.second == new.second || agreed.len() < 2 || new.second.is_none());
        if !is_same_pair {
            Delivery::Altered
        } else if new.moves == own.moves {
            if self.has_link_to_send() { Delivery::Own } else { Delivery::Repeated }
        } else if own.moves.starts_with(&new.moves) {
            Delivery::Stale
        } else if !self.is_own_turn() && new.moves[..new.moves.len() - 1] == own.moves {
            Delivery::Next
        } else if new.moves.len() > agreed.len() && new.moves.starts_with(agreed) {
            Delivery::Ahead
        } else {
            Delivery::Altered
        }
    }
}

impl LinkGames {
    pub fn games(&self) -> &[LinkGame] {
        &self.0
    }

    pub fn game(&self, id: u64) -> Option<&LinkGame> {
        self.0.iter().find(|game| game.letter.id == id)
    }

    pub fn deliver(&mut self, letter: Letter) -> Delivery {
        let moves = letter.moves.len();
        let delivery = match self.game(letter.id) {
            Some(known) => known.judge(&letter),
            None if moves == 1 => Delivery::Next,
            None => Delivery::Unchecked,
        };
        if matches!(delivery, Delivery::Next | Delivery::Unchecked) {
            self.keep(LinkGame { letter, seat: Seat::BOTH[moves % 2], is_unsent: false });
        }
        delivery
    }

    fn keep(&mut self, game: LinkGame) {
        self.0.retain(|other| other.letter.id != game.letter.id);
        self.0.insert(0, game);
    }

    fn after(&self, action: Action) -> Option<LinkGame> {
        let own_turn = |id| self.game(id).filter(|game| game.is_own_turn()).cloned();
        match action {
            Action::Begin(letter) => {
                NAME_RULE.admit(&letter.first, letter.second.as_ref()).ok()?;
                Some(LinkGame { letter, seat: Seat::First, is_unsent: false })
            }
            Action::Join(id, name) => {
                let mut game = own_turn(id).filter(LinkGame::needs_name)?;
                NAME_RULE.admit(&name, Some(&game.letter.first)).ok()?;
                game.letter.second = Some(name);
                Some(game)
            }
            Action::Play(id, step) => {
                let mut game = own_turn(id).filter(|game| !game.needs_name())?;
                game.letter.moves.push(step);
                game.letter.as_match().and(Some(LinkGame { is_unsent: true, ..game }))
            }
            Action::Sent(id) => Some(LinkGame { is_unsent: false, ..self.game(id)?.clone() }),
            Action::CatchUp(letter) => {
                let known =
                    self.game(letter.id).filter(|it| it.judge(&letter) == Delivery::Ahead)?;
                Some(LinkGame { letter, seat: known.seat, is_unsent: false })
            }
        }
    }
}

impl LinkGames {
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.keep(self.after(action).ok_or(Refusal)?);
        Ok(())
    }
}

/// A game as it is stored. It stays on its device, since another may hold the other seat.
#[derive(Serialize, Deserialize)]
struct Kept {
    game: Variant,
    seat: Seat,
    query: String,
    is_unsent: bool,
    /// When it last changed, in seconds since 1970.
    at: i64,
}

impl Kind for Kept {
    const NAME: &'static str = "device.link";
}

impl LinkGames {
    pub fn read(rules: LinkRules, records: &Records) -> Self {
        let mut kept: Vec<&Kept> = records.values().map(|(_, kept)| kept).collect();
        kept.sort_by_key(|it| Reverse(it.at));
        let open = |it: &Kept| {
            let letter =
                Letter::from_query(rules, &it.query).ok().filter(|_| it.game == rules.variant())?;
            Some(LinkGame { letter, seat: it.seat, is_unsent: it.is_unsent })
        };
        Self(kept.into_iter().filter_map(open).collect())
    }
}

impl LinkGame {
    /// Of two tabs' copies, that which has gone further stays.
    pub fn put(&self, at: i64) -> Put {
        let Self { ref letter, seat, is_unsent } = *self;
        let rank = 4 * letter.moves.len() as u64
            + 2 * u64::from(letter.second.is_some())
            + u64::from(!is_unsent);
        let (game, query) = (letter.rules.variant(), letter.to_query());
        Put::new(letter.id, rank, &Kept { game, seat, query, is_unsent, at })
    }
}
