//! One folder for each game, and the one list of them. See "Adding a game" in `docs/architecture.md`.

pub mod arena;
pub mod billiards;
pub(crate) mod duel;
mod id;
pub mod saw;
pub mod spock;
pub mod tictactoe;

use std::rc::Rc;

pub use id::{GameId, Variant};

use super::game::{self, AnyGame, History};
use super::lineup::Lineup;

/// Hands the list to a macro, which writes its own floor's share of the wiring.
///
/// A game's key names its folders, its address and its session. It is downloaded with its `part`,
/// and is in the bar if it has a `label`. Its `variants` are what two people can play there, each
/// with its word in the log, its drawing and the computer's levels.
macro_rules! with_games {
    ($expand:ident) => {
        $expand! {
            Saw in saw {
                part: main, lobby: SawState, screen: Saw,
                symbol: "saw", title: "saw-title", label: Some("saw-short-title"),
                variants: {}
            }
            Duel in duel {
                part: common, lobby: DuelState, screen: DuelScreen,
                symbol: "duel", title: "duel-title", label: None,
                variants: {
                    Saw: "saw", "saw", [Random, MindReader];
                    Spock: "spock", "lizard", [Random, MindReader];
                }
            }
            Spock in spock {
                part: common, lobby: SpockState, screen: Spock,
                symbol: "lizard", title: "spock-title", label: Some("spock-short-title"),
                variants: {}
            }
            TicTacToe in tictactoe {
                part: common, lobby: TicTacToeState, screen: TicTacToe,
                symbol: "grid", title: "tictactoe-title", label: Some("tictactoe-title"),
                variants: {
                    TicTacToe: "tictactoe", "grid", [Easy, Medium, Perfect];
                }
            }
            Arena in arena {
                part: arena, lobby: ArenaState, screen: Arena,
                symbol: "katanas", title: "arena-title", label: Some("arena-title"),
                variants: {
                    Arena: "arena", "katanas", [];
                    FairFight: "fairfight", "scales", [];
                    Draft: "draft", "potion", [Easy, Expert];
                }
            }
            Billiards in billiards {
                part: billiards, lobby: BilliardsState, screen: Billiards,
                symbol: "eight-ball", title: "billiards-title", label: Some("billiards-title"),
                variants: {
                    EightBall: "eightball", "eight-ball", [Easy, Medium, Expert];
                    NineBall: "nineball", "nine-ball", [Easy, Medium, Expert];
                    TenBall: "tenball", "ten-ball", [Easy, Medium, Expert];
                    StraightPool: "straightpool", "straight-pool", [Easy, Medium, Expert];
                    Snooker: "snooker", "snooker", [Easy, Medium, Expert];
                    SixRed: "sixred", "six-red", [Easy, Medium, Expert];
                    ThreeCushion: "threecushion", "three-cushion", [Easy, Medium, Expert];
                    StraightRail: "straightrail", "straight-rail", [Easy, Medium, Expert];
                }
            }
        }
    };
}

pub(crate) use with_games;

/// A game as a match plays it. Lizard Spock between two people is a duel.
pub(super) fn start(lineup: &Lineup, history: &History) -> Option<Rc<dyn AnyGame>> {
    let start = match lineup.game_id()? {
        GameId::Saw => game::start::<saw::GameDriver>,
        GameId::Duel | GameId::Spock => game::start::<duel::Duel>,
        GameId::TicTacToe => game::start::<tictactoe::Seated>,
        GameId::Arena => game::start::<arena::Dealing>,
        GameId::Billiards => game::start::<billiards::flow::Series>,
    };
    start(lineup, history)
}

impl GameId {
    /// Whether it has forms of its own that lead to a room, and shows that room at its own address.
    pub const fn has_own_rooms(self) -> bool {
        matches!(self, Self::Billiards)
    }
}
