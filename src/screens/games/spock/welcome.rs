//! Asking who is playing.

use std::collections::HashSet;

use crate::model::games::spock::{Action, NAME_RULE, Profile, Roster, TABLE};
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
        let saves = store.saves.clone();
        move |name| Roster::has(saves.vault(), &name)
    };
    let claim = {
        let (saves, words) = (store.saves.clone(), words.clone());
        move |name| match Roster::check_room(saves.vault(), &name) {
            Ok(()) => Ok(Action::Enter(name).into()),
            Err(error) => Err(words.tell(&error)),
        }
    };
    html! {
        <div class="welcome wordy">
            <Fan symbols={TABLE.weapons.iter().copied().map(Weapon::token).collect::<Vec<_>>()} />
            <Heading>{ words.get("spock-title") }</Heading>
            <div class="card stack edged seat-first">
                <NameForm prompt={words.get("spock-welcome")} rule={NAME_RULE} {is_listed} {claim} invitation={words.get("spock-carry-on")} />
                <SavedPlayers />
            </div>
            if let Some(name) = gone {
                <Warning><p>{ words.get("spock-save-gone").with("name", name) }</p></Warning>
            }
            <UnreadableWarning saves={store.saves.roster().unreadable.clone()} />
        </div>
    }
}

/// The saves that are not under a person's own name.
#[component]
fn SavedPlayers() -> Html {
    let store = use_store();
    let shown = use_state(|| 12);
    let people: HashSet<_> =
        store.household.people.all().iter().map(|person| person.name.key()).collect();
    let roster = store.saves.roster();
    let players = roster.players.iter().map(Profile::name);
    let others: Vec<_> =
        players.filter(|name| !people.contains(&name.key()) && !People::is_guest(name)).collect();
    let names: Vec<_> = others.iter().copied().take(*shown).cloned().collect();
    html! {
        if store.household.is_read {
            <NameButtons {names} on_name={store.callback(Action::Enter)} />
            <ShowMore shown={*shown} total={others.len()} on_more={move |more| shown.set(more)} />
        }
    }
}
