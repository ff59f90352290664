//! One folder for each game, and the one list of them. See "Adding a game" in `docs/architecture.md`.

mod id;

pub use id::{GameId, Variant};

/// Hands the list to a macro, which writes its own floor's share of the wiring.
///
/// A game's key names its folders, its address and its session. It is downloaded with its `part`,
/// and is in the bar if it has a `label`. Its `variants` are what two people can play there, each
/// with its word in the log, its drawing and the computer's levels.
macro_rules! with_games {
    ($expand:ident) => {
        $expand! {
            Saw in saw {
                part: main, state: SawState, usual: Saw, remote: Remote::Rooms,
                symbol: "saw", title: "saw-title", label: Some("saw-short-title"),
                variants: {}
            }
            Duel in duel {
                part: common, state: DuelState, usual: Saw, remote: Remote::Rooms,
                symbol: "duel", title: "duel-title", label: None,
                variants: {
                    Saw: "saw", "saw", [Random, MindReader];
                    Spock: "spock", "lizard", [Random, MindReader];
                }
            }
            Spock in spock {
                part: common, state: SpockState, usual: Spock, remote: Remote::Rooms,
                symbol: "lizard", title: "spock-title", label: Some("spock-short-title"),
                variants: {}
            }
            TicTacToe in tictactoe {
                part: tictactoe, state: TicTacToeState, usual: TicTacToe, remote: Remote::AlsoByLink,
                symbol: "grid", title: "tictactoe-title", label: Some("tictactoe-title"),
                variants: { TicTacToe: "tictactoe", "grid", [Easy, Medium, Perfect]; }
            }
            Arena in arena {
                part: arena, state: ArenaState, usual: FairFight, remote: Remote::Rooms,
                symbol: "katanas", title: "arena-title", label: Some("arena-title"),
                variants: {
                    Arena: "arena", "katanas", [];
                    FairFight: "fairfight", "scales", [];
                    Draft: "draft", "potion", [Easy, Expert];
                }
            }
            Billiards in billiards {
                part: billiards, state: BilliardsState, usual: EightBall, remote: Remote::OwnRooms,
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

/// What an evening's plan starts with.
pub const EVENING_GAMES: [Variant; 3] = [Variant::Saw, Variant::TicTacToe, Variant::FairFight];

macro_rules! folders {
    ($($game:ident in $key:ident $entry:tt)*) => { $(pub mod $key;)* };
}
pub(crate) use folders;
with_games!(folders);
