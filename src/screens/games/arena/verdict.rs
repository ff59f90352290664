//! How a match ended, or why it cannot be won, and what comes next.

use super::choices::NextMatchButton;
use crate::model::games::arena::{Action, Obstacle, Stage};
use crate::screens::prelude::*;
use crate::screens::room::AgainButtons;
use crate::store::games::arena::ArenaAction;

/// A sentence for each fighter who cannot hurt the other.
#[component]
pub fn Obstacles() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some((names, fight)) = store.games.arena.bout() else { return Html::default() };
    let sentence = |seat: Seat| {
        let sentence = match fight.obstacle(seat)? {
            Obstacle::NeverHits { best_attack, worst_defence } => words
                .get("arena-never-hits")
                .with("attack", best_attack)
                .with("defence", worst_defence),
            Obstacle::NeverWounds { best_blow, armour } => {
                words.get("arena-never-wounds").with("blow", best_blow).with("armour", armour)
            }
        };
        Some(sentence.with("attacker", &names[seat]).with("defender", &names[seat.other()]))
    };
    html! {
        <div class="obstacles">
            for sentence in Seat::BOTH.into_iter().filter_map(sentence) {
                <p>{ sentence }</p>
            }
        </div>
    }
}

#[component]
pub fn SeriesScore() -> Html {
    let words = use_words();
    let columns = vec![
        words.get("arena-series"),
        words.get("arena-won"),
        words.get("arena-lost"),
        words.get("arena-drawn"),
    ];
    html! {
        <div class="card series">
            <StatsTable label={words.get("arena-series-score")} {columns} rows={|store| rows(&store)} />
        </div>
    }
}

fn rows(store: &Store) -> Vec<Row> {
    let Some(series) = store.games.arena.series() else { return Vec::new() };
    let row = |seat| {
        let Tally { won, lost, tied } = series.score(seat);
        let name = html! { <Seated {seat} name={series.names()[seat].clone()} /> };
        Row { name, cells: [won, lost, tied].map(verbatim).into() }
    };
    Seat::BOTH.map(row).into()
}

/// After a replay it asks first, since the fighters would take the place of the tab's own.
#[component]
pub fn RematchButton() -> Html {
    let (store, words) = (use_store(), use_words());
    let (is_asking, open, on_close) = use_opening();
    if store.games.arena.is_remote {
        return html! { <AgainButtons /> };
    }
    let onpress = if store.games.arena.is_replay() { open } else { store.seeded(Action::Deal) };
    let loss = match store.games.arena.own.stage() {
        Stage::Series(_) => words.get("arena-adopt-replaces"),
        _ => words.get("arena-adopt-starts"),
    };
    html! {
        <>
            <WaysOn>
                <Button symbol="again" look={Look::Primary} {onpress}>{ words.get("arena-rematch") }</Button>
                if !store.games.arena.is_replay() {
                    <NextMatchButton />
                }
            </WaysOn>
            if is_asking {
                <Confirmation
                    question={words.get("arena-adopt-question")}
                    {loss}
                    confirm={words.get("arena-adopt-confirm")}
                    on_confirm={store.seeded(ArenaAction::Adopt)}
                    {on_close}
                />
            }
        </>
    }
}
