//! The rules of every game, in pure Rust: no browser, clock or entropy.
//!
//! Chance and ids arrive inside actions, so any game replays exactly. A refused action changes nothing.

pub mod aids;
pub mod any_game;
pub(crate) mod by_link;
pub(crate) mod calendar;
pub mod chair;
pub(crate) mod checksum;
pub mod choice;
pub mod dice;
pub mod evening;
pub mod formats;
pub mod game;
pub mod games;
pub mod hand;
pub mod household;
pub(crate) mod json;
pub mod learner;
pub mod level;
pub mod lineup;
pub mod lobby;
pub mod matches;
pub mod name;
pub mod network;
pub mod people;
pub(crate) mod query;
pub mod records;
pub mod results;
pub mod room;
pub mod saved;
pub mod seat;
pub mod seating;
pub mod settings;
pub mod several;
pub(crate) mod sound;
mod spreadsheet;
pub mod storage;
pub mod tally;
pub mod text_file;
pub mod transfer;
pub(crate) mod vocabulary;
pub mod way;
pub mod work;
