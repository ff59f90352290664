//! The statistics, as a screen of their own and as the last word.

use super::about_both;
use crate::model::games::saw::{self, Action, TABLE};
use crate::model::learner::Opponent;
use crate::screens::mind_reader::Habits;
use crate::screens::prelude::*;

#[component]
pub fn Statistics() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(humans) = store.games.saw.view().humans() else { return Html::default() };
    html! {
        <div class="page centred">
            <Heading>{ words.get("saw-statistics") }</Heading>
            <p class="lead">{ about_both(words.get("saw-statistics-lead"), humans) }</p>
            <Standings label={words.get("saw-statistics")} />
            <div class="habits"><BothHabits /></div>
        </div>
    }
}

#[component]
pub fn BothHabits() -> Html {
    let store = use_store();
    let Some(humans) = store.games.saw.view().humans() else { return Html::default() };
    html! {
        for seat in Seat::BOTH {
            <Habits
                ruleset={&TABLE}
                name={humans.at(seat).name().clone()}
                memory={humans.at(seat).memory().clone()}
                faces_it={store.games.saw.opponent() == Opponent::MindReader}
                on_forget={store.sender(Action::Forget(seat))}
            />
        }
    }
}

#[component]
pub fn Goodbye() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(humans) = store.games.saw.view().humans() else { return Html::default() };
    html! {
        <div class="page centred">
            <Heading>{ words.get("goodbye") }</Heading>
            <p class="lead">{ about_both(words.get("saw-thanks"), humans) }</p>
            <Standings label={words.get("saw-final-standings")} />
            <div class="actions">
                <Button symbol="again" look={Look::Primary} onpress={store.sender(Action::StartOver)}>
                    { words.get("start-again") }
                </Button>
                <Button symbol="go-back" onpress={store.sender(Action::UndoExit)}>{ words.get("undo") }</Button>
            </div>
            <p class="hint">{ words.get("saw-cleared") }</p>
            <p class="hint">{ words.get("saw-results-stay") }</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StandingsProps {
    label: Message,
}

/// Both people's statistics, and who leads.
#[component]
fn Standings(StandingsProps { label }: &StandingsProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let humans = store.games.saw.view().humans();
    let leader = humans.and_then(|them| Some(them.at(them.overall_winner()?).name().clone()));
    let title = leader.as_ref().map_or_else(
        || words.get("saw-no-champion"),
        |name| words.get("saw-champion").with("name", name),
    );
    let columns = vec![
        words.get("saw-column-name"),
        words.get("saw-rounds-won"),
        words.get("saw-rounds-lost"),
        words.get("saw-rounds-tied"),
        words.get("saw-games-won"),
        words.get("saw-games-lost"),
        words.get("saw-games-tied"),
    ];
    html! {
        <div class="card">
            <StatsTable {label} {columns} rows={|store| rows(&store)} />
            <div class="champion"><Celebration winners={Vec::from_iter(leader.map(Side::Named))} /><p>{ title }</p></div>
        </div>
    }
}

fn rows(store: &Store) -> Vec<Row> {
    let Some(humans) = store.games.saw.view().humans() else { return Vec::new() };
    let row = |seat| {
        let player = humans.at(seat);
        let saw::Statistics { rounds, games } = *player.statistics();
        let gauges = |tally: Tally| {
            let figures = [
                (tally.won, Outcome::Won),
                (tally.lost, Outcome::Lost),
                (tally.tied, Outcome::Tied),
            ];
            let most = tally.won.saturating_add(tally.lost).saturating_add(tally.tied);
            figures.map(|(value, outcome)| html! { <Gauge {value} {most} {outcome} /> })
        };
        Row {
            name: html! { <Seated {seat} name={player.name().clone()} /> },
            cells: [rounds, games].map(gauges).concat(),
        }
    };
    Seat::BOTH.map(row).into()
}
