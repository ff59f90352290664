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
                {seat}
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
                <Button look={Look::Primary} onpress={store.sender(Action::StartOver)}>
                    { words.get("start-again") }
                </Button>
                <Button onpress={store.sender(Action::UndoExit)}>{ words.get("undo") }</Button>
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
    let (symbol, title) = match humans.and_then(|them| Some(them.at(them.overall_winner()?))) {
        Some(leader) => ("trophy", words.get("saw-champion").with("name", leader.name())),
        None => ("scales", words.get("saw-no-champion")),
    };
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
            <div class="champion"><Token {symbol} /><p>{ title }</p></div>
        </div>
    }
}

fn rows(store: &Store) -> Vec<Row> {
    let Some(humans) = store.games.saw.view().humans() else { return Vec::new() };
    let row = |seat| {
        let player = humans.at(seat);
        let saw::Statistics { rounds, games } = *player.statistics();
        let figures = [rounds.won, rounds.lost, rounds.tied, games.won, games.lost, games.tied];
        let name = html! { <Seated {seat} name={player.name().clone()} /> };
        Row { name, cells: figures.map(verbatim).into() }
    };
    Seat::BOTH.map(row).into()
}
