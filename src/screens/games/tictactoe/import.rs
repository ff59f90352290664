//! Bringing a CSV file into the record.

use super::differences::Differences;
use super::file_notes::{FileTable, ProblemList};
use crate::browser::files::Chosen;
use crate::model::games::tictactoe::csv::{self, NotedSheet};
use crate::model::games::tictactoe::{Choice, Choices, Difference, Merge, Record};
use crate::screens::prelude::*;
use crate::store::games::tictactoe::RecordAction;
use crate::store::{Action, ClearReport, Report};

/// A file is imported at once, unless there is something about it for the player to decide.
///
/// Returns the file that is waiting, the callback that takes a file, and the one that drops it.
#[hook]
pub fn use_import() -> (Option<Part<NotedSheet>>, Callback<Vec<Chosen>>, Callback<()>) {
    let store = use_store();
    let waiting = use_state(|| None);
    let (set_waiting, household) = (waiting.setter(), store.household.clone());
    let on_files = store.callback(move |files| match NotedSheet::read_all(files).map(Part::new) {
        Ok(file) if file.is_clean() && differences(&Record::of(&household), &file).is_empty() => {
            Action::from(RecordAction::Import(file, Part::default()))
        }
        Ok(file) => {
            set_waiting.set(Some(file));
            ClearReport.into()
        }
        Err(error) => Report::failure(move |words| {
            words.get("import-refused").with("problem", words.tell(&error))
        }),
    });
    ((*waiting).clone(), on_files, Callback::from(move |()| waiting.set(None)))
}

fn differences(record: &Record, file: &NotedSheet) -> Vec<Difference> {
    Merge::plan(&record.games, &file.sheet.games, &Choices::default()).differences
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub file: Part<NotedSheet>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Review(Props { file, on_close }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let differences = use_state(|| Part::new(differences(&Record::of(&store.household), file)));
    let chosen = use_state(|| Part::new(Choices::suggested(&differences, Choice::Update)));
    let (choices, on_choose) = ((*chosen).clone(), move |choices| chosen.set(Part::new(choices)));
    let import = store.sender(RecordAction::Import(file.clone(), choices.clone()));
    let csv::Sheet { games, problems, .. } = &file.sheet;

    let heading = match (problems.len(), differences.len()) {
        (0, 0) if !file.files.is_empty() => words.get("import-check-files"),
        (0, games) => words.get("import-differences").with("games", games),
        (rows, _) => words.get("import-bad-rows").with("rows", rows),
    };
    let (lead, go_on) = if problems.is_empty() {
        (words.get("import-undecided"), words.get("import"))
    } else {
        (words.get("import-waiting"), words.get("import-the-rest").with("games", games.len()))
    };
    html! {
        <div class="page review">
            <Heading>{ heading }</Heading>
            <p class="lead">{ lead }</p>
            if !problems.is_empty() {
                <Card title={words.get("import-problems")}><ProblemList problems={problems.clone()} /></Card>
            }
            if !file.files.is_empty() {
                <div class="card"><FileTable {file} /></div>
            }
            <Differences differences={(*differences).clone()} {choices} {on_choose} />
            <p class="hint">{ words.get("import-zone") }</p>
            <div class="actions go-on">
                if !games.is_empty() {
                    <Button look={Look::Primary} onpress={on_close.reform(move |()| import.emit(()))}>{ go_on }</Button>
                }
                <Button onpress={on_close}>{ words.get("cancel") }</Button>
            </div>
        </div>
    }
}
