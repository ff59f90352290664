//! The one store: its [`State`], and the pure [`Action`]s that change it.

mod action;
pub mod by_link;
pub mod games;
#[cfg(target_arch = "wasm32")]
mod handle;
pub mod household;
pub mod navigation;
mod offers;
mod part;
pub mod room;
mod seating;
mod settings;
mod state;
mod task;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use action::{Action, Reduce};
#[cfg(target_arch = "wasm32")]
pub use handle::{Store, use_new_store, use_store};
pub use household::{HouseholdAction, LookBack};
pub use navigation::{Arrive, Journey, Route};
pub use offers::OfferAction;
pub use part::Part;
pub use seating::{NewGame, Replace};
pub use settings::SettingsAction;
pub use state::{LanguageChange, SessionProblem, State};
pub use task::{ClearReport, Report, Restore, Task};
