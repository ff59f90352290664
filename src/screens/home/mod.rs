//! Home: the games as pictures, who is here, and what is unfinished.

mod reading_aloud;
mod seating;

use yew::prelude::*;

use crate::components::{Button, Heading, Icon, Look, PersonButton, Screen, Tile, Toolbar};
use crate::model::household::Change;
use crate::model::people::{Edit, Person, PersonId};
use crate::model::room::Role;
use crate::screens::people::PeopleButton;
use crate::store::room::form_route;
use crate::store::{Journey, Route, Section, use_store};
use crate::words::{Message, Words, use_words};

/// One row's worth. Everyone else is on the People screen.
const FEWEST_SHOWN: usize = 7;

#[component]
pub fn Home() -> Html {
    let (store, words) = (use_store(), use_words());
    if let Some(game) = Section::GAMES.into_iter().find(|game| game.key() == store.route().path) {
        return html! { <seating::Chooser key={game.key()} {game} /> };
    }
    let tile = |section: Section, route| {
        html! {
            <Tile symbol={section.symbol()} onpress={store.sender(Journey::To(route))}>
                { short_title(&words, section) }
            </Tile>
        }
    };
    let games = Section::GAMES.map(|game| tile(game, Route::new(Section::Home, game.key())));
    let others =
        [Section::Evening, Section::Standings, Section::Saved].map(|it| tile(it, Route::home(it)));
    let toolbar = html! {
        <Toolbar>
            if !store.room.is_in_use() {
                <Button look={Look::Quiet} onpress={store.sender(Journey::To(form_route(Section::Room, Role::Guest)))}>
                    { words.get("room-join") }
                </Button>
            }
            <reading_aloud::ReadAloud />
        </Toolbar>
    };
    html! {
        <Screen step="home" {toolbar}>
            <div class="page home">
                <Heading>{ words.get("home-question") }</Heading>
                <Unfinished />
                <div class="game-tiles">{ for games }</div>
                <WhoIsHere />
                <div class="other-tiles">{ for others }</div>
            </div>
        </Screen>
    }
}

fn short_title(words: &Words, section: Section) -> Message {
    if section == Section::Saw { words.get("saw-short-title") } else { words.tell(&section) }
}

#[component]
fn Unfinished() -> Html {
    let (store, words) = (use_store(), use_words());
    let evening =
        store.household.evening.as_ref().map(|_| Journey::To(Route::home(Section::Evening)).into());
    let games = Section::GAMES.map(|game| (game, store.way_back_into(game)));
    let ways = [(Section::Evening, evening)].into_iter().chain(games);
    html! {
        <div class="chips unfinished">
            for (section, way) in ways.filter_map(|(section, way)| Some((section, way?))) {
                <Button look={Look::Primary} onpress={store.sender(way)}>
                    <Icon symbol={section.symbol()} />
                    { words.get("home-carry-on").with("game", short_title(&words, section)) }
                </Button>
            }
        </div>
    }
}

#[component]
fn WhoIsHere() -> Html {
    let (store, words) = (use_store(), use_words());
    let people = &store.household.people;
    // Nobody changes place under the finger that marks them.
    let shown = use_memo(people.all().len(), |_| {
        let is_shown = |&(place, person): &(usize, &Person)| person.is_here || place < FEWEST_SHOWN;
        people
            .in_order(words.alphabet())
            .into_iter()
            .enumerate()
            .filter(is_shown)
            .map(|(_, it)| it.id)
            .collect::<Vec<PersonId>>()
    });
    html! {
        <section class="card here">
            <h2>{ words.get("home-who-is-here") }</h2>
            <div class="faces">
                for person in shown.iter().filter_map(|&id| people.get(id)) {
                    <PersonButton
                        person={person.clone()}
                        is_on={person.is_here}
                        onpress={store.sender(Change::Edit(person.id, Edit::Here(!person.is_here)))}
                    />
                }
                <PeopleButton>{ words.get("people-title") }</PeopleButton>
            </div>
        </section>
    }
}
