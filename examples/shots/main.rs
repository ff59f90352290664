//! Simulates the shots in a JSON file and prints what happened. `docs/physics.md` has the format.
//!
//! ```text
//! cargo run --release --example shots -- [--summary] FILE.json
//! ```

mod input;
#[path = "../common/json_file.rs"]
mod json_file;
mod output;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use input::Request;
use output::{Outcome, Report};

const USAGE: &str = "Usage: shots [--summary] FILE.json";

fn main() -> ExitCode {
    let (flags, files): (Vec<OsString>, Vec<_>) =
        std::env::args_os().skip(1).partition(|word| word.as_encoded_bytes().starts_with(b"--"));
    if flags.iter().any(|flag| flag == "--help") {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    let ([file], true) = (&files[..], flags.iter().all(|flag| flag == "--summary")) else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    let file = PathBuf::from(file);
    match run(&file, flags.is_empty()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}: {error}", file.display());
            ExitCode::FAILURE
        }
    }
}

fn run(file: &Path, with_events: bool) -> Result<(), Box<dyn Error>> {
    let request: Request = json_file::read(file)?;
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, &report(&request, with_events)?)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

fn report(request: &Request, with_events: bool) -> Result<Report<'_>, Box<dyn Error>> {
    let table = request.header.table()?;
    let mut shots = Vec::new();
    for start in &request.shots {
        let shot = start.simulate(&table).map_err(|error| format!("shot {}: {error}", start.id))?;
        shots.push(Outcome::new(start, &table, &shot, with_events));
    }
    Ok(Report { shots })
}
