//! Plays matches between newly rolled fighters, and prints one line of JSON for each.
//!
//! `cargo run --release --example arena -- --matches 20000 --seed 1`

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use lexopt::prelude::*;
use parlour::model::games::arena::{Abilities, Ability, Bout, Ending};
use parlour::model::{Dice, Seat, SeededDice};
use parlour::words::Words;
use serde::Serialize;

const USAGE: &str = "Usage: arena [--matches N] [--seed S] [--deal KIND]

  --matches N  how many matches to play (default 1)
  --seed S     the same seed gives the same matches (default 0)
  --deal KIND  classic (the default), or fair for odds of 35% to 65%";

struct Options {
    matches: u64,
    seed: u64,
    deal: Deal,
}

type Deal = fn([Abilities; 2], u64) -> Bout;

#[derive(Serialize)]
struct Report {
    fighters: [FighterReport; 2],
    turns: u32,
    winner: Option<u8>,
}

#[derive(Serialize)]
struct FighterReport {
    strength: u32,
    constitution: u32,
    dexterity: u32,
    charisma: u32,
    health: u32,
    weapon: String,
    win_chance: f64,
}

fn main() -> ExitCode {
    let written = match options() {
        Ok(Some(options)) => print_matches(&options),
        Ok(None) => writeln!(io::stdout(), "{USAGE}"),
        Err(error) => {
            eprintln!("arena: {error}\n\n{USAGE}");
            return ExitCode::from(2);
        }
    };
    match written {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("arena: cannot write the results: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// `None` asks for help.
fn options() -> Result<Option<Options>, lexopt::Error> {
    let mut options = Options { matches: 1, seed: 0, deal: Bout::new };
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        let (name, option) = match argument {
            Long("matches") => ("--matches", &mut options.matches),
            Long("seed") => ("--seed", &mut options.seed),
            Long("deal") => {
                options.deal = match parser.value()?.string()?.as_str() {
                    "classic" => Bout::new,
                    "fair" => Bout::fair,
                    other => {
                        return Err(format!("--deal takes classic or fair, not '{other}'").into());
                    }
                };
                continue;
            }
            Long("help") | Short('h') => return Ok(None),
            _ => return Err(argument.unexpected()),
        };
        let value = parser.value()?;
        *option = value.parse().map_err(|_| {
            format!("{name} takes a whole number from 0 to {}, not '{}'", u64::MAX, value.display())
        })?;
    }
    Ok(Some(options))
}

fn print_matches(options: &Options) -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    let (mut dice, words) = (SeededDice::new(options.seed), Words::english());
    for _ in 0..options.matches {
        writeln!(output, "{}", serde_json::to_string(&play(options.deal, &mut dice, &words))?)?;
    }
    output.flush()
}

fn play(deal: Deal, dice: &mut dyn Dice, words: &Words) -> Report {
    let bare = Seat::BOTH.map(|_| Abilities::roll(dice));
    let seed = u64::from(dice.below(u32::MAX)) << 32 | u64::from(dice.below(u32::MAX));
    let mut bout = deal(bare, seed);
    let chances = bout.fight().chances();
    bout.play(u32::MAX);

    let fight = bout.fight();
    let fighters = Seat::BOTH.map(|seat| {
        let fighter = fight.fighter(seat);
        let abilities = fighter.abilities();
        FighterReport {
            strength: abilities[Ability::Strength],
            constitution: abilities[Ability::Constitution],
            dexterity: abilities[Ability::Dexterity],
            charisma: abilities[Ability::Charisma],
            health: abilities.health(),
            weapon: words.tell(&fighter.weapon()).text(),
            win_chance: chances[seat],
        }
    });
    let winner = match fight.ending() {
        Some(Ending::Won(seat)) => Some(seat as u8),
        Some(Ending::Draw(_)) | None => None,
    };
    Report { fighters, turns: fight.turns(), winner }
}
