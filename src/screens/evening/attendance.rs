//! Changing an evening that is under way: comings and goings, a result taken back, an early end.

use super::Props;
use crate::model::evening::{Action, PLAYERS, Played};
use crate::model::household::Change;
use crate::model::people::Person;
use crate::screens::prelude::*;

#[component]
pub fn Amendments(Props { evening }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let (shows_people, (is_asking, ask, on_close)) = (use_state(|| false), use_opening());
    let act = |action| store.sender(Change::Evening(action));
    let last = evening.played().last().and_then(|Played { fixture, .. }| {
        let loss = match fixture.players[..] {
            [first, second] => {
                let [first, second] = [first, second].map(|id| store.household.people.get(id));
                words
                    .get("evening-take-back-loss")
                    .with("first", &first?.name)
                    .with("second", &second?.name)
            }
            _ => words.get("evening-take-back-group"),
        };
        Some(loss.with("game", words.tell(&fixture.game)))
    });
    let is_open = *shows_people;
    if store.is_visiting() {
        return Html::default();
    }
    html! {
        <>
            <div class="chips amendments">
                if evening.is_cut_short() {
                    <Button look={Look::Quiet} onpress={act(Action::TakeBack)}>{ words.get("evening-play-on") }</Button>
                } else {
                    <Button look={Look::Quiet} is_idle={last.is_none()} onpress={ask}>
                        { words.get("evening-take-back") }
                    </Button>
                    <button type="button" class="button quiet" aria-expanded={is_open.to_string()} onclick={move |_| shows_people.set(!is_open)}>
                        { words.get("evening-join-or-leave") }
                    </button>
                }
                if evening.next().is_some() {
                    <Button look={Look::Quiet} onpress={act(Action::CutShort)}>{ words.get("evening-end-now") }</Button>
                }
            </div>
            if is_open && !evening.is_cut_short() {
                <Attendance evening={evening.clone()} />
            }
            if let Some(loss) = last.filter(|_| is_asking) {
                <Confirmation
                    question={words.get("evening-take-back-question")}
                    {loss}
                    confirm={words.get("evening-take-back-confirm")}
                    on_confirm={act(Action::TakeBack)}
                    {on_close}
                />
            }
        </>
    }
}

#[component]
fn Attendance(Props { evening }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let switch = |person: &Person| {
        let is_on = evening.present().any(|id| id == person.id);
        let action = if is_on { Action::Leave(person.id) } else { Action::Join(person.id) };
        html! { <PersonButton person={person.clone()} {is_on} onpress={store.sender(Change::Evening(action))} /> }
    };
    html! {
        <Card title={words.get("home-who-plays")}>
            <div class="faces">
                for person in store.household.people.in_order(words.alphabet()) {
                    { switch(person) }
                }
            </div>
            if evening.present().count() == *PLAYERS.end() {
                <p class="hint" role="status">{ words.get("evening-full") }</p>
            }
        </Card>
    }
}
