//! How the last change to the saves went.

use yew::prelude::*;

use super::file_notes::{FileTable, ProblemList, unused_parts};
use crate::components::{ErrorNote, SuccessNote};
use crate::model::games::tictactoe::Counts;
use crate::model::games::tictactoe::csv::NotedSheet;
use crate::store::{Report, use_store};
use crate::words::{Message, Words, use_words, verbatim};

#[component]
pub fn LastReport() -> Html {
    let (store, words) = (use_store(), use_words());
    match store.report.as_ref().and_then(|report| sentences(&words, report)) {
        None => Html::default(),
        Some(Err(failure)) => html! { <ErrorNote>{ failure }</ErrorNote> },
        Some(Ok(sentences)) => html! {
            <>
                <SuccessNote>
                    for (index, sentence) in sentences.iter().enumerate() {
                        if index > 0 {
                            { verbatim(" ") }
                        }
                        { sentence }
                    }
                </SuccessNote>
                if let Some(Report::Imported(_, file)) = &store.report {
                    <ProblemList problems={file.sheet.doubts.clone()} />
                    <FileTable {file} />
                }
            </>
        },
    }
}

fn sentences(words: &Words, report: &Report) -> Option<Result<Vec<Message>, Message>> {
    Some(match *report {
        Report::PlayerMoved { .. } | Report::GamesRecorded(_) => return None,
        Report::Imported(counts, ref file) => Ok(import_result(words, counts, file)),
        Report::GamesDeleted => Ok(vec![words.get("record-deleted")]),
        Report::Restored { has_changed: true } => Ok(vec![words.get("restore-done")]),
        Report::Restored { has_changed: false } => Ok(vec![words.get("restore-done-unchanged")]),
        Report::RosterRefused(why) => Err(words.tell(&why)),
        Report::SheetRefused(why) => {
            Err(words.get("import-refused").with("problem", words.tell(&why)))
        }
        Report::NotImported(why) => Err(words.get("import-no-room").with("record", why)),
        Report::NotDeleted(why) => Err(words.get("saves-not-deleted").with("storage", why)),
        Report::BackupRefused(why) => {
            Err(words.get("backup-refused").with("problem", words.tell(&why)))
        }
        Report::NotRestored(why) => Err(words.tell(&why)),
    })
}

fn import_result(words: &Words, counts: Counts, file: &NotedSheet) -> Vec<Message> {
    let details = [
        (words.get("import-updated"), counts.updated),
        (words.get("import-kept"), counts.kept),
        (words.get("import-known"), counts.same),
        (words.get("import-repeated"), counts.repeated),
        (words.get("import-renumbered"), counts.renumbered),
        (words.get("import-doubts"), file.sheet.doubts.len()),
    ];
    let details = details.into_iter().filter(|&(_, games)| games > 0);
    let counts = [(words.get("import-done"), counts.added)].into_iter().chain(details);
    let counts = counts.map(|(sentence, games)| sentence.with("games", games));
    let files =
        (!file.files.is_empty()).then(|| words.get("import-files").with("files", file.files.len()));
    counts.chain(files).chain(unused_parts(words, &file.notes)).collect()
}
