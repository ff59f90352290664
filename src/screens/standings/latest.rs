//! One person's latest results, any of which can be removed.

use super::career::{Props, Rival};
use crate::model::household::Change;
use crate::model::results::Entry;
use crate::screens::prelude::*;
use crate::screens::saving::LastReport;
use crate::store::Task;

#[component]
pub fn LatestResults(&Props { person, scope }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let (shown, log) = (use_state(|| 5), store.household.log());
    let seated = |entry: &'_ Entry| Some((*entry, entry.people().find(|&(_, id)| id == person)?.0));
    let results = || scope.of(&log).rev().filter(|entry| !entry.is_total).filter_map(seated);
    let line = |(entry, seat): (Entry, Seat)| {
        let detail = words
            .get("result-detail")
            .with("outcome", entry.score.seen_from(seat).balance())
            .with("game", words.tell(&entry.game))
            .with("when", entry.at.map(|at| words.time(at)).unwrap_or_default());
        let removal =
            Task::change(Change::RemoveResult(entry.id), |words| words.get("result-removed"));
        html! {
            <li key={entry.id.to_string()}>
                <div><Rival party={entry.parties[seat.other()]} /><p class="hint">{ &detail }</p></div>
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
