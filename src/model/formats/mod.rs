//! The forms that a tab stores and a backup has, and the readers of those that earlier releases
//! wrote. See `docs/saved-data.md`.

mod arena;
pub mod backup;
mod billiards;
pub mod earlier;
mod hands;
mod room;
mod session;
mod tictactoe;

pub(super) use room::earlier_room;
pub use session::{Session, variant_in};
