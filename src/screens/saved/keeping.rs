//! Keeping the saves from being lost: by a backup, and by installing.

use super::overview::Props;
use crate::browser::clock::{self, Day};
use crate::browser::files::Chosen;
use crate::browser::install;
use crate::browser::storage::ask_to_persist;
use crate::model::formats::backup;
use crate::screens::prelude::*;
use crate::screens::saving::{LastReport, backup_file};
use crate::store::SettingsAction;

#[component]
pub fn Keeping(Props { on_file }: &Props) -> Html {
    let words = use_words();
    let is_persistent = use_state_eq(|| false);
    use_effect_with(is_persistent.setter(), |answer| {
        let answer = answer.clone();
        yew::platform::spawn_local(async move { answer.set(ask_to_persist().await) });
    });
    html! {
        <>
            <Card title={words.get("saved-backup")}>
                <p>{ if *is_persistent { words.get("saved-persistent") } else { words.get("saved-evictable") } }</p>
                <LastBackup />
                <BackupButtons {on_file} />
                <LastReport />
            </Card>
            if !*is_persistent && !install::is_installed() {
                <Installing />
            }
        </>
    }
}

#[component]
fn LastBackup() -> Html {
    let (store, words, today) = (use_store(), use_words(), clock::use_today());
    let age = match store.settings.backed_up_at {
        None => words.get("saved-no-backup"),
        Some(time) => {
            let age = words.days_ago(today.days_since(Day::of(time)));
            words.get("saved-last-backup").with("age", age).with("day", words.day(time))
        }
    };
    html! { <p><strong>{ age }</strong></p> }
}

#[component]
fn BackupButtons(Props { on_file }: &Props) -> Html {
    let (store, words, on_file) = (use_store(), use_words(), on_file.clone());
    let on_files =
        move |files: Vec<Chosen>| files.into_iter().for_each(|(_, text)| on_file.emit(text));
    // Its name says so if it is only a part.
    let (household, settings) = (store.household.clone(), store.settings.portable());
    let file = move |()| {
        backup_file(
            if household.is_whole() { "backup" } else { "partial-copy" },
            &household,
            Some(settings),
        )
    };
    html! {
        if let Some(why) = store.household.unread {
            <p class="error">{ words.get("saved-partial").with("storage", why) }</p>
            <div class="actions"><DownloadButton {file}>{ words.get("saved-download-part") }</DownloadButton></div>
        } else {
            <div class="actions">
                <DownloadButton
                    look={Look::Primary}
                    {file}
                    is_idle={!store.household.is_read}
                    share={words.get("saved-share-everything")}
                    on_taken={store.sender(SettingsAction::BackedUp)}
                >
                    { words.get("saved-download-everything") }
                </DownloadButton>
                <FileButton {on_files} limit={backup::LIMIT}>{ words.get("saved-restore") }</FileButton>
                <Button onpress={store.sender(Journey::To(Route::Transfer(String::new())))}>{ words.get("transfer-title") }</Button>
            </div>
        }
    }
}

/// A browser that has an install button of its own shares its storage with the app.
#[component]
fn Installing() -> Html {
    let (words, prompt) = (use_words(), install::use_prompt());
    html! {
        <Card title={words.get("install-title")}>
            if let Some(onpress) = prompt {
                <p>{ words.get("install-shares") }</p>
                <div class="chips"><Button {onpress}>{ words.get("install") }</Button></div>
            } else {
                <p>{ words.get("install-apart") }</p>
                <ol class="steps">
                    <li>{ words.get("install-step-download") }</li>
                    <li>{ words.get("install-step-add") }</li>
                    <li>{ words.get("install-step-restore") }</li>
                </ol>
            }
        </Card>
    }
}
