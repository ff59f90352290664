//! Prints the move statistics of a tic-tac-toe CSV file as JSON.
//!
//! `cargo run --release --example analyse -- FILE.csv`

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::process::ExitCode;

use parlour::model::Seat;
use parlour::model::games::tictactoe::class::{Findings, Scope};
use parlour::model::games::tictactoe::{Choices, Entry, Filter, Merge, Square, csv};
use parlour::words::Words;
use serde_json::{Value, json};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let result = match &arguments[..] {
        [path] => analyse(Path::new(path)),
        _ => Err("Usage: analyse FILE.csv".to_owned()),
    };
    let print = |report| writeln!(std::io::stdout(), "{report}").map_err(|error| error.to_string());
    match result.and_then(print) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn analyse(path: &Path) -> Result<Value, String> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the reader to refuse the file.
    File::open(path)
        .and_then(|file| file.take(csv::LIMIT.bytes() + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("{}: {error}", path.display()))?;

    let words = Words::english();
    let sheet = csv::read(&bytes).map_err(|error| words.tell(&error).text())?;
    if !sheet.problems.is_empty() {
        let told: Vec<_> = sheet.problems.iter().map(|it| words.tell(it).text()).collect();
        return Err(told.join("\n"));
    }
    let merge = Merge::plan(&[], &sheet.games, &Choices::default());
    let (games, repeated) = (&merge.added, merge.counts().repeated);
    if repeated > 0 {
        eprintln!(
            "Rows counted once because they repeat an earlier row's id and moves: {repeated}"
        );
    }
    Ok(json!({
        "games": games.len(),
        "player_1": moves(games, Seat::First),
        "player_2": moves(games, Seat::Second),
    }))
}

fn moves(games: &[Entry], seat: Seat) -> Value {
    let findings = Findings::of(games, &Filter::all(seat), &Scope::default(), |_| 0);
    (1..)
        .zip(findings.analysis.moves)
        .map(|(number, spread)| {
            json!({
                "move": number,
                "frequency": spread.0,
                "mean": spread.mean(),
                "median": spread.median(),
                "mode": spread.modes().into_iter().map(Square::number).collect::<Vec<_>>(),
            })
        })
        .collect()
}
