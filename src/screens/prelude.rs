//! What nearly every screen is made of.

pub use yew::html::ChildrenProps;
pub use yew::prelude::*;

pub use crate::components::*;
pub use crate::model::games::{GameId, Variant};
pub use crate::model::name::Name;
pub use crate::model::seat::Seat;
pub use crate::store::{Journey, Part, Route, State, Store, use_store};
pub use crate::words::{Message, Words, use_words, verbatim};
