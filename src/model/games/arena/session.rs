//! The stored form of an [`Arena`], which lets a tab resume. See `docs/arena.md`.
//!
//! Opening it replays the match from its seed, so it cannot hold an illegal state.

use serde::{Deserialize, Serialize};

use super::bout::Recipe;
use super::{Abilities, Action, Arena, Drafter, Fight, Format, Look, NAME_RULE, Series, Stage};
use crate::model::Model;
use crate::model::json;
use crate::model::saved::{self, ReadError, Resumable};
use crate::model::tally::Tally;

const VERSION: u32 = 2;

/// Text that the players have not yet reached is empty.
#[derive(Default, Serialize, Deserialize)]
struct Session {
    version: u32,
    name1: String,
    name2: String,
    abilities1: String,
    abilities2: String,
    /// Text, because other JSON readers round numbers this large.
    seed: String,
    turns: u32,
    earlier: Tally,
    /// Since version 2.
    #[serde(default)]
    choices: Choices,
}

#[derive(Clone, Serialize, Deserialize)]
struct Choices {
    next: Format,
    drafter: Option<Drafter>,
    looks: [Look; 2],
    /// Of the current match.
    dealt: Format,
    picks: String,
    blows: String,
}

impl Choices {
    fn new(series: &Series, recipe: &Recipe) -> Self {
        Self {
            next: series.format,
            drafter: series.drafter,
            looks: series.looks,
            dealt: recipe.format,
            picks: recipe.picks_to_text(),
            blows: recipe.blows.map(|blows| blows.to_string()).unwrap_or_default(),
        }
    }
}

impl Default for Choices {
    fn default() -> Self {
        let (next, dealt, picks, blows) = Default::default();
        Self { next, drafter: None, looks: Look::USUAL, dealt, picks, blows }
    }
}

impl Resumable for Arena {
    fn save(&self) -> Option<String> {
        let mut session = Session { version: VERSION, ..Default::default() };
        let names = match &self.0 {
            Stage::Welcome => return None,
            Stage::Naming(first) => first.as_slice(),
            Stage::Named(names) => names,
            Stage::Series(series) => {
                session.abilities1 = series.bare[0].to_text();
                session.abilities2 = series.bare[1].to_text();
                session.earlier = series.earlier;
                let recipe = series.recipe();
                session.seed = recipe.as_ref().map(|it| it.seed.to_string()).unwrap_or_default();
                session.turns = series.fight().map_or(0, Fight::turns);
                session.choices = Choices::new(series, &recipe.unwrap_or_default());
                &series.names
            }
        };
        for (stored, name) in [&mut session.name1, &mut session.name2].into_iter().zip(names) {
            stored.push_str(name.as_str());
        }
        Some(json::to_string(&session))
    }

    fn resume(text: &str) -> Result<Self, ReadError> {
        let session = Session { version: VERSION, ..saved::read(text, VERSION)? };
        // Whatever the replay ignored or cut short shows up as a difference.
        let is_faithful = |arena: &Self| arena.save() == Some(json::to_string(&session));
        restore(&session).filter(is_faithful).ok_or(ReadError::Damaged)
    }
}

fn restore(session: &Session) -> Option<Arena> {
    let mut arena = Arena(Stage::Naming(None));
    for name in [&session.name1, &session.name2] {
        if !name.is_empty() {
            arena.apply(Action::Join(NAME_RULE.parse(name).ok()?)).ok()?;
        }
    }
    if let Stage::Named(names) = &arena.0
        && let Some(first) = Abilities::from_text(&session.abilities1)
    {
        let bare = [first, Abilities::from_text(&session.abilities2)?];
        let mut series = Series::new(names.clone(), bare);
        series.earlier = session.earlier;
        let Choices { next, drafter, looks, dealt, picks, blows } = session.choices.clone();
        (series.format, series.drafter, series.looks) = (next, drafter, looks);
        if let Ok(seed) = session.seed.parse() {
            let picks = Recipe::picks_from_text(&picks)?;
            series.follow(&Recipe { format: dealt, seed, picks, blows: blows.parse().ok() });
            series.play(session.turns);
        }
        arena.0 = Stage::Series(Box::new(series));
    }
    Some(arena)
}
