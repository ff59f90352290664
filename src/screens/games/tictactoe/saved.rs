//! The record, as the `Saved data` screen has it, and as a file.

use gloo::file::File;

use crate::browser::files;
use crate::model::games::tictactoe::{Entry, Record, csv};
use crate::screens::prelude::*;

pub fn games_file(stem: &str, games: &[Entry]) -> File {
    files::named(stem, "csv", "text/csv", csv::write(games).as_str())
}

#[component]
pub fn RecordCard() -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        <Card title={words.get("tictactoe-title")}>
            <p>{ words.get("saved-games").with("games", Record::count(&store.household)) }</p>
            <WaitingWarning />
        </Card>
    }
}

/// Warns of the games for which the record has no room, and offers them as a file.
#[component]
pub fn WaitingWarning() -> Html {
    let (store, words) = (use_store(), use_words());
    let games = store.games.tictactoe.waiting_games().len();
    let file = move |()| games_file("tic-tac-toe-unsaved", store.games.tictactoe.waiting_games());
    html! {
        if games > 0 {
            <Warning>
                <p>{ words.get("record-waiting").with("games", games) }</p>
                <DownloadButton {file}>{ words.get("record-download-waiting").with("games", games) }</DownloadButton>
            </Warning>
        }
    }
}
