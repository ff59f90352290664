//! Times the billiards engine. `scripts/race` compares it with pooltool and with cb24209.

mod racks;

use std::hint::black_box;

use criterion::Criterion;
use parlour::model::games::billiards::physics::Ball;
use parlour::model::games::billiards::rules::{Call, Refusal};

fn main() -> Result<(), Refusal> {
    let mut criterion = Criterion::default().configure_from_args();
    for name in ["unfitted", "pool", "snooker"] {
        let breaks = racks::shots(name);
        let mut turns = breaks.iter().cycle();
        criterion.bench_function(&format!("{name} break"), |bencher| {
            bencher.iter(|| {
                turns
                    .next()
                    .map(|(game, stroke)| game.table().strike(&game.position().layout, *stroke))
            });
        });
    }

    let candidates = racks::shots("ordinary");
    let mut turns = candidates.iter().cycle();
    criterion.bench_function("judged shot", |bencher| {
        bencher.iter(|| turns.next().map(|(game, aim)| game.preview(*aim, Call::Nothing)));
    });

    let shots = racks::shots("pool").into_iter().map(|(game, it)| game.preview(it, Call::Nothing));
    let shots = shots.map(|outcome| Ok(outcome?.shot)).collect::<Result<Vec<_>, Refusal>>()?;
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
