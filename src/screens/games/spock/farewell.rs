//! What Stop shows.

use super::stage::Total;
use crate::model::games::spock::{Action, Roster};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: Name,
}

#[component]
pub fn Farewell(Props { name }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let profile = Roster::profile(&store.household, name);
    let (winners, title) = match profile.rounds.balance() {
        Outcome::Won => (vec![Side::Named(name.clone())], words.get("spock-ahead")),
        Outcome::Lost => {
            (vec![Side::Computer(profile.choices.opponent.into())], words.get("spock-behind"))
        }
        Outcome::Tied => (Vec::new(), words.get("spock-level")),
    };
    html! {
        <div class="page centred narrow">
            <Winner {winners} title={title.with("name", &profile.name)}>
                <p class="lead">{ words.get("spock-farewell").with("name", &profile.name) }</p>
            </Winner>
            <Total rounds={profile.rounds} />
            <div class="card stack">
                if store.household.loss().is_none() && !store.household.is_log_full() {
                    <SuccessNote>{ words.get("spock-stopped-saved") }</SuccessNote>
                } else {
                    <ErrorNote>{ words.get("spock-stopped-not-saved") }</ErrorNote>
                }
            </div>
            <div class="actions">
                <Button symbol="again" look={Look::Primary} onpress={store.sender(Action::Enter(name.clone()))}>
                    { words.get("play-again") }
                </Button>
                <Button onpress={store.sender(Action::Leave)}>{ words.get("spock-change-player") }</Button>
            </div>
        </div>
    }
}
