//! The tables of the analysis as CSV files. See `docs/tic-tac-toe.md`.

use super::Findings;
use crate::model::games::tictactoe::{Spread, Square};
use crate::model::spreadsheet;
use crate::model::tally::Tally;

pub fn people(findings: &Findings) -> String {
    let rows = findings
        .people
        .iter()
        .map(|(name, games)| results(&spreadsheet::cell(name.as_str()), *games));
    file("name,won,lost,tied,games,win_percent", rows)
}

pub fn openings(findings: &Findings) -> String {
    let rows = Square::all()
        .zip(findings.analysis.openings)
        .map(|(square, games)| results(&square.number().to_string(), games));
    file("opening_square,won,lost,tied,games,win_percent", rows)
}

pub fn moves(findings: &Findings) -> String {
    let row = |(title, spread): (&str, &Spread)| {
        let figure =
            |value: Option<f64>| value.map(|value| format!("{value:.2}")).unwrap_or_default();
        // Spaces, because a spreadsheet would make a number or a date of `1,5` or `1-5`.
        let modes: Vec<_> =
            spread.modes().iter().map(|square| square.number().to_string()).collect();
        let counts = spread.0.map(|count| count.to_string()).join(",");
        format!(
            "{title},{counts},{},{},{},{}",
            spread.total(),
            figure(spread.mean()),
            figure(spread.median()),
            modes.join(" ")
        )
    };
    let analysis = &findings.analysis;
    let spreads = ["1", "2", "3", "4", "5"]
        .into_iter()
        .zip(&analysis.moves)
        .chain([("overall", &analysis.overall)]);
    let squares: Vec<_> =
        Square::all().map(|square| format!("square_{}", square.number())).collect();
    file(&format!("move,{},moves,mean,median,mode", squares.join(",")), spreads.map(row))
}

fn results(title: &str, games: Tally) -> String {
    let percent = games.win_percent().map(|percent| percent.to_string()).unwrap_or_default();
    format!("{title},{},{},{},{},{percent}", games.won, games.lost, games.tied, games.total())
}

/// With the byte-order mark that tells a spreadsheet it is UTF-8.
fn file(header: &str, rows: impl Iterator<Item = String>) -> String {
    rows.fold(format!("\u{FEFF}{header}\r\n"), |text, row| text + &row + "\r\n")
}
