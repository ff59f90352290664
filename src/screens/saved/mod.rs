//! The `Saved data` screen.

mod household;
mod keeping;
mod lists;
mod offline;
mod overview;
mod pairs;
mod preview;
mod transfer;

use crate::model::formats::backup::Backup;
use crate::model::text_file::FileError;
use crate::screens::prelude::*;
use crate::store::{ClearReport, Report, Restore};

pub fn screen(route: &Route) -> Html {
    match route {
        Route::Transfer(query) => html! { <transfer::TransferScreen key={query.clone()} /> },
        _ => html! { <SavedData /> },
    }
}

#[component]
fn SavedData() -> Html {
    let (store, words) = (use_store(), use_words());
    let chosen = use_state(|| None);
    let on_file = store.callback({
        let chosen = chosen.setter();
        move |text: Result<String, FileError>| {
            let read = text.map_err(Into::into).and_then(|it| Backup::from_text(&it));
            chosen.set(read.clone().ok());
            match read {
                Ok(_) => ClearReport.into(),
                Err(why) => Report::failure(move |words| {
                    words.get("backup-refused").with("problem", words.tell(&why))
                }),
            }
        }
    });
    let on_cancel = use_callback(chosen.setter(), |(), chosen| chosen.set(None));
    let on_accept = store.callback({
        let close = on_cancel.clone();
        move |restore: Restore| {
            close.emit(());
            restore
        }
    });
    html! {
        <Screen step={if chosen.is_some() { "preview" } else { "overview" }}>
            if let Some(backup) = (*chosen).clone() {
                <preview::Preview question={words.get("restore-question")} accept={words.get("restore")} {backup} {on_accept} {on_cancel} />
            } else {
                <overview::Overview {on_file} />
            }
        </Screen>
    }
}
