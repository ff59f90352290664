//! Copies of unfinished games that outlive the tab. They are only a courtesy, so a failure to keep one is not reported.

use std::cell::{Cell, RefCell};

use wasm_bindgen_futures::spawn_local;

use super::database::{Database, while_shown};
use crate::model::StorageError;

const DATABASE: Database = Database { name: "parlour.unfinished", store: "sessions", version: 1 };

thread_local! {
    /// A moving cue changes its game faster than a disk is written, so only the latest text waits.
    static WAITING: RefCell<Vec<(&'static str, Option<String>)>> = RefCell::default();
    static IS_WRITING: Cell<bool> = const { Cell::new(false) };
}

/// Keeps `text` under `key`, or with `None` forgets what is there.
pub fn keep(key: &'static str, text: Option<String>) {
    WAITING.with_borrow_mut(|waiting| {
        waiting.retain(|(older, _)| *older != key);
        waiting.push((key, text));
    });
    if !IS_WRITING.replace(true) {
        spawn_local(async {
            while !WAITING.with_borrow(Vec::is_empty) && flush().await.is_ok() {}
            IS_WRITING.set(false);
        });
    }
}

/// Ends once all that was to be kept or forgotten so far has been.
pub async fn flush() -> Result<(), StorageError> {
    while_shown(async || {
        let (connection, due) = (DATABASE.open().await?, WAITING.with_borrow(Vec::clone));
        let writes: Vec<_> = due.iter().map(|(key, text)| (*key, text.as_deref())).collect();
        connection.visit(true)?.write(&writes, &drop).await?;
        WAITING.with_borrow_mut(|waiting| waiting.retain(|write| !due.contains(write)));
        Ok(())
    })
    .await
}

/// Each key, with what is kept under it.
pub async fn read() -> Result<Vec<(String, String)>, StorageError> {
    while_shown(async || DATABASE.open().await?.visit(false)?.everything().await).await
}
