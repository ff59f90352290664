//! Work that is too slow for the page. A search cuts it into tasks, and a crew carries them out.
//!
//! How the work is cut never depends on the crew, so every crew comes to the same result.

use std::convert::Infallible;
use std::pin::pin;

use futures_util::FutureExt;
use futures_util::future::{Either, select};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A piece of work that holds all it needs. A game names its own in the list of games.
pub trait Task: Serialize + DeserializeOwned + Send {
    /// What a worker knows it by.
    const NAME: &str;
    type Answer: Serialize + DeserializeOwned + Send;

    fn run(self) -> Self::Answer;
}

pub trait Crew {
    type Failure;

    /// The answers are in the order of the tasks.
    fn share<T: Task>(
        &self,
        tasks: Vec<T>,
    ) -> impl Future<Output = Result<Vec<T::Answer>, Self::Failure>>;
}

/// The calling thread.
#[derive(Clone, Copy, Debug)]
pub struct Alone;

impl Crew for Alone {
    type Failure = Infallible;

    async fn share<T: Task>(&self, tasks: Vec<T>) -> Result<Vec<T::Answer>, Infallible> {
        Ok(tasks.into_iter().map(T::run).collect())
    }
}

/// The result of `work` whose crew neither waits nor fails, as [`Alone`] does not.
pub fn at_once<T: Default>(work: impl Future<Output = Result<T, Infallible>>) -> T {
    work.now_or_never().and_then(Result::ok).unwrap_or_default()
}

/// The result of `work`, unless the `alarm` comes first.
pub async fn until<T>(alarm: impl Future + Unpin, work: impl Future<Output = T>) -> Option<T> {
    match select(alarm, pin!(work)).await {
        Either::Left(_) => None,
        Either::Right((done, _)) => Some(done),
    }
}
