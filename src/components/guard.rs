//! Keeping the second half of a double tap, click or key from reaching what the first half opened.
//!
//! What is guarded has the class `guarded`. The styles keep pointers off it, and `browser::presses` the rest.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::presses;

/// Longer than the gap in a double tap, and over before anyone has read a new screen.
const BRIEF_MS: u32 = 350;
/// Longer than the gap between the taps of someone who keeps tapping.
const QUIET_MS: u32 = 900;

/// How long the controls of a new step are kept out of reach.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Guard {
    /// Not at all, where a second press can do no harm.
    Off,
    #[default]
    Brief,
    /// Until the pressing has stopped, where the next press must be another person's or a fresh decision.
    UntilQuiet,
}

/// True from the first render of each new `step` until a stray tap can no longer reach it.
#[hook]
pub fn use_guard<S>(step: S, guard: Guard) -> bool
where
    S: Clone + PartialEq + 'static,
{
    let (is_over, set_over): (bool, _) = use_step_state(step.clone());
    let is_guarding = !is_over && guard != Guard::Off;
    use_effect_with((step, is_guarding), move |_| {
        let start = move |wait_ms| {
            let set_over = set_over.clone();
            Timeout::new(wait_ms, move || set_over.emit(true))
        };
        let brief = (is_guarding && guard == Guard::Brief).then(|| start(BRIEF_MS));
        let until_quiet = (is_guarding && guard == Guard::UntilQuiet).then(|| {
            let timer = Cell::new(start(QUIET_MS));
            presses::on_each(move || timer.set(start(QUIET_MS)))
        });
        || drop((brief, until_quiet))
    });
    is_guarding
}

/// State that is back at its default from the very first render of each new `step`.
#[hook]
pub fn use_step_state<S, T>(step: S) -> (T, Callback<T>)
where
    S: PartialEq + 'static,
    T: Copy + Default + 'static,
{
    // A step can come round again, so each time that it does is told apart by this pointer.
    let visit = use_memo(step, |_| ());
    let state = use_state(|| (Rc::new(()), T::default()));
    let value = if Rc::ptr_eq(&state.0, &visit) { state.1 } else { T::default() };
    (value, Callback::from(move |value| state.set((visit.clone(), value))))
}
