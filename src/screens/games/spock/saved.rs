//! The saved players, on the `Saved data` screen.

use crate::model::games::spock::{Profile, Roster};
use crate::model::household::Household;
use crate::screens::prelude::*;
use crate::screens::saving::backup_file;

#[component]
pub fn PlayerList() -> Html {
    let (store, words) = (use_store(), use_words());
    let shown = use_state(|| 10);
    let roster = Roster::of(&store.household);
    let players = &roster.players;
    let line = |profile: &Profile| {
        let (name, household) = (&profile.name, store.household.clone());
        let player = household.people.player(name)?.clone();
        let file = move |()| {
            backup_file(
                player.name.as_str(),
                &Household::of(Roster::save_of(&household, &player)),
                None,
            )
        };
        Some(html! {
            <li>
                <strong><PlayerName name={name.clone()} /></strong>
                <span class="hint">{ words.get("round-count").with("rounds", profile.rounds.total()) }</span>
                <DownloadButton label={words.get("saved-download-named").with("name", name)} {file}>
                    { words.get("saved-download") }
                </DownloadButton>
            </li>
        })
    };
    html! {
        <Card title={words.get("saved-players")}>
            if players.is_empty() {
                <p class="hint">{ words.get("spock-nobody") }</p>
            } else {
                <ul class="list">{ for roster.leaders(*shown, words.alphabet()).into_iter().filter_map(line) }</ul>
                <ShowMore shown={*shown} total={players.len()} on_more={move |more| shown.set(more)} />
            }
        </Card>
    }
}
