//! Installing the site as an app, whose storage a browser does not clear. See `static/install.js`.

use gloo::utils::{document_element, window};
use js_sys::Reflect;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{events, storage};

pub fn is_installed() -> bool {
    let standalone = window().match_media("(display-mode: standalone)");
    is_installed_on_ios() || standalone.is_ok_and(|query| query.is_some_and(|it| it.matches()))
}

/// There, the app's storage is apart from the browser's.
pub fn is_installed_on_ios() -> bool {
    Reflect::get(&window().navigator(), &"standalone".into()).is_ok_and(|it| it.is_truthy())
}

/// Whether the browser may clear what is stored. It is false until the browser has answered.
#[hook]
pub fn use_evictable() -> bool {
    let is_evictable = use_state_eq(|| false);
    use_effect_with(is_evictable.setter(), |answer| {
        let answer = answer.clone();
        spawn_local(async move { answer.set(!is_installed() && !storage::is_persistent().await) });
    });
    *is_evictable
}

/// What opens the browser's own question, while it has one to ask. Safari never has.
#[hook]
pub fn use_prompt() -> Option<Callback<()>> {
    let redraw = use_force_update();
    events::use_window_event("parlour-installable", Callback::from(move |_| redraw.force_update()));
    let prompt = || Callback::from(|()| events::announce("parlour-install", ""));
    document_element().has_attribute("data-installable").then(prompt)
}
