//! Who plays what next, and how everyone stands.

use crate::screens::prelude::*;
use super::Props;
use super::attendance::Amendments;
use crate::model::evening::{Action, Attention, Fixture, Format, Placing};
use crate::model::household::Change;
use crate::model::people::Person;
use crate::model::results::{Seating, Side};
use crate::screens::standings::{Ranked, columns, figures};
use crate::store::{NewGame};

#[component]
pub fn Ranking(Props { evening }: &Props) -> Html {
    let is_on = matches!(evening.attention, Attention::Match(_));
    html! {
        <div class="page ranking evening">
            <div class="two-cards">
                if let Some(fixture) = evening.next() {
                    <NextMatch {fixture} {is_on} number={evening.played().len() + 1} />
                }
                <Placings evening={evening.clone()} />
            </div>
            <Amendments evening={evening.clone()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MatchProps {
    fixture: Fixture,
    /// Whether they have been seated already.
    is_on: bool,
    number: usize,
}

#[component]
fn NextMatch(
    &MatchProps { fixture: Fixture { game, players }, is_on, number }: &MatchProps,
) -> Html {
    let (store, words) = (use_store(), use_words());
    let [Some(first), Some(second)] = players.map(|id| store.household.people.get(id)) else {
        return Html::default();
    };
    let friend = [first, second].into_iter().find(|person| store.is_friend(&person.name));
    let way_back = store.way_back_into(game.game()).filter(|_| friend.is_none());
    let seating = Seating {
        game,
        first: first.name.clone(),
        second: Side::Named(second.name.clone()),
        is_side_by_side: false,
        seed: 0,
    };
    let play = store.seeded(move |seed| {
        let seating = Seating { seed, ..seating.clone() };
        NewGame { seating, is_for_evening: true }
    });
    let title = words.get("evening-next").with("first", &first.name).with("second", &second.name);
    let player = |person: &Person| {
        html! {
            <span><Portrait look={person.look()} /><PlayerName name={person.name.clone()} /></span>
        }
    };
    html! {
        <section class="card edged next-match">
            <p class="hint">{ words.get("evening-match-number").with("number", number) }</p>
            <div class="versus" aria-hidden="true">{ player(first) }<Token symbol={game.symbol()} />{ player(second) }</div>
            <Heading>{ title.with("game", words.tell(&game)) }</Heading>
            if let Some(friend) = friend {
                <p class="hint">{ words.get("evening-remote").with("name", &friend.name) }</p>
            } else if way_back.is_some() && !is_on {
                <p class="hint">{ words.get("new-game-replaces").with("game", words.tell(&game)) }</p>
            }
            <div class="actions">
                if let Some(way) = way_back.filter(|_| is_on) {
                    <Button look={Look::Primary} onpress={store.sender(way)}>{ words.get("unfinished-carry-on") }</Button>
                    <Button onpress={play}>{ words.get("start-again") }</Button>
                } else {
                    <Button look={Look::Primary} onpress={play}>{ words.get("evening-play") }</Button>
                }
                <Button onpress={store.sender(Change::Evening(Action::Skip))}>{ words.get("evening-skip") }</Button>
            </div>
        </section>
    }
}

#[component]
pub fn Placings(Props { evening }: &Props) -> Html {
    let words = use_words();
    let mut columns = columns(&words, words.get("standings-person"));
    columns.extend((evening.format == Format::RoundRobin).then(|| words.get("evening-points")));
    let rows = {
        let (evening, words) = (evening.clone(), words.clone());
        move |_| {
            let row = |placing: Placing| {
                let Placing { person, place, games } = placing;
                let points =
                    (evening.format == Format::RoundRobin).then(|| verbatim(placing.points()));
                let note = if evening.is_knocked_out(person) {
                    Some(words.get("evening-out"))
                } else {
                    evening.present().all(|it| it != person).then(|| words.get("evening-left"))
                };
                let name = html! { <><Ranked {place} {person} /><small>{ note }</small></> };
                Row { name, cells: figures(games).into_iter().chain(points).collect() }
            };
            evening.placings().into_iter().map(row).collect()
        }
    };
    let undecided = evening
        .played()
        .last()
        .filter(|it| evening.format == Format::Knockout && it.winner.is_none());
    html! {
        <Card title={words.get("evening-table")}>
            <StatsTable label={words.get("evening-table")} {columns} {rows} />
            if let Some(last) = undecided {
                <p class="spoken" role="status">
                    if last.fixture.players.iter().any(|&it| evening.is_knocked_out(it)) {
                        { words.get("evening-by-the-draw") }
                    } else {
                        { words.get("evening-replay") }
                    }
                </p>
            }
            <p class="hint">{ words.tell(&evening.format) }</p>
        </Card>
    }
}
