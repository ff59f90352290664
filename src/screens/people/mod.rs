//! The household's people.

mod aids;
mod editor;
mod parting;

pub use aids::AidsButton;

pub use editor::PersonTitle;

use crate::model::household::Change;
use crate::model::people::{MAX_PEOPLE, NAME_RULE, Person};
use crate::screens::prelude::*;
use crate::screens::saving::LastReport;

#[component]
pub fn PeopleScreen() -> Html {
    let (store, words) = (use_store(), use_words());
    if let Some(person) = routed_person(&store) {
        return html! { <editor::Editor key={person.id.to_string()} person={person.clone()} /> };
    }
    let people = store.household.people.by_name(words.alphabet());
    let on_answer = {
        let (store, words) = (store.clone(), words.clone());
        move |typed: String| ask_with_name(&store, &words, &typed, Change::Add)
    };
    html! {
        <Screen step="people">
            <div class="page narrow">
                <Heading>{ words.get("people-title") }</Heading>
                <p class="lead" role="status">{ words.get("people-count").with("count", people.len()).with("most", MAX_PEOPLE) }</p>
                <LastReport />
                <div class="card">
                    <TextPrompt id="new-person" label={words.get("people-add-question")} hint={name_rule(&words)} submit={words.get("people-add")} {on_answer} />
                </div>
                if !people.is_empty() {
                    <div class="card faces">
                        for person in people {
                            <PersonButton
                                key={person.id.to_string()}
                                person={person.clone()}
                                onpress={store.sender(Journey::To(Route::People(Some(person.id))))}
                            />
                        }
                    </div>
                }
            </div>
        </Screen>
    }
}

/// Leads here from among the portraits.
#[component]
pub fn PeopleButton(ChildrenProps { children }: &ChildrenProps) -> Html {
    let onpress = use_store().sender(Journey::To(Route::People(None)));
    html! { <FaceButton picture={html! { <Token symbol="people" /> }} {onpress}>{ children.clone() }</FaceButton> }
}

pub fn routed_person(state: &State) -> Option<&Person> {
    let (Route::People(id) | Route::Standings(id)) = *state.route() else { return None };
    state.household.people.get(id?)
}

fn name_rule(words: &Words) -> Message {
    words.get("name-rule").with("min", NAME_RULE.min).with("max", NAME_RULE.max)
}

/// Asks for the change that `make` makes of a typed name, unless it would be refused.
fn ask_with_name(
    store: &Store,
    words: &Words,
    typed: &str,
    make: impl Fn(Name) -> Change,
) -> Result<(), Message> {
    let name = NAME_RULE.parse(typed).map_err(|error| words.tell(&error))?;
    store.household.check(&make(name.clone())).map_err(|refusal| words.tell(&refusal))?;
    store.dispatch(make(name));
    Ok(())
}
