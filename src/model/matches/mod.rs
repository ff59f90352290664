//! A match of any game: who plays, on what options, and the steps so far.
//!
//! It does the chores for every game, at one device, in a room and by link: its results and their
//! ids, the running score, the rematch, taking back, and a stored form.

mod stored;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

use super::checksum::mix;
use super::results::Finished;
use super::{Chair, Chairs, Game, History, Lineup, Seat, Step, Tally, Turn};

#[derive(Clone, Debug)]
pub struct Match<G: Game> {
    lineup: Lineup,
    options: G::Options,
    history: History,
    steps: Vec<Step<G::Move>>,
    /// The secret picks so far, where all are made at one device.
    held: Vec<G::Move>,
    game: G,
}

impl<G: Game> Match<G> {
    pub fn new(lineup: Lineup, options: G::Options, history: History) -> Option<Self> {
        lineup.game.filter(|game| game.seats(lineup.names.len()))?;
        let game = G::start(&lineup, &options, &history)?;
        Some(Self { lineup, options, history, steps: Vec::new(), held: Vec::new(), game })
    }

    /// The match after `steps`, if the rules allow them all.
    pub fn after(mut self, steps: impl IntoIterator<Item = Step<G::Move>>) -> Option<Self> {
        steps.into_iter().try_for_each(|step| self.play(step)).ok()?;
        Some(self)
    }

    pub const fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    pub const fn history(&self) -> &History {
        &self.history
    }

    pub const fn game(&self) -> &G {
        &self.game
    }

    /// For a game that has a snapshot. It is stored as it stands, so its moves need no record.
    pub const fn unrecorded(&mut self) -> &mut G {
        &mut self.game
    }

    pub fn steps(&self) -> &[Step<G::Move>] {
        &self.steps
    }

    pub fn has_begun(&self) -> bool {
        !self.steps.is_empty() || self.holds_picks()
    }

    pub fn is_over(&self) -> bool {
        self.game.waits_for() == Turn::Nobody
    }

    pub fn play(&mut self, step: Step<G::Move>) -> Result<(), G::Refusal> {
        self.game.play(step.clone())?;
        self.steps.push(step);
        self.held.clear();
        Ok(())
    }

    /// Whose secret pick is due, where they are made in turn at one device.
    pub fn picker(&self) -> Option<Chair> {
        self.yet_to_pick().next()
    }

    pub const fn holds_picks(&self) -> bool {
        !self.held.is_empty()
    }

    fn yet_to_pick(&self) -> impl Iterator<Item = Chair> + use<G> {
        let due =
            if let Turn::Picks(due) = self.game.waits_for() { due } else { Chairs::default() };
        due.members().skip(self.held.len())
    }

    /// Makes that pick, if it is due and lawful. Each is kept from the game until the last.
    pub fn pick(&mut self, pick: G::Move) -> Option<()> {
        self.picker().filter(|_| self.game.allows(&pick))?;
        if self.yet_to_pick().count() > 1 {
            self.held.push(pick);
            return Some(());
        }
        self.play(Step::Picks([self.held.clone(), vec![pick]].concat())).ok()
    }

    /// The match as it stood after `length` steps.
    pub fn rewound(&self, length: usize) -> Option<Self> {
        let start = Self::new(self.lineup.clone(), self.options.clone(), self.history.clone())?;
        start.after(self.steps.iter().take(length).cloned())
    }

    /// The next match between the same players, once this one is over.
    pub fn rematch(&self, id: u64, seed: u64) -> Option<Self> {
        let lineup = self.is_over().then(|| Lineup { id, ..self.lineup.clone() })?;
        Self::new(lineup, self.options.clone(), self.next_history(seed))
    }

    /// What a rematch starts from. The `seed` matters only to a game that has a snapshot.
    pub fn next_history(&self, seed: u64) -> History {
        let chance =
            |step: &Step<_>| if let Step::Chance(seed) = *step { Some(seed) } else { None };
        History {
            games: self.history.games.wrapping_add(1),
            score: self.score(),
            first_chance: self.history.first_chance.or_else(|| self.steps.iter().find_map(chance)),
            snapshot: self.game.sequel(seed),
            ..History::default()
        }
    }

    /// Tells it from every other match, and is the same in every tab and on every device.
    pub fn id(&self) -> u64 {
        mix(&(self.lineup.id, self.history.games))
    }

    /// Each has an id that follows from the match's, so it cannot count twice.
    pub fn results(&self) -> Vec<(u64, Finished)> {
        let id = |index: u8| self.history.result_id.unwrap_or_else(|| mix(&(self.id(), index)));
        (0..).zip(self.game.results()).map(|(index, finished)| (id(index), finished)).collect()
    }

    /// The first seat's games against the second, before this one.
    pub const fn earlier_score(&self) -> Tally {
        self.history.score
    }

    /// The same with this one, if it is over.
    pub fn score(&self) -> Tally {
        let mut score = self.history.score;
        if let [finished @ Finished { ranking: None, .. }] = &self.game.results()[..] {
            let is_first = finished.sides[Seat::First] == self.lineup.sides()[Seat::First];
            let side = if is_first { Seat::First } else { Seat::Second };
            score.record(finished.score.seen_from(side).balance());
        }
        score
    }
}

/// A snapshot may stand for the steps, so it is the games that are compared.
impl<G: Game> PartialEq for Match<G> {
    fn eq(&self, other: &Self) -> bool {
        (&self.lineup, self.history.score, &self.held, &self.game)
            == (&other.lineup, other.history.score, &other.held, &other.game)
    }
}
