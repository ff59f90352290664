//! Whatever can happen.

use std::rc::Rc;

use super::State;

/// Each part of the store has its own enum of actions, and says here what they do.
///
/// No one enum lists them all, so a game's reducer is downloaded only with its screens.
pub trait Reduce: Clone + 'static {
    fn reduce(self, state: &mut State);
}

/// Any of those actions.
#[derive(Clone)]
pub struct Action(Rc<dyn Fn(&mut State)>);

impl<A: Reduce> From<A> for Action {
    fn from(action: A) -> Self {
        Self(Rc::new(move |state| action.clone().reduce(state)))
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl State {
    pub fn apply(&mut self, action: impl Into<Action>) {
        (action.into().0)(self);
    }
}
