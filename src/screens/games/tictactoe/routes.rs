//! The addresses of the record, and of a replay in it.

use crate::model::games::GameId;
use crate::model::games::tictactoe::{Entry, Record};
use crate::model::query;
use crate::store::Route;

const REPLAY: &str = "record/replay";

pub fn record() -> Route {
    Route::page_of(GameId::TicTacToe, "record")
}

pub fn replay(entry: &Entry) -> Route {
    let id = query::encode(&entry.id);
    Route::page_of(GameId::TicTacToe, REPLAY).with_query(format!("game={id}"))
}

/// The game that `route` replays, unless it is no longer in the record.
pub fn replayed<'a>(route: &Route, record: &'a Record) -> Option<&'a Entry> {
    let id = query::find(route.query(), "game").filter(|_| route.page() == REPLAY)?;
    record.games.iter().find(|entry| entry.id == id)
}
