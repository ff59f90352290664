//! What a tab holds, whichever part it has.

use super::bulletin::Bulletin;
use super::game::{self, Audience};
use super::limits::{PING, RETURN, RETURN_FROM_ASIDE};
use super::message::Presence;
use super::secrets::Token;
use super::switchboard::Switchboard;
use super::{Context, Ending, Game, Lineup, Millis, Phase, Role, RoomCode};
use crate::model::dice::SeededDice;
use crate::model::seat::Seat;

#[derive(Debug)]
pub(super) struct Room<G> {
    pub board: Switchboard,
    pub role: Role,
    pub code: RoomCode,
    /// A visitor's proof to the host, or the host's to the broker.
    pub token: Token,
    pub phase: Phase,
    pub lineup: Option<Lineup>,
    pub table: Table<G>,
    pub presence: Presence,
    pub bulletin: Bulletin,
    /// When the host last heard the guest, or a visitor the host.
    pub seen: Millis,
    /// Whether this page is out of sight.
    pub is_aside: bool,
    /// Whether either page has been out of sight since then.
    pub is_patient: bool,
    dice: SeededDice,
}

#[derive(Debug)]
pub(super) enum Table<G> {
    Bare,
    Here(G),
    /// A game of the site's other page, kept as it was stored until the player goes back there.
    Parked {
        snapshot: String,
        private: Option<String>,
        is_over: bool,
    },
}

impl<G: Game> Table<G> {
    pub const fn game(&self) -> Option<&G> {
        if let Self::Here(game) = self { Some(game) } else { None }
    }

    pub fn snapshot(&self) -> Option<String> {
        match self {
            Self::Bare => None,
            Self::Here(game) => Some(game.snapshot()),
            Self::Parked { snapshot, .. } => Some(snapshot.clone()),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Bare => false,
            Self::Here(game) => game.is_over(),
            Self::Parked { is_over, .. } => *is_over,
        }
    }

    pub fn private(&self) -> Option<String> {
        match self {
            Self::Bare => None,
            Self::Here(game) => game.private(),
            Self::Parked { private, .. } => private.clone(),
        }
    }
}

impl<G: Game> Room<G> {
    pub fn new(board: Switchboard, role: Role, code: RoomCode, token: Token, seed: u64) -> Self {
        Self {
            seen: board.out.now,
            board,
            role,
            code,
            token,
            phase: Phase::Connecting,
            lineup: None,
            table: Table::Bare,
            presence: Presence::default(),
            bulletin: Bulletin::default(),
            is_aside: false,
            is_patient: false,
            dice: SeededDice::new(seed),
        }
    }

    pub fn finish(&mut self, phase: Phase) {
        self.phase = phase;
        self.board.close_all();
    }

    pub fn end(&mut self, ending: Ending) {
        self.finish(Phase::Over(ending));
    }

    /// Notes that the device at `seat` has just been heard.
    pub fn hear_from(&mut self, seat: Seat) {
        self.seen = self.board.out.now;
        self.is_patient = self.is_aside || self.bulletin.aside[seat];
    }

    /// How much longer a lost link is waited for. It may have lasted one ping past its last word.
    pub fn wait_left(&self) -> Millis {
        (patience(self.is_patient) + PING).saturating_sub(self.board.out.since(self.seen))
    }

    /// Whether the game is on the other page, where it may have ended without this tab knowing.
    pub fn is_out_of_touch(&self) -> bool {
        let is_on = self.lineup.as_ref().is_some_and(|lineup| lineup.game.is_some());
        is_on && self.table.game().is_none() && !self.table.is_over()
    }

    pub fn draw(&mut self) -> u64 {
        game::draw(&mut self.dice)
    }

    /// Lays the host's table for the lineup, if this page has the game.
    pub fn lay_table(&mut self) {
        let seed = self.draw();
        let lineup = self.lineup.as_ref().filter(|lineup| G::plays(lineup));
        let game = lineup.and_then(|lineup| G::begin(lineup, self.table.game(), seed));
        self.table = game.map_or(Table::Bare, Table::Here);
    }

    /// Gives what `act` returned, and what it had to say.
    pub fn at_table<T>(
        &mut self,
        act: impl FnOnce(&mut Table<G>, &mut Context) -> T,
    ) -> (T, Vec<(Audience, String)>) {
        let mut context = Context {
            role: self.role,
            is_playing: self.phase == Phase::Playing,
            now: self.board.out.now,
            lineup: self.lineup.as_ref(),
            dice: &mut self.dice,
            said: Vec::new(),
        };
        (act(&mut self.table, &mut context), context.said)
    }

    /// The same, if the game is here.
    pub fn play<T>(
        &mut self,
        act: impl FnOnce(&mut G, &mut Context) -> T,
    ) -> (Option<T>, Vec<(Audience, String)>) {
        self.at_table(|table, context| match table {
            Table::Here(game) => Some(act(game, context)),
            Table::Bare | Table::Parked { .. } => None,
        })
    }
}

pub(super) const fn patience(is_patient: bool) -> Millis {
    if is_patient { RETURN_FROM_ASIDE } else { RETURN }
}
