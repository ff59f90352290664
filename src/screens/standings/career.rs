//! One person's page.

use super::chart::Chart;
use super::tables::{Ranked, columns, figures};
use crate::model::household::Household;
use crate::model::people::PersonId;
use crate::model::results::{Career, Form, Party, Scope};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub person: PersonId,
    pub scope: Scope,
}

#[component]
pub fn CareerCards(&Props { person, scope }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let shown = use_state(|| 10);
    let career =
        use_memo((Household::clone(&store.household), scope, person), |(household, ..)| {
            Career::new(&household.log(), scope, person)
        });
    if career.head_to_head.is_empty() {
        return html! { <p class="card">{ words.get("standings-none") }</p> };
    }
    let rivals: Vec<_> = career.head_to_head.iter().copied().take(*shown).collect();
    let rows = move |_| {
        let row =
            |&(party, games)| Row { name: html! { <Rival {party} /> }, cells: figures(games) };
        rivals.iter().map(row).collect()
    };
    html! {
        <>
            <FormCard title={words.get("standings-between-people")} measure={words.get("standings-rating")} form={career.between_people.clone()} />
            <FormCard title={words.get("career-against-computer")} measure={words.get("career-lead")} form={career.against_computer.clone()} />
            <Card title={words.get("career-head-to-head")}>
                <StatsTable label={words.get("career-head-to-head")} columns={columns(&words, words.get("opponent"))} {rows} />
                <ShowMore shown={*shown} total={career.head_to_head.len()} on_more={move |more| shown.set(more)} />
            </Card>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FormProps {
    title: Message,
    /// What its course shows.
    measure: Message,
    form: Form,
}

#[component]
fn FormCard(FormProps { title, measure, form }: &FormProps) -> Html {
    let words = use_words();
    let figures = [
        (measure.clone(), form.course.last().copied().unwrap_or_default().round()),
        (words.get("standings-won"), form.games.won.into()),
        (words.get("career-streak"), form.streak.into()),
        (words.get("career-best-streak"), form.best_streak.into()),
    ];
    html! {
        if form.games.total() > 0 {
            <Card {title}>
                <dl class="figures">
                    for (name, value) in figures {
                        <div><dt>{ name }</dt><dd>{ words.number(value) }</dd></div>
                    }
                </dl>
                <Chart {measure} form={form.clone()} />
            </Card>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct RivalProps {
    pub party: Party,
}

#[component]
pub fn Rival(RivalProps { party }: &RivalProps) -> Html {
    let words = use_words();
    match *party {
        Party::Person(person) => html! { <Ranked {person} /> },
        Party::Guest => {
            html! { <span class="ranked"><Portrait look={None} />{ words.get("guest") }</span> }
        }
        Party::Computer(level) => html! {
            <span class="ranked"><Face side={Side::Computer(level)} />{ words.get("computer-at").with("level", level.token()) }</span>
        },
    }
}
