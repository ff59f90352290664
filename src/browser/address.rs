//! Links to this site: making, following and copying them.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlInputElement};

use crate::model::network;

/// The whole address of `hash`, which starts with `#`. What an app added before the `#` is left out.
pub fn of(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{hash}", here.split(['?', '#']).next().unwrap_or_default())
}

/// Whether the page's address means "this machine", and so leads nowhere on another device.
pub fn is_loopback() -> bool {
    network::is_loopback(&window().location().hostname().unwrap_or_default())
}

/// The part of the address from its `#`.
pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn reload() {
    let _ = window().location().reload();
}

/// The same, but past the hold that `keep-release.js` has on a tab in a room.
pub fn reload_newest() {
    let _ = window().location().set_search("release=newest");
}

/// Selects the text of `field` and copies it. Says whether the browser agreed.
///
/// `navigator.clipboard` is missing over plain HTTP, which is how a home network serves a tablet.
pub fn copy(field: &HtmlInputElement) -> bool {
    let _ = field.focus();
    field.select();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or_default()
}
