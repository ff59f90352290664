//! Plays seeded racks between two levels of the computer, and prints how each did.
//!
//! `cargo run --release --example racks -- --game nine-ball --racks 200`

mod chances;
mod record;
mod request;
mod thinking;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use chances::Chances;
use parlour::model::Model;
use parlour::model::dice::{Dice, SeededDice};
use parlour::model::games::billiards::rules::{Action, Rack, Stage};
use parlour::model::seat::Seat;
use parlour::words::Words;
use record::Record;
use request::{Request, USAGE, request};

/// A rack that takes more decisions than this is reported as stuck.
const MOST_DECISIONS: u32 = 5000;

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
    let (mut records, mut chances) = <([Record; 2], Chances)>::default();
    let mut longest = 0;
    for (rack, breaker) in (1..=request.racks.get()).zip(Seat::BOTH.into_iter().cycle()) {
        let game = Rack::new(request.ruleset, breaker, dice.below(u32::MAX).into());
        let decisions = play(game, request, &mut dice, &mut records, &mut chances);
        longest = longest.max(decisions.map_err(|error| format!("rack {rack}: {error}"))?);
    }
    let mut out = io::stdout().lock();
    for (player, record) in request.players.iter().zip(&records) {
        let label = if player.is_first_expert {
            "First expert".into()
        } else {
            format!("{:?}", player.level)
        };
        writeln!(out, "{label}\n{record}")?;
    }
    Ok(writeln!(out, "{chances}The longest rack took {longest} decisions.")?)
}

/// Plays a rack to its end, and returns how many decisions that took.
fn play(
    mut game: Rack,
    request: &Request,
    dice: &mut dyn Dice,
    records: &mut [Record; 2],
    chances: &mut Chances,
) -> Result<u32, Box<dyn Error>> {
    let (breaker, mut has_shot) = (game.position().shooter, [false; 2]);
    for decisions in 1..=MOST_DECISIONS {
        let (seat, stage) = (game.position().shooter, game.position().stage);
        let record = &mut records[seat];
        let thinker =
            record.thinking.think(&game, request.players[seat], dice.below(u32::MAX).into())?;
        let advice = request.checks_chances.then(|| thinker.advice()).flatten();
        for action in thinker.decide() {
            game.apply(action).map_err(|refusal| Words::english().tell(&refusal).text())?;
            if let (Action::Shoot { .. }, Some(outcome)) = (action, game.last_outcome()) {
                has_shot[seat] = true;
                record.note(stage, outcome.verdict, game.position().stage == Stage::Won(seat));
                if let Some(advice) = &advice {
                    chances.note(advice.percent, advice.has_worked(&game));
                }
            }
        }
        if let Stage::Won(winner) = game.position().stage {
            records[breaker].count_break(winner == breaker && !has_shot[breaker.other()]);
            for seat in Seat::BOTH {
                records[seat].end_rack(seat == winner);
                records[seat].add_points(game.ledger(), seat);
            }
            return Ok(decisions);
        }
    }
    Err(format!("it had not ended after {MOST_DECISIONS} decisions").into())
}
