//! Who in a backup is taken for whom here, by portrait.

use crate::model::household::{Answers, Household, Pair};
use crate::model::people::{Person, Status};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub theirs: Household,
    pub answers: Answers,
    pub on_answers: Callback<Answers>,
}

#[component]
pub fn Pairs(Props { theirs, answers, on_answers }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let (shown, asked) = (use_state(|| 12), use_state(|| None::<Person>));
    let ask = use_callback(asked.setter(), |person, set| set.set(person));
    let mut pairs = answers.pairs.clone();
    pairs.sort_by_key(|pair| pair.is_certain);
    let line = |pair: &Pair| {
        let person = theirs.people.anyone(pair.theirs)?.clone();
        let ours = pair.ours.and_then(|id| store.household.people.anyone(id));
        let label = words.get("restore-who-is").with("name", &person.name);
        Some(html! {
            <li>
                <span class="ranked"><Portrait look={person.look()} /><PlayerName name={person.name.clone()} /></span>
                <span class="hint">{ words.get("restore-is") }</span>
                <span class="ranked">
                    <Portrait look={ours.map(Person::look)} />
                    if let Some(ours) = ours {
                        <PlayerName name={ours.name.clone()} />
                        if ours.status == Status::Removed {
                            <small class="hint">{ words.get("restore-was-removed") }</small>
                        }
                    } else {
                        <em>{ words.get("restore-somebody-new") }</em>
                    }
                </span>
                if !pair.is_certain && !store.household.people.players().is_empty() {
                    <Button {label} onpress={ask.reform(move |()| Some(person.clone()))}>{ words.get("restore-change") }</Button>
                }
            </li>
        })
    };
    html! {
        <Card title={words.get("restore-who")}>
            <p class="hint">{ words.get("restore-who-hint") }</p>
            <ul class="list pairs">{ for pairs.iter().take(*shown).filter_map(line) }</ul>
            <ShowMore shown={*shown} total={pairs.len()} on_more={move |more| shown.set(more)} />
            if let Some(person) = (*asked).clone() {
                <Choosing {person} answers={answers.clone()} {on_answers} on_close={ask.reform(|()| None)} />
            }
        </Card>
    }
}

#[derive(PartialEq, Properties)]
struct ChoosingProps {
    person: Person,
    answers: Answers,
    on_answers: Callback<Answers>,
    on_close: Callback<()>,
}

#[component]
fn Choosing(ChoosingProps { person, answers, on_answers, on_close }: &ChoosingProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let chosen =
        answers.pairs.iter().find(|pair| pair.theirs == person.id).and_then(|pair| pair.ours);
    let choose = |ours| {
        let (answers, on_answers, theirs) = (answers.clone(), on_answers.clone(), person.id);
        on_close.reform(move |()| on_answers.emit(answers.pairing(theirs, ours)))
    };
    let people = store
        .household
        .people
        .by_name(words.alphabet())
        .into_iter()
        .filter(|it| answers.is_open(it.id));
    html! {
        <Sheet title={words.get("restore-who-is").with("name", &person.name)} close={words.get("cancel")} {on_close}>
            <div class="faces">
                for ours in people {
                    <PersonButton person={ours.clone()} is_on={(chosen == Some(ours.id)).then_some(true)} onpress={choose(Some(ours.id))} />
                }
                <FaceButton picture={html! { <Portrait look={None} /> }} is_on={chosen.is_none().then_some(true)} onpress={choose(None)}>
                    { words.get("restore-somebody-new") }
                </FaceButton>
            </div>
        </Sheet>
    }
}
