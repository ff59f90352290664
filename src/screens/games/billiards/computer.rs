//! Running the billiards computer in the page, a few milliseconds at a time.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use yew::platform::{spawn_local, time::sleep};

use crate::browser::{entropy, slices};
use crate::model::games::billiards::flow::{Aim, Move, Series};
use crate::model::games::billiards::player::{Level, Thinker};
use crate::model::games::billiards::rules::{Action, Verdict};
use crate::screens::prelude::*;
use crate::store::games::billiards::{AtTable, ViewingAction};

/// Short of two seconds by enough for a late timer and a last slice.
const THINKING_MS: f64 = 1700.0;
/// How long its aim is shown before it strikes. A foul takes longer to read about.
const PAUSE: Duration = Duration::from_millis(900);
const PAUSE_AFTER_FOUL: Duration = Duration::from_millis(2200);

/// Plays for the computer whenever it has the turn.
#[hook]
pub fn use_computer(store: &Store) {
    let series = store.at_table().filter(AtTable::has_turn).map(|table| table.series);
    let due = series.as_ref().and_then(|series| Some((series.turn(), series.computer_to_act()?)));
    let store = store.clone();
    use_effect_with(due, move |due| {
        let is_wanted = Rc::new(Cell::new(true));
        let playing = series.zip(*due).map(|(series, (_, level))| {
            spawn_local(take_turn(store.clone(), series, level, is_wanted.clone()));
        });
        move || {
            is_wanted.set(false);
            if playing.is_some() {
                store.dispatch(ViewingAction::ComputerDecided(false));
            }
        }
    });
}

async fn take_turn(store: Store, series: Rc<Series>, level: Level, is_wanted: Rc<Cell<bool>>) {
    let Some(seed) = entropy::seed() else { return };
    let mut thinker = Thinker::new(series.game(), level, seed);
    slices::run(&mut thinker, Thinker::step, |_, spent| is_wanted.get() && spent < THINKING_MS)
        .await;
    if !is_wanted.get() {
        return;
    }
    store.dispatch(ViewingAction::ComputerDecided(true));

    let mut actions = thinker.decide();
    let Some(last) = actions.pop() else { return };
    for placing in actions {
        store.dispatch(Move::Play(placing));
    }
    if let Action::Shoot { stroke, call } = last {
        store.dispatch(Move::Show(Aim::announcing(stroke, call)));
    }
    let follows_foul =
        series.last_shot().is_some_and(|it| matches!(it.verdict, Verdict::Illegal(..)));
    sleep(if follows_foul { PAUSE_AFTER_FOUL } else { PAUSE }).await;
    if is_wanted.get() {
        store.dispatch(Move::Play(last));
    }
}
