//! The notices about saving that any screen may show.

mod file_notes;
mod notices;
mod report;

pub use file_notes::{FileTable, ProblemList};
pub use notices::{SavingTrouble, UnreadableWarning, WaitingWarning, all_that_is_read, backup_file, games_file};
pub use report::LastReport;
