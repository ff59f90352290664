//! Everyone's results in the analysis, and taking its tables away.

use gloo::utils::window;

use crate::browser::files;
use crate::model::games::tictactoe::class::{Findings, export};
use crate::screens::prelude::*;

/// Enough for a school's classes to print without another tap.
const FIRST_SHOWN: usize = 200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub findings: Part<Findings>,
}

#[component]
pub fn People(Props { findings }: &Props) -> Html {
    let words = use_words();
    let shown = use_state(|| FIRST_SHOWN);
    let columns = vec![
        words.get("analysis-name"),
        words.get("tictactoe-won"),
        words.get("tictactoe-lost"),
        words.get("tictactoe-tied"),
    ];
    let row = |(name, Tally { won, lost, tied }): &(Name, Tally)| Row {
        name: html! { <PlayerName name={name.clone()} /> },
        cells: [won, lost, tied].map(verbatim).into(),
    };
    let everyone = use_memo((findings.clone(), words.clone()), |(findings, words)| {
        let (mut people, alphabet) = (findings.people.clone(), words.alphabet());
        for level in people
            .chunk_by_mut(|(_, one), (_, other)| (one.won, one.lost) == (other.won, other.lost))
        {
            level.sort_by(|(one, _), (other, _)| alphabet(one, other));
        }
        people
    });
    let count = *shown;
    let rows = move |_| everyone.iter().take(count).map(row).collect();
    html! {
        if !findings.people.is_empty() {
            <Card title={words.get("analysis-people")}>
                <p class="hint">{ words.get("analysis-people-scope") }</p>
                <StatsTable label={words.get("analysis-people")} {columns} {rows} />
                <ShowMore shown={count} total={findings.people.len()} on_more={move |more| shown.set(more)} />
            </Card>
        }
    }
}

#[component]
pub fn Exports(Props { findings }: &Props) -> Html {
    let words = use_words();
    let file = |table: &'static str, write: fn(&Findings) -> String| {
        let findings = findings.clone();
        move |()| {
            files::named(
                &format!("tic-tac-toe-{table}"),
                "csv",
                "text/csv",
                write(&findings).as_str(),
            )
        }
    };
    html! {
        <div class="chips exports">
            <DownloadButton file={file("people", export::people)}>{ words.get("analysis-export-people") }</DownloadButton>
            <DownloadButton file={file("moves", export::moves)}>{ words.get("analysis-export-moves") }</DownloadButton>
            <DownloadButton file={file("openings", export::openings)}>{ words.get("analysis-export-openings") }</DownloadButton>
            <Button onpress={|()| _ = window().print()}>{ words.get("analysis-print") }</Button>
        </div>
    }
}
