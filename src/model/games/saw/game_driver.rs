//! The flow from the first name to goodbye.

use super::{Action, Humans, MenuItem, NAME_RULE, Player, Refusal, Rounds, Step, TABLE, View};
use crate::model::Model;
use crate::model::games::Variant;
use crate::model::hand::Weapon;
use crate::model::learner::{Memory, Opponent};
use crate::model::name::{Name, NameRule};
use crate::model::results::{Finished, Side};
use crate::model::seat::Seat;
use crate::model::tally::Outcome;

/// The players, and where they are in the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameDriver {
    /// The computer, then the people in the order that they joined.
    pub(super) players: Vec<Player>,
    pub(super) opponent: Opponent,
    pub(super) phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Naming,
    Menu,
    Rules,
    Statistics,
    Playing(Rounds),
    /// Waits to hear whether this half-played game is to be left.
    Leaving(Rounds),
    /// Never stored: the players live on only in memory, for the standings and for Undo.
    Goodbye,
}

impl Default for GameDriver {
    fn default() -> Self {
        Self {
            players: vec![Player::new(Name::computer())],
            opponent: Opponent::default(),
            phase: Phase::Naming,
        }
    }
}

impl Model for GameDriver {
    type Action = Action;
    type Refusal = Refusal;

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        match (&mut self.phase, action) {
            (_, Action::StartOver) => *self = Self::default(),
            (Phase::Naming, Action::Join(name)) => self.join(name, NAME_RULE)?,
            (Phase::Naming, Action::Seat(name)) => self.join(name, NAME_RULE.lenient())?,
            (Phase::Menu, Action::Choose(item)) => self.phase = Phase::opened_by(item),
            (Phase::Statistics | Phase::Playing(_), Action::Forget(seat)) => self.forget(seat),
            (Phase::Playing(game), Action::Face(opponent)) if game.is_unplayed() => {
                self.opponent = opponent;
            }
            (Phase::Playing(game), Action::FirstPick(pick)) => game.first_pick(pick)?,
            (_, Action::SecondPick { pick, computer }) => self.reveal(pick, computer)?,
            (Phase::Playing(game), Action::NextRound) => game.next_round()?,
            (Phase::Playing(game), Action::PlayAgain) if game.is_finished() => {
                *game = Rounds::default();
            }
            (Phase::Playing(game), Action::BackToMenu) if game.is_half_played() => {
                self.phase = Phase::Leaving(std::mem::take(game));
            }
            (Phase::Leaving(game), Action::KeepPlaying) => {
                self.phase = Phase::Playing(std::mem::take(game));
            }
            (Phase::Playing(_) | Phase::Rules | Phase::Statistics, Action::BackToMenu)
            | (Phase::Leaving(_), Action::Leave)
            | (Phase::Goodbye, Action::UndoExit) => self.phase = Phase::Menu,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }
}

impl GameDriver {
    /// The computer, then the people who have joined.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// What the screen may show now.
    pub fn view(&self) -> View<'_> {
        let humans = match self.players.as_slice() {
            [_, first, second] => Humans([first, second]),
            [_, first] => return View::SecondName(first.name()),
            _ => return View::FirstName,
        };
        match &self.phase {
            Phase::Naming | Phase::Menu => View::Menu(humans),
            Phase::Rules => View::Rules(humans),
            Phase::Statistics => View::Statistics(humans),
            Phase::Playing(game) => View::Play(humans, game.view(false)),
            Phase::Leaving(game) => View::Play(humans, game.view(true)),
            Phase::Goodbye => View::Goodbye(humans),
        }
    }

    /// Each person's game against the computer, while its end is on show.
    pub(crate) fn finished(&self) -> Option<[Finished; 2]> {
        let View::Play(humans, game) = self.view() else { return None };
        let Step::Finished(_, scores) = game.step else { return None };
        Some(Seat::BOTH.map(|seat| Finished {
            has_hints: false,
            game: Variant::Saw,
            sides: [
                Side::Named(humans.at(seat).name().clone()),
                Side::Computer(self.opponent.into()),
            ],
            score: scores[seat],
        }))
    }

    fn join(&mut self, name: Name, rule: NameRule) -> Result<(), Refusal> {
        let first = self.players.get(1).map(Player::name);
        rule.admit(&name, first)?;
        if first.is_some() {
            self.phase = Phase::Menu;
        }
        self.players.push(Player::new(name));
        Ok(())
    }

    fn forget(&mut self, seat: Seat) {
        if let [_, first, second] = self.players.as_mut_slice() {
            [first, second][seat].memory = Memory::default();
        }
    }

    /// Counts the round as it is revealed, so that leaving or reloading cannot undo it.
    fn reveal(&mut self, pick: Weapon, computer_pick: Weapon) -> Result<(), Refusal> {
        let (Phase::Playing(game), [computer, humans @ ..]) =
            (&mut self.phase, self.players.as_mut_slice())
        else {
            return Err(Refusal::NotNow);
        };
        let round = game.second_pick(pick, computer_pick)?;
        for (seat, human) in Seat::BOTH.into_iter().zip(humans) {
            human.memory.learn(&TABLE, round.picks[seat], round.computer);
            let (round, game) = (round.outcome(seat), game.outcome(seat));
            human.record(round, game);
            computer.record(round.reversed(), game.map(Outcome::reversed));
        }
        Ok(())
    }
}

impl Phase {
    fn opened_by(item: MenuItem) -> Self {
        match item {
            MenuItem::Play => Self::Playing(Rounds::default()),
            MenuItem::Rules => Self::Rules,
            MenuItem::Statistics => Self::Statistics,
            MenuItem::Exit => Self::Goodbye,
        }
    }
}
