//! No shot hangs, passes through anything, gains energy or ends in an overlap.

use std::ops::Range;

use parlour::model::games::billiards::physics::{Equipment, Style, TableSize};

use super::audit::audit;
use super::hard_positions::{FAMILIES, Scene};
use crate::english;
use crate::portable::test;

pub const FITTED: [Equipment; 3] = [
    Style::Pool(TableSize::SevenFoot).equipment(),
    Style::Snooker.equipment(),
    Style::Carom.equipment(),
];

fn audit_seeds(seeds: Range<u64>) {
    audit_scenes(seeds, Scene::new);
}

fn audit_scenes(seeds: Range<u64>, scene: impl Fn(u64) -> Scene) {
    let mut faults = Vec::new();
    let mut most_events = [0; FAMILIES.len()];
    for seed in seeds {
        let household = usize::try_from(seed).unwrap() % FAMILIES.len();
        let (name, make) = FAMILIES[household];
        let mut scene = scene(seed);
        let result = make(&mut scene).map_err(|error| english(&error)).and_then(|shot| {
            most_events[household] = most_events[household].max(shot.events().len());
            audit(&scene.table, &shot)
        });
        faults.extend(result.err().map(|fault| format!("seed {seed}, {name}: {fault}")));
    }
    for ((name, _), events) in FAMILIES.iter().zip(most_events) {
        println!("{events:>7} events at most: {name}");
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn a_slice_of_the_hard_shots_is_sound() {
    audit_seeds(0..130);
}

#[test]
fn a_ball_on_a_pockets_point_neither_sinks_in_nor_rides_the_nose() {
    for seed in [4991, 37_114, 46_929] {
        audit_seeds(seed..seed + 1);
    }
}

#[test]
fn a_ball_squeezed_between_frozen_neighbours_does_not_drive_them_into_others() {
    audit_seeds(583..584);
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn a_hundred_thousand_hard_shots_are_sound() {
    audit_seeds(0..100_000);
}

#[test]
fn a_slice_on_each_fitted_table_is_sound() {
    for equipment in FITTED {
        audit_scenes(0..26, |seed| Scene::on(equipment, seed));
    }
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn a_hundred_thousand_on_the_fitted_pool_table_are_sound() {
    audit_scenes(0..100_000, |seed| Scene::on(FITTED[0], seed));
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn a_hundred_thousand_on_the_fitted_snooker_table_are_sound() {
    audit_scenes(0..100_000, |seed| Scene::on(FITTED[1], seed));
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn a_hundred_thousand_on_the_fitted_carom_table_are_sound() {
    audit_scenes(0..100_000, |seed| Scene::on(FITTED[2], seed));
}
