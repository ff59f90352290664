//! Keeping the screen awake during a game.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::wake_lock;
use crate::store::Store;

/// A game in which nothing has happened for this long has been left, and the battery matters more.
const IDLE_MS: u32 = 10 * 60 * 1000;

#[hook]
pub fn use_wake_lock(store: &Store) {
    let is_playing = store.is_playing_here();
    let idle_at = use_state(|| None);
    use_effect_with(is_playing.then(|| store.clone()), {
        let idle_at = idle_at.setter();
        move |store| {
            let timer =
                store.clone().map(|store| Timeout::new(IDLE_MS, move || idle_at.set(Some(store))));
            || drop(timer)
        }
    });
    use_effect_with(is_playing && idle_at.as_ref() != Some(store), |&is_wanted| {
        let lock = is_wanted.then(wake_lock::hold);
        || drop(lock)
    });
}
