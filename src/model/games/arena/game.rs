//! The Arena as a match plays it: a deal, any draft, and then a fight that its seed has decided.

use super::bout::Recipe;
use super::{Abilities, Bout, Draft, Ending, Format, Link, Look, Refusal};
use crate::model::results::Finished;
use crate::model::{Game, History, Lineup, Seat, Step, Tally, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealing {
    lineup: Lineup,
    /// As far as it has got.
    recipe: Recipe,
    /// The first seat's results before this match.
    pub(super) earlier: Tally,
    is_migrated: bool,
    stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Stage {
    /// Fighters whom the players have rolled.
    Rolled([Abilities; 2]),
    /// They are to be rolled from this seed, so that a rematch keeps them, or else from the deal's.
    Unrolled(Option<u64>),
    Drafting(Draft),
    /// At its start, with its winner. Each device watches it at its own pace.
    Dealt([Abilities; 2], Box<Bout>, Option<Seat>),
}

impl Dealing {
    pub const fn is_dealt(&self) -> bool {
        matches!(self.stage, Stage::Drafting(_) | Stage::Dealt(..))
    }

    pub(super) const fn draft(&self) -> Option<&Draft> {
        if let Stage::Drafting(draft) = &self.stage { Some(draft) } else { None }
    }

    pub(super) fn bout(&self) -> Option<&Bout> {
        if let Stage::Dealt(_, bout, _) = &self.stage { Some(bout) } else { None }
    }

    /// As far as it has got, once it has been dealt.
    pub(super) fn link(&self) -> Option<Link> {
        let (Stage::Drafting(Draft { bare, .. }) | Stage::Dealt(bare, ..)) = self.stage else {
            return None;
        };
        let recipe = self.recipe.clone();
        Some(Link { names: self.lineup.names.pair(), bare, looks: Look::USUAL, recipe })
    }

    fn deal(&mut self, bare: [Abilities; 2], seed: u64) {
        self.recipe.seed = seed;
        self.stage = match self.recipe.format {
            Format::Classic => fought(bare, Bout::new(bare, seed)),
            Format::Fair => fought(bare, Bout::fair(bare, seed)),
            Format::Draft => Stage::Drafting(Draft::new(bare, seed)),
        };
    }
}

fn fought(bare: [Abilities; 2], bout: Bout) -> Stage {
    let mut ended = bout.clone();
    ended.play(u32::MAX);
    let winner =
        if let Some(Ending::Won(seat)) = ended.fight().ending() { Some(seat) } else { None };
    Stage::Dealt(bare, Box::new(bout), winner)
}

impl Game for Dealing {
    /// The fighters, unless chance is to roll them.
    type Options = Option<[Abilities; 2]>;
    /// A lot's place in a draft.
    type Move = u8;
    type Refusal = Refusal;

    fn start(lineup: &Lineup, bare: &Self::Options, history: &History) -> Option<Self> {
        let stage = bare.map_or(Stage::Unrolled(history.first_chance), Stage::Rolled);
        Some(Self {
            lineup: lineup.clone(),
            recipe: Recipe::new(Format::of(lineup.game?)?, 0),
            earlier: history.score,
            is_migrated: history.is_migrated,
            stage,
        })
    }

    fn waits_for(&self) -> Turn {
        match &self.stage {
            Stage::Rolled(_) | Stage::Unrolled(_) => Turn::Chance,
            Stage::Drafting(draft) => draft.turn().map_or(Turn::Chance, Turn::of),
            Stage::Dealt(..) => Turn::Nobody,
        }
    }

    fn play(&mut self, step: Step<u8>) -> Result<(), Refusal> {
        match (&self.stage, step) {
            (Stage::Rolled(bare), Step::Chance(seed)) => self.deal(*bare, seed),
            (Stage::Unrolled(roll), Step::Chance(seed)) => {
                let rolled = Abilities::roll_two(roll.unwrap_or(seed));
                let fighters = self.recipe.format.fighters(rolled);
                self.deal(if self.is_migrated { rolled } else { fighters }, !seed);
            }
            (Stage::Drafting(draft), Step::One(place)) => {
                self.stage = Stage::Drafting(draft.after(place).ok_or(Refusal::NotNow)?);
                self.recipe.picks.push(place);
            }
            (Stage::Drafting(draft), Step::Chance(seed)) if draft.turn().is_none() => {
                self.stage = fought(draft.bare, Bout::drafted(draft, seed));
                self.recipe.blows = Some(seed);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn results(&self) -> Vec<Finished> {
        let Stage::Dealt(.., winner) = self.stage else { return Vec::new() };
        vec![Finished::won_by(winner, self.recipe.format.game(), self.lineup.sides())]
    }
}
