//! The flow of one visit, from the name to goodbye.

use serde::{Deserialize, Serialize};

use super::{
    Action, Board, Email, Level, Link, Matchup, MenuItem, Mode, Refusal, Seated, Side, Square,
};
use crate::model::games::Variant;
use crate::model::{History, Lineup, Match, Name, NameRule, Seat, SeededDice, Step, Tally};

pub const NAME_RULE: NameRule = NameRule { min: 6, max: 100 };

/// How many games the computers play at once.
pub const BATCH: usize = 100;

/// The most games that a message lists. Long names leave room for fewer.
const GAMES_IN_EMAIL: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Name,
    Email,
    Menu,
    /// Asks for the second person's name.
    Guest,
    Setup(Mode),
    /// A game, finished or not.
    Playing(Box<Match<Seated>>),
    /// The results of [`BATCH`] games.
    Batch,
    Analysis,
    Goodbye,
}

/// Who is here, what they have set, and where they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub(super) phase: Phase,
    pub(super) link: Link,
    pub(super) name: Option<Name>,
    pub(super) guest: Option<Name>,
    #[serde(skip)]
    pub(super) email: Option<Email>,
    pub(super) levels: [Level; 2],
    pub(super) played: usize,
    /// How many of the `played` games were between two computers.
    pub(super) watched: usize,
    /// The last [`BATCH`] finished games at most, oldest first.
    pub(super) finished: Vec<Matchup>,
    /// The first person's games against the second.
    pub(super) score: Tally,
}

