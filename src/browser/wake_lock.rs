//! Keeping the screen from going dark.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// web-sys has these only among its unstable interfaces.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    /// Throws where there is no such lock, as on a page without HTTPS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Lock(Sentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Holds the screen awake, where the browser can, for as long as the result is kept.
///
/// The browser lets go whenever the page is hidden, and Safari grants it only after a touch.
pub fn hold() -> [EventListener; 2] {
    let held = Rc::new(RefCell::new(None::<Lock>));
    let renew = move || {
        if held.borrow().as_ref().is_some_and(|lock| !lock.0.released()) {
            return;
        }
        let Ok(granted) = request("screen") else { return };
        let held = held.clone();
        spawn_local(async move {
            if let Ok(sentinel) = JsFuture::from(granted).await {
                held.replace(Some(Lock(sentinel.unchecked_into())));
            }
        });
    };
    renew();
    let on_touch = renew.clone();
    [
        EventListener::new(&window(), "pointerup", move |_| on_touch()),
        EventListener::new(&document(), "visibilitychange", move |_| renew()),
    ]
}
