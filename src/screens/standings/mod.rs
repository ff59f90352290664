//! Who leads, in any period and game.

mod career;
mod chart;
mod latest;
mod tables;

pub use tables::{Ranked, columns, figures};

use super::people::{PersonTitle, routed_person};
use crate::browser::{clock, files};
use crate::model::results::{Scope, csv};
use crate::screens::prelude::*;
use crate::screens::saving::UnreadableWarning;

#[derive(Clone, Copy, PartialEq)]
enum Period {
    Today,
    Month,
    AllTime,
}

#[component]
pub fn StandingsScreen() -> Html {
    let (store, words) = (use_store(), use_words());
    let (period, game) = (use_state(|| Period::AllTime), use_state(|| None));
    let today = clock::use_today();
    let span = match *period {
        Period::Today => Some(today.span()),
        Period::Month => Some(today.span_of_month()),
        Period::AllTime => None,
    };
    let scope = Scope { period: span, game: *game };
    let periods = vec![
        (Period::Today, words.get("standings-today").text()),
        (Period::Month, words.get("standings-month").text()),
        (Period::AllTime, words.get("standings-all-time").text()),
    ];
    let mut games = vec![(None, words.get("standings-all-games").text())];
    games.extend(Variant::ALL.map(|game| (Some(game), words.tell(&game).text())));

    let person = routed_person(&store).cloned();
    let toolbar = html! {
        <Toolbar back_label={words.get("standings-back")} on_back={person.is_some().then(|| store.sender(Journey::Up(Route::Standings(None))))} />
    };
    html! {
        <Screen step={store.route().hash()} {toolbar}>
            <div class="page ranking standings">
                if let Some(person) = person.clone() {
                    <PersonTitle {person} />
                } else {
                    <Heading>{ words.get("standings-title") }</Heading>
                }
                <UnreadableWarning />
                <div class="card scope">
                    <Segments<Period> label={words.get("standings-period")} options={periods} chosen={*period} on_choose={move |it| period.set(it)} />
                    <Select<Option<Variant>> label={words.get("standings-game")} options={games} chosen={*game} on_choose={move |it| game.set(it)} />
                </div>
                if !store.household.is_read {
                    <p class="lead">{ words.get("standings-reading") }</p>
                } else if let Some(person) = person {
                    <career::CareerCards person={person.id} {scope} />
                    <latest::LatestResults person={person.id} {scope} />
                } else {
                    <tables::Tables {scope} />
                    <Export />
                }
            </div>
        </Screen>
    }
}

#[component]
fn Export() -> Html {
    let (store, words) = (use_store(), use_words());
    let household = store.household.clone();
    let file = move |()| {
        let text = csv::write(&household.log(), &household.people);
        files::named("results", "csv", "text/csv", text.as_str())
    };
    html! {
        if store.household.is_whole() && !store.household.log().is_empty() {
            <div class="actions">
                <DownloadButton {file} share={words.get("standings-share")}>{ words.get("standings-download") }</DownloadButton>
            </div>
        }
    }
}
