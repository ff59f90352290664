//! The saved players, on the `Saved data` screen.

use crate::model::formats::backup::Backup;
use crate::model::games::spock::Profile;
use crate::screens::prelude::*;
use crate::screens::saving::backup_file;

#[component]
pub fn PlayerList() -> Html {
    let (store, words) = (use_store(), use_words());
    let shown = use_state(|| 10);
    let roster = store.saves.roster();
    let players = &roster.players;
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
                <ul class="list">{ for roster.leaders(*shown, words.alphabet()).into_iter().map(line) }</ul>
                <ShowMore shown={*shown} total={players.len()} on_more={move |more| shown.set(more)} />
            }
        </Card>
    }
}
