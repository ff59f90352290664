//! Changes to the record of games.

use std::rc::Rc;

use crate::model::games::tictactoe::csv::NotedSheet;
use crate::model::games::tictactoe::{Choices, Counts, Entry, Record, RecordError};
use crate::store::saves::Saves;
use crate::store::{Part, Reduce, Report, SaveRequest, State};

#[derive(Clone)]
pub enum RecordAction {
    Import(Part<NotedSheet>, Part<Choices>),
    Imported(Counts, Part<NotedSheet>),
    /// The game with this id, or all of them.
    Delete(Option<String>),
    /// Games that were just played are in the record, or must wait for this reason.
    Added(Vec<Entry>, Option<RecordError>),
    /// Games that were waiting are in the record now.
    Admitted(Vec<Entry>),
}

impl Saves {
    pub fn record(&self) -> Rc<Record> {
        self.reading(Record::read)
    }
}

impl Reduce for RecordAction {
    fn reduce(self, state: &mut State) {
        let own = &mut state.games.tictactoe;
        match self {
            Self::Import(file, choices) => {
                own.imported = None;
                state.apply(SaveRequest::new(move |vault| {
                    Some(match Record::import_choosing(vault, &file.sheet.games, &choices) {
                        Ok(merge) => Self::Imported(merge.counts(), file.clone()).into(),
                        Err(why) => Report::failure(move |words| {
                            words.get("import-no-room").with("record", why)
                        }),
                    })
                }));
            }
            Self::Imported(counts, file) => own.imported = Some((counts, file)),
            Self::Delete(id) => {
                own.imported = None;
                state.apply(SaveRequest::new(move |vault| {
                    Some(match Record::delete(vault, id.as_deref()) {
                        Ok(()) => Report::success(|words| words.get("record-deleted")),
                        Err(why) => Report::failure(move |words| {
                            words.get("saves-not-deleted").with("storage", why)
                        }),
                    })
                }));
                retry(state);
            }
            Self::Added(entries, refusal) => {
                own.not_recorded = refusal;
                if refusal.is_some() {
                    own.waiting.edit().hold(entries);
                }
            }
            Self::Admitted(entries) => own.waiting.edit().release(&entries),
        }
    }
}

pub(super) fn add(state: &mut State, entries: Vec<Entry>) {
    state.saves.request(SaveRequest::new(move |vault| {
        Some(RecordAction::Added(entries.clone(), Record::add(vault, entries.clone()).err()).into())
    }));
}

pub(super) fn retry(state: &mut State) {
    let waiting = state.games.tictactoe.waiting.clone();
    if !waiting.games().is_empty() {
        state.saves.request(SaveRequest::new(move |vault| {
            Some(RecordAction::Admitted(waiting.retry(vault)).into())
        }));
    }
}
