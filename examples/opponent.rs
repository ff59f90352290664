//! Plays plain rock-paper-scissors as the Mind Reader, a line at a time.
//!
//! Every line is answered with the next throw: `R`, `P` or `S`. The line `new` empties the memory.
//! Any other line is the throw that was made against the last answer.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::slice;

use parlour::model::SeededDice;
use parlour::model::hand::Ruleset;
use parlour::model::hand::Weapon::{Paper, Rock, Scissors};
use parlour::model::learner::{Memory, choose};

const TABLE: Ruleset = Ruleset {
    weapons: &[Rock, Paper, Scissors],
    rules: &[Rock.beats(Scissors), Paper.beats(Rock), Scissors.beats(Paper)],
};

fn main() -> ExitCode {
    if let Err(error) = play() {
        eprintln!("opponent: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn play() -> Result<(), Box<dyn Error>> {
    let mut dice = SeededDice::new(0);
    let mut memory = Memory::default();
    let mut last_answer = None;
    for (number, line) in (1_u64..).zip(io::stdin().lines()) {
        let line = line.map_err(|error| format!("line {number}: {error}"))?;
        let throw = match line.trim() {
            "new" => None,
            "R" => Some(Rock),
            "P" => Some(Paper),
            "S" => Some(Scissors),
            other => Err(format!("line {number}: expected new, R, P or S, not {other:?}"))?,
        };
        match (throw, last_answer) {
            (None, _) => memory = Memory::default(),
            (Some(throw), Some(answer)) => memory.learn(&TABLE, throw, answer),
            (Some(_), None) => Err(format!("line {number}: start a match with new"))?,
        }
        // The games save after every round, so the scores are measured that way too.
        memory = Memory::restore(&memory.save(), &TABLE).or(Err("the memory is damaged"))?;
        let answer = choose(slice::from_ref(&memory), &TABLE, &mut dice);
        writeln!(io::stdout(), "{}", answer.token()[..1].to_uppercase())?;
        last_answer = Some(answer);
    }
    Ok(())
}
