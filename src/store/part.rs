//! A piece of the state that is copied only when it changes.

use std::ops::Deref;
use std::rc::Rc;

/// It compares by pointer, so an effect or a component can tell cheaply whether it has changed.
#[derive(Debug, Default)]
pub struct Part<T>(Rc<T>);

impl<T> Part<T> {
    pub fn new(value: T) -> Self {
        Self(Rc::new(value))
    }
}

impl<T: Clone> Part<T> {
    /// A copy of its own to change. Earlier states keep theirs.
    pub fn edit(&mut self) -> &mut T {
        Rc::make_mut(&mut self.0)
    }
}

impl<T> Clone for Part<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Deref for Part<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> PartialEq for Part<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
