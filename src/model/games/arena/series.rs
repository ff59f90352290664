//! The matches between one pair of fighters, and their score.

use serde::{Deserialize, Serialize};

use super::bout::Recipe;
use super::{
    Abilities, Ability, Bout, Dealing, Draft, Drafter, Fight, Format, Link, Look, Refusal,
};
use crate::model::results::Side;
use crate::model::{History, Lineup, Match, Name, Seat, Step, Tally};

/// Two rolled fighters, their current match, and how much of it has been watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub(super) names: [Name; 2],
    bare: [Abilities; 2],
    pub(super) current: Option<Match<Dealing>>,
    turns: u32,
    /// The current match's fight after those turns.
    #[serde(skip)]
    watched: Option<Bout>,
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
            current: None,
            turns: 0,
            watched: None,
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
        self.watched.as_ref().map(Bout::fight)
    }

    /// It takes the fight's place until its last pick.
    pub(crate) fn draft(&self) -> Option<&Draft> {
        self.current.as_ref()?.game().draft()
    }

    pub fn link(&self) -> Option<Link> {
        let link = self.watched.as_ref().and(self.current.as_ref())?.game().link()?;
        Some(Link { looks: self.looks, ..link })
    }

    /// The results of `seat`, with the current match once it has ended.
    pub fn score(&self, seat: Seat) -> Tally {
        let score = |it: &Match<_>| if self.is_busy() { it.earlier_score() } else { it.score() };
        self.current.as_ref().map(score).unwrap_or_default().seen_from(seat)
    }

    /// Whether a match has been dealt and has turns left.
    pub fn is_mid_match(&self) -> bool {
        self.fight().is_some_and(|fight| fight.ending().is_none())
    }

    /// Whether a draft or a fight has begun and is not over.
    pub(crate) fn is_busy(&self) -> bool {
        self.draft().is_some() || self.is_mid_match()
    }

    /// The computer, while the pick is its to make.
    pub(crate) fn drafter_to_act(&self) -> Option<Drafter> {
        self.drafter.filter(|_| self.draft().and_then(Draft::turn) == Some(Seat::Second))
    }

    /// What a fair deal or a draft had to add to the bare abilities of `seat`.
    pub(crate) fn handicap(&self, seat: Seat) -> Vec<(Ability, u32)> {
        let raised = self.fight().map_or(self.bare[seat], |fight| fight.fighter(seat).bare());
        let added =
            Ability::ALL.map(|ability| (ability, raised[ability] - self.bare[seat][ability]));
        added.into_iter().filter(|&(_, points)| points > 0).collect()
    }

    /// Deals a new match of the chosen format.
    pub(super) fn deal(&mut self, seed: u64, id: u64) {
        let recipe = Recipe::new(self.format, seed);
        self.follow(self.format.fighters(self.bare), &recipe, self.score(Seat::First), id);
    }

    /// Moves on to the match or the draft of `recipe`, unless its picks are against the rules.
    pub(super) fn follow(
        &mut self,
        bare: [Abilities; 2],
        recipe: &Recipe,
        score: Tally,
        id: u64,
    ) -> Option<()> {
        let mut lineup = Lineup::new(id, recipe.format.game(), self.names.clone().map(Side::Named));
        let drafter = self.drafter.filter(|_| recipe.format == Format::Draft);
        lineup.computers[Seat::Second] = drafter.map(Drafter::level);
        let next = Match::new(lineup, Some(bare), History { score, ..History::default() })?;
        self.current = Some(next.after(recipe.steps())?);
        self.rewind();
        Some(())
    }

    /// A draft's pick, or the seed that follows its last.
    pub(super) fn go_on(&mut self, step: Step<u8>) -> Result<(), Refusal> {
        self.current.as_mut().ok_or(Refusal::NotNow)?.play(step)?;
        self.rewind();
        Ok(())
    }

    pub(super) fn watch(&mut self, turns: u32) {
        if let Some(bout) = &mut self.watched {
            bout.play(turns);
            self.turns = bout.fight().turns();
        }
    }

    /// Watches a stored fight again, as far as it had been. Says whether it is that long.
    pub(super) fn catch_up(&mut self) -> bool {
        let turns = self.turns;
        self.rewind();
        self.watch(turns);
        let is_theirs =
            |link: Link| [self.bare, Format::Draft.fighters(self.bare)].contains(&link.bare);
        self.turns == turns && self.current.iter().all(|it| it.game().link().is_some_and(is_theirs))
    }

    fn rewind(&mut self) {
        self.watched = self.current.as_ref().and_then(|current| current.game().bout()).cloned();
        self.turns = 0;
    }
}
