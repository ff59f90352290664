//! The overview's lists: players, unreadable saves and recent names.

use yew::prelude::*;

use crate::screens::saving::backup_file;
use crate::components::{Button, Card, Confirmation, DownloadButton, PlayerName, ShowMore};
use crate::model::backup::Backup;
use crate::model::games::spock::Profile;
use crate::model::household::Change;
use crate::model::saved::Unreadable;
use crate::store::{SaveRequest, SettingsAction, use_store};
use crate::words::{use_words, verbatim};

#[component]
pub fn PlayerList() -> Html {
    let (store, words) = (use_store(), use_words());
    let shown = use_state(|| 10);
    let players = &store.saves.roster().players;
    let line = |profile: &Profile| {
        let (name, saved) = (profile.name(), profile.clone());
        let file = move |()| backup_file(saved.name().as_str(), &Backup::of_player(saved.clone()));
        html! {
            <li>
                <strong><PlayerName name={name.clone()} /></strong>
                <span class="hint">{ words.get("round-count").with("rounds", profile.rounds().total()) }</span>
                <DownloadButton label={words.get("saved-download-named").with("name", name)} {file}>
                    { words.get("saved-download") }
                </DownloadButton>
            </li>
        }
    };
    html! {
        <Card title={words.get("saved-players")}>
            if players.is_empty() {
                <p class="hint">{ words.get("spock-nobody") }</p>
            } else {
                <ul class="list">{ for store.saves.roster().leaders(*shown, words.alphabet()).into_iter().map(line) }</ul>
                <ShowMore shown={*shown} total={players.len()} on_more={move |more| shown.set(more)} />
            }
        </Card>
    }
}

#[component]
pub fn UnreadableList() -> Html {
    let (store, words) = (use_store(), use_words());
    let discarding = use_state(|| None::<String>);
    let (roster, record) = (store.saves.roster(), store.saves.record());
    let line = |Unreadable { key, error }: &Unreadable| {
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
    let of_household =
        store.household.reading().unreadable.iter().map(|(unreadable, _)| unreadable);
    let lines: Vec<_> = roster
        .unreadable
        .iter()
        .chain(&record.unreadable)
        .chain(of_household.clone())
        .map(line)
        .collect();
    let discard = |key: String| {
        if of_household.clone().any(|it| it.key == key) {
            store.sender(Change::Discard(key))
        } else {
            store.sender(SaveRequest::Discard(key))
        }
    };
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
                    on_confirm={discard(key)}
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
