//! The `Saved data` screen, and the notices that games show about saving.

mod family;
mod file_notes;
mod keeping;
mod lists;
mod notices;
mod offline;
mod overview;
mod preview;
mod report;

use yew::prelude::*;

pub use file_notes::{EncodingWarning, FileTable, ProblemList};
pub use notices::{RescueButton, SavingTrouble, UnreadableWarning, WaitingWarning, games_file};
pub use report::LastReport;

use crate::components::Screen;
use crate::model::backup::Backup;
use crate::model::text_file::{FileError, NotUnicode};
use crate::store::{Part, Report, SavesAction, use_store};

#[component]
pub fn SavedData() -> Html {
    let store = use_store();
    let chosen = use_state(|| None);
    let on_file = store.callback({
        let chosen = chosen.setter();
        move |bytes: Result<Vec<u8>, FileError>| {
            let read = bytes.map_err(Into::into).and_then(|bytes| {
                let backup = Backup::from_file(&bytes)?;
                let guess = NotUnicode::find(&bytes, backup.names());
                Ok((Part::new(backup), guess))
            });
            let refusal = read.as_ref().err().copied().map(Report::BackupRefused);
            chosen.set(read.ok());
            SavesAction::Report(refusal)
        }
    });
    html! {
        <Screen step={if chosen.is_some() { "preview" } else { "overview" }}>
            <SavingTrouble />
            if let Some((backup, guess)) = (*chosen).clone() {
                <preview::Preview {backup} {guess} on_close={move |()| chosen.set(None)} />
            } else {
                <overview::Overview {on_file} />
            }
        </Screen>
    }
}
