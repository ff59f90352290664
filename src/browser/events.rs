//! Listening beyond a component's own elements.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use yew::platform::pinned::oneshot;
use yew::prelude::*;

/// Hands each of the window's `kind` of events to the `callback` of the latest render.
#[hook]
pub fn use_window_event(kind: &'static str, callback: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(callback);
    use_effect_with(kind, move |&kind| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&window(), kind, options, move |event| {
            // Not borrowed during the call, which may render again at once.
            let callback = latest.borrow().clone();
            callback.emit(event.clone());
        });
        || drop(listener)
    });
}

/// Waits for the window's next `kind` of event.
pub async fn next(kind: &'static str) {
    let (sender, receiver) = oneshot::channel();
    let _listener = EventListener::once(&window(), kind, move |_| _ = sender.send(()));
    _ = receiver.await;
}

/// Tells the page's own scripts something, at once.
pub fn announce(name: &str, detail: &str) {
    let init = web_sys::CustomEventInit::new();
    init.set_detail(&detail.into());
    if let Ok(event) = web_sys::CustomEvent::new_with_event_init_dict(name, &init) {
        let _ = gloo::utils::window().dispatch_event(&event);
    }
}
