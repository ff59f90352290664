//! The stored form of a [`GameDriver`], which lets a tab resume. See `docs/saved-data.md`.
//!
//! Opening it replays the names and picks through the rules, so it cannot hold an illegal state.

use serde::{Deserialize, Serialize};

use super::game_driver::Phase;
use super::{Action, GameDriver, NAME_RULE, Player, Round, Rounds, Statistics, Step, TABLE};
use crate::model::Model;
use crate::model::hand::Weapon;
use crate::model::json;
use crate::model::learner::{Memory, Opponent};
use crate::model::saved::{self, ReadError, Resumable};
use crate::model::tally::Tally;

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Session {
    version: u32,
    players: Vec<StoredPlayer>,
    /// Since version 2.
    mind_reader: Option<bool>,
    screen: String,
    /// The moves of the game in progress: three weapons for each round, then `next`.
    moves: String,
    /// There only if a person who was tapped has a shorter name than can be typed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_short_name: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredPlayer {
    name: String,
    rounds: Tally,
    games: Tally,
    /// Since version 2.
    memory: Option<String>,
}

impl Resumable for GameDriver {
    fn save(&self) -> Option<String> {
        let (screen, game) = match &self.phase {
            Phase::Goodbye => return None,
            Phase::Naming if *self == Self::default() => return None,
            Phase::Naming => ("naming", None),
            Phase::Menu => ("menu", None),
            Phase::Rules => ("rules", None),
            Phase::Statistics => ("statistics", None),
            Phase::Playing(game) => ("playing", Some(game)),
            Phase::Leaving(game) => ("leaving", Some(game)),
        };
        let store = |player: &Player| {
            let Statistics { rounds, games } = *player.statistics();
            let name = player.name().as_str().to_owned();
            StoredPlayer { name, rounds, games, memory: Some(player.memory.save()) }
        };
        Some(json::to_string(&Session {
            version: VERSION,
            players: self.players.iter().map(store).collect(),
            mind_reader: Some(self.opponent == Opponent::MindReader),
            screen: screen.to_owned(),
            moves: game.map(moves).unwrap_or_default(),
            has_short_name: self.players.iter().any(|it| NAME_RULE.admit(it.name(), None).is_err()),
        }))
    }

    fn resume(text: &str) -> Result<Self, ReadError> {
        restore(&saved::read(text, VERSION)?).ok_or(ReadError::Damaged)
    }
}

fn restore(session: &Session) -> Option<GameDriver> {
    let mut driver = GameDriver::default();
    let rule = if session.has_short_name { NAME_RULE.lenient() } else { NAME_RULE };
    for human in session.players.get(1..)? {
        driver.apply(Action::Seat(rule.parse(&human.name).ok()?)).ok()?;
    }
    for (player, stored) in driver.players.iter_mut().zip(&session.players) {
        player.statistics = Statistics { rounds: stored.rounds, games: stored.games };
        player.memory = Memory::restore(stored.memory.as_deref().unwrap_or(""), &TABLE).ok()?;
    }
    if session.mind_reader == Some(true) {
        driver.opponent = Opponent::MindReader;
    }
    driver.phase = match (&driver.phase, session.screen.as_str()) {
        (Phase::Naming, "naming") => Phase::Naming,
        (Phase::Menu, "menu") => Phase::Menu,
        (Phase::Menu, "rules") => Phase::Rules,
        (Phase::Menu, "statistics") => Phase::Statistics,
        (Phase::Menu, "playing") => Phase::Playing(replay(&session.moves)?),
        (Phase::Menu, "leaving") => Phase::Leaving(replay(&session.moves)?),
        _ => return None,
    };
    Some(driver)
}

fn moves(game: &Rounds) -> String {
    let view = game.view(false);
    let mut words = Vec::new();
    for &Round { picks: [first, second], computer } in view.rounds {
        words.extend([first.token(), second.token(), computer.token(), "next"]);
    }
    if !matches!(view.step, Step::Picking(_)) {
        words.pop();
    }
    words.extend(game.hidden_pick().map(Weapon::token));
    words.join(" ")
}

fn replay(moves: &str) -> Option<Rounds> {
    let mut game = Rounds::default();
    let mut words = moves.split_ascii_whitespace();
    while let Some(word) = words.next() {
        if word == "next" {
            game.next_round().ok()?;
        } else if game.hidden_pick().is_none() {
            game.first_pick(TABLE.weapon(word)?).ok()?;
        } else {
            game.second_pick(TABLE.weapon(word)?, TABLE.weapon(words.next()?)?).ok()?;
        }
    }
    Some(game)
}
