//! The coach's screens: a hint, a rack's review, and the drills.

mod diagram;
mod drills;
mod hint;
mod review;

pub use drills::{DrillTray, Drills, LessonButtons, drill_words, lessons};
pub use hint::CoachSheet;
pub use review::ReviewPage;
