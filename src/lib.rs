//! Games for people who share a tablet, on one static web page.
//!
//! The rules are in [`model`], which builds anywhere, as do the catalogue and the reducer. The page
//! around them builds only for `wasm32`. Data goes one way: tap → action → store → model → view →
//! components.

// Much is for the page alone. The page's build still finds what nothing uses.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "page")), allow(dead_code, unused_imports))]

pub mod model;
#[cfg(feature = "page")]
mod store;
pub mod words;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod app;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod browser;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod components;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod effects;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod screens;
#[cfg(all(target_arch = "wasm32", feature = "worker"))]
mod worker;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub use app::start;

#[cfg(all(test, target_arch = "wasm32"))]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
