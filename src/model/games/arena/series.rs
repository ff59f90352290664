//! The matches between one pair of fighters, and their score.

use super::bout::Recipe;
use super::{Abilities, Ability, Bout, Draft, Drafter, Ending, Fight, Format, Link, Look};
use crate::model::name::Name;
use crate::model::results::{Finished, Side};
use crate::model::seat::Seat;
use crate::model::tally::{Outcome, Tally};

/// Two rolled fighters, their current match and their score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub(super) names: [Name; 2],
    pub(super) bare: [Abilities; 2],
    /// The first seat's results, before the current match.
    pub(super) earlier: Tally,
    pub(super) current: Option<Bout>,
    /// Takes the current match's place until its last pick.
    pub(crate) draft: Option<Draft>,
    /// Of the next match.
    pub(crate) format: Format,
    /// Drafts for the second fighter, unless a person does.
    pub(crate) drafter: Option<Drafter>,
    pub(crate) looks: [Look; 2],
}

impl Series {
    pub(super) fn new(names: [Name; 2], bare: [Abilities; 2]) -> Self {
        Self {
            names,
            bare,
            earlier: Tally::default(),
            current: None,
            draft: None,
            format: Format::Classic,
            drafter: None,
            looks: Look::USUAL,
        }
    }

    pub fn names(&self) -> &[Name; 2] {
        &self.names
    }

    pub fn bare(&self) -> [Abilities; 2] {
        self.bare
    }

    /// The current match's fight, once one has been dealt.
    pub fn fight(&self) -> Option<&Fight> {
        self.current.as_ref().map(Bout::fight)
    }

    pub fn link(&self) -> Option<Link> {
        let recipe = self.current.as_ref()?.recipe.clone();
        Some(Link { names: self.names.clone(), bare: self.bare, looks: self.looks, recipe })
    }

    /// The results of `seat`, with the current match once it has ended.
    pub fn score(&self, seat: Seat) -> Tally {
        let mut score = self.earlier;
        match self.fight().and_then(Fight::ending) {
            Some(Ending::Won(Seat::First)) => score.record(Outcome::Won),
            Some(Ending::Won(Seat::Second)) => score.record(Outcome::Lost),
            Some(Ending::Draw(_)) => score.record(Outcome::Tied),
            None => {}
        }
        score.seen_from(seat)
    }

    /// Whether a match has been dealt and has turns left.
    pub fn is_mid_match(&self) -> bool {
        self.fight().is_some_and(|fight| fight.ending().is_none())
    }

    pub(crate) fn finished(&self) -> Option<Finished> {
        let winner = match self.fight()?.ending()? {
            Ending::Won(seat) => Some(seat),
            Ending::Draw(_) => None,
        };
        let format = self.current.as_ref()?.recipe.format;
        let mut sides = self.names.clone().map(Side::Named);
        if let Some(drafter) = self.drafter.filter(|_| format == Format::Draft) {
            sides[Seat::Second] = Side::Computer(drafter.level());
        }
        Some(Finished::won_by(winner, format.game(), sides))
    }

    /// Whether a draft or a fight has begun and is not over.
    pub(crate) fn is_busy(&self) -> bool {
        self.draft.is_some() || self.is_mid_match()
    }

    /// The computer, while the pick is its to make.
    pub(crate) fn drafter_to_act(&self) -> Option<Drafter> {
        self.drafter.filter(|_| self.draft.as_ref().and_then(Draft::turn) == Some(Seat::Second))
    }

    /// What a fair deal had to add to the bare abilities of `seat`.
    pub(crate) fn handicap(&self, seat: Seat) -> Vec<(Ability, u32)> {
        let raised = self.fight().map_or(self.bare[seat], |fight| fight.fighter(seat).bare());
        let added =
            Ability::ALL.map(|ability| (ability, raised[ability] - self.bare[seat][ability]));
        added.into_iter().filter(|&(_, points)| points > 0).collect()
    }

    pub(super) fn deal(&mut self, seed: u64) {
        self.follow(&Recipe { format: self.format, seed, ..Recipe::default() });
    }

    /// Moves on to the match or the draft of `recipe`, unless its picks are against the rules.
    pub(super) fn follow(&mut self, recipe: &Recipe) {
        self.earlier = self.score(Seat::First);
        (self.current, self.draft) = match recipe.format {
            Format::Classic => (Some(Bout::new(self.bare, recipe.seed)), None),
            Format::Fair => (Some(Bout::fair(self.bare, recipe.seed)), None),
            Format::Draft => (None, recipe.draft(self.bare)),
        };
        if let Some(blows) = recipe.blows {
            self.end_draft(blows);
        }
    }

    /// Starts the fight, once every pick is made.
    pub(super) fn end_draft(&mut self, blows: u64) -> Option<()> {
        let draft = self.draft.take_if(|draft| draft.turn().is_none())?;
        self.current = Some(Bout::drafted(&draft, blows));
        Some(())
    }

    pub(super) fn recipe(&self) -> Option<Recipe> {
        self.draft
            .as_ref()
            .map(Draft::recipe)
            .or_else(|| Some(self.current.as_ref()?.recipe.clone()))
    }

    pub(super) fn play(&mut self, turns: u32) {
        if let Some(current) = &mut self.current {
            current.play(turns);
        }
    }
}
