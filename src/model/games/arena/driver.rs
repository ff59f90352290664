//! The flow from the welcome to the last rematch.

use super::{Abilities, Drafter, Format, Link, Look, Series};
use crate::model::Model;
use crate::model::dice::SeededDice;
use crate::model::name::{Name, NameError, NameRule};
use crate::model::seat::Seat;
use crate::model::tally::Tally;

pub const NAME_RULE: NameRule = NameRule { min: 1, max: 20 };

/// The name to offer a fighter: never the one that is already `taken`.
pub fn default_name(taken: Option<&Name>) -> Option<Name> {
    let offer = |text| NAME_RULE.parse(text).ok().filter(|n| NAME_RULE.admit(n, taken).is_ok());
    taken.and_then(|_| offer("Sigrun")).or_else(|| offer("Bram"))
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arena(pub(super) Stage);

/// How far the players have got. The Arena has no secrets, so screens see all of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Welcome,
    /// Asks for a name: the second, if this holds the first.
    Naming(Option<Name>),
    /// Both are named, and wait for their abilities.
    Named([Name; 2]),
    /// Both are rolled.
    Series(Box<Series>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Asks for the names, from the welcome or again before the roll.
    AskNames,
    Join(Name),
    /// Rolls both fighters' abilities from this seed.
    Roll(u64),
    /// Deals the first match, or a rematch, from this seed.
    Deal(u64),
    Step,
    Skip,
    /// Forgets the abilities and the score, and keeps the names for a new roll.
    NewFighters,
    /// Replaces everything with a new series that starts with the linked match.
    Open(Link),
}

/// What the players decide in a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// For the next match, as is the one after it.
    Format(Format),
    Drafter(Option<Drafter>),
    Look(Seat, Look),
    /// Takes the lot at this place in the draft.
    Pick(u8),
    /// Starts a drafted fight from this seed.
    Fight(u64),
}

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum Refusal {
    #[from]
    Name(NameError),
    NotNow,
}

impl Arena {
    pub fn stage(&self) -> &Stage {
        &self.0
    }

    pub(crate) fn series(&self) -> Option<&Series> {
        if let Stage::Series(series) = &self.0 { Some(series) } else { None }
    }

    /// A match dealt from `seed`, between the fighters that `roll` makes, after `earlier` ones.
    pub(in crate::model) fn dealt(
        names: [Name; 2],
        format: Format,
        [roll, seed]: [u64; 2],
        earlier: Tally,
    ) -> Self {
        let mut series = Series { earlier, format, ..rolled(names, roll) };
        series.deal(seed);
        Self(Stage::Series(Box::new(series)))
    }

    /// A refused choice changes nothing.
    pub(crate) fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        let Stage::Series(series) = &mut self.0 else { return Err(Refusal::NotNow) };
        match choice {
            Choice::Format(_) | Choice::Drafter(_) if series.is_busy() => {
                return Err(Refusal::NotNow);
            }
            Choice::Format(format) => series.format = format,
            Choice::Drafter(drafter) => series.drafter = drafter,
            Choice::Look(seat, look) => series.looks[seat] = look,
            Choice::Pick(place) => {
                let next = series.draft.as_ref().and_then(|draft| draft.after(place));
                series.draft = Some(next.ok_or(Refusal::NotNow)?);
            }
            Choice::Fight(seed) => series.end_draft(seed).ok_or(Refusal::NotNow)?,
        }
        Ok(())
    }
}

/// A new series that starts with the linked match.
impl From<Link> for Arena {
    fn from(Link { names, bare, looks, recipe }: Link) -> Self {
        let mut series = Series { looks, format: recipe.format, ..Series::new(names, bare) };
        series.follow(&recipe);
        Self(Stage::Series(Box::new(series)))
    }
}

impl Model for Arena {
    type Action = Action;
    type Refusal = Refusal;

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        match (&mut self.0, action) {
            (Stage::Welcome | Stage::Naming(_) | Stage::Named(_), Action::AskNames) => {
                self.0 = Stage::Naming(None);
            }
            (Stage::Naming(first), Action::Join(name)) => {
                NAME_RULE.admit(&name, first.as_ref())?;
                self.0 = match first.take() {
                    Some(first) => Stage::Named([first, name]),
                    None => Stage::Naming(Some(name)),
                };
            }
            (Stage::Named(names), Action::Roll(seed)) => {
                self.0 = Stage::Series(Box::new(rolled(names.clone(), seed)));
            }
            (Stage::Series(series), Action::Deal(seed)) if !series.is_busy() => {
                series.deal(seed);
            }
            (Stage::Series(series), Action::Step) if series.is_mid_match() => series.play(1),
            (Stage::Series(series), Action::Skip) if series.is_mid_match() => series.play(u32::MAX),
            (Stage::Series(series), Action::NewFighters) => {
                self.0 = Stage::Named(series.names.clone());
            }
            (_, Action::Open(link)) => *self = link.into(),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }
}

fn rolled(names: [Name; 2], seed: u64) -> Series {
    let mut dice = SeededDice::new(seed);
    Series::new(names, [Abilities::roll(&mut dice), Abilities::roll(&mut dice)])
}
