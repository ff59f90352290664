//! Tests of the pure model. All but the property tests also run as WebAssembly in a browser.

#![cfg(test)]

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

mod addresses;
mod arena;
mod billiards;
mod choice;
mod dice;
mod household;
mod learner;
mod name;
mod saw;
mod scripted_dice;
mod sessions;
mod settings;
mod spock;
mod tictactoe;

/// The `#[test]` that suits the target.
mod portable {
    #[cfg(not(target_arch = "wasm32"))]
    pub use std::prelude::v1::test;
    #[cfg(target_arch = "wasm32")]
    pub use wasm_bindgen_test::wasm_bindgen_test as test;
}

/// Property tests try the same cases on every run.
#[cfg(not(target_arch = "wasm32"))]
fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn english(fact: &impl parlour::words::Fact) -> String {
    parlour::words::Words::english().tell(fact).text()
}
