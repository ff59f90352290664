//! The people, results and evenings on the `Saved data` screen.

use crate::model::household::Change;
use crate::screens::prelude::*;
use crate::store::Task;

#[component]
pub fn HouseholdCard() -> Html {
    let (store, words) = (use_store(), use_words());
    let (is_asking, open, on_close) = use_opening();
    let household = &store.household;
    let counts = words.get("saved-family-counts").with("people", household.people.all().len());
    html! {
        <Card title={words.get("saved-family")}>
            <p>{ counts.with("results", household.log().len()).with("evenings", household.podiums().len()) }</p>
            <p class="hint">{ words.get("saved-tab-only") }</p>
            if household.logged() > 0 {
                <div class="chips"><Button onpress={open}>{ words.get("saved-clear-log") }</Button></div>
            }
            if is_asking {
                <Confirmation
                    question={words.get("saved-clear-log-question")}
                    loss={words.get("saved-clear-log-loss")}
                    confirm={words.get("yes-delete")}
                    on_confirm={store.sender(Task::change(Change::ClearLog, |words| words.get("saved-cleared-log")))}
                    {on_close}
                />
            }
        </Card>
    }
}
