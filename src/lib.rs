//! Games for people who share a tablet, on one static web page.
//!
//! The rules are in [`model`], which builds anywhere. The page around them builds only for
//! `wasm32`. Data goes one way: tap → action → store → model → view → components.

// Parts of the model are for the page alone. The page's build still finds what nothing uses.
#[cfg_attr(not(all(target_arch = "wasm32", feature = "page")), allow(dead_code, unused_imports))]
pub mod model;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod browser;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod components;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod entry;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod games;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod screens;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod store;
pub mod words;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub use entry::{start, start_billiards, start_billiards_door, start_front_door};

#[cfg(all(test, target_arch = "wasm32"))]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
