//! Whole racks, and the promises that hold at every turn of them.

use parlour::model::Seat;
use parlour::model::games::billiards::physics::TableSize;
use parlour::model::games::billiards::player::Level;
use parlour::model::games::billiards::rules::{Rack, Ruleset, Stage, Verdict};
use parlour::model::work::Alone;

use super::{EIGHT_BALL, NINE_BALL, after, calling, decide_with, played, verdict};
use crate::billiards::rules::on;

const MOST_DECISIONS: usize = 200;

/// Plays a rack to its end, taking about so many `shots` to think.
fn finish(options: Ruleset, level: Level, shots: usize, seed: u64) {
    let mut game = Rack::new(options, Seat::First, seed);
    let is_over = (0..MOST_DECISIONS).any(|_| {
        game = after(&game, &decide_with(&Alone, shots, &game, level, seed));
        matches!(game.position().stage, Stage::Won(_))
    });
    assert!(is_over, "{options:?}, {level:?}, {shots} shots");
}

fn every_kind_of_rack() -> impl Iterator<Item = Ruleset> {
    let games = [EIGHT_BALL, NINE_BALL, calling(EIGHT_BALL), calling(NINE_BALL)];
    [TableSize::SevenFoot, TableSize::NineFoot]
        .into_iter()
        .flat_map(move |table| games.map(|options| on(table, options)))
}

#[test]
fn the_lowest_level_finishes_every_kind_of_rack() {
    for (seed, options) in (0..).zip(every_kind_of_rack()) {
        finish(options, Level::Easy, usize::MAX, seed);
    }
}

#[test]
fn the_higher_levels_finish_every_kind_of_rack_in_a_hurry() {
    for (seed, options) in (0..).zip(every_kind_of_rack()) {
        for (level, shots) in [(Level::Medium, 1), (Level::Expert, 2)] {
            finish(options, level, shots, seed);
        }
    }
}

#[test]
fn with_no_time_at_all_it_still_finishes_a_rack() {
    finish(calling(NINE_BALL), Level::Expert, 0, 0);
}

#[test]
fn the_lowest_level_seldom_fouls_on_the_break() {
    let racks = every_kind_of_rack().flat_map(|options| [options; 5]);
    let fouls = (0..).zip(racks).filter(|&(seed, options)| {
        let broken = played(&Rack::new(options, Seat::First, seed), Level::Easy, seed);
        matches!(verdict(&broken), Verdict::Illegal(..))
    });
    let fouls = fouls.count();
    assert!(fouls <= 8, "{fouls} of 40");
}
