//! The flow of one visit, from the name to goodbye.

use super::{Action, Board, Email, Level, Link, Matchup, MenuItem, Mode, Refusal, Side, Square};
use crate::model::Model;
use crate::model::dice::SeededDice;
use crate::model::name::{Name, NameRule};
use crate::model::seat::Seat;
use crate::model::tally::Tally;

pub const NAME_RULE: NameRule = NameRule { min: 6, max: 100 };

/// How many games the computers play at once.
pub const BATCH: usize = 100;

/// The most games that a message lists. Long names leave room for fewer.
const GAMES_IN_EMAIL: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Name,
    Email,
    Menu,
    /// Asks for the second person's name.
    Guest,
    Setup(Mode),
    /// A game, finished or not.
    Playing(Matchup),
    /// The results of [`BATCH`] games.
    Batch,
    Analysis,
    Goodbye,
}

/// Who is here, what they have set, and where they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    pub(super) phase: Phase,
    pub(super) link: Link,
    pub(super) name: Option<Name>,
    pub(super) guest: Option<Name>,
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

impl Model for Visit {
    type Action = Action;
    type Refusal = Refusal;

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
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
                self.phase = Phase::Playing(self.new_match(mode, seat).ok_or(Refusal::NotNow)?);
            }
            (Phase::Setup(Mode::Computers) | Phase::Batch, Action::RunBatch(seed)) => {
                self.run_batch(seed);
            }
            (Phase::Playing(current), Action::ChangeSettings) => {
                self.phase = Phase::Setup(current.mode());
            }
            (Phase::Batch, Action::ChangeSettings) => self.phase = Phase::Setup(Mode::Computers),
            (Phase::Name | Phase::Email, _) => return Err(Refusal::NotNow),
            (_, Action::BackToMenu) => self.phase = Phase::Menu,
            (Phase::Playing(current), action) => {
                let swaps = action == Action::Rematch && current.mode() == Mode::TwoPlayer;
                current.game = next_game(current, action)?;
                if swaps {
                    current.sides.reverse();
                }
                if current.game.ending().is_some() {
                    let current = current.clone();
                    self.finish(current);
                }
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }
}

fn next_game(current: &Matchup, action: Action) -> Result<Board, Refusal> {
    let next = match (action, current.mover()) {
        (Action::Press(key), Some(Side::Human(_))) => {
            let mut game = current.game;
            game.play(Square::parse(&key).ok_or(Refusal::NotASquare)?)?;
            Some(game)
        }
        (Action::Press(_), Some(Side::Computer(_))) => return Err(Refusal::ComputersTurn),
        (Action::ComputerMove(seed), _) => current.after_computer(&mut SeededDice::new(seed)),
        (Action::Undo, _) => current.undone(),
        (Action::PlayAgain | Action::Rematch, None) => Some(Board::default()),
        _ => None,
    };
    next.ok_or(Refusal::NotNow)
}

impl Visit {
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// Whether a person has played in a game that is not over.
    pub fn has_game_to_lose(&self) -> bool {
        matches!(&self.phase, Phase::Playing(current) if current.game.ending().is_none() && current.undone().is_some())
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

    /// How the person with this mark stands against the other, in a game between two.
    pub(crate) fn running_score(&self, current: &Matchup, mark: Seat) -> Tally {
        self.score.seen_from(if mark == self.hosts_mark(current) {
            Seat::First
        } else {
            Seat::Second
        })
    }

    fn hosts_mark(&self, game: &Matchup) -> Seat {
        if Some(game.sides[Seat::First].name()) == self.name { Seat::First } else { Seat::Second }
    }

    /// The finished games that are on the screen: one, a batch, or none.
    pub fn just_finished(&self) -> &[Matchup] {
        self.latest(match &self.phase {
            Phase::Playing(current) => current.game.ending().is_some().into(),
            Phase::Batch => BATCH,
            _ => 0,
        })
    }

    /// The `Email my results` link, if there is an address.
    pub fn mailto(&self) -> Option<String> {
        Some(self.email.as_ref()?.mailto(self.played, self.games_to_email()))
    }

    /// The latest finished games, as many as a message lists.
    pub(crate) fn games_to_email(&self) -> &[Matchup] {
        self.latest(GAMES_IN_EMAIL)
    }

    fn latest(&self, count: usize) -> &[Matchup] {
        &self.finished[self.finished.len().saturating_sub(count)..]
    }

    fn new_match(&self, mode: Mode, seat: Seat) -> Option<Matchup> {
        let mut sides = self.levels.map(Side::Computer);
        if mode != Mode::Computers {
            sides[Seat::First] = Side::Human(self.name.clone()?);
            if mode == Mode::TwoPlayer {
                sides[Seat::Second] = Side::Human(self.guest.clone()?);
            }
            sides.swap(0, seat as usize);
        }
        Some(Matchup { sides, game: Board::default() })
    }

    fn run_batch(&mut self, seed: u64) {
        let mut dice = SeededDice::new(seed);
        for _ in 0..BATCH {
            let mut current =
                Matchup { sides: self.levels.map(Side::Computer), game: Board::default() };
            while let Some(game) = current.after_computer(&mut dice) {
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
        if let (Mode::TwoPlayer, Some(result)) = (finished.mode(), finished.finished()) {
            self.score.add(result.score.seen_from(self.hosts_mark(&finished)));
        }
        self.watched = self.watched.saturating_add((finished.mode() == Mode::Computers).into());
        self.finished.push(finished);
        self.played = self.played.saturating_add(1);
    }
}
