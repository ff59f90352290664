//! The `Saved data` screen, and the notices that games show about saving.

mod file_notes;
mod household;
mod keeping;
mod lists;
mod notices;
mod offline;
mod overview;
mod preview;
mod report;

use yew::prelude::*;

pub use file_notes::{FileTable, ProblemList};
pub use notices::{RescueButton, SavingTrouble, UnreadableWarning, WaitingWarning, games_file};
pub use report::LastReport;

use crate::components::Screen;
use crate::model::backup::Backup;
use crate::model::text_file::FileError;
use crate::store::{Part, Report, SavesAction, use_store};

#[component]
pub fn SavedData() -> Html {
    let store = use_store();
    let chosen = use_state(|| None);
    let on_file = store.callback({
        let chosen = chosen.setter();
        move |bytes: Result<Vec<u8>, FileError>| {
            let read =
                bytes.map_err(Into::into).and_then(|it| Backup::from_file(&it)).map(Part::new);
            let refusal = read.as_ref().err().copied().map(Report::BackupRefused);
            chosen.set(read.ok());
            SavesAction::Report(refusal)
        }
    });
    html! {
        <Screen step={if chosen.is_some() { "preview" } else { "overview" }}>
            <SavingTrouble />
            if let Some(backup) = (*chosen).clone() {
                <preview::Preview {backup} on_close={move |()| chosen.set(None)} />
            } else {
                <overview::Overview {on_file} />
            }
        </Screen>
    }
}
