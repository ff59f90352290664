//! Plays the benchmark's shots for `race.py`, natively or as WebAssembly.

mod racks;

use std::hint::black_box;

use parlour::model::games::billiards::physics::{Shot, Stroke};
use parlour::model::games::billiards::rules::Rack;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// Plays every shot of that `name` `rounds` times, and returns one hash of them all.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn play(name: &str, rounds: u32) -> String {
    let all = racks::shots(name);
    for (game, stroke) in (0..rounds).flat_map(|_| &all) {
        black_box(strike(game, *stroke).map(|shot| shot.rest()));
    }
    let shots = all.iter().filter_map(|(game, stroke)| strike(game, *stroke));
    format!("{:016x}", shots.fold(0, |hash, shot| hash ^ shot.fingerprint()))
}

fn strike(game: &Rack, stroke: Stroke) -> Option<Shot> {
    game.table().strike(&game.position().layout, stroke).ok()
}

/// Takes the name of the shots. With a number of rounds too, plays them. Without, describes them as JSON.
#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), std::num::ParseIntError> {
    let name = std::env::args().nth(1).unwrap_or_default();
    if let Some(rounds) = std::env::args().nth(2) {
        println!("{}", play(&name, rounds.parse()?));
        return Ok(());
    }
    let describe = |(game, stroke): &(Rack, Stroke)| {
        let places = game.position().layout.iter().map(|(_, place)| place.to_array());
        serde_json::json!({
            "places": places.collect::<Vec<_>>(),
            "radius": game.table().radius(),
            "direction": stroke.direction,
            "speed": stroke.speed,
            "events": strike(game, *stroke).map(|shot| shot.events().len()),
        })
    };
    println!("{}", racks::shots(&name).iter().map(describe).collect::<serde_json::Value>());
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
