//! The browser's key-value stores. Other sites share our origin, so every key gets a prefix.
//!
//! gloo's storage is not used: it panics when storage is blocked, and wraps every value in JSON.

use gloo::utils::window;
use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, StorageEvent, StorageManager};

use crate::model::StorageError;

const PREFIX: &str = "parlour.";

/// Parlour's own keys in one of the stores.
#[derive(Clone)]
pub struct Storage(web_sys::Storage);

impl Storage {
    /// The store that lasts as long as this tab.
    pub fn session() -> Result<Self, StorageError> {
        window().session_storage().ok().flatten().map(Self).ok_or(StorageError::Blocked)
    }

    /// The store that all tabs share, and that outlives them.
    pub fn local() -> Result<Self, StorageError> {
        window().local_storage().ok().flatten().map(Self).ok_or(StorageError::Blocked)
    }

    pub fn keys(&self) -> Vec<String> {
        let ours = |key: String| key.strip_prefix(PREFIX).map(str::to_owned);
        Object::keys(&self.0).iter().filter_map(|key| ours(key.as_string()?)).collect()
    }

    pub fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.0.get_item(&format!("{PREFIX}{key}")).map_err(|_| StorageError::Blocked)
    }

    /// Writes `text`, or removes the key when there is none.
    pub fn set(&self, key: &str, text: Option<&str>) -> Result<(), StorageError> {
        let key = format!("{PREFIX}{key}");
        let written = match text {
            Some(text) => self.0.set_item(&key, text),
            None => self.0.remove_item(&key),
        };
        written.map_err(|error| {
            let name = Reflect::get(&error, &"name".into());
            let is_denied = name.is_ok_and(|name| name == "SecurityError");
            if is_denied { StorageError::Blocked } else { StorageError::Full }
        })
    }
}

/// Whether another tab's change may have touched one of our keys that `is_wanted`.
pub fn concerns(event: &Event, is_wanted: fn(&str) -> bool) -> bool {
    let changed = event.dyn_ref().and_then(StorageEvent::key);
    changed.is_none_or(|changed| changed.strip_prefix(PREFIX).is_some_and(is_wanted))
}

/// Asks the browser never to evict our storage, and says whether it agreed.
pub async fn ask_to_persist() -> bool {
    ask(StorageManager::persist).await
}

/// Whether it has agreed already. This puts no question to the user.
pub async fn is_persistent() -> bool {
    ask(StorageManager::persisted).await
}

async fn ask(question: fn(&StorageManager) -> Result<Promise, JsValue>) -> bool {
    // A page served over plain HTTP, as on a home network, has no storage manager.
    let manager = window().navigator().storage();
    let Some(Ok(answer)) = manager.is_object().then(|| question(&manager)) else { return false };
    JsFuture::from(answer).await.is_ok_and(|granted| granted.is_truthy())
}
