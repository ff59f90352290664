//! The billiards computer's turns.

use std::rc::Rc;
use std::time::Duration;

use futures_util::future::OptionFuture;
use gloo::timers::future::TimeoutFuture;
use yew::platform::time::sleep;

use crate::browser::workers::Workers;
use crate::browser::{entropy, failure};
use crate::model::games::billiards::flow::{Aim, Move, Series};
use crate::model::games::billiards::player::{Level, Thinker};
use crate::model::games::billiards::rules::{Action, Verdict};
use crate::screens::prelude::*;
use crate::store::games::billiards::{AtTable, ViewingAction};

/// Short of two seconds by enough for a late timer.
const THINKING_MS: u32 = 1700;
/// How long its aim is shown before it strikes. A foul takes longer to read about.
const PAUSE: Duration = Duration::from_millis(900);
const PAUSE_AFTER_FOUL: Duration = Duration::from_millis(2200);

/// Plays for the computer whenever it has the turn.
#[hook]
pub fn use_computer(store: &Store) {
    let series = store.at_table().filter(AtTable::has_turn).map(|table| table.series);
    let due = series.as_ref().and_then(|series| Some((series.turn(), series.computer_to_act()?)));
    let decided = store.clone();
    use_effect_with(due, move |&due| {
        move || {
            if due.is_some() {
                decided.dispatch(ViewingAction::ComputerDecided(false));
            }
        }
    });
    let store = store.clone();
    use_errand(due, move |&due| {
        OptionFuture::from(
            series.zip(due).map(|(series, (_, level))| take_turn(store, series, level)),
        )
    });
}

async fn take_turn(store: Store, series: Rc<Series>, level: Level) {
    let Some(seed) = entropy::seed() else { return };
    let alarm = TimeoutFuture::new(THINKING_MS);
    // The page has just drawn the turn, which is enough for one task.
    sleep(Duration::ZERO).await;
    let thinking = Thinker::with(&Workers, series.game(), level.into(), seed, alarm);
    let Ok(thinker) = thinking.await else { return failure::report("failure-thinking") };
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
    store.dispatch(Move::Play(last));
}
