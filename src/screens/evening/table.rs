//! Who plays what next, and how everyone stands.

use super::Props;
use super::arc::{Bracket, Entrant, Progress};
use super::attendance::Amendments;
use crate::model::Seating;
use crate::model::evening::{Action, Attention, Fixture, Format, Placing};
use crate::model::household::Change;
use crate::screens::evening::Evening;
use crate::screens::games;
use crate::screens::prelude::*;
use crate::screens::standings::{Ranked, columns, figures};
use crate::store::NewGame;
use crate::store::room::RoomAction;

#[component]
pub fn Ranking(Props { evening }: &Props) -> Html {
    html! {
        <div class="page ranking evening">
            <div class="two-cards">
                if let Some(fixture) = evening.next() {
                    <NextMatch {fixture} evening={evening.clone()} />
                }
                if evening.format == Format::Knockout {
                    <Bracket evening={evening.clone()} />
                } else {
                    <Placings evening={evening.clone()} />
                }
            </div>
            <Amendments evening={evening.clone()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MatchProps {
    fixture: Fixture,
    evening: Evening,
}

#[component]
fn NextMatch(MatchProps { fixture, evening }: &MatchProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(seating) = fixture.seating(store.company()) else { return Html::default() };
    let (game, players, names) = (fixture.game, &fixture.players, seating.lineup(0).names);
    let (is_on, ahead) = (matches!(evening.attention, Attention::Match(_)), evening.ahead());
    let climax = (ahead.len() == 1).then(|| match evening.format {
        Format::Knockout => words.get("evening-final"),
        Format::RoundRobin | Format::Party => words.get("evening-last-match"),
    });
    let is_new = !store.is_visiting()
        && players.iter().any(|&person| !store.household.has_played(person, game));
    // One person plays the computer at this device, wherever their own is.
    let is_shared = names.is_group() || seating.second.level().is_none();
    let whereabouts =
        if is_shared { words.get("evening-remote") } else { words.get("evening-at-host") };
    let friend = names.iter().find(|name| store.is_friend(name));
    let way_back = if store.is_on_in_room(game, players) {
        Some(RoomAction::Return.into())
    } else {
        store.way_back_into(game.game())
    };
    let play = store.seeded(move |seed| {
        let seating = Seating { seed, ..seating.clone() };
        NewGame { seating, is_for_evening: true }
    });
    let title = match &*names {
        [first, second] => words.get("evening-next").with("first", first).with("second", second),
        _ => words.get("evening-next-group").with("count", names.len()),
    };
    let player = |name: &Name| html! { <span><Face side={Side::Named(name.clone())} /><PlayerName name={name.clone()} /></span> };
    let picture = if is_new {
        games::how_to(game)
    } else {
        html! { <Token symbol={game.symbol()} /> }
    };
    html! {
        <section class={classes!("card", "edged", "next-match", climax.is_some().then_some("final"))}>
            <Progress evening={evening.clone()} />
            if let Some(climax) = climax {
                <p class="ribbon"><Icon symbol="trophy" />{ climax }</p>
            }
            if let [first, second] = &*names {
                <div class="versus" aria-hidden="true">{ player(first) }{ picture }{ player(second) }</div>
            } else {
                <div class="versus everyone">
                    for (chair, name) in names.seated() {
                        if game.has_partners() && chair.index() == 2 {
                            <strong>{ words.get("group-against") }</strong>
                        }
                        { player(name) }
                    }
                </div>
            }
            <Heading>{ title.with("game", words.tell(&game)) }</Heading>
            if store.is_visiting() {
                <p class="hint">{ words.get("evening-host-starts") }</p>
            } else if let Some(friend) = friend {
                <p class="hint">{ whereabouts.with("name", friend) }</p>
            } else if way_back.is_some() && !is_on && store.room.playing().is_none() {
                <p class="hint">{ words.get("new-game-replaces").with("game", store.title_of(game.game(), &words)) }</p>
            }
            if !store.is_visiting() {
                <div class="actions">
                    if let Some(way) = way_back.filter(|_| is_on) {
                        <Button symbol="play" look={Look::Primary} onpress={store.sender(way)}>{ words.get("unfinished-carry-on") }</Button>
                        <Button symbol="again" onpress={play}>{ words.get("start-again") }</Button>
                    } else {
                        <Button symbol="play" look={Look::Primary} onpress={play}>{ words.get("evening-play") }</Button>
                    }
                    <Button symbol="skip" onpress={store.sender(Change::Evening(Action::Skip))}>{ words.get("evening-skip") }</Button>
                </div>
            }
            if let Some((game, players)) = ahead.get(1) {
                <p class="up-next">
                    <strong>{ words.get("evening-up-next") }</strong>
                    if let [one, other] = players[..] {
                        <Entrant person={one} /><Entrant person={other} />
                    } else {
                        <span class="entrant"><Token symbol={game.symbol()} />{ words.tell(game) }</span>
                    }
                </p>
            }
        </section>
    }
}

#[component]
pub fn Placings(Props { evening }: &Props) -> Html {
    let words = use_words();
    let mut columns = columns(&words, words.get("standings-person"));
    columns.extend((evening.format != Format::Knockout).then(|| words.get("evening-points")));
    let rows = {
        let (evening, words) = (evening.clone(), words.clone());
        move |_| {
            let row = |placing: Placing| {
                let Placing { person, place, games, .. } = placing;
                let points =
                    (evening.format != Format::Knockout).then(|| verbatim(placing.points()));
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
    html! {
        <Card title={words.get("evening-table")}>
            <StatsTable label={words.get("evening-table")} {columns} {rows} />
            <p class="hint">{ words.tell(&evening.format) }</p>
        </Card>
    }
}
