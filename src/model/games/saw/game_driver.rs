//! The flow from the first name to goodbye.

use serde::{Deserialize, Serialize};

use super::rounds::check_in_play;
use super::{
    Action, GameView, Humans, MenuItem, NAME_RULE, Player, Refusal, Rounds, Step, TABLE, View,
};
use crate::model::games::Variant;
use crate::model::hand::Weapon;
use crate::model::learner::{Memory, Opponent};
use crate::model::results::Side;
use crate::model::{
    self, Chair, Game, History, Lineup, Lobby, Match, Name, NameRule, Outcome, Seat, Seating, Turn,
};

/// The players, and where they are in the program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameDriver {
    /// The computer, then the people in the order that they joined.
    players: Vec<Player>,
    opponent: Opponent,
    phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Naming,
    Menu,
    Rules,
    Statistics,
    Playing(Box<Play>),
    /// Never stored: the players live on only in memory, for the standings and for Undo.
    Goodbye,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Play {
    current: Match<Rounds>,
    /// Whether the last round is still on show.
    is_revealed: bool,
    asks_to_leave: bool,
}

impl Default for GameDriver {
    fn default() -> Self {
        let players = vec![Player::new(Name::computer())];
        Self { players, opponent: Opponent::default(), phase: Phase::Naming }
    }
}

impl Lobby for GameDriver {
    type Game = Rounds;
    type Action = Action;
    type Refusal = Refusal;

