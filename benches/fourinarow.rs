//! Races the solver against the crate `connect-four-ai`, on one thread and with no book for either.
//!
//! `cargo bench --bench fourinarow -- FILE [MOST]`. Each line of the file is the columns played, the
//! score, and the name of a set. At most `MOST` of each set are raced, evenly spread.

use std::error::Error;
use std::time::{Duration, Instant};

use parlour::model::games::fourinarow::{Board, Book, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|it| it != "--bench");
    let Some(file) = arguments.next() else {
        eprintln!("Name a file of solved positions to race on.");
        return Ok(());
    };
    let most: usize = arguments.next().map_or(Ok(usize::MAX), |it| it.parse())?;
    let text = std::fs::read_to_string(file)?;
    let row = |line| {
        let fields: Vec<_> = str::split_whitespace(line).collect();
        fields.try_into().map_err(|_| format!("{line:?} is not columns, a score and a set"))
    };
    let rows: Vec<[&str; 3]> = text.lines().map(row).collect::<Result<_, _>>()?;
    let no_book = Book::default();
    let (mut own, mut peer) = (Solver::new(&no_book), connect_four_ai::Solver::empty());
    for set in rows.chunk_by(|one, other| one[2] == other[2]) {
        let (mut times, mut count) = ([Duration::ZERO; 2], 0);
        for &[columns, score, _] in set.iter().step_by(set.len().div_ceil(most.max(1))) {
            let mut board = Board::default();
            let played = columns.bytes().try_for_each(|digit| board.play(digit.wrapping_sub(b'0')));
            played.map_err(|refusal| format!("{columns}: {refusal:?}"))?;
            let theirs = connect_four_ai::Position::from_moves(columns)?;
            // Each starts from nothing, and emptying its table is not timed.
            own.forget();
            let found = timed(&mut times[0], || own.score(board.position()));
            peer.reset();
            let agreed = timed(&mut times[1], || peer.solve(&theirs));
            if [found, agreed.into()] != [score.parse::<i32>()?; 2] {
                return Err(format!("{columns} scores {score}, not {found} and {agreed}").into());
            }
            count += 1;
        }
        let ([own, peer], ratio) =
            (times.map(|it| it / count), times[1].div_duration_f64(times[0]));
        println!(
            "{:14} {count:3} positions: {own:9.1?} here, {peer:9.1?} there, {ratio:.1}x",
            set[0][2]
        );
    }
    Ok(())
}

fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *total += start.elapsed();
    result
}
