//! The system's share sheet.

use gloo::utils::window;
use js_sys::{Array, Reflect};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, ShareData};

/// Only a page served over HTTPS has one, and not in every browser.
pub fn takes_links() -> bool {
    has("share")
}

pub fn takes(file: &File) -> bool {
    has("canShare") && window().navigator().can_share_with_data(&holding(file))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    Sent,
    /// The sheet was closed.
    Cancelled,
    Failed,
}

pub fn link(address: &str, on_end: impl FnOnce(Shared) + 'static) {
    let data = ShareData::new();
    data.set_url(address);
    open(&data, on_end);
}

pub fn file(file: &File, on_end: impl FnOnce(Shared) + 'static) {
    open(&holding(file), on_end);
}

fn open(data: &ShareData, on_end: impl FnOnce(Shared) + 'static) {
    let shared = JsFuture::from(window().navigator().share_with_data(data));
    let is_abort = |error| Reflect::get(&error, &"name".into()).is_ok_and(|it| it == "AbortError");
    spawn_local(async move {
        on_end(match shared.await.map_err(is_abort) {
            Ok(_) => Shared::Sent,
            Err(true) => Shared::Cancelled,
            Err(false) => Shared::Failed,
        });
    });
}

fn holding(file: &File) -> ShareData {
    let data = ShareData::new();
    data.set_files(&Array::of1(file));
    data
}

fn has(method: &str) -> bool {
    Reflect::get(&window().navigator(), &method.into()).is_ok_and(|it| it.is_function())
}
