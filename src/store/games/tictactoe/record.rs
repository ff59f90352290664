//! Changes to the record of games.

use crate::model::games::tictactoe::csv::NotedSheet;
use crate::model::games::tictactoe::{Choices, Counts, Entry, Record};
use crate::model::household::Change;
use crate::store::{Part, Reduce, Report, State, Task};

#[derive(Clone)]
pub enum RecordAction {
    Import(Part<NotedSheet>, Part<Choices>),
    Imported(Counts, Part<NotedSheet>),
    /// The game with this id, or all of them.
    Delete(Option<String>),
}

impl Reduce for RecordAction {
    fn reduce(self, state: &mut State) {
        match self {
            Self::Import(file, choices) => state.apply(Task::new(move |household| {
                match Record::import(household, &file.sheet.games, &choices) {
                    Ok(merge) => Self::Imported(merge.counts(), file.clone()).into(),
                    Err(_) => Report::failure(|words| words.get("import-no-room")),
                }
            })),
            Self::Imported(counts, file) => {
                return state.games.tictactoe.imported = Some((counts, file));
            }
            Self::Delete(id) => state.apply(Task::new(move |household| {
                Record::delete(household, id.as_deref());
                Report::success(|words| words.get("record-deleted"))
            })),
        }
        state.games.tictactoe.imported = None;
    }
}

pub(super) fn add(state: &mut State, entries: Vec<Entry>) {
    let puts = Record::adding(&state.household, &entries);
    state.games.tictactoe.is_unrecorded = puts.is_err();
    match puts {
        Ok(puts) => state.change_household(Change::Put(puts)),
        Err(_) => state.games.tictactoe.waiting.edit().hold(entries),
    }
}

pub(super) fn retry(state: &mut State) {
    if !state.games.tictactoe.waiting_games().is_empty() {
        let released = state.games.tictactoe.waiting.edit().release(&state.household);
        add(state, released);
    }
}
