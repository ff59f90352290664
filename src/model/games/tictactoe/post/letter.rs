//! One link of a game by link: `#/tictactoe/post?v=1&game=…&x=Ada&o=Ben&moves=51&check=…`.

use crate::model::games::tictactoe::{Board, Square};
use crate::model::name::Name;
use crate::model::query;
use crate::model::results::ResultId;
use crate::model::room::NAME_RULE;

const VERSION: u32 = 1;

/// The whole game so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    pub id: u64,
    pub x: Name,
    /// Unknown until they answer.
    pub o: Option<Name>,
    pub game: Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterError {
    /// It was cut short or changed on the way.
    Damaged,
    Newer,
}

impl Letter {
    pub fn to_query(&self) -> String {
        let encode = |name: &Name| query::encode(name.as_str());
        let (x, o) = (encode(&self.x), self.o.as_ref().map(encode).unwrap_or_default());
        let moves: String = self.game.moves().map(Square::digit).collect();
        let body = format!("v={VERSION}&game={:x}&x={x}&o={o}&moves={moves}", self.id);
        format!("{body}&check={}", ResultId::of(&body))
    }

    pub fn from_query(query: &str) -> Result<Self, LetterError> {
        let version = query::find(query, "v").and_then(|it| it.parse::<u32>().ok());
        if version.is_some_and(|version| version > VERSION) {
            return Err(LetterError::Newer);
        }
        let check = query::find_bare(query, "check");
        let is_whole = |letter: &Self| query::find(&letter.to_query(), "check") == check;
        Self::read(query).filter(is_whole).ok_or(LetterError::Damaged)
    }

    /// Whether `query` is, or once was, a whole link and not only the address of a game.
    pub fn is_in(query: &str) -> bool {
        query::has_any(query, &["v", "x", "moves", "check"])
    }

    pub fn id_in(query: &str) -> Option<u64> {
        u64::from_str_radix(&query::find(query, "game")?, 16).ok()
    }

    fn read(query: &str) -> Option<Self> {
        let name = |key| NAME_RULE.parse(&query::find(query, key)?).ok();
        let (x, o) = (name("x")?, name("o"));
        let game = Board::from_digits(&query::find(query, "moves")?)?;
        let is_named = o.as_ref().map_or(game.moves().len() < 2, |o| o.key() != x.key());
        is_named.then_some(Self { id: Self::id_in(query)?, x, o, game })
    }
}
