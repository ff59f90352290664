//! Peers replay each other's strokes, so every platform and release must give these very bits.

use parlour::model::Seat;
use parlour::model::games::billiards::physics::{Equipment, TableSize};
use parlour::model::games::billiards::rules::{Rack, Ruleset, Stage};

use super::Chance;
use super::physics::hard_positions::{FAMILIES, Scene};
use super::physics::random_shots::FITTED;
use super::rules::next_action;
use crate::billiards::rules::{EIGHT_BALL, NINE_BALL, on};
use crate::portable::test;

fn mix(hash: u64, next: u64) -> u64 {
    hash.rotate_left(7) ^ next
}

/// Plays a rack to its end, hashing every event and position on the way.
fn rack(game: Ruleset, table: TableSize, seed: u64) -> u64 {
    let mut game = Rack::new(on(table, game), Seat::First, seed);
    let (mut chance, mut hash) = (Chance::new(seed), 0);
    while !matches!(game.position().stage, Stage::Won(_)) {
        game.apply(next_action(&game, &mut chance)).unwrap();
        let shot = &game.last_outcome().unwrap().shot;
        hash = mix(mix(hash, shot.fingerprint()), game.position().fingerprint());
    }
    hash
}

#[test]
fn whole_racks_give_the_same_bits_everywhere() {
    let hashes = [
        rack(EIGHT_BALL, TableSize::SevenFoot, 1),
        rack(EIGHT_BALL, TableSize::NineFoot, 2),
        rack(NINE_BALL, TableSize::SevenFoot, 3),
        rack(NINE_BALL, TableSize::NineFoot, 4),
    ];
    let expected = ["313aaa1c2bef1944", "2b7774177b7334cf", "efbae70103569211", "f07f427bd16124e9"];
    assert_eq!(hashes.map(|hash| format!("{hash:016x}")), expected);
}

#[test]
fn hard_positions_give_the_same_bits_everywhere() {
    let shots =
        (0..130).zip(FAMILIES.iter().cycle()).map(|(seed, (_, make))| make(&mut Scene::new(seed)));
    let hash = shots.fold(0, |hash, shot| mix(hash, shot.unwrap().fingerprint()));
    assert_eq!(format!("{hash:016x}"), "07c858d180611d46");
}

/// The same three as earlier releases had them, and as their links and sessions name them.
fn earlier() -> [Equipment; 3] {
    FITTED.map(|equipment| Equipment::Measured(equipment.style()))
}

fn hashes(tables: [Equipment; 3], shots: u64) -> [String; 3] {
    tables.map(|equipment| {
        let shots = (0..shots)
            .zip(FAMILIES.iter().cycle())
            .map(|(seed, (_, make))| make(&mut Scene::on(equipment, seed)));
        format!("{:016x}", shots.fold(0, |hash, shot| mix(hash, shot.unwrap().fingerprint())))
    })
}

#[test]
fn hard_positions_on_the_fitted_tables_give_the_same_bits_everywhere() {
    assert_eq!(hashes(earlier(), 65), ["19e3ce6f49bc0c8a", "e03577749692e0a1", "aab3f7054d1f6504"]);
    assert_eq!(hashes(FITTED, 65), ["d69b33fd7ce5d54b", "9931ceff9335d2c4", "578927ab7f13b940"]);
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn a_hundred_thousand_of_them_do_too() {
    assert_eq!(
        hashes(earlier(), 100_000),
        ["4dc01483e36ae9e1", "7b4909819185308a", "2465142b7be11a2d"]
    );
    assert_eq!(
        hashes(FITTED, 100_000),
        ["0f3cf812c3edc6d7", "489963c782d485fa", "fcd7962930d5b9fd"]
    );
}
