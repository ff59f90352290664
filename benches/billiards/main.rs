//! Times the billiards engine. `scripts/race` compares it with pooltool.

mod racks;

use std::hint::black_box;

use criterion::Criterion;
use parlour::model::games::billiards::physics::{Ball, ShotError, Stroke};
use parlour::model::games::billiards::rules::{Call, Rack, Refusal};

fn main() -> Result<(), Refusal> {
    let mut criterion = Criterion::default().configure_from_args();
    for name in ["unfitted", "pool", "snooker"] {
        let breaks = racks::breaks(name);
        let mut turns = breaks.iter().cycle();
        criterion.bench_function(&format!("{name} break"), |bencher| {
            bencher.iter(|| {
                turns
                    .next()
                    .map(|(game, stroke)| game.table().strike(&game.position().layout, *stroke))
            });
        });
    }
    let breaks = racks::breaks("unfitted");

    // What a search does: ordinary shots on a spread table, each of them judged.
    let mut candidates = Vec::new();
    let mut shots = Vec::new();
    for (game, stroke) in &breaks {
        let outcome = game.preview(*stroke, Call::Nothing)?;
        let layout = outcome.position.layout.clone();
        let cue = layout[Ball::CUE].ok_or(ShotError::NoCueBall)?;
        let next = Rack::resume(game.ruleset(), outcome.position, outcome.ledger)?;
        let aims = layout.iter().skip(1).map(|(_, place)| Stroke::aimed(cue, place, 2.0));
        let playable = aims.filter(|&aim| next.preview(aim, Call::Nothing).is_ok());
        candidates.extend(playable.map(|aim| (next.clone(), aim)));
        shots.push(outcome.shot);
    }
    let mut turns = candidates.iter().cycle();
    criterion.bench_function("judged shot", |bencher| {
        bencher.iter(|| turns.next().map(|(game, aim)| game.preview(*aim, Call::Nothing)));
    });

    let mut turns = shots.iter().cycle();
    criterion.bench_function("frame of a break", |bencher| {
        bencher.iter(|| {
            let shot = turns.next()?;
            Some(Ball::all().filter_map(|ball| black_box(shot.state(ball, 1.0))).count())
        });
    });

    criterion.final_summary();
    Ok(())
}
