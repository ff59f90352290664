//! Keeping the settings in localStorage, which all tabs share.

use yew::prelude::*;

use crate::browser::events::use_window_event;
use crate::browser::storage::{self, Storage};
use crate::model::settings::DeviceSettings;
use crate::store::{SettingsAction, Store};
use gloo::utils::document_element;

const KEY: &str = "household";

pub fn read() -> SettingsAction {
    let text = Storage::local().and_then(|storage| storage.get(KEY)).ok().flatten();
    SettingsAction::Read(
        text.map_or_else(|| Ok(DeviceSettings::default()), |it| DeviceSettings::open(&it)),
    )
}

#[hook]
pub fn use_settings(store: &Store) {
    let settings = store.settings.clone();
    use_effect_with(settings.edits, move |&edits| {
        if edits > 0 && settings.unreadable.is_none() {
            write(&settings);
        }
    });

    use_effect_with(store.settings.text_size, |&size| {
        _ = document_element().set_attribute("data-text", size.into());
    });
    let on_storage =
        store.try_callback(|event| storage::concerns(&event, |key| key == KEY).then(read));
    use_window_event("storage", on_storage);
    // A page restored by Back has missed the storage events in between.
    use_window_event("pageshow", store.callback(|_| read()));
}

/// A setting that cannot be stored still holds for this page, which is all that can be done.
fn write(settings: &DeviceSettings) {
    let text = (*settings != DeviceSettings::default()).then(|| settings.save());
    let _ = Storage::local().and_then(|storage| storage.set(KEY, text.as_deref()));
}
