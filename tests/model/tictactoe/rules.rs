use parlour::model::Outcome::{Lost, Tied, Won};
use parlour::model::games::tictactoe::{Board, Ending, Level, Square, prospect};
use parlour::model::{Seat, Tally};

use super::game;
use crate::portable::test;

/// Plays out every game in which each side may make any of its `options`, and counts them for X.
fn explore(game: Board, options: &dyn Fn(&Board) -> Vec<Square>, tally: &mut Tally) {
    match game.ending() {
        Some(ending) => tally.record(ending.outcome(Seat::First)),
        None => {
            for next in options(&game).into_iter().filter_map(|square| game.after(square)) {
                explore(next, options, tally);
            }
        }
    }
}

fn against_everything(level: Level, seat: Seat) -> Tally {
    let options =
        |game: &Board| if game.turn() == Some(seat) { level } else { Level::Easy }.candidates(game);
    let mut tally = Tally::default();
    explore(Board::default(), &options, &mut tally);
    tally
}

fn numbers(squares: Vec<Square>) -> Vec<u8> {
    squares.into_iter().map(Square::number).collect()
}

#[test]
fn the_game_tree_has_255_168_games() {
    let tally = against_everything(Level::Easy, Seat::First);
    assert_eq!(tally, Tally { won: 131_184, lost: 77_904, tied: 46_080 });
    assert_eq!(tally.total(), 255_168);
}

#[test]
fn the_perfect_player_loses_none() {
    let (as_x, as_o) = (
        against_everything(Level::Perfect, Seat::First),
        against_everything(Level::Perfect, Seat::Second),
    );
    assert_eq!((as_x.lost, as_o.won), (0, 0));
    assert!(as_x.won > 0 && as_o.lost > 0);
}

#[test]
fn the_medium_player_wins_then_blocks_but_can_be_beaten() {
    assert_eq!(numbers(Level::Medium.candidates(&game("1425"))), [3]);
    assert_eq!(numbers(Level::Medium.candidates(&game("152"))), [3]);
    assert_eq!(numbers(Level::Easy.candidates(&game("1425"))), [3, 6, 7, 8, 9]);
    assert!(against_everything(Level::Medium, Seat::Second).won > 0);
}

#[test]
fn a_win_is_checked_before_a_tie() {
    let Some(Ending::Win(Seat::First, line)) = game("123456879").ending() else { panic!() };
    assert_eq!(line.map(Square::number), [1, 5, 9]);
}

#[test]
fn the_hint_knows_that_only_the_centre_answers_a_corner() {
    let hints =
        |digits| Square::all().map(|square| prospect(&game(digits), square)).collect::<Vec<_>>();
    let lost = Some(Lost);
    assert_eq!(hints("1"), [None, lost, lost, lost, Some(Tied), lost, lost, lost, lost]);
    assert_eq!(hints("12")[4], Some(Won));
}
