//! What nearly every screen is made of.

pub use yew::html::ChildrenProps;
pub use yew::prelude::*;

pub use crate::components::*;
pub use crate::model::games::{GameId, Variant};
pub use crate::model::results::Side;
pub use crate::model::{Name, Outcome, Seat, Tally};
pub use crate::store::{Journey, Part, Route, State, Store, use_store};
pub use crate::words::{Message, Words, use_words, verbatim};
