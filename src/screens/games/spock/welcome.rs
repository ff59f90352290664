//! Asking who is playing.

use crate::model::games::spock::{Action, NAME_RULE, Roster, TABLE};
use crate::model::hand::Weapon;
use crate::model::people::People;
use crate::screens::prelude::*;
use crate::screens::saving::UnreadableWarning;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The player who was here until their save vanished.
    pub gone: Option<Name>,
}

#[component]
pub fn Welcome(Props { gone }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let is_listed = {
        let household = store.household.clone();
        move |name| Roster::find(&household, &name).is_some()
    };
    let claim = {
        let (household, words) = (store.household.clone(), words.clone());
        move |name| match Roster::check_room(&household, &name) {
            Ok(()) => Ok(Action::Enter(name).into()),
            Err(error) => Err(words.tell(&error)),
        }
    };
    html! {
        <div class="welcome wordy">
            <Fan symbols={TABLE.weapons.iter().copied().map(Weapon::token).collect::<Vec<_>>()} />
            <Heading>{ words.get("spock-title") }</Heading>
            <div class="card stack edged seat-first">
                <NameForm prompt={words.get("spock-welcome")} rule={NAME_RULE} {is_listed} {claim} />
                <SavedPlayers />
            </div>
            if let Some(name) = gone {
                <Warning><p>{ words.get("spock-save-gone").with("name", name) }</p></Warning>
            }
            <UnreadableWarning />
        </div>
    }
}

/// The saves of those who are not among the household's people.
#[component]
fn SavedPlayers() -> Html {
    let words = use_words();
    let store = use_store();
    let shown = use_state(|| 12);
    let roster = Roster::of(&store.household);
    let players = roster.players.iter().map(|profile| &profile.name);
    let others: Vec<_> = players
        .filter(|name| store.household.people.find(name).is_none() && !People::is_guest(name))
        .collect();
    let names: Vec<_> = others.iter().copied().take(*shown).cloned().collect();
    html! {
        if store.household.is_read {
            if !names.is_empty() {
                <p>{ words.get("spock-carry-on") }</p>
            }
            <NameButtons {names} on_name={store.callback(Action::Enter)} />
            <ShowMore shown={*shown} total={others.len()} on_more={move |more| shown.set(more)} />
        }
    }
}
