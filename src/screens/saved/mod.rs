//! The `Saved data` screen.

mod household;
mod keeping;
mod lists;
mod offline;
mod overview;
mod pairs;
mod preview;

use crate::model::formats::backup::Backup;
use crate::model::text_file::FileError;
use crate::screens::prelude::*;
use crate::store::{ClearReport, Report};

#[component]
pub fn SavedData() -> Html {
    let store = use_store();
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
    html! {
        <Screen step={if chosen.is_some() { "preview" } else { "overview" }}>

            if let Some(backup) = (*chosen).clone() {
                <preview::Preview {backup} on_close={move |()| chosen.set(None)} />
            } else {
                <overview::Overview {on_file} />
            }
        </Screen>
    }
}
