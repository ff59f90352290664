//! The page's [`Crew`]: a few Web Workers, which run `src/worker.rs`.

use std::cell::RefCell;

use futures_util::{StreamExt, stream};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, window};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::MessageEvent;
use yew::platform::pinned::mpsc;

use crate::model::json;
use crate::model::work::{Crew, Task};

const MOST_WORKERS: f64 = 4.0;
/// A worker that has not answered by now is taken for dead.
const PATIENCE_MS: u32 = 60_000;
/// Idle workers give their memory back after this long.
const IDLE_MS: u32 = 120_000;

thread_local! {
    static IDLE: RefCell<Vec<Worker>> = RefCell::default();
    static DISMISSAL: RefCell<Option<Timeout>> = RefCell::default();
}

/// Dropping the future of its work stops the workers that are busy with it.
#[derive(Clone, Copy, Debug)]
pub struct Workers;

/// A task failed in one worker, and again in a new one.
#[derive(Clone, Copy, Debug)]
pub struct WorkersFailed;

impl Crew for Workers {
    type Failure = WorkersFailed;

    async fn share<T: Task>(&self, tasks: Vec<T>) -> Result<Vec<T::Answer>, WorkersFailed> {
        let mut answers: Vec<_> = tasks.iter().map(|_| None).collect();
        // Each is written and read on its own, so that the page is never busy for long.
        let mut read = |place: usize, text: &str| answers[place] = serde_json::from_str(text).ok();
        ask_all(T::NAME, &mut tasks.iter().map(json::to_string), &mut read).await?;
        answers.into_iter().map(|answer| answer.ok_or(WorkersFailed)).collect()
    }
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is clamped")]
fn cores() -> usize {
    window().navigator().hardware_concurrency().clamp(1.0, MOST_WORKERS) as usize
}

async fn ask_all(
    name: &str,
    tasks: &mut dyn Iterator<Item = String>,
    read: &mut dyn FnMut(usize, &str),
) -> Result<(), WorkersFailed> {
    // Making the tasks was enough for one turn of the page.
    TimeoutFuture::new(0).await;
    let asked = tasks.enumerate().map(async |(place, task)| (place, ask(name, &task).await));
    let mut answers = stream::iter(asked).buffer_unordered(cores());
    while let Some((place, answer)) = answers.next().await {
        read(place, &answer.ok_or(WorkersFailed)?);
    }
    Ok(())
}

async fn ask(name: &str, task: &str) -> Option<String> {
    for idle in [IDLE.with_borrow_mut(Vec::pop), None] {
        let worker = idle.or_else(Worker::start)?;
        if let Some(answer) = worker.ask(name, task).await {
            IDLE.with_borrow_mut(|idle| idle.push(worker));
            DISMISSAL.set(Some(Timeout::new(IDLE_MS, || drop(IDLE.take()))));
            return Some(answer);
        }
    }
    None
}

struct Worker(web_sys::Worker);

impl Worker {
    fn start() -> Option<Self> {
        let script = document().get_element_by_id("worker")?.get_attribute("content")?;
        web_sys::Worker::new(&script).ok().map(Self)
    }

    async fn ask(&self, name: &str, task: &str) -> Option<String> {
        let (reply, mut replies) = mpsc::unbounded();
        let _listeners = ["message", "error"].map(|kind| {
            let reply = reply.clone();
            EventListener::new(&self.0, kind, move |event| {
                let answer = event.dyn_ref::<MessageEvent>().and_then(|it| it.data().as_string());
                _ = reply.send_now(answer);
            })
        });
        let _patience = Timeout::new(PATIENCE_MS, move || _ = reply.send_now(None));
        self.0.post_message(&Array::of2(&name.into(), &task.into())).ok()?;
        replies.next().await?
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}
