//! The rules: everyone picks at once, and a pick scores a point for each pick that it beats.

use super::{Refusal, Round};
use crate::model::games::Variant;
use crate::model::hand::{self, Feat, ROUNDS, Ruleset, Weapon};
use crate::model::learner::{Memory, Opponent, choose};
use crate::model::results::{Finished, Ranking, Side};
use crate::model::{
    Chair, Chairs, Dice, Game, History, Level, Lineup, Outcome, Seat, SeededDice, Several, Step,
    Tally, Turn, Way, json,
};

/// In last one standing.
const LIVES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rounds {
    pub variant: Variant,
    pub sides: Several<Side>,
    way: Option<Way>,
    revealed: Vec<Round>,
    /// The people's picks, while a group waits for its computers'.
    waiting: Option<Round>,
    /// What a group's Mind Reader knows of each chair, from the rounds that have been revealed.
    memories: Vec<Memory>,
}

impl Rounds {
    pub fn ruleset(&self) -> &'static Ruleset {
        Self::ruleset_of(self.variant)
    }

    pub fn ruleset_of(variant: Variant) -> &'static Ruleset {
        if variant == Variant::Spock { &hand::WITH_LIZARD_AND_SPOCK } else { &hand::WITH_SAW }
    }

    pub fn revealed(&self) -> &[Round] {
        &self.revealed
    }

    /// Who picks for the computer, if it is one of two.
    pub fn opponent(&self) -> Option<Opponent> {
        self.sides[Seat::Second].level().filter(|_| !self.sides.is_group()).map(Opponent::from)
    }

    /// How many rounds it has, unless it is played for lives.
    pub fn length(&self) -> Option<usize> {
        match self.way {
            Some(Way::LastStanding) => None,
            Some(Way::SevenRounds) => Some(7),
            Some(Way::FiveRounds) => Some(5),
            _ => Some(ROUNDS),
        }
    }

    pub fn points(&self, chair: Chair) -> usize {
        self.revealed.iter().map(|round| round.points(chair)).sum()
    }

    /// `None` unless it is played for them.
    pub fn lives(&self, chair: Chair) -> Option<usize> {
        let lost = self.revealed.iter().filter(|round| round.is_lowest(chair));
        self.length().is_none().then(|| LIVES.saturating_sub(lost.count()))
    }

    /// By points, or else by lives and then by how long each lasted.
    pub fn ranking(&self) -> Ranking {
        let lasted = |chair| self.revealed.iter().filter(|it| it.pick(chair).is_some()).count();
        Ranking::by(self.sides.len(), |chair| {
            self.lives(chair).map_or((self.points(chair), 0), |lives| (lives, lasted(chair)))
        })
    }

    /// The picks of a group's computers, once they are due. None depends on this round's others.
    pub fn computers_picks(&self, seed: u64) -> Option<Vec<Weapon>> {
        self.waiting?;
        let (dice, ruleset): (&mut dyn Dice, _) = (&mut SeededDice::new(seed), self.ruleset());
        let rivals = self.people_in().members().filter_map(|it| self.memories.get(it.index()));
        let rivals: Vec<_> = rivals.cloned().collect();
        let pick = |chair| match self.sides.at(chair)?.level()?.into() {
            Opponent::Random => dice.choose(ruleset.weapons).copied(),
            Opponent::MindReader => Some(choose(&rivals, ruleset, dice)),
        };
        self.computers_in().members().map(pick).collect()
    }

    /// A computer that is one of two picks with its person, and so counts as one.
    fn people_in(&self) -> Chairs {
        self.still_in(|side| side.level().is_none() || !self.sides.is_group())
    }

    fn computers_in(&self) -> Chairs {
        self.still_in(|side| side.level().is_some() && self.sides.is_group())
    }

    fn still_in(&self, counts: impl Fn(&Side) -> bool) -> Chairs {
        self.sides
            .seated()
            .map(|(chair, side)| counts(side) && self.lives(chair) != Some(0))
            .collect()
    }

    /// With no person left in, nobody would stay to watch the computers.
    fn is_over(&self) -> bool {
        let [people, computers] =
            [self.people_in(), self.computers_in()].map(|it| it.members().count());
        self.length().map_or(people == 0 || people + computers < 2, |it| self.revealed.len() >= it)
    }

    fn reveal(&mut self, round: Round) {
        let mut readers = self.sides.seated().filter(|it| it.1.level() == Some(Level::MindReader));
        if let Some(computer) = readers.find_map(|(chair, _)| round.pick(chair)) {
            let (ruleset, people) = (self.ruleset(), self.people_in());
            for (chair, memory) in Chair::ALL.into_iter().zip(&mut self.memories) {
                if let Some(pick) = round.pick(chair).filter(|_| people[chair]) {
                    memory.learn(ruleset, pick, computer);
                }
            }
        }
        self.revealed.push(round);
        self.waiting = None;
    }
}