    fn act(&mut self, action: Action, id: u64) -> Result<(), Refusal> {
        match (&mut self.phase, action) {
            (_, Action::StartOver) => *self = Self::default(),
            (Phase::Naming, Action::Join(name)) => self.join(name, NAME_RULE)?,
            (Phase::Naming, Action::Seat(name)) => self.join(name, NAME_RULE.lenient())?,
            (Phase::Menu, Action::Choose(MenuItem::Play)) => self.begin(id)?,
            (Phase::Menu, Action::Choose(MenuItem::Rules)) => self.phase = Phase::Rules,
            (Phase::Menu, Action::Choose(MenuItem::Statistics)) => self.phase = Phase::Statistics,
            (Phase::Menu, Action::Choose(MenuItem::Exit)) => self.phase = Phase::Goodbye,
            (Phase::Playing(play), action) if play.asks_to_leave => match action {
                Action::KeepPlaying => play.asks_to_leave = false,
                Action::Leave => self.phase = Phase::Menu,
                _ => return Err(Refusal::NotNow),
            },
            (Phase::Statistics | Phase::Playing(_), Action::Forget(seat)) => self.forget(seat),
            (Phase::Playing(play), Action::Face(opponent)) if !play.current.has_begun() => {
                self.opponent = opponent;
                self.begin(id)?;
            }
            (Phase::Playing(play), Action::FirstPick(pick)) => play.pick(Seat::First, pick)?,
            (_, Action::SecondPick { pick, computer }) => self.reveal(pick, computer)?,
            (Phase::Playing(play), Action::NextRound)
                if matches!(play.step(), Step::Revealed(_)) =>
            {
                play.is_revealed = false;
            }
            (Phase::Playing(play), Action::PlayAgain) => {
                play.current = play.current.rematch(id, 0).ok_or(Refusal::NotNow)?;
                play.is_revealed = false;
            }
            (Phase::Playing(play), Action::BackToMenu)
                if play.current.has_begun() && !play.current.is_over() =>
            {
                play.asks_to_leave = true;
            }
            (Phase::Playing(_) | Phase::Rules | Phase::Statistics, Action::BackToMenu)
            | (Phase::Goodbye, Action::UndoExit) => self.phase = Phase::Menu,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// The same two people keep their statistics.
    fn seat(&mut self, Seating { first, second, .. }: Seating, id: u64) {
        let Side::Named(second) = second else { return };
        if self.names() != Some([first.clone(), second.clone()]) {
            *self = Self::default();
            // A name that is refused leaves its question on show.
            let _ = [first, second].map(|name| self.join(name, NAME_RULE.lenient()));
        }
        let _ = self.begin(id);
    }

    fn current(&self) -> Option<&Match<Rounds>> {
        if let Phase::Playing(play) = &self.phase { Some(&play.current) } else { None }
    }

    fn checked(self) -> Option<Self> {
        let mut again = Self::default();
        for human in self.players.get(1..)? {
            again.act(Action::Seat(human.name().clone()), 0).ok()?;
        }
        let is_theirs = |game: &Rounds| {
            game.waits_for() != Turn::Chance && self.names().as_ref() == Some(&game.names)
        };
        let is_sound = (again.phase == Phase::Naming) == (self.phase == Phase::Naming)
            && self.current().map(Match::game).is_none_or(is_theirs)
            && self.players.iter().all(|player| player.memory.suits(&TABLE));
        is_sound.then_some(self)
    }

    fn is_worth_keeping(&self) -> bool {
        self.phase != Phase::Goodbye && *self != Self::default()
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
            Phase::Playing(play) => View::Play(humans, play.view()),
            Phase::Goodbye => View::Goodbye(humans),
        }
    }

    fn names(&self) -> Option<[Name; 2]> {
        Some(self.view().humans()?.0.map(|human| human.name().clone()))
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

    fn begin(&mut self, id: u64) -> Result<(), Refusal> {
        let sides = self.names().ok_or(Refusal::NotNow)?.map(Side::Named);
        let lineup = Lineup { is_side_by_side: true, ..Lineup::new(id, Variant::Saw, sides) };
        let current =
            Match::new(lineup, self.opponent, History::default()).ok_or(Refusal::NotNow)?;
        self.phase =
            Phase::Playing(Box::new(Play { current, is_revealed: false, asks_to_leave: false }));
        Ok(())
    }

    fn forget(&mut self, seat: Seat) {
        if let [_, first, second] = self.players.as_mut_slice() {
            [first, second][seat].memory = Memory::default();
        }
    }

    /// Counts the round as it is revealed, so that leaving or reloading cannot undo it.
    fn reveal(&mut self, pick: Weapon, computer_pick: Weapon) -> Result<(), Refusal> {
        let (Phase::Playing(play), [computer, humans @ ..]) =
            (&mut self.phase, self.players.as_mut_slice())
        else {
            return Err(Refusal::NotNow);
        };
        check_in_play(&[computer_pick])?;
        play.pick(Seat::Second, pick)?;
        play.current.play(model::Step::One(computer_pick))?;
        play.is_revealed = true;

        let game = play.current.game();
        let round = game.revealed().last().ok_or(Refusal::NotNow)?;
        for (seat, human) in Seat::BOTH.into_iter().zip(humans) {
            human.memory.learn(&TABLE, round.picks[seat], round.computer);
            let (round, game) = (round.outcome(seat), game.scores().map(|it| it[seat].balance()));
            human.record(round, game);
            computer.record(round.reversed(), game.map(Outcome::reversed));
        }
        Ok(())
    }
}

impl Play {
    fn pick(&mut self, seat: Seat, pick: Weapon) -> Result<(), Refusal> {
        if self.step() != Step::Picking(seat) {
            return Err(Refusal::NotNow);
        }
        self.current.pick(pick).ok_or(Refusal::ForeignWeapon)
    }

    fn step(&self) -> Step {
        let game = self.current.game();
        match (game.revealed().last(), game.scores()) {
            (Some(&round), Some(scores)) => Step::Finished(round, scores),
            (Some(&round), None) if self.is_revealed => Step::Revealed(round),
            _ => Step::Picking(self.current.picker().and_then(Chair::seat).unwrap_or(Seat::First)),
        }
    }

    fn view(&self) -> GameView<'_> {
        let (rounds, step) = (self.current.game().revealed(), self.step());
        let round_number = rounds.len() + usize::from(matches!(step, Step::Picking(_)));
        GameView { rounds, round_number, step, asks_to_leave: self.asks_to_leave }
    }
}
