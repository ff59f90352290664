//! What there is to say about a file, apart from its games and players.

use crate::model::games::tictactoe::csv::{CsvError, NotedSheet, Notes, Problem, UnusedColumn};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ProblemsProps {
    pub problems: Vec<Problem>,
}

#[component]
pub fn ProblemList(ProblemsProps { problems }: &ProblemsProps) -> Html {
    let words = use_words();
    let shown = use_state(|| 20);
    html! {
        if !problems.is_empty() {
            <ul class="list">
                for problem in problems.iter().take(*shown) {
                    <li>{ words.tell(problem) }</li>
                }
            </ul>
            <ShowMore shown={*shown} total={problems.len()} on_more={move |more| shown.set(more)} />
        }
    }
}

/// A sentence for each kind of thing in a CSV file that was passed over.
fn unused_parts(words: &Words, notes: &Notes) -> impl Iterator<Item = Message> {
    let name = |UnusedColumn { number, title }: &UnusedColumn| match title.as_str() {
        "" => words.get("import-untitled-column").with("number", *number),
        _ => words.get("import-titled-column").with("title", title.clone()),
    };
    let names: Vec<_> = notes.unused_columns.iter().map(name).collect();
    let columns = if notes.has_more_unused_columns {
        words.get("import-many-unused-columns")
    } else {
        words.get("import-unused-columns").with("count", names.len())
    };
    let columns = words.list(names).map(|names| columns.with("columns", names));
    let titles = words.get("import-title-rows").with("rows", notes.title_rows);
    columns.into_iter().chain((notes.title_rows > 0).then_some(titles))
}

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub file: Part<NotedSheet>,
}

/// What each of several files held, with those that had trouble first.
#[component]
pub fn FileTable(TableProps { file }: &TableProps) -> Html {
    let words = use_words();
    let mut files: Vec<_> = file.files.iter().collect();
    files.sort_by_key(|(_, file)| file.as_ref().is_ok_and(NotedSheet::is_clean));
    let account = |file: &Result<NotedSheet, CsvError>| match file {
        Err(error) => {
            html! { <p class="error">{ words.get("import-file-skipped").with("problem", words.tell(error)) }</p> }
        }
        Ok(NotedSheet { sheet, notes, .. }) => html! {
            <>
                <p>{ words.get("game-count").with("games", sheet.games.len()) }</p>
                if !sheet.problems.is_empty() {
                    <p class="error">{ words.get("import-file-bad-rows").with("rows", sheet.problems.len()) }</p>
                }
                <ProblemList problems={[&sheet.problems[..], &sheet.doubts].concat()} />
                for sentence in unused_parts(&words, notes) {
                    <p class="hint">{ sentence }</p>
                }
            </>
        },
    };
    html! {
        if !files.is_empty() {
            <dl class="files">
                for (name, file) in files {
                    <div><dt translate="no">{ verbatim(name) }</dt><dd>{ account(file) }</dd></div>
                }
            </dl>
        }
    }
}

/// What became of the last file that was imported.
#[component]
pub fn ImportReport() -> Html {
    let (store, words) = (use_store(), use_words());
    let imported = store.games.tictactoe.imported.as_ref().filter(|_| store.report.is_none());
    let Some((counts, file)) = imported else { return Html::default() };
    let details = [
        (words.get("import-updated"), counts.updated),
        (words.get("import-kept"), counts.kept),
        (words.get("import-known"), counts.same),
        (words.get("import-repeated"), counts.repeated),
        (words.get("import-renumbered"), counts.renumbered),
        (words.get("import-doubts"), file.sheet.doubts.len()),
    ];
    let details = details
        .into_iter()
        .filter(|&(_, games)| games > 0)
        .map(|(it, games)| it.with("games", games));
    let files =
        (!file.files.is_empty()).then(|| words.get("import-files").with("files", file.files.len()));
    html! {
        <>
            <SuccessNote>
                { words.get("import-done").with("games", counts.added) }
                for sentence in details.chain(files).chain(unused_parts(&words, &file.notes)) {
                    { verbatim(" ") }{ sentence }
                }
            </SuccessNote>
            <ProblemList problems={file.sheet.doubts.clone()} />
            <FileTable {file} />
        </>
    }
}
