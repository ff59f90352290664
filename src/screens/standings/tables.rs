//! Everyone's standings: between people, and against each level of computer.

use std::rc::Rc;

use crate::model::household::Household;
use crate::model::people::PersonId;
use crate::model::results::{FIRST_RATING, Scope, Standing, Standings};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scope: Scope,
}

#[component]
pub fn Tables(&Props { scope }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let standings = use_memo((Household::clone(&store.household), scope), |(household, _)| {
        Standings::new(&household.log(), scope)
    });
    let champions = store.household.evenings_won(scope.period);
    let levels = standings.against_computer.chunk_by(|one, other| one.0 == other.0);
    html! {
        <>
            if !champions.is_empty() {
                <Card title={words.get("standings-evenings")}>
                    <ul class="champions">
                        for (person, count) in champions {
                            <li><Ranked {person} /><Icon symbol="crown" /><strong>{ verbatim(count) }</strong></li>
                        }
                    </ul>
                </Card>
            }
            <Card title={words.get("standings-between-people")}>
                if standings.between_people.is_empty() {
                    <p>{ words.get("standings-none") }</p>
                } else {
                    <BetweenPeople standings={Rc::clone(&standings)} />
                }
                <p class="hint">{ words.get("standings-rating-rule").with("start", FIRST_RATING) }</p>
                <p class="hint">{ words.get("standings-group-rule") }</p>
            </Card>
            for records in levels {
                <AgainstComputer
                    key={records[0].0.token()}
                    title={words.get("standings-against").with("level", records[0].0.token())}
                    records={records.iter().map(|&(level, person, games)| (person, games, standings.with_hints.get(&(Some(level), person)).copied())).collect::<Vec<_>>()}
                />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PeopleProps {
    standings: Rc<Standings>,
}

#[component]
fn BetweenPeople(PeopleProps { standings }: &PeopleProps) -> Html {
    let words = use_words();
    let shown = use_state(|| 12);
    let (standings, count, total) = (standings.clone(), *shown, standings.between_people.len());
    let rows = move |store: Store| {
        let row = |standing: &Standing| Row {
            name: html! { <Ranked place={standings.place(standing)} person={standing.person} with_hints={standings.with_hints.get(&(None, standing.person)).copied()} /> },
            cells: figures(standing.games)
                .into_iter()
                .chain([verbatim(standing.rating.round())])
                .collect(),
        };
        let known = standings
            .between_people
            .iter()
            .filter(|it| store.household.people.get(it.person).is_some());
        known.take(count).map(row).collect()
    };
    let mut columns = columns(&words, words.get("standings-person"));
    columns.push(words.get("standings-rating"));
    html! {
        <>
            <StatsTable label={words.get("standings-between-people")} {columns} {rows} />
            <ShowMore shown={count} {total} on_more={move |more| shown.set(more)} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ComputerProps {
    title: Message,
    records: Vec<(PersonId, Tally, Option<u32>)>,
}

#[component]
fn AgainstComputer(ComputerProps { title, records }: &ComputerProps) -> Html {
    let words = use_words();
    let shown = use_state(|| 5);
    let listed: Vec<_> = records.iter().copied().take(*shown).collect();
    let rows = move |_| {
        let row = |&(person, games, with_hints)| Row {
            name: html! { <Ranked {person} {with_hints} /> },
            cells: figures(games),
        };
        listed.iter().map(row).collect()
    };
    html! {
        <Card {title}>
            <StatsTable label={title} columns={columns(&words, words.get("standings-person"))} {rows} />
            <ShowMore shown={*shown} total={records.len()} on_more={move |more| shown.set(more)} />
        </Card>
    }
}

pub fn columns(words: &Words, first: Message) -> Vec<Message> {
    vec![
        first,
        words.get("standings-won"),
        words.get("standings-lost"),
        words.get("standings-tied"),
    ]
}

pub fn figures(Tally { won, lost, tied }: Tally) -> Vec<Html> {
    [won, lost, tied].map(verbatim).into()
}

#[derive(PartialEq, Properties)]
pub struct RankedProps {
    #[prop_or_default]
    pub place: Option<usize>,
    pub person: PersonId,
    /// How many of their games were played with hints, if any were.
    #[prop_or_default]
    pub with_hints: Option<u32>,
}

/// A person at the head of a row, which leads to their own page.
#[component]
pub fn Ranked(&RankedProps { place, person, with_hints }: &RankedProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(person) = store.company().get(person) else { return words.get("guest").into() };
    html! {
        <a class="ranked" href={(!store.is_visiting()).then(|| Route::Standings(Some(person.id)).hash())}>
            if let Some(place) = place {
                <span class={classes!("rank", (place == 1).then_some("first"))}>{ verbatim(place) }</span>
            }
            <Portrait look={person.look()} /><PlayerName name={person.name.clone()} />
            if let Some(count) = with_hints {
                <small class="hint">{ words.get("standings-with-hints").with("count", count) }</small>
            }
        </a>
    }
}
