//! Each game's own model, fed only with what both seats have shown.

use serde::{Deserialize, Serialize};

use crate::model::Model;
use crate::model::dice::{Dice, SeededDice};
use crate::model::games::arena::{self, Arena, Choice, Draft};
use crate::model::games::duel::{self, Duel};
use crate::model::games::saw::{self, GameDriver};
use crate::model::games::tictactoe::{self, Matchup, Square};
use crate::model::hand::{Ruleset, Weapon};
use crate::model::results::{Finished, Side, Variant};
use crate::model::room::Lineup;
use crate::model::seat::Seat;
use crate::model::tally::{Outcome, Tally};

/// No pick gets here before the other's has, so anyone in the room may see all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// Both against the computer.
    Saw(GameDriver),
    Duel(Box<Duel>),
    TicTacToe {
        /// The seat that plays X, which is the match's first side.
        x: Seat,
        current: Matchup,
    },
    /// The draft, or the match as it is dealt, once both seeds are in. Each device plays it at its own pace.
    Arena(Option<Arena>),
}

/// What a rematch keeps from the games before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    pub games: u32,
    /// The host's.
    pub score: Tally,
    /// The seed of the Arena's fighters.
    pub fighters: Option<u64>,
}

impl Board {
    pub(super) fn new(lineup: &Lineup, history: History) -> Option<Self> {
        let names = lineup.names.clone();
        Some(match lineup.game? {
            Variant::Saw if lineup.is_side_by_side => {
                let mut driver = GameDriver::default();
                let play = saw::Action::Choose(saw::MenuItem::Play);
                for action in names.map(saw::Action::Seat).into_iter().chain([play]) {
                    driver.apply(action).ok()?;
                }
                Self::Saw(driver)
            }
            game @ (Variant::Saw | Variant::Spock) => {
                Self::Duel(Duel::new(game, names.map(Side::Named)).ok()?.into())
            }
            Variant::TicTacToe => {
                let is_odd = history.games % 2 == 1;
                let x = if is_odd { lineup.starter.other() } else { lineup.starter };
                let sides = [x, x.other()].map(|seat| tictactoe::Side::Human(names[seat].clone()));
                Self::TicTacToe { x, current: Matchup { sides, game: tictactoe::Board::default() } }
            }
            Variant::Arena | Variant::FairFight | Variant::Draft => Self::Arena(None),
            _ => return None,
        })
    }

    /// The weapons, in a game that has them.
    pub fn ruleset(&self) -> Option<&'static Ruleset> {
        match self {
            Self::Saw(_) => Some(&saw::TABLE),
            Self::Duel(duel) => Some(duel.ruleset()),
            Self::TicTacToe { .. } | Self::Arena(_) => None,
        }
    }

    /// How each revealed round of such a game went for `seat`.
    pub fn rounds(&self, seat: Seat) -> Vec<Outcome> {
        match self {
            Self::Saw(driver) if let saw::View::Play(_, game) = driver.view() => {
                game.rounds.iter().map(|round| round.outcome(seat)).collect()
            }
            Self::Duel(duel) => duel.outcomes(seat),
            _ => Vec::new(),
        }
    }

    /// Whose move it is, in tic-tac-toe or a draft.
    pub fn mover(&self) -> Option<Seat> {
        match self {
            Self::TicTacToe { x, current } => current.game.turn().map(|mark| [*x, x.other()][mark]),
            _ => self.draft()?.turn(),
        }
    }

    /// Whether the Arena waits for both seats' chance: for its deal, or for a drafted fight.
    pub fn awaits_dice(&self) -> bool {
        matches!(self, Self::Arena(None))
            || self.draft().is_some_and(|draft| draft.turn().is_none())
    }

    pub fn draft(&self) -> Option<&Draft> {
        if let Self::Arena(Some(arena)) = self { arena.series()?.draft.as_ref() } else { None }
    }

    /// Empty until the game is over.
    pub fn results(&self) -> Vec<Finished> {
        match self {
            Self::Saw(driver) => driver.finished().into_iter().flatten().collect(),
            Self::Duel(duel) => Vec::from_iter(duel.finished()),
            Self::TicTacToe { current, .. } => Vec::from_iter(current.finished()),
            Self::Arena(arena) => Vec::from_iter(arena.clone().and_then(fought)),
        }
    }

    /// How the game ended for the host, if the two played each other.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        let [finished] = &self.results()[..] else { return None };
        let first = if let Self::TicTacToe { x, .. } = self { *x } else { Seat::First };
        Some(finished.score.seen_from(first).balance())
    }

    pub(super) fn is_over(&self) -> bool {
        match self {
            Self::Arena(arena) => arena.is_some() && self.draft().is_none(),
            _ => !self.results().is_empty(),
        }
    }

    pub(super) fn awaits_secrets(&self) -> bool {
        self.awaits_dice() || (self.ruleset().is_some() && !self.is_over())
    }

    /// Whether a secret may have this pick.
    pub(super) fn allows(&self, pick: Option<&str>) -> bool {
        if self.ruleset().is_some() { self.weapon(pick).is_some() } else { pick.is_none() }
    }

    pub(super) fn weapon(&self, pick: Option<&str>) -> Option<Weapon> {
        self.ruleset()?.weapon(pick?)
    }

    /// Takes the square with this number, or the lot at this place.
    pub(super) fn place(&mut self, seat: Seat, number: u8) -> Option<()> {
        self.mover().filter(|&mover| mover == seat)?;
        match self {
            Self::TicTacToe { current, .. } => {
                current.game.play(Square::all().find(|it| it.number() == number)?).ok()
            }
            Self::Arena(Some(arena)) => arena.choose(Choice::Pick(number)).ok(),
            _ => None,
        }
    }

    /// Plays a round of a hand game. The `seed` makes the computer's pick.
    pub(super) fn throw(&mut self, [first, second]: [Weapon; 2], seed: u64) -> Option<()> {
        // Before the first round there is no reveal to move on from.
        match self {
            Self::Saw(driver) => {
                let dice: &mut dyn Dice = &mut SeededDice::new(seed);
                let computer = *dice.choose(saw::TABLE.weapons)?;
                let _ = driver.apply(saw::Action::NextRound);
                driver.apply(saw::Action::FirstPick(first)).ok()?;
                driver.apply(saw::Action::SecondPick { pick: second, computer }).ok()
            }
            Self::Duel(duel) => {
                let _ = duel.apply(duel::Action::NextRound);
                duel.apply(duel::Action::Pick(first)).ok()?;
                duel.apply(duel::Action::Pick(second)).ok()
            }
            Self::TicTacToe { .. } | Self::Arena(_) => None,
        }
    }
}

fn fought(mut arena: Arena) -> Option<Finished> {
    // A draw has no turns to skip.
    let _ = arena.apply(arena::Action::Skip);
    arena.series()?.finished()
}
