//! What every screen that changes the household's records must be able to say.

use gloo::file::File;

use crate::browser::files;
use crate::model::formats::backup;
use crate::model::household::Household;
use crate::model::settings::Settings;
use crate::screens::prelude::*;
use crate::store::Report;

pub fn backup_file(stem: &str, household: &Household, settings: Option<Settings>) -> File {
    files::named(stem, "json", "application/json", backup::write(household, settings).as_str())
}

/// How the last task is going or went, with the way to undo it.
#[component]
pub fn LastReport() -> Html {
    let (store, words) = (use_store(), use_words());
    if store.household.has_task() {
        let [done, total] = store
            .household
            .progress
            .map_or([None, None], |it| it.map(|count| Some(count.to_string())));
        return html! { <label class="storing">{ words.get("task-storing") }<progress value={done} max={total} /></label> };
    }
    match store.report.as_ref().map(|Report(tell)| tell(&words)) {
        None => Html::default(),
        Some(Err(failure)) => html! { <ErrorNote>{ failure }</ErrorNote> },
        Some(Ok(success)) => html! {
            <div class="report">
                <SuccessNote>{ success }</SuccessNote>
                if let Some(undo) = store.undo.clone() {
                    <Button symbol="go-back" onpress={store.sender(undo)}>{ words.get("undo") }</Button>
                }
            </div>
        },
    }
}

/// Reports the saves that cannot be opened.
#[component]
pub fn UnreadableWarning() -> Html {
    let (store, words) = (use_store(), use_words());
    let count = store.household.unreadable().count();
    html! {
        if let Some(first) = store.household.unreadable().next() {
            <Warning>
                <p>{ words.get("saves-unreadable").with("saves", count).with("unreadable", first.error) }</p>
                <a class="button" href={Route::Saved.hash()}>{ words.get("saves-details") }</a>
            </Warning>
        }
    }
}
