//! Where a room is kept: for this tab, and beyond it.

use std::cmp::Reverse;

use wasm_bindgen::JsCast;
use web_sys::{Event, StorageEvent};

use crate::browser::peer;
use crate::browser::storage::Storage;
use crate::effects::sessions;
use crate::model::StorageError;
use crate::model::network::Relay;
use crate::model::room::{Ending, KeptRoom, Phase, Role, View};

/// Present exactly while this tab has a room to come back to.
const KEY: &str = "room";
/// Where the first release kept it.
const FIRST_KEY: &str = "billiards.network";
/// Present while a game at this device stands in front of the room.
pub const ASIDE_KEY: &str = "room.aside";
const SEAT_PREFIX: &str = "seat.";
const RELAY_KEY: &str = "relay";

pub fn write(room: &View, text: Option<&str>) -> Result<(), StorageError> {
    // A tab that has been replaced, or was never let in, must not take away another tab's seat.
    let has_seat =
        !matches!(room.phase, Phase::Connecting | Phase::Failed(_) | Phase::Over(Ending::Replaced));
    let beyond_tab = Storage::local().and_then(|storage| {
        if has_seat {
            // Before version 3 the key named no device.
            storage.set(&format!("{SEAT_PREFIX}{}", room.address.code), None)?;
            storage
                .set(&format!("{SEAT_PREFIX}{}.{:x}", room.address.code, room.device.0), text)?;
        }
        Ok(())
    });
    sessions::write(KEY, text)?;
    sessions::write(FIRST_KEY, None).and(beyond_tab)
}

/// Whether another tab has just stored a later life of this one's seat.
pub fn is_taken_over(event: &Event, room: &View) -> bool {
    let is_ours = |event: &&StorageEvent| {
        event.key().is_some_and(|key| key.contains(&room.address.code.to_string()))
    };
    let text = event.dyn_ref().filter(is_ours).and_then(StorageEvent::new_value);
    text.and_then(|text| KeptRoom::read(text, peer::now()))
        .is_some_and(|it| it.device == room.device && it.life > room.life)
}

/// The latest that any tab has stored of the seat in `text`, since another may have played on.
pub fn newest(text: String) -> String {
    let Some(own) = KeptRoom::read(text.clone(), peer::now()) else { return text };
    let is_later = |kept: &KeptRoom| {
        (kept.code, kept.device) == (own.code, own.device)
            && (kept.life, kept.seen) > (own.life, own.seen)
    };
    kept_rooms().into_iter().find(is_later).map_or(text, |kept| kept.text)
}

/// The relay of the last room that was opened here, or a blank one.
pub fn last_relay() -> Relay {
    let query = Storage::local().and_then(|storage| storage.get(RELAY_KEY));
    Relay::from_query(&query.ok().flatten().unwrap_or_default())
}

pub fn remember_relay(relay: Option<&Relay>) {
    // It only spares typing, so a failure is not reported.
    let _ = Storage::local()
        .and_then(|storage| storage.set(RELAY_KEY, relay.map(Relay::query).as_deref()));
}

pub fn read() -> Option<String> {
    [KEY, FIRST_KEY].into_iter().find_map(sessions::read)
}

pub fn forget() {
    for key in [KEY, FIRST_KEY] {
        // With storage blocked there is nothing to remove.
        let _ = sessions::write(key, None);
    }
}

/// Those that were opened here first, and then the latest. Also clears away those that are too old to come back to.
pub fn kept_rooms() -> Vec<KeptRoom> {
    let Ok(storage) = Storage::local() else { return Vec::new() };
    let read = |key: String| {
        let room = storage.get(&key).ok().flatten().and_then(|it| KeptRoom::read(it, peer::now()));
        if room.is_none() {
            let _ = storage.set(&key, None);
        }
        room
    };
    let mut rooms: Vec<_> = storage
        .keys()
        .into_iter()
        .filter(|key| key.starts_with(SEAT_PREFIX))
        .filter_map(read)
        .collect();
    // A guest can do nothing until its host is back.
    rooms.sort_by_key(|room| (room.role != Role::Host, Reverse(room.seen)));
    rooms
}
