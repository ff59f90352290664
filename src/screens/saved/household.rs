//! The people, results and evenings on the `Saved data` screen.

use crate::screens::prelude::*;
use crate::model::formats::backup::Backup;
use crate::model::household::{Additions, Change};

#[component]
pub fn HouseholdCard() -> Html {
    let (store, words) = (use_store(), use_words());
    let (is_asking, open, on_close) = use_opening();
    let household = &store.household;
    let counts = words.get("saved-family-counts").with("people", household.people.all().len());
    html! {
        <Card title={words.get("saved-family")}>
            <p>{ counts.with("results", household.logged).with("evenings", household.podiums.len()) }</p>
            <p class="hint">{ words.get("saved-tab-only") }</p>
            if household.logged > 0 {
                <div class="chips"><Button onpress={open}>{ words.get("saved-clear-log") }</Button></div>
            }
            if is_asking {
                <Confirmation
                    question={words.get("saved-clear-log-question")}
                    loss={words.get("saved-clear-log-loss")}
                    confirm={words.get("yes-delete")}
                    on_confirm={store.sender(Change::ClearLog)}
                    {on_close}
                />
            }
        </Card>
    }
}

/// What restoring does beyond the games' saves.
pub struct Outlook {
    pub lines: Vec<Message>,
    pub changes_nothing: bool,
    pub obstacle: Option<Message>,
}

impl Outlook {
    pub fn new(state: &State, words: &Words, backup: &Backup) -> Self {
        let additions = state.household.preview(&backup.household_for(&state.household));
        let obstacle = additions.as_ref().err().map(|refusal| words.tell(refusal));
        let additions @ Additions { people, renamed, bettered, left_out, results, evenings } =
            additions.unwrap_or_default();
        let counts = [
            (words.get("restore-people-added"), people),
            (words.get("restore-people-renamed"), renamed),
            (words.get("restore-people-bettered"), bettered),
            (words.get("restore-people-left-out"), left_out),
            (words.get("restore-results-added"), results),
            (words.get("restore-evenings-added"), evenings),
        ];
        let lines = counts.into_iter().filter(|&(_, count)| count > 0);
        let mut lines: Vec<_> = lines.map(|(line, count)| line.with("count", count)).collect();
        let sets = backup.settings().is_some_and(|settings| settings != state.settings.portable());
        lines.extend(sets.then(|| words.get("restore-settings")));
        Self {
            lines,
            changes_nothing: additions.is_nothing() && !sets && obstacle.is_none(),
            obstacle,
        }
    }
}
