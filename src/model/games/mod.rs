//! One folder for each game, and the one list of them. See "Adding a game" in `docs/architecture.md`.

mod id;

pub use id::{GameId, Variant};

/// Hands the list to a macro, which writes its own floor's share of the wiring.
///
/// A game's key names its folders, its address and its session. It is downloaded with its `part`,
/// and is on Home's shelf if it has a `label`. Its `variants` are what people can play there, each
/// with its word in the log, its drawing, the computer's levels and the minutes that two may take.
/// One that is not just for two goes on with how many it seats, and the ways in which a group plays.
/// Its `tasks`, if it has any, are what it hands to workers.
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
                symbol: "duel", title: "saw-short-title", label: None,
                variants: {
                    Saw: "saw", "saw", [Random, MindReader], 2,
                        [2, 3, 4, 5, 6, 7, 8], [ThreeRounds, FiveRounds, SevenRounds, LastStanding];
                    Spock: "spock", "lizard", [Random, MindReader], 2,
                        [2, 3, 4, 5, 6, 7, 8], [ThreeRounds, FiveRounds, SevenRounds, LastStanding];
                }
            }
            Spock in spock {
                part: common, state: SpockState, usual: Spock, remote: Remote::Rooms,
                symbol: "lizard", title: "spock-title", label: Some("spock-title"),
                variants: {}
            }
            TicTacToe in tictactoe {
                part: tictactoe, state: TicTacToeState, usual: TicTacToe, remote: Remote::AlsoByLink,
                symbol: "grid", title: "tictactoe-title", label: Some("tictactoe-title"),
                variants: { TicTacToe: "tictactoe", "grid", [Easy, Medium, Perfect], 2; }
            }
            FourInARow in fourinarow {
                part: fourinarow, state: FourInARowState, usual: FourInARow, remote: Remote::AlsoByLink,
                symbol: "four", title: "four-title", label: Some("four-title"),
                tasks: [computer::Choice, review::Hint, review::Review],
                variants: { FourInARow: "fourinarow", "four", [Easy, Medium, Expert, Perfect], 5; }
            }
            Arena in arena {
                part: arena, state: ArenaState, usual: FairFight, remote: Remote::Rooms,
                symbol: "katanas", title: "arena-title", label: Some("arena-title"),
                variants: {
                    Arena: "arena", "katanas", [], 2;
                    FairFight: "fairfight", "scales", [], 2;
                    Draft: "draft", "potion", [Easy, Expert], 4;
                }
            }
            Billiards in billiards {
                part: billiards, state: BilliardsState, usual: EightBall, remote: Remote::OwnRooms,
                symbol: "eight-ball", title: "billiards-title", label: Some("billiards-title"),
                tasks: [player::Trials, player::Chance, coach::Replay],
                variants: {
                    EightBall: "eightball", "eight-ball", [Easy, Medium, Expert], 12,
                        [2, 4], [ByTurns, AlternateShots];
                    NineBall: "nineball", "nine-ball", [Easy, Medium, Expert], 10,
                        [2, 4], [ByTurns, AlternateShots];
                    TenBall: "tenball", "ten-ball", [Easy, Medium, Expert], 12;
                    StraightPool: "straightpool", "straight-pool", [Easy, Medium, Expert], 20;
                    Snooker: "snooker", "snooker", [Easy, Medium, Expert], 45,
                        [2, 4], [ByTurns, AlternateShots];
                    SixRed: "sixred", "six-red", [Easy, Medium, Expert], 25,
                        [2, 4], [ByTurns, AlternateShots];
                    ThreeCushion: "threecushion", "three-cushion", [Easy, Medium, Expert], 25;
                    StraightRail: "straightrail", "straight-rail", [Easy, Medium, Expert], 15;
                    Killer: "killer", "killer", [Easy, Medium, Expert], 4,
                        [2, 3, 4, 5, 6, 7, 8], [];
                    Cutthroat: "cutthroat", "cutthroat", [Easy, Medium, Expert], 10, [3, 5], [];
                }
            }
        }
    };
}
pub(crate) use with_games;

/// What an evening's plan starts with.
pub const EVENING_GAMES: [Variant; 3] = [Variant::Saw, Variant::Spock, Variant::TicTacToe];
/// What a party's does.
pub const PARTY_GAMES: [Variant; 3] = [Variant::Saw, Variant::Spock, Variant::Killer];
/// What Home offers to a group. The last stands for every game that has partners.
pub const GROUP_GAMES: [Variant; 5] =
    [Variant::Saw, Variant::Spock, Variant::Killer, Variant::Cutthroat, Variant::EightBall];
/// Nothing that a player does bears on these, so they move no rating.
pub const CHANCE_GAMES: [Variant; 2] = [Variant::Arena, Variant::FairFight];

macro_rules! folders {
    ($($game:ident in $key:ident $entry:tt)*) => { $(pub mod $key;)* };
}
pub(crate) use folders;
with_games!(folders);
