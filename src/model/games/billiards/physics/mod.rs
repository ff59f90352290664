//! What the balls do after a stroke. It knows nothing of players or rules.
//!
//! Between events every ball follows a parabola, so the engine solves for the time of the next
//! event instead of stepping. The same input gives the same bits on every platform.
//!
//! Units are SI and angles are radians. The origin is on the cloth, at the head rail's left corner:
//! `x` runs across the table, `y` towards the foot rail and `z` up. `docs/physics.md` has the models.
//!
//! ```
//! use parlour::model::games::billiards::physics::{Ball, DVec2, Layout, Pocket, Stroke};
//! use parlour::model::games::billiards::physics::{Style, Table, TableSize};
//!
//! let table = Table::new(Style::Pool(TableSize::SevenFoot).equipment());
//! let layout = Layout::from_iter([
//!     (Ball::CUE, DVec2::new(0.5, 0.5)),
//!     (Ball::EIGHT, DVec2::new(0.2, 0.2)),
//! ]);
//! let draw = Stroke { height: -0.4, ..Stroke::level(225_f64.to_radians(), 1.5) };
//!
//! let shot = table.strike(&layout, draw)?;
//! assert!(shot.pocketed().eq([(Ball::EIGHT, Pocket::HeadLeft)]));
//! assert!(shot.state(Ball::CUE, 0.1).is_some_and(|cue| cue.position.x < 0.5));
//! # Ok::<(), parlour::model::games::billiards::physics::ShotError>(())
//! ```

mod ball;
mod contact;
mod cue;
mod earlier;
mod equipment;
mod event;
mod fitted;
mod layout;
mod materials;
mod motion;
mod neighbours;
mod path;
mod predict;
mod schedule;
mod shot;
mod simulation;
mod start;
mod state;
mod stroke;
mod table;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use ball::Ball;
pub(crate) use cue::{CUE_LENGTH, cue_radius};
pub use equipment::{Equipment, NOSE_HEIGHT, RADIUS, Style, TableSize};
pub use event::{Event, EventKind};
pub use glam::{DVec2, DVec3};
pub use layout::Layout;
pub use materials::{GRAVITY, Materials, Rubber};
pub use shot::Shot;
pub use start::ShotError;
pub use state::BallState;
pub use stroke::{Stroke, StrokeError};
pub use table::{Cushion, Hole, Pocket, Table, TableError};
