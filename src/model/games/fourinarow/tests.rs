use super::computer::Choice;
use super::review::{Hint, Judgement, Review};
use super::{Action, Board, Book, Position, Refusal, Solver, Visit};
use crate::model::games::Variant;
use crate::model::results::Side;
use crate::model::saved::Resumable;
use crate::model::work::Task;
use crate::model::{Dice, Level, Lobby, Name, Outcome, Seat, Seating, SeededDice};

fn board(numbers: &str) -> Board {
    let mut board = Board::default();
    numbers.bytes().for_each(|digit| board.play(digit - b'0').unwrap());
    board
}

/// A game of so many random moves, in which neither takes a four.
fn unfinished(moves: usize, dice: &mut dyn Dice) -> Position {
    let next = |position: Position, _| {
        let open = (0..7).filter_map(|column| position.after_column(column));
        let quiet: Vec<_> = open.filter(|it| !super::cells::has_four(it.other())).collect();
        dice.choose(&quiet).copied()
    };
    (0..moves).try_fold(Position::default(), next).unwrap_or_else(|| unfinished(moves, dice))
}

/// Every move to the end, with no pruning.
fn plain_score(position: Position) -> i32 {
    if position.can_win_at_once() {
        return (position.cells_left() + 1) / 2;
    }
    (0..7).filter_map(|it| position.after_column(it)).map(|it| -plain_score(it)).max().unwrap_or(0)
}

#[test]
fn four_wins_along_each_line_and_then_nothing_may_be_played() {
    for (numbers, ends) in [
        ("1212121", [(0, 0), (0, 3)]),
        ("4455667", [(3, 0), (6, 0)]),
        ("12233434464", [(0, 0), (3, 3)]),
        ("76655454424", [(3, 3), (6, 0)]),
    ] {
        let mut won = board(numbers);
        assert_eq!(won.fours().collect::<Vec<_>>(), [ends], "{numbers}");
        assert_eq!(won.play(5), Err(Refusal::NotNow));
        assert!(!won.rewound(numbers.len() - 1).is_over());
    }
}

#[test]
fn a_column_holds_six_and_a_full_board_is_a_tie() {
    let refusals = [1, 0, 8].map(|number| board("111111").play(number).unwrap_err());
    assert_eq!(refusals, [Refusal::Full, Refusal::NoSuchColumn, Refusal::NoSuchColumn]);
    let full = board("121212212121343434434343565656656565777777");
    assert!(full.is_over() && !full.is_won());
}

