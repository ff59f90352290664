//! What every game that saves must be able to say and offer.

use gloo::file::File;

use crate::screens::prelude::*;
use crate::store::{Report};
use crate::browser::files;
use crate::model::formats::backup::Backup;
use crate::model::saved::Unreadable;

pub fn backup_file(stem: &str, backup: &Backup) -> File {
    files::named(stem, "json", "application/json", backup.to_json().as_str())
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
            <Warning>
                <p>{ words.tell(&trouble) }</p>
                <DownloadButton file={all_that_is_read(&store)}>{ words.get("saves-download-copy") }</DownloadButton>
            </Warning>
        }
    }
}

/// How the last change to the saves went.
#[component]
pub fn LastReport() -> Html {
    let (store, words) = (use_store(), use_words());
    match store.report.as_ref().map(|Report(tell)| tell(&words)) {
        None => Html::default(),
        Some(Ok(success)) => html! { <SuccessNote>{ success }</SuccessNote> },
        Some(Err(failure)) => html! { <ErrorNote>{ failure }</ErrorNote> },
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