impl Game for Rounds {
    type Options = ();
    type Move = Weapon;
    type Refusal = Refusal;

    fn start(lineup: &Lineup, (): &(), history: &History) -> Option<Self> {
        let (variant, sides) = (lineup.game?, lineup.sides());
        let snapshot = history.snapshot.as_deref().filter(|_| history.games > 0);
        let known = snapshot.and_then(|text| serde_json::from_str(text).ok());
        let mut memories: Vec<Memory> = known.unwrap_or_default();
        let has_reader = sides.is_group() && sides.contains(&Side::Computer(Level::MindReader));
        memories.resize(if has_reader { sides.len() } else { 0 }, Memory::default());
        let way = variant.way_for(sides.len(), lineup.way);
        let is_sound = matches!(variant, Variant::Saw | Variant::Spock)
            && sides[Seat::First].level().is_none()
            && memories.iter().all(|memory| memory.suits(Self::ruleset_of(variant)));
        is_sound.then_some(Self {
            variant,
            sides,
            way,
            revealed: Vec::new(),
            waiting: None,
            memories,
        })
    }

    fn waits_for(&self) -> Turn {
        match self.waiting {
            Some(_) => Turn::Chance,
            None if self.is_over() => Turn::Nobody,
            None => Turn::Picks(self.people_in()),
        }
    }

    /// A room leaves the computers' picks to chance. At one device they are recorded like anybody's.
    fn play(&mut self, step: Step<Weapon>) -> Result<(), Refusal> {
        let picks = match step {
            Step::Picks(picks) if !self.is_over() => picks,
            Step::Chance(seed) => self.computers_picks(seed).ok_or(Refusal)?,
            Step::Picks(_) | Step::One(_) => return Err(Refusal),
        };
        let so_far = self.waiting.unwrap_or(Round::new(self.ruleset()));
        let pickers = if self.waiting.is_some() { self.computers_in() } else { self.people_in() };
        let round = so_far.with(pickers, &picks).ok_or(Refusal)?;
        if self.waiting.is_some() || self.computers_in().is_blank() {
            self.reveal(round);
        } else {
            self.waiting = Some(round);
        }
        Ok(())
    }

    fn results(&self) -> Vec<Finished> {
        let (variant, sides) = (self.variant, self.sides.clone());
        Vec::from_iter(self.is_over().then(|| {
            if sides.is_group() {
                Finished::ranked(variant, sides, self.ranking())
            } else {
                Finished::new(variant, sides, Tally::from_iter(self.outcomes(Chair::First)))
            }
        }))
    }

    fn allows(&self, &pick: &Weapon) -> bool {
        self.ruleset().allows(&[pick])
    }

    fn feat(&self) -> Option<Feat> {
        self.revealed.last()?.feat()
    }

    fn outcomes(&self, chair: Chair) -> Vec<Outcome> {
        self.revealed.iter().map(|round| round.outcome(chair)).collect()
    }

    fn sequel(&self, _: u64) -> Option<String> {
        (!self.memories.is_empty()).then(|| json::to_string(&self.memories))
    }
}