#[test]
fn the_solver_agrees_with_trying_every_move() {
    let (book, mut dice) = (Book::default(), SeededDice::new(1));
    let mut solver = Solver::new(&book);
    let endings = (0..4000).map(|index| unfinished(30 + index % 12, &mut dice));
    let mut outcomes = [0; 3];
    for position in endings.filter(|it| !it.can_win_at_once()) {
        let (score, verdict) = (plain_score(position), solver.verdict(position));
        assert_eq!(solver.score(position), score, "{position:?}");
        assert_eq!(-plain_score(position.after_column(verdict.column).unwrap()), score);
        assert_eq!(verdict.outcome == Outcome::Won, score > 0);
        outcomes[verdict.outcome as usize] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}

#[test]
fn the_book_has_the_known_openings_and_agrees_with_the_search() {
    // After Allis and Allen (1988): only the middle wins, and only its neighbours draw.
    let replies =
        ["1", "2", "3", "4", "5", "6", "7"].map(|it| Hint(board(it).position()).run().outcome);
    let (won, tied, lost) = (Outcome::Won, Outcome::Tied, Outcome::Lost);
    assert_eq!(replies, [won, won, tied, lost, tied, won, won]);
    assert!(include_bytes!("book.bin").len() <= 300_000);

    let (none, mut dice) = (Book::default(), SeededDice::new(2));
    let mut solver = Solver::new(&none);
    let openings = std::iter::repeat_with(|| unfinished(8, &mut dice));
    for (position, verdict) in
        openings.filter_map(|it| Some((it, Book::own().verdict(it)?))).take(4)
    {
        assert_eq!(solver.plain_verdict(position).outcome, verdict.outcome);
        let reply = solver.plain_verdict(position.after_column(verdict.column).unwrap());
        assert_eq!(reply.outcome, verdict.outcome.reversed());
    }
}

/// With no level, a small child: it takes a four if it sees one, and never blocks.
fn play(levels: [Option<Level>; 2], seed: u64) -> Board {
    let (mut board, mut dice) = (Board::default(), SeededDice::new(seed));
    while !board.is_over() {
        let (position, seed) = (board.position(), dice.below(u32::MAX).into());
        let number = match levels[board.columns().len() % 2] {
            Some(level) => Choice { position, level, seed }.run(),
            None if position.can_win_at_once() && dice.below(4) > 0 => {
                Hint(position).run().column + 1
            }
            None => 1 + u8::try_from(dice.below(7)).unwrap(),
        };
        assert!(board.play(number).is_ok() || levels[board.columns().len() % 2].is_none());
    }
    board
}

/// How many of `games` each wins, beginning in turn.
fn wins(pair: [Option<Level>; 2], games: usize) -> [usize; 2] {
    let mut wins = [0; 2];
    for game in 0..games {
        let board = play([pair[game % 2], pair[1 - game % 2]], game as u64);
        wins[(game + board.columns().len() + 1) % 2] += usize::from(board.is_won());
    }
    wins
}

#[test]
fn a_small_child_usually_beats_easy_and_each_level_beats_the_one_below() {
    let [easy, medium, expert, perfect] =
        [Level::Easy, Level::Medium, Level::Expert, Level::Perfect].map(Some);
    let results = [
        wins([None, easy], 200),
        wins([medium, easy], 100),
        wins([expert, medium], 100),
        wins([perfect, expert], 6),
    ];
    assert!(
        matches!(results, [[110..200, _], [85..=100, _], [70..100, 1..30], [5 | 6, _]]),
        "{results:?}"
    );
}

#[test]
fn perfect_always_wins_when_it_begins() {
    for seed in 0..4 {
        let board = play([Some(Level::Perfect), Some(Level::Medium)], seed);
        assert!(board.is_won() && board.columns().len() % 2 == 1, "{board:?}");
    }
}

#[test]
fn the_review_finds_the_last_mistake_and_a_better_move() {
    // The second player lets three stand with both ends open.
    let judged = Review::of(&board("4455667")).run();
    let turn = Judgement::turning_point(&judged).unwrap();
    let Judgement { before, after } = judged[turn];
    assert_eq!((judged.len(), turn % 2, after), (7, 1, Outcome::Lost));
    let mut better = board("4455667").rewound(turn);
    better.play(before.column + 1).unwrap();
    assert_eq!(Hint(better.position()).run().outcome, before.outcome.reversed());
    assert_ne!(before.outcome, Outcome::Lost);
}

#[test]
fn a_visit_keeps_turns_undoes_marks_hints_and_resumes() {
    let mut visit = Visit::default();
    visit
        .seat(Seating::new(Variant::FourInARow, Name::numbered(1), Side::Computer(Level::Easy)), 1);
    assert_eq!(visit.act(Action::ComputerDrops(1), 2), Err(Refusal::NotNow));
    let round = [Action::Drop(1), Action::ComputerDrops(2)];
    let actions = [&round[..], &[Action::Undo, Action::TakeHint], &round.repeat(3)].concat();
    for action in actions {
        visit.act(action, 2).unwrap();
    }
    assert_eq!(
        visit.save().unwrap(),
        include_str!("../../../../tests/samples/fourinarow-session-v4.json").trim()
    );
    assert_eq!(Visit::resume(&visit.save().unwrap()).as_ref(), Ok(&visit));

    visit.act(Action::Drop(1), 3).unwrap();
    assert!(visit.results()[0].1.has_hints);
    assert_eq!(visit.act(Action::Undo, 4), Err(Refusal::NotNow));
    visit.act(Action::Rematch, 4).unwrap();
    assert_eq!(visit.current().unwrap().game().to_move(), Some(Seat::Second));
    assert_eq!(visit.act(Action::Drop(1), 5), Err(Refusal::NotNow));
}
