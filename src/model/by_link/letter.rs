//! One link of a game by link: `#/GAME/post?v=1&game=…&x=Ada&o=Ben&moves=51&check=…`.

use crate::model::games::Variant;
use crate::model::results::{ResultId, Side};
use crate::model::{
    AnyGame, Game, History, Lineup, Match, NAME_RULE, Name, Opener, Seat, Step, Turn, query,
};

const VERSION: u32 = 1;

/// A game in which the seats take turns, and each move is a digit.
#[derive(Clone, Copy, Debug)]
pub struct LinkRules(Variant, Opener);

/// The whole match so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub rules: LinkRules,
    pub id: u64,
    pub first: Name,
    /// Unknown until they answer.
    pub second: Option<Name>,
    pub moves: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterError {
    /// It was cut short or changed on the way.
    Damaged,
    Newer,
}

impl LinkRules {
    pub fn new<G: Game<Options: Default>>(variant: Variant) -> Self {
        Self(variant, Opener::of::<G>())
    }

    pub const fn variant(self) -> Variant {
        self.0
    }
}

impl PartialEq for LinkRules {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Letter {
    /// `None` if the rules refuse its moves.
    pub fn as_match(&self) -> Option<Match<AnyGame>> {
        let names = [self.first.clone(), self.second.clone().unwrap_or_else(|| Name::numbered(2))];
        let lineup = Lineup::new(self.id, self.rules.0, names.map(Side::Named));
        let history = History { result_id: Some(self.id), ..History::default() };
        Match::new(lineup, self.rules.1, history)?
            .after(self.moves.iter().map(|&it| Step::One(it.into())))
    }

    /// Whose move it is, unless the game is over.
    pub fn turn(&self) -> Option<Seat> {
        let Turn::Chair(chair) = self.as_match()?.game().waits_for() else { return None };
        chair.seat()
    }

    pub fn to_query(&self) -> String {
        let encode = |name: &Name| query::encode(name.as_str());
        let (x, o) = (encode(&self.first), self.second.as_ref().map(encode).unwrap_or_default());
        let moves: String = self.moves.iter().map(u8::to_string).collect();
        let body = format!("v={VERSION}&game={:x}&x={x}&o={o}&moves={moves}", self.id);
        format!("{body}&check={}", ResultId::of(&body))
    }

    pub fn from_query(rules: LinkRules, query: &str) -> Result<Self, LetterError> {
        let version = query::find(query, "v").and_then(|it| it.parse::<u32>().ok());
        if version.is_some_and(|version| version > VERSION) {
            return Err(LetterError::Newer);
        }
        let check = query::find_bare(query, "check");
        let is_whole = |letter: &Self| query::find(&letter.to_query(), "check") == check;
        Self::read(rules, query).filter(is_whole).ok_or(LetterError::Damaged)
    }

    /// Whether `query` is, or once was, a whole link and not only the address of a game.
    pub fn is_in(query: &str) -> bool {
        query::has_any(query, &["v", "x", "moves", "check"])
    }

    pub fn id_in(query: &str) -> Option<u64> {
        u64::from_str_radix(&query::find(query, "game")?, 16).ok()
    }

    fn read(rules: LinkRules, query: &str) -> Option<Self> {
        let name = |key| NAME_RULE.parse(&query::find(query, key)?).ok();
        let (first, second) = (name("x")?, name("o"));
        let digit = |digit: char| u8::try_from(digit.to_digit(10)?).ok();
        let moves: Vec<_> =
            query::find(query, "moves")?.chars().map(digit).collect::<Option<_>>()?;
        let is_named = second.as_ref().map_or(moves.len() < 2, |it| it.key() != first.key());
        let letter = Self { rules, id: Self::id_in(query)?, first, second, moves };
        (is_named && letter.as_match().is_some()).then_some(letter)
    }
}
