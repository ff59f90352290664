//! The store as Yew holds it.

use std::ops::Deref;
use std::rc::Rc;

use yew::html::ImplicitClone;
use yew::prelude::*;

use super::{Action, Part, State};
use crate::browser::{clock, entropy};

impl<T> ImplicitClone for Part<T> {}

/// The state as of one render, and the way to change it. Components get it from [`use_store`].
#[derive(Clone)]
pub struct Store {
    state: Rc<State>,
    dispatcher: UseReducerDispatcher<Reducer>,
}

struct Reducer(Rc<State>);

impl Reducible for Reducer {
    /// With the time at which it was dispatched.
    type Action = (Action, i64);

    fn reduce(self: Rc<Self>, (action, now): Self::Action) -> Rc<Self> {
        let mut state = State::clone(&self.0);
        state.now = now;
        state.apply(action);
        Rc::new(Self(Rc::new(state)))
    }
}

/// Makes the store that the app's root provides.
#[hook]
pub fn use_new_store(open: impl FnOnce() -> State) -> Store {
    let reducer = use_reducer(|| Reducer(Rc::new(open())));
    Store { state: reducer.0.clone(), dispatcher: reducer.dispatcher() }
}

#[hook]
#[expect(clippy::expect_used, reason = "the app's root provides it")]
pub fn use_store() -> Store {
    use_context().expect("a store")
}

impl Store {
    pub fn dispatch(&self, action: impl Into<Action>) {
        self.dispatcher.dispatch((action.into(), clock::now()));
    }

    /// A callback that always dispatches `action`.
    pub fn sender(&self, action: impl Into<Action>) -> Callback<()> {
        let action = action.into();
        self.callback(move |()| action.clone())
    }

    /// A callback that dispatches what `make` makes of its input.
    pub fn callback<T, A: Into<Action>>(&self, make: impl Fn(T) -> A + 'static) -> Callback<T> {
        self.try_callback(move |input| Some(make(input)))
    }

    /// A callback that dispatches what `make` makes of a fresh seed.
    pub fn seeded<A: Into<Action>>(&self, make: impl Fn(u64) -> A + 'static) -> Callback<()> {
        self.try_callback(move |()| entropy::seed().map(&make))
    }

    /// As [`Store::callback`], where there may be nothing to dispatch, as when chance could not be drawn.
    pub fn try_callback<T, A: Into<Action>>(
        &self,
        make: impl Fn(T) -> Option<A> + 'static,
    ) -> Callback<T> {
        let dispatcher = self.dispatcher.clone();
        Callback::from(move |input| {
            if let Some(action) = make(input) {
                dispatcher.dispatch((action.into(), clock::now()));
            }
        })
    }
}

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}
