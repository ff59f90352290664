//! The edge of the program: everything that touches the browser beyond drawing.

pub mod address;
pub mod clock;
pub mod database;
pub mod entropy;
pub mod events;
pub mod failure;
pub mod files;
pub mod first_paint;
pub mod fling;
pub mod focus;
pub mod install;
pub mod language;
pub mod offline;
pub mod peer;
pub mod presses;
pub mod share;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod unfinished;
pub mod wake_lock;
pub mod webgl;
pub mod workers;
