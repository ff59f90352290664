//! Merging a person into another, and removing one.

use super::editor::Props;
use crate::model::household::Change;
use crate::model::people::PersonId;
use crate::screens::prelude::*;
use crate::store::{SettingsAction, Task};

#[component]
pub fn Parting(Props { person }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let (partner, asked) = (use_state(|| None), use_state(|| None::<Change>));
    let ask = use_callback(asked.setter(), |change, set| set.set(change));
    let (id, people) = (person.id, &store.household.people);
    if let Err(refusal) = store.household.check(&Change::Remove(id)) {
        return html! { <p class="hint">{ words.tell(&refusal) }</p> };
    }

    let others = people.by_name(words.alphabet()).into_iter().filter(|other| other.id != id);
    let mut options = vec![(None, words.get("people-nobody").text())];
    options.extend(others.map(|other| (Some(other.id), other.name.as_str().to_owned())));
    let into = partner.and_then(|id| people.get(id));
    let question = asked.as_ref().map(|change| {
        let into = into.filter(|_| matches!(change, Change::Merge { .. })).map(|into| into.name.clone());
        let [question, loss, confirm] = match &into {
            Some(into) => [words.get("people-merge-question"), words.get("people-merge-loss"), words.get("people-merge-confirm")]
                .map(|message| message.with("into", into)),
            None => [words.get("people-remove-question"), words.get("people-remove-loss"), words.get("people-remove-confirm")],
        }
        .map(|message| message.with("name", &person.name));
        let done = if into.is_some() { words.get("people-merged") } else { words.get("people-removed") }.with("name", &person.name);
        let (store, task, name) = (store.clone(), Task::change(change.clone(), move |_| done.clone()), person.name.clone());
        let on_confirm = move |()| {
            store.dispatch(task.clone());
            store.dispatch(SettingsAction::Forget(name.clone()));
            store.dispatch(Journey::Up(Route::People(None)));
        };
        html! { <Confirmation {question} {loss} {confirm} {on_confirm} on_close={ask.reform(|()| None)} /> }
    });
    let merge = into.map(|into| Change::Merge { from: id, into: into.id });
    html! {
        <div class="card stack">
            <Select<Option<PersonId>> label={words.get("people-same-as")} {options} chosen={*partner} on_choose={move |id| partner.set(id)} />
            <div class="chips">
                <Button is_idle={merge.is_none()} onpress={ask.reform(move |()| merge.clone())}>{ words.get("people-merge") }</Button>
                <Button onpress={ask.reform(move |()| Some(Change::Remove(id)))}>{ words.get("people-remove") }</Button>
            </div>
            { question }
        </div>
    }
}
