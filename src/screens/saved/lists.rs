//! The overview's lists: unreadable saves and recent names.

use crate::model::household::{Change, Unreadable};
use crate::screens::prelude::*;
use crate::store::SettingsAction;

#[component]
pub fn UnreadableList() -> Html {
    let (store, words) = (use_store(), use_words());
    let discarding = use_state(|| None::<String>);

    let line = |Unreadable { key, error, .. }: &Unreadable| {
        let (discarding, chosen) = (discarding.setter(), key.clone());
        html! {
            <li>
                <bdi translate="no">{ verbatim(key) }</bdi>
                <span class="hint">{ words.get("saved-unreadable-why").with("unreadable", *error) }</span>
                <Button
                    label={words.get("delete-named").with("name", key.clone())}
                    onpress={move |()| discarding.set(Some(chosen.clone()))}
                >
                    { words.get("delete") }
                </Button>
            </li>
        }
    };
    let lines: Vec<_> = store.household.unreadable().map(line).collect();
    html! {
        <>
            if !lines.is_empty() {
                <Card title={words.get("saved-unreadable")}>
                    <p>{ words.get("saved-unreadable-promise") }</p>
                    <ul class="list">{ lines }</ul>
                </Card>
            }
            if let Some(key) = (*discarding).clone() {
                <Confirmation
                    question={words.get("saved-discard-question")}
                    loss={words.get("saved-discard-named-loss").with("key", key.clone())}
                    confirm={words.get("yes-delete")}
                    on_confirm={store.sender(Change::Put(store.household.discarding(&key)))}
                    on_close={move |()| discarding.set(None)}
                />
            }
        </>
    }
}

#[component]
pub fn RecentNames() -> Html {
    let (store, words) = (use_store(), use_words());
    let names = store.settings.names();
    html! {
        <Card title={words.get("recent-names")}>
            if let Some(error) = store.settings.unreadable {
                <p>{ words.get("saved-household-unreadable").with("unreadable", error) }</p>
                <div class="chips">
                    <Button onpress={store.sender(SettingsAction::Reset)}>
                        { words.get("saved-reset-household") }
                    </Button>
                </div>
            } else if names.is_empty() {
                <p class="hint">{ words.get("saved-no-names") }</p>
            } else {
                <p>
                    { words.get("saved-names-offered") }
                    for name in names {
                        { verbatim(" · ") }
                        <PlayerName {name} />
                    }
                </p>
                <div class="chips">
                    <Button onpress={store.sender(SettingsAction::ForgetNames(None))}>
                        { words.get("saved-forget-names") }
                    </Button>
                </div>
            }
        </Card>
    }
}
