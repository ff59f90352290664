//! Thinking that a screen waits for.

use std::cell::Cell;
use std::rc::Rc;

use yew::platform::spawn_local;

use crate::browser::slices;
use crate::screens::prelude::*;

/// The bar moves in steps of this share, since each one draws the screen again.
const NOTCH: f64 = 0.08;

pub enum Sliced<Job> {
    /// From 0 to 1.
    Running(f64),
    Done(Job),
}

/// Runs a job once, for as long as the component is there. `progress` is given the milliseconds so
/// far, and at 1 the job is taken as it stands.
#[hook]
pub fn use_sliced<Job, Start>(
    start: Start,
    step: fn(&mut Job) -> bool,
    progress: fn(&Job, f64) -> f64,
) -> UseStateHandle<Sliced<Job>>
where
    Job: 'static,
    Start: FnOnce() -> Job + 'static,
{
    let state = use_state(|| Sliced::Running(0.0));
    let setter = state.setter();
    use_effect_with((), move |()| {
        let is_wanted = Rc::new(Cell::new(true));
        let still_wanted = is_wanted.clone();
        spawn_local(async move {
            let (mut job, mut shown) = (start(), 0.0);
            let goes_on = |job: &Job, spent| {
                let share = progress(job, spent);
                if share > shown + NOTCH {
                    shown = share;
                    setter.set(Sliced::Running(share));
                }
                still_wanted.get() && share < 1.0
            };
            slices::run(&mut job, step, goes_on).await;
            setter.set(Sliced::Done(job));
        });
        move || is_wanted.set(false)
    });
    state
}
