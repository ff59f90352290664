//! What every game that saves must be able to say and offer.

use gloo::file::File;
use yew::prelude::*;

use crate::browser::files;
use crate::components::{DownloadButton, Warning};
use crate::model::backup::Backup;
use crate::model::games::tictactoe::{Entry, csv};
use crate::model::saved::Unreadable;
use crate::store::{Route, Store, use_store};
use crate::words::use_words;

pub fn backup_file(stem: &str, backup: &Backup) -> File {
    files::named(stem, "json", "application/json", backup.to_json().as_str())
}

pub fn games_file(stem: &str, games: &[Entry]) -> File {
    files::named(stem, "csv", "text/csv", csv::write(games).as_str())
}

/// Without the whole log, its name says that it is only a part.
pub fn all_that_is_read(store: &Store) -> Callback<(), File> {
    let store = store.clone();
    Callback::from(move |()| {
        let (household, mut backup) =
            (&store.household, Backup::of_everything(store.saves.vault()));
        if household.whole_log().is_some() || household.unread.is_some() {
            backup = backup.with_household(household.reading(), store.settings.portable());
        }
        backup_file(
            if household.whole_log().is_some() { "backup" } else { "partial-copy" },
            &backup,
        )
    })
}

/// Warns, while it is true, that something is not being saved.
#[component]
pub fn SavingTrouble() -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        if let Some(trouble) = store.saves.vault().trouble() {
            <Warning><p>{ words.tell(&trouble) }</p><RescueButton /></Warning>
        }
    }
}

/// Warns of the tic-tac-toe games for which the record has no room, and offers them as a file.
#[component]
pub fn WaitingWarning() -> Html {
    let (store, words) = (use_store(), use_words());
    let (saves, games) = (store.saves.clone(), store.saves.waiting_games().len());
    let file = move |()| games_file("tic-tac-toe-unsaved", saves.waiting_games());
    html! {
        if games > 0 {
            <Warning>
                <p>{ words.get("record-waiting").with("games", games) }</p>
                <DownloadButton {file}>{ words.get("record-download-waiting").with("games", games) }</DownloadButton>
            </Warning>
        }
    }
}

/// Downloads the saves together with what could not be added to them.
#[component]
fn RescueButton() -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        if store.saves.vault().trouble().is_some() {
            <DownloadButton file={all_that_is_read(&store)}>{ words.get("saves-download-copy") }</DownloadButton>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct UnreadableProps {
    pub saves: Vec<Unreadable>,
}

/// Reports the saves that cannot be opened.
#[component]
pub fn UnreadableWarning(UnreadableProps { saves }: &UnreadableProps) -> Html {
    let words = use_words();
    html! {
        if let Some(first) = saves.first() {
            <Warning>
                <p>{ words.get("saves-unreadable").with("saves", saves.len()).with("unreadable", first.error) }</p>
                <a class="button" href={Route::Saved.hash()}>{ words.get("saves-details") }</a>
            </Warning>
        }
    }
}