impl Visit {
    pub(super) fn act(&mut self, action: Action, id: u64) -> Result<(), Refusal> {
        let rule = if matches!(action, Action::Seat(_)) { NAME_RULE.lenient() } else { NAME_RULE };
        match (&mut self.phase, action) {
            (_, Action::Open(link)) => *self = Self { link, ..Self::default() },
            (Phase::Name, Action::Join(name) | Action::Seat(name)) => {
                rule.admit(&name, None)?;
                (self.name, self.link.name, self.phase) = (Some(name), None, Phase::Email);
            }
            (Phase::Email, Action::Address(email)) => {
                (self.email, self.link.email, self.phase) = (email, None, Phase::Menu);
            }
            (Phase::Menu, Action::Choose(item)) => {
                self.link.mode = None;
                self.phase = match item {
                    MenuItem::Play(Mode::TwoPlayer) => Phase::Guest,
                    MenuItem::Play(mode) => Phase::Setup(mode),
                    MenuItem::Analysis => Phase::Analysis,
                    MenuItem::Exit => Phase::Goodbye,
                };
            }
            (Phase::Guest, Action::Join(name) | Action::Seat(name)) => {
                rule.admit(&name, self.name.as_ref())?;
                if self.guest.as_ref() != Some(&name) {
                    self.score = Tally::default();
                }
                (self.guest, self.phase) = (Some(name), Phase::Setup(Mode::TwoPlayer));
            }
            (Phase::Setup(_), Action::SetLevel(seat, level)) => self.levels[seat] = level,
            (&mut Phase::Setup(mode), Action::Start(seat)) => {
                self.phase =
                    Phase::Playing(self.new_match(mode, seat, id).ok_or(Refusal::NotNow)?.into());
            }
            (Phase::Setup(Mode::Computers) | Phase::Batch, Action::RunBatch(seed)) => {
                self.run_batch(seed);
            }
            (Phase::Playing(current), Action::ChangeSettings) => {
                self.phase = Phase::Setup(current.game().matchup.mode());
            }
            (Phase::Batch, Action::ChangeSettings) => self.phase = Phase::Setup(Mode::Computers),
            (Phase::Name | Phase::Email, _) => return Err(Refusal::NotNow),
            (_, Action::BackToMenu) => self.phase = Phase::Menu,
            (Phase::Playing(current), action) => {
                play(current, action, id)?;
                let (Seated { matchup, .. }, score) = (current.game().clone(), current.score());
                if matchup.mode() == Mode::TwoPlayer {
                    self.score = score;
                }
                if matchup.game.ending().is_some() {
                    self.finish(matchup);
                }
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn current(&self) -> Option<&Match<Seated>> {
        if let Phase::Playing(current) = &self.phase { Some(current) } else { None }
    }

    /// The game on show, finished or not.
    pub fn matchup(&self) -> Option<&Matchup> {
        self.current().map(|current| &current.game().matchup)
    }

    /// Whether a person has played in a game that is not over.
    pub fn has_game_to_lose(&self) -> bool {
        self.matchup().is_some_and(|matchup| matchup.undone().is_some())
    }

    /// The link's answers that have not been accepted yet.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// The first person and the second, once they have given their names.
    pub fn names(&self) -> [Option<&Name>; 2] {
        [self.name.as_ref(), self.guest.as_ref()]
    }

    /// The address, unless it was skipped.
    pub fn email(&self) -> Option<&Email> {
        self.email.as_ref()
    }

    pub fn levels(&self) -> [Level; 2] {
        self.levels
    }

    /// How many games have been finished in this visit.
    pub fn played(&self) -> usize {
        self.played
    }

    /// How many of those a person played in, and how many the computers played alone.
    pub(crate) fn own_and_watched(&self) -> (usize, usize) {
        (self.played.saturating_sub(self.watched), self.watched)
    }

    /// The finished games that are on the screen: one, a batch, or none.
    pub fn just_finished(&self) -> &[Matchup] {
        self.latest(match &self.phase {
            Phase::Playing(current) => current.is_over().into(),
            Phase::Batch => BATCH,
            _ => 0,
        })
    }

    /// The latest finished games, as many as a message lists.
    pub fn games_to_email(&self) -> &[Matchup] {
        self.latest(GAMES_IN_EMAIL)
    }

    fn latest(&self, count: usize) -> &[Matchup] {
        &self.finished[self.finished.len().saturating_sub(count)..]
    }

    /// Whether play could have led here.
    pub(super) fn is_reachable(&self) -> bool {
        let lacks_guest = self.phase == Phase::Setup(Mode::TwoPlayer) && self.guest.is_none();
        self.name.is_some() == (self.phase != Phase::Name)
            && !lacks_guest
            && self.watched <= self.played
            && self.finished.len() == self.played.min(BATCH)
            && self.finished.iter().all(|finished| finished.game.ending().is_some())
    }

    /// The first person has the match's first seat, and the `mark` that they chose.
    fn new_match(&self, mode: Mode, mark: Seat, id: u64) -> Option<Match<Seated>> {
        let [one, other] = self.levels.map(Side::Computer);
        let person = |name: &Option<Name>| name.clone().map(Side::Human);
        let (sides, starter, score) = match mode {
            Mode::Computers => ([one, other], Seat::First, Tally::default()),
            Mode::Single => ([person(&self.name)?, other], mark, Tally::default()),
            Mode::TwoPlayer => ([person(&self.name)?, person(&self.guest)?], mark, self.score),
        };
        let lineup = Lineup::new(id, Variant::TicTacToe, sides.each_ref().map(Into::into));
        Match::new(Lineup { starter, ..lineup }, (), History { score, ..History::default() })
    }

    fn run_batch(&mut self, seed: u64) {
        let mut dice = SeededDice::new(seed);
        for _ in 0..BATCH {
            let mut current =
                Matchup { sides: self.levels.map(Side::Computer), game: Board::default() };
            while let Some(game) =
                current.computers_move(&mut dice).and_then(|it| current.game.after(it))
            {
                current.game = game;
            }
            self.finish(current);
        }
        self.phase = Phase::Batch;
    }

    fn finish(&mut self, finished: Matchup) {
        if self.finished.len() == BATCH {
            self.finished.remove(0);
        }
        self.watched = self.watched.saturating_add((finished.mode() == Mode::Computers).into());
        self.finished.push(finished);
        self.played = self.played.saturating_add(1);
    }
}

fn play(current: &mut Match<Seated>, action: Action, id: u64) -> Result<(), Refusal> {
    let matchup = &current.game().matchup;
    let next = match (action, matchup.mover()) {
        (Action::Press(key), Some(Side::Human(_))) => {
            let square = Square::parse(&key).ok_or(Refusal::NotASquare)?;
            return current.play(Step::One(square.number()));
        }
        (Action::Press(_), Some(Side::Computer(_))) => return Err(Refusal::ComputersTurn),
        (Action::ComputerMove(seed), _) => {
            let square = matchup.computers_move(&mut SeededDice::new(seed));
            return current.play(Step::One(square.ok_or(Refusal::NotNow)?.number()));
        }
        (Action::Undo, _) => matchup.undone().and_then(|game| current.rewound(game.moves().len())),
        (Action::Rematch, _) => current.rematch(id, 0),
        _ => None,
    };
    *current = next.ok_or(Refusal::NotNow)?;
    Ok(())
}
