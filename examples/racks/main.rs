//! Plays seeded racks between two levels of the computer, on every core, and prints how each did.
//!
//! `cargo run --release --example racks -- --game nine-ball --racks 200`

mod chances;
mod play;
mod record;
mod request;

use std::error::Error;
use std::io::{self, Write};
use std::iter::successors;
use std::process::ExitCode;

use chances::Chances;
use parlour::model::games::billiards::rules::Rack;
use parlour::model::{Chair, Dice, PerChair, SeededDice};
use play::{Decision, play};
use rayon::prelude::*;
use record::Record;
use request::{Request, USAGE, request};

fn main() -> ExitCode {
    let done = match request() {
        Ok(Some(request)) => run(&request),
        Ok(None) => writeln!(io::stdout(), "{USAGE}").map_err(Into::into),
        Err(error) => {
            eprintln!("racks: {error}\n\n{USAGE}");
            return ExitCode::from(2);
        }
    };
    if let Err(error) = done {
        eprintln!("racks: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(request: &Request) -> Result<(), Box<dyn Error>> {
    let mut dice = SeededDice::new(request.seed);
    let (mut records, mut chances) = <(PerChair<Record>, Chances)>::default();
    let mut longest = 0;
    let company = request.ruleset.company;
    let breakers = successors(company.chairs().next(), |&chair| Some(company.after(chair)));
    let racks: Vec<_> =
        (1..=request.racks.get()).zip(breakers).map(|it| (it, dice.below(u32::MAX))).collect();
    let finished = racks.into_par_iter().map(|((rack, breaker), seed)| {
        play(request, breaker, seed.into())
            .map(|it| (breaker, it))
            .map_err(|error| format!("rack {rack}: {error}"))
    });
    for (breaker, (end, decisions)) in finished.collect::<Result<Vec<_>, _>>()? {
        count(&mut records, breaker, &end, &decisions);
        for (percent, has_worked) in decisions.iter().filter_map(|it| it.chance) {
            chances.note(percent, has_worked);
        }
        longest = longest.max(decisions.len());
    }
    let mut out = io::stdout().lock();
    for (number, chair) in (1..).zip(company.chairs()) {
        let (player, record) = (request.computer(chair), &records[chair]);
        let label = if player.is_first_expert {
            "First expert".into()
        } else {
            format!("{:?}", player.level)
        };
        let seat = if company.players > 2 { format!(", player {number}") } else { String::new() };
        writeln!(out, "{label}{seat}\n{record}")?;
    }
    Ok(writeln!(out, "{chances}The longest rack took {longest} decisions.")?)
}

fn count(records: &mut PerChair<Record>, breaker: Chair, end: &Rack, decisions: &[Decision]) {
    let company = end.ruleset().company;
    let is_rival = |chair| {
        chair != breaker
            && !(company.has_partners() && company.side_of(chair) == company.side_of(breaker))
    };
    let has_won = |chair| end.ranking().is_some_and(|it| it.is_first(chair));
    let has_rival_shot = decisions.iter().any(|it| it.verdict.is_some() && is_rival(it.chair));
    for decision in decisions {
        records[decision.chair].note(decision);
    }
    records[breaker].count_break(has_won(breaker) && !has_rival_shot);
    for chair in company.chairs() {
        records[chair].end_rack(has_won(chair));
        records[chair].add_points(end.ledger(), company.side_of(chair));
    }
}
