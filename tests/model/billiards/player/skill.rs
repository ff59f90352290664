//! What sets the levels apart, over enough seeds to see it.

use parlour::model::Seat;
use parlour::model::games::billiards::player::Level;
use parlour::model::games::billiards::rules::{Next, Play, Rack, Stage, Verdict};

use super::{NINE_BALL, calling, game, played, verdict};

fn pots(game: &Rack, level: Level, seed: u64) -> bool {
    matches!(
        verdict(&played(game, level, seed)),
        Verdict::Winning(_) | Verdict::Legal(_, Next::Same)
    )
}

#[test]
fn each_level_makes_a_long_pot_more_often_than_the_one_below() {
    let game = game(NINE_BALL, &[(0, 0.6, 0.7), (9, 0.3, 1.45)]);
    let [easy, medium, expert] =
        Level::ALL.map(|level| (0..12).filter(|&seed| pots(&game, level, seed)).count());
    assert!(easy < medium && medium < expert, "{easy}, {medium}, {expert}");
}

#[test]
fn the_top_level_plays_for_position() {
    // A plain pot of the 1 leaves the cue ball behind the wall, far from the 2.
    let wall = [(7, 0.2, 0.75), (8, 0.27, 0.75), (9, 0.34, 0.75)];
    let game =
        game(NINE_BALL, &[&[(0, 0.3, 0.45), (1, 0.15, 0.15), (2, 0.35, 1.8)], &wall[..]].concat());
    for seed in 0..3 {
        let next = played(&game, Level::Expert, seed);
        assert_eq!(next.position().shooter, Seat::First);
        assert!(pots(&next, Level::Expert, seed), "seed {seed}");
    }
}

#[test]
fn with_no_pot_on_the_top_level_declares_a_safety_that_leaves_none() {
    let balls = [(0, 0.5, 0.04), (1, 0.5, 1.7), (7, 0.3, 1.8), (8, 0.69, 1.8), (9, 0.5, 1.9)];
    let game = game(calling(NINE_BALL), &balls);
    for seed in 0..3 {
        let left = played(&game, Level::Expert, seed);
        assert_eq!(verdict(&left), Verdict::Legal(Play::Safety, Next::Other));
        assert_eq!(left.position().stage, Stage::Play);
        // The level that knows no banks and no jumps.
        assert!(!pots(&left, Level::Medium, seed), "seed {seed}");
    }
}
