//! The flow from the welcome to the last rematch.

use serde::{Deserialize, Serialize};

use super::{Abilities, Dealing, Drafter, Format, Link, Look, Series};
use crate::model::results::{Finished, Side};
use crate::model::{Lineup, Lobby, Match, Name, NameError, NameRule, Seat, Seating, Step, Tally};

pub const NAME_RULE: NameRule = NameRule { min: 1, max: 20 };

/// The name to offer a fighter: never the one that is already `taken`.
pub fn default_name(taken: Option<&Name>) -> Option<Name> {
    let offer = |text| NAME_RULE.parse(text).ok().filter(|n| NAME_RULE.admit(n, taken).is_ok());
    taken.and_then(|_| offer("Sigrun")).or_else(|| offer("Bram"))
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Arena(pub(super) Stage);

/// How far the players have got. The Arena has no secrets, so screens see all of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

    /// A room's match, for this device to watch, once it has been dealt.
    pub(crate) fn watching(game: &Dealing) -> Option<Self> {
        Some(Self::opening(game.link()?, game.earlier, 0))
    }

    fn opening(Link { names, bare, looks, recipe }: Link, score: Tally, id: u64) -> Self {
        let mut series = Series::new(names, bare);
        (series.looks, series.format) = (looks, recipe.format);
        series.follow(bare, &recipe, score, id);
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
            Choice::Pick(place) => series.go_on(Step::One(place))?,
            Choice::Fight(seed) => series.go_on(Step::Chance(seed))?,
        }
        Ok(())
    }
}

/// A new series that starts with the linked match.
impl From<Link> for Arena {
    fn from(link: Link) -> Self {
        Self::opening(link, Tally::default(), 0)
    }
}

impl Lobby for Arena {
    type Game = Dealing;
    type Action = Action;
    type Refusal = Refusal;

    fn act(&mut self, action: Action, id: u64) -> Result<(), Refusal> {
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
                self.0 =
                    Stage::Series(Box::new(Series::new(names.clone(), Abilities::roll_two(seed))));
            }
            (Stage::Series(series), Action::Deal(seed)) if !series.is_busy() => {
                series.deal(seed, id);
            }
            (Stage::Series(series), Action::Step) if series.is_mid_match() => series.watch(1),
            (Stage::Series(series), Action::Skip) if series.is_mid_match() => {
                series.watch(u32::MAX);
            }
            (Stage::Series(series), Action::NewFighters) => {
                self.0 = Stage::Named(series.names.clone());
            }
            (_, Action::Open(link)) => *self = Self::opening(link, Tally::default(), id),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// Goes straight to the draft or the fight.
    fn seat(&mut self, Seating { game, first, second, seed, .. }: Seating, id: u64) {
        let drafter = Drafter::BOTH.into_iter().find(|it| second == Side::Computer(it.level()));
        let names = Lineup::new(id, game, [Side::Named(first), second]).names.pair();
        let mut series = Series::new(names, Abilities::roll_two(seed));
        (series.format, series.drafter) = (Format::of(game).unwrap_or_default(), drafter);
        series.deal(!seed, id);
        self.0 = Stage::Series(Box::new(series));
    }

    fn current(&self) -> Option<&Match<Dealing>> {
        self.series()?.current.as_ref()
    }

    fn checked(mut self) -> Option<Self> {
        let names = match &mut self.0 {
            Stage::Welcome => &[],
            Stage::Naming(first) => first.as_slice(),
            Stage::Named(names) => names,
            Stage::Series(series) => series.catch_up().then_some(&series.names)?,
        };
        for (place, name) in names.iter().enumerate() {
            NAME_RULE.admit(name, names[..place].first()).ok()?;
        }
        Some(self)
    }

    fn is_under_way(&self) -> bool {
        self.series().is_some_and(Series::is_busy)
    }

    /// A fight is decided as it is dealt, but nobody knows until it has been watched.
    fn results(&self) -> Vec<(u64, Finished)> {
        self.current().filter(|_| !self.is_under_way()).map(Match::results).unwrap_or_default()
    }
}
