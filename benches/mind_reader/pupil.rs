//! The Mind Reader's side of `fit.py`: plain rock-paper-scissors with weights that are being tried.
//!
//! Usage: `pupil [LOG]`. It first prints how many weights it takes, and reads them from one line.
//! Each further line is `new`, or the other side's throw as 0, 1 or 2, and is answered with its own
//! next throw. Before each throw is learnt, its terms are added to `LOG` as little-endian `f32`s.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::slice;

use parlour::model::SeededDice;
use parlour::model::hand::Ruleset;
use parlour::model::hand::Weapon::{Paper, Rock, Scissors};
use parlour::model::learner::{Memory, TERMS, choose_with};

const TABLE: Ruleset = Ruleset {
    weapons: &[Rock, Paper, Scissors],
    rules: &[Rock.beats(Scissors), Paper.beats(Rock), Scissors.beats(Paper)],
};

fn main() -> Result<(), Box<dyn Error>> {
    let mut log = std::env::args_os().nth(1).map(File::create).transpose()?.map(BufWriter::new);
    let (mut lines, mut output) = (io::stdin().lines(), io::stdout());
    writeln!(output, "{TERMS}")?;
    let weights = lines.next().ok_or("there are no weights")??;
    let weights = weights.split_whitespace().map(str::parse).collect::<Result<Vec<f32>, _>>()?;

    let (mut memory, mut dice, mut answer) = (Memory::default(), SeededDice::new(0), Rock);
    for line in lines {
        match line?.as_str() {
            "new" => memory = Memory::default(),
            throw => {
                if let Some(log) = &mut log {
                    let terms = memory.terms(&TABLE);
                    for place in 0..TABLE.weapons.len() {
                        terms.iter().try_for_each(|it| log.write_all(&it[place].to_le_bytes()))?;
                    }
                }
                let throw = *TABLE.weapons.get(throw.parse::<usize>()?).ok_or("no such throw")?;
                memory.learn_with(&weights, &TABLE, throw, answer);
            }
        }
        answer = choose_with(&weights, slice::from_ref(&memory), &TABLE, &mut dice);
        writeln!(output, "{}", TABLE.weapons.iter().take_while(|&&it| it != answer).count())?;
    }
    Ok(log.map_or(Ok(()), |mut log| log.flush())?)
}
