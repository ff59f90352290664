//! A match as the query of a link. See `docs/arena.md`.

use super::bout::Recipe;
use super::{Abilities, Ability, Format, Look, NAME_RULE};
use crate::model::{Name, NameError, checksum, query};

const VERSION: u64 = 2;

/// The parts that every link has.
const KEYS: [&str; 6] = ["v", "seed", "name1", "abilities1", "name2", "abilities2"];

/// All that it takes to replay a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub(super) names: [Name; 2],
    pub(super) bare: [Abilities; 2],
    pub(super) looks: [Look; 2],
    pub(super) recipe: Recipe,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Missing(&'static str),
    Garbled(&'static str),
    Number(&'static str),
    Abilities(&'static str),
    Name(&'static str, NameError),
    Altered,
    Newer,
}

impl Link {
    /// The same fighters in the match of another seed.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { recipe: Recipe::new(self.recipe.format, seed), ..self }
    }

    /// What follows `#/arena?`.
    pub fn to_query(&self) -> String {
        let mut parts = self.checked_parts(VERSION);
        let check = check(&parts);
        // They change no blow, so the check leaves them out.
        if self.looks != Look::USUAL {
            parts.push(("looks", dashed(&self.looks.map(Look::number))));
        }
        parts.push(("check", check.to_string()));
        let part = |(key, value): (_, String)| {
            format!("{key}={}", query::encode(&value).replace("%2D", "-"))
        };
        parts.into_iter().map(part).collect::<Vec<_>>().join("&")
    }

    /// Tells this match from every other, whatever its fighters look like.
    pub(crate) fn identity(self) -> String {
        Self { looks: Look::USUAL, ..self }.to_query()
    }

    /// Reads what [`Link::to_query`] wrote, in this release or an earlier one.
    ///
    /// Unknown parts are ignored, since some apps add their own to every link.
    pub fn from_query(query: &str) -> Result<Self, LinkError> {
        let part = |key: &'static str| query::find(query, key).ok_or(LinkError::Missing(key));
        let number = |key| part(key)?.parse::<u64>().map_err(|_| LinkError::Number(key));
        let abilities = |key| Abilities::from_text(&part(key)?).ok_or(LinkError::Abilities(key));
        let name = |key, taken: Option<&Name>| {
            let refused = |error| LinkError::Name(key, error);
            let name = NAME_RULE.parse(&part(key)?).map_err(refused)?;
            NAME_RULE.admit(&name, taken).map_err(refused)?;
            Ok(name)
        };

        let version = number("v")?;
        let deal = query::find(query, "deal");
        let named = Format::ALL.into_iter().find(|format| deal == Some(format.to_string()));
        let format = match (version, named) {
            (0, _) => return Err(LinkError::Number("v")),
            (1, _) => Format::Classic,
            (VERSION, Some(format)) => format,
            _ => return Err(LinkError::Newer),
        };
        let mut recipe = Recipe::new(format, number("seed")?);
        let (first, first_bare) = (name("name1", None)?, abilities("abilities1")?);
        let (second, second_bare) = (name("name2", Some(&first))?, abilities("abilities2")?);
        let bare = [first_bare, second_bare];
        if format == Format::Draft {
            recipe.picks = read_picks(&part("picks")?).ok_or(LinkError::Garbled("picks"))?;
            recipe.blows = Some(number("blows")?);
            if recipe.draft(bare).is_none_or(|draft| draft.turn().is_some()) {
                return Err(LinkError::Garbled("picks"));
            }
        }
        let looks =
            query::find(query, "looks").as_deref().and_then(read_looks).unwrap_or(Look::USUAL);
        let link = Self { names: [first, second], bare, looks, recipe };
        let given =
            query::bare(&part("check")?).parse::<u64>().map_err(|_| LinkError::Number("check"))?;
        let is_whole = given == u64::from(check(&link.checked_parts(version)));
        is_whole.then_some(link).ok_or(LinkError::Altered)
    }

    /// Whether `query` is a link at all, whole or damaged.
    pub(crate) fn is_in(query: &str) -> bool {
        query::has_any(query, &KEYS)
    }

    /// In the order that they are written.
    fn checked_parts(&self, version: u64) -> Vec<(&'static str, String)> {
        let Self { names, bare, recipe, .. } = self;
        let scores = |bare: Abilities| dashed(&Ability::ALL.map(|ability| bare[ability]));
        let mut parts = vec![("v", version.to_string())];
        parts.extend((version > 1).then(|| ("deal", recipe.format.to_string())));
        parts.extend([
            ("seed", recipe.seed.to_string()),
            ("name1", names[0].as_str().to_owned()),
            ("abilities1", scores(bare[0])),
            ("name2", names[1].as_str().to_owned()),
            ("abilities2", scores(bare[1])),
        ]);
        if let Some(blows) = recipe.blows {
            parts.extend([("picks", dashed(&recipe.picks)), ("blows", blows.to_string())]);
        }
        parts
    }
}

/// As `3-17-0`.
fn dashed(numbers: &[impl ToString]) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join("-")
}

fn read_picks(text: &str) -> Option<Vec<u8>> {
    text.split_terminator('-').map(|pick| pick.parse().ok()).collect()
}

fn read_looks(text: &str) -> Option<[Look; 2]> {
    let look = |number: &str| Look::all().nth(number.parse().ok()?);
    let (first, second) = text.split_once('-')?;
    Some([look(first)?, look(second)?])
}

/// Without it, a link with one wrong digit would quietly play another match.
fn check(parts: &[(&str, String)]) -> u32 {
    checksum::narrow(&parts.iter().flat_map(|(_, value)| [value, "\n"]).collect::<String>())
}
