//! One person's latest results, any of which can be removed.

use super::career::{Props, Rival};
use crate::model::Chair;
use crate::model::household::Change;
use crate::model::results::Entry;
use crate::screens::prelude::*;
use crate::screens::saving::LastReport;
use crate::store::Task;

#[component]
pub fn LatestResults(&Props { person, scope }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let (shown, log) = (use_state(|| 5), store.household.log());
    let seated =
        |entry: &'_ Entry| Some((entry.clone(), entry.people().find(|&(_, id)| id == person)?.0));
    let results = || scope.of(&log).rev().filter(|entry| !entry.is_total).filter_map(seated);
    let line = |(entry, chair): (Entry, Chair)| {
        let detail = words
            .get("result-detail")
            .with("outcome", entry.games(chair).balance())
            .with("game", words.tell(&entry.game))
            .with("when", entry.at.map(|at| words.time(at)).unwrap_or_default());
        let removal =
            Task::change(Change::RemoveResult(entry.id), |words| words.get("result-removed"));
        html! {
            <li key={entry.id.to_string()}>
                <div>
                    if let Some(ranking) = entry.ranking.filter(|it| it.team_size() == 1) {
                        <span class="ranked"><Token symbol="group" />{ words.get("result-place").with("place", ranking.place(chair)).with("count", entry.parties.len()) }</span>
                    } else {
                        for (party, _) in entry.rivals(chair) {
                            <Rival {party} />
                        }
                    }
                    <p class="hint">{ &detail }</p>
                    if entry.has_aids {
                        <p class="hint">{ words.get("aids-were-used") }</p>
                    }
                </div>
                <Button label={words.get("result-remove").with("result", detail)} onpress={store.sender(removal)}>
                    { words.get("people-remove") }
                </Button>
            </li>
        }
    };
    let total = results().count();
    html! {
        if total > 0 || store.report.is_some() {
            <Card title={words.get("results-latest")}>
                <ul class="list latest">{ for results().take(*shown).map(line) }</ul>
                <LastReport />
                <ShowMore shown={*shown} {total} on_more={move |more| shown.set(more)} />
            </Card>
        }
    }
}
