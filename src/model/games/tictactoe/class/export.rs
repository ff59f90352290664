//! The tables of the analysis as CSV files. See `docs/tic-tac-toe.md`.

use std::fmt::Display;

use super::Findings;
use crate::model::games::tictactoe::csv::{file, spaced};
use crate::model::games::tictactoe::{Analysis, Spread, Square};
use crate::model::{Tally, spreadsheet};

pub fn people(findings: &Findings) -> String {
    let people = findings.people.iter();
    let rows = people.map(|(name, games)| results(spreadsheet::cell(name.as_str()), *games));
    file("name,won,lost,tied,games,win_percent", rows)
}

pub fn openings(findings: &Findings) -> String {
    let openings = (1..).zip(findings.analysis.openings);
    let rows = openings.map(|(square, games)| results(square, games));
    file("opening_square,won,lost,tied,games,win_percent", rows)
}

pub fn moves(findings: &Findings) -> String {
    let row = |(title, spread): (&str, &Spread)| {
        let [mean, median] = [spread.mean(), spread.median()]
            .map(|figure| figure.map(|figure| format!("{figure:.2}")).unwrap_or_default());
        let counts = spread.0.map(|count| count.to_string()).join(",");
        format!("{title},{counts},{},{mean},{median},{}", spread.total(), spaced(spread.modes()))
    };
    let Analysis { moves, overall, .. } = &findings.analysis;
    let spreads = ["1", "2", "3", "4", "5"].into_iter().zip(moves).chain([("overall", overall)]);
    let squares: Vec<_> =
        Square::all().map(|square| format!("square_{}", square.number())).collect();
    file(&format!("move,{},moves,mean,median,mode", squares.join(",")), spreads.map(row))
}

fn results(title: impl Display, games: Tally) -> String {
    let percent = games.win_percent().map(|percent| percent.to_string()).unwrap_or_default();
    format!("{title},{},{},{},{},{percent}", games.won, games.lost, games.tied, games.total())
}
