//! Where a room is kept: for this tab, and for a guest also beyond it.

use crate::browser::peer;
use crate::browser::storage::Storage;
use crate::effects::sessions;
use crate::model::room::{Ending, KeptSeat, Phase, Role, View};
use crate::model::storage::StorageError;

/// Present exactly while this tab has a room to come back to.
const KEY: &str = "room";
/// Where the first release kept it.
const FIRST_KEY: &str = "billiards.network";
/// Present while a game at this device stands in front of the room.
pub const ASIDE_KEY: &str = "room.aside";
const SEAT_PREFIX: &str = "seat.";

pub fn write(room: &View, text: Option<&str>) -> Result<(), StorageError> {
    // A tab that has been replaced, or was never let in, must not take away another tab's seat.
    let has_seat =
        !matches!(room.phase, Phase::Connecting | Phase::Failed(_) | Phase::Over(Ending::Replaced));
    if room.role == Role::Guest && has_seat {
        // It is only a courtesy, so a failure is not reported.
        let _ =
            Storage::local().and_then(|it| it.set(&format!("{SEAT_PREFIX}{}", room.code), text));
    }
    sessions::write(KEY, text)?;
    sessions::write(FIRST_KEY, None)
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

/// Also clears away the seats that no host can still be keeping.
pub fn kept_seats() -> Vec<KeptSeat> {
    let Ok(storage) = Storage::local() else { return Vec::new() };
    let read = |key: String| {
        let seat = storage.get(&key).ok().flatten().and_then(|it| KeptSeat::read(it, peer::now()));
        if seat.is_none() {
            let _ = storage.set(&key, None);
        }
        seat
    };
    let keys = storage.keys();
    keys.into_iter().filter(|key| key.starts_with(SEAT_PREFIX)).filter_map(read).collect()
}
