//! Work that goes on for as long as a component wants it.

use std::rc::Rc;

use futures_util::FutureExt;
use futures_util::future::abortable;
use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::workers::WorkersFailed;
use crate::words::use_words;

/// Runs what `start` makes of `inputs`, and drops it when they change or the component goes.
#[hook]
pub fn use_errand<Inputs, Start, Errand>(inputs: Inputs, start: Start)
where
    Inputs: PartialEq + 'static,
    Start: FnOnce(&Inputs) -> Errand + 'static,
    Errand: Future + 'static,
{
    use_effect_with(inputs, |inputs| {
        let (errand, handle) = abortable(start(inputs));
        spawn_local(errand.map(drop));
        move || handle.abort()
    });
}

/// Calls back once, when the same thing has been `due` for `wait_ms`.
#[hook]
pub fn use_pause<Due>(due: Option<Due>, wait_ms: u32, on_end: Callback<()>)
where
    Due: PartialEq + 'static,
{
    use_effect_with(due, move |due| {
        let timer = due.is_some().then(|| Timeout::new(wait_ms, move || on_end.emit(())));
        || drop(timer)
    });
}

/// Why there is no result yet.
#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    /// With the share that is done, if that is known.
    Working(Option<f64>),
    Failed,
}

/// The result of `work`, which is done once and may report the share that it has done.
#[hook]
pub fn use_work<T, Work>(work: Work) -> Result<Rc<T>, Wait>
where
    T: 'static,
    Work: AsyncFnOnce(Callback<f64>) -> Result<T, WorkersFailed> + 'static,
{
    let (wait, result) = (use_state_eq(|| Wait::Working(None)), use_state(|| None));
    let (set_wait, set_result) = (wait.setter(), result.setter());
    use_errand((), move |()| async move {
        let report = set_wait.clone().to_callback().reform(|share| Wait::Working(Some(share)));
        match work(report).await {
            Ok(done) => set_result.set(Some(Rc::new(done))),
            Err(WorkersFailed) => set_wait.set(Wait::Failed),
        }
    });
    Option::clone(&result).ok_or(*wait)
}

#[derive(PartialEq, Properties)]
pub struct WaitingProps {
    pub wait: Wait,
}

#[component]
pub fn Waiting(&WaitingProps { wait }: &WaitingProps) -> Html {
    let words = use_words();
    html! {
        if let Wait::Working(share) = wait {
            <progress aria-label={words.get("working")} value={share.map(|it| it.to_string())} />
        } else {
            <p role="alert">{ words.get("failure-thinking") }</p>
        }
    }
}
