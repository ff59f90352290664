mod aiming;
mod links;
mod practice;
#[cfg(not(target_arch = "wasm32"))]
mod properties;
mod series;
mod stored;

use parlour::model::games::billiards::flow::{Move, Refusal, Series, Terms};
use parlour::model::games::billiards::physics::Stroke;
use parlour::model::games::billiards::rules::Ruleset;

fn terms(game: Ruleset) -> Terms {
    Terms { options: game, ..Terms::default() }
}

fn racked(game: Ruleset) -> Series {
    Series::new(terms(game), 7).unwrap()
}

/// A tap that hits nothing, which is a foul.
fn miss(series: &mut Series) {
    series.apply(Move::Aim(Stroke::level(0.0, 0.02))).unwrap();
    series.apply(Move::Strike).unwrap();
}

#[track_caller]
fn refusal(series: &Series, refused: Move) -> Refusal {
    let mut after = series.clone();
    let refusal = after.apply(refused).unwrap_err();
    assert_eq!(&after, series);
    refusal
}
