//! Which servers this site uses. See `docs/network.md`.

use std::cell::RefCell;

use gloo::net::http::Request;
use gloo::utils::format::JsValueSerdeExt;
use gloo::utils::window;
use js_sys::{Array, Promise};
use serde::Deserialize;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use crate::browser::address;
use crate::model::network::Relay;

/// Where `scripts/serve` starts one.
const LOCAL_BROKER: &str = "ws://127.0.0.1:9000";
/// In `network.json`, a broker at the page's own host and port, as `scripts/serve --lan` has.
const OWN_BROKER: &str = "self";

thread_local! {
    /// A form and the room both want it. It is downloaded again only after a failure.
    static FILE: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct NetworkFile {
    broker: String,
    ice_servers: Vec<serde_json::Value>,
}

#[derive(Clone, Default)]
pub struct Settings {
    /// Empty if `network.json` could not be read.
    pub broker: String,
    /// As `RTCPeerConnection` takes them.
    pub(super) ice_servers: Array,
}

impl Settings {
    /// A page from loopback never reads the file, so that development and tests stay on the machine.
    pub async fn load() -> Self {
        if address::is_loopback() {
            return Self { broker: LOCAL_BROKER.to_owned(), ..Self::default() };
        }
        let published = Self::published().await;
        if published.is_none() {
            FILE.take();
        }
        published.unwrap_or_default()
    }

    /// With a `relay` as well as the site's own servers.
    pub(super) fn with(&self, relay: Option<&Relay>) -> Self {
        let relay = relay.and_then(|relay| <JsValue as JsValueSerdeExt>::from_serde(relay).ok());
        Self { ice_servers: self.ice_servers.iter().chain(relay).collect(), ..self.clone() }
    }

    async fn published() -> Option<Self> {
        let file = FILE.with_borrow_mut(|file| file.get_or_insert_with(download).clone());
        let text = JsFuture::from(file).await.ok()?.as_string()?;
        let NetworkFile { broker, ice_servers } = serde_json::from_str(&text).ok()?;
        let own = window().location().origin().ok()?.replacen("http", "ws", 1);
        Some(Self {
            broker: if broker == OWN_BROKER { own } else { broker },
            ice_servers: <JsValue as JsValueSerdeExt>::from_serde(&ice_servers).ok()?.into(),
        })
    }
}

fn download() -> Promise {
    let text = async { Request::get("network.json").send().await.ok()?.text().await.ok() };
    future_to_promise(async { Ok(text.await.into()) })
}
