//! Playing by keyboard.

use wasm_bindgen::JsCast;
use web_sys::Element;

use super::sheets;
use crate::browser::events::use_window_event;
use crate::model::games::billiards::flow::{Dial, Move};
use crate::screens::prelude::*;
use crate::store::games::billiards::{AtTable, Pull, ViewingAction};

/// Each key, the dial that it turns, and how far. Shift takes a twentieth of that.
/// A letter is known by its place, so that W, A, S and D make a cross on any layout.
const STEPS: [(&str, Dial, f64); 12] = [
    ("ArrowLeft", Dial::Direction, -1.0),
    ("ArrowRight", Dial::Direction, 1.0),
    ("KeyQ", Dial::Direction, -15.0),
    ("KeyE", Dial::Direction, 15.0),
    ("ArrowUp", Dial::Power, 0.2),
    ("ArrowDown", Dial::Power, -0.2),
    ("KeyA", Dial::Side, -0.1),
    ("KeyD", Dial::Side, 0.1),
    ("KeyW", Dial::Height, 0.1),
    ("KeyS", Dial::Height, -0.1),
    ("KeyR", Dial::Elevation, 5.0),
    ("KeyF", Dial::Elevation, -5.0),
];

/// Unlike a menu's shortcuts, these repeat while held, and Space acts when it is let go.
#[hook]
pub fn use_keys(table: &AtTable) {
    let store = use_store();
    let hear = |act: fn(&Store, &AtTable, &KeyboardEvent)| {
        let (store, table) = (store.clone(), table.clone());
        Callback::from(move |event: Event| {
            event.dyn_ref().into_iter().for_each(|key| act(&store, &table, key));
        })
    };
    use_window_event("keydown", hear(press));
    use_window_event("keyup", hear(release));
    use_window_event("blur", store.callback(|_| ViewingAction::Pull(None)));
    use_window_event("orientationchange", store.callback(|_| ViewingAction::Pull(None)));
}

fn press(store: &Store, table: &AtTable, event: &KeyboardEvent) {
    let key = event.key();
    if key == "Escape" && table.is_in_view() {
        store.dispatch(ViewingAction::Pull(None));
        if let Some(played) = table.playing() {
            store.dispatch(ViewingAction::Seen(played.turn));
        }
        sheets::close(store);
    }
    let owners = if key == " " { "input, select, button, a" } else { "input, select" };
    let is_owned =
        event.target_dyn_into().is_some_and(|it: Element| it.matches(owners) == Ok(true));
    if is_owned || event.ctrl_key() || event.meta_key() || event.alt_key() || !table.can_shoot() {
        return;
    }
    if key == " " {
        event.prevent_default();
        if !event.repeat() {
            store.dispatch(ViewingAction::Pull(Some(Pull::Key)));
        }
    } else if let Some(&(_, dial, step)) =
        STEPS.iter().find(|(name, ..)| *name == key || *name == event.code())
    {
        event.prevent_default();
        let stroke = table.aim().stroke;
        let step = if event.shift_key() { step / 20.0 } else { step };
        store.dispatch(Move::Aim(dial.slide(stroke, dial.read(stroke) + step)));
    }
}

fn release(store: &Store, table: &AtTable, event: &KeyboardEvent) {
    if event.key() == " " && table.viewing.pull == Some(Pull::Key) {
        store.dispatch(ViewingAction::Pull(None));
        store.dispatch(Move::Strike);
    }
}
