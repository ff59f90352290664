//! Fits a stroke to each three-cushion shot that was tracked on video, and prints the starts.
//! `docs/physics.md` has the format and the method.
//!
//! ```text
//! cargo run --release --example track -- [--materials] TRACKED.json
//! ```

#[path = "../common/json_file.rs"]
mod json_file;
mod least_squares;
mod materials;
mod stroke;
#[cfg(test)]
mod tests;
mod tracked;

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use lexopt::prelude::*;
use parlour::model::games::billiards::physics::{Style, Table};
use serde_json::{Value, json};
use stroke::Fit;
use tracked::Tracked;

const USAGE: &str = "Usage: track [--materials] TRACKED.json

  --materials  fit the table's coefficients to every other shot, and print them instead";

fn main() -> ExitCode {
    let (file, fits_materials) = match request() {
        Ok(Some(request)) => request,
        Ok(None) => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        Err(error) => {
            eprintln!("track: {error}\n\n{USAGE}");
            return ExitCode::from(2);
        }
    };
    if let Err(error) = run(&file, fits_materials) {
        eprintln!("{}: {error}", file.display());
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// `None` asks for help.
fn request() -> Result<Option<(PathBuf, bool)>, lexopt::Error> {
    let (mut parser, mut file, mut fits_materials) = (lexopt::Parser::from_env(), None, false);
    while let Some(argument) = parser.next()? {
        match argument {
            Long("materials") => fits_materials = true,
            Long("help") | Short('h') => return Ok(None),
            Value(path) if file.is_none() => file = Some(path.into()),
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(Some((file.ok_or("name a file of tracked shots")?, fits_materials)))
}

fn run(file: &Path, fits_materials: bool) -> Result<(), Box<dyn Error>> {
    let mut table = Table::new(Style::Carom.equipment());
    let shots: Vec<Tracked> = json_file::read(file)?;
    for shot in &shots {
        shot.check(&table).map_err(|error| format!("shot {}: {error}", shot.id))?;
    }
    if fits_materials {
        table = materials::fit(&shots.iter().step_by(2).collect::<Vec<_>>());
    }
    let fits = stroke::fit_all(&table, &shots.iter().collect::<Vec<_>>());
    for (skipped, which) in [(0, "1st, 3rd, ..."), (1, "2nd, 4th, ...")] {
        if let Some(median) = median_error(fits.iter().skip(skipped).step_by(2)) {
            eprintln!("The {which} shots have a median error of {:.1} cm.", 100.0 * median);
        }
    }
    if fits_materials {
        writeln!(io::stdout(), "{:#?}", table.materials())?;
    } else {
        writeln!(io::stdout(), "{}", starts(&table, &shots, &fits))?;
    }
    Ok(())
}

fn median_error<'a>(fits: impl Iterator<Item = &'a Fit>) -> Option<f64> {
    let mut errors: Vec<_> = fits.map(|fit| fit.error).collect();
    errors.sort_by(f64::total_cmp);
    Some(errors.get(errors.len() / 2)?.midpoint(errors[(errors.len() - 1) / 2]))
}

/// A file for the `shots` example.
fn starts(table: &Table, shots: &[Tracked], fits: &[Fit]) -> Value {
    let start = |(shot, fit): (&Tracked, &Fit)| {
        let balls = shot.start(table, fit.launch).map(|(ball, state)| {
            let [pos, vel, spin] =
                [state.position, state.velocity, state.spin].map(<[f64; 3]>::from);
            json!({"id": ball.number(), "pos": pos, "vel": vel, "spin": spin})
        });
        json!({"id": shot.id, "balls": balls.collect::<Value>()})
    };
    json!({"header": {"preset": "carom"}, "shots": shots.iter().zip(fits).map(start).collect::<Value>()})
}
