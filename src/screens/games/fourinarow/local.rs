//! A game at one device, with its computer and its hints.

use futures_util::future::join;
use gloo::timers::future::TimeoutFuture;

use super::table::{Table, step_name};
use crate::browser::workers::Workers;
use crate::browser::{entropy, failure};
use crate::model::games::fourinarow::computer::Choice;
use crate::model::games::fourinarow::review::Hint;
use crate::model::games::fourinarow::{Action, Contest, Position, Verdict};
use crate::model::work::{Crew, Task};
use crate::model::{Level, Lobby};
use crate::screens::prelude::*;

/// Long enough to see one's own disc land.
const PAUSE_MS: u32 = 450;

#[component]
pub fn AtOneDevice() -> Html {
    let (store, words) = (use_store(), use_words());
    let visit = &store.games.fourinarow;
    let game = visit.current().map(|current| current.game().clone());
    let position = game.as_ref().map(|game| game.board.position());
    // A trifling task brings the worker and its book, before a move has to wait for them.
    let trifle = Choice { position: Position::default(), level: Level::Easy, seed: 0 };
    use_errand((), move |()| Workers.share(vec![trifle]));
    use_errand(position.zip(game.as_ref().and_then(Contest::computer_to_move)), {
        let store = store.clone();
        move |&due| play_computer(store, due)
    });
    // A hint is for the position in which it was asked for.
    let (asked, hint) = (use_state(|| None), use_state(|| None::<(Position, Verdict)>));
    let is_asked = asked.is_some() && *asked == position;
    use_errand(position.filter(|_| is_asked), {
        let (store, hint) = (store.clone(), hint.setter());
        move |&position| async move {
            let Some(position) = position else { return };
            let Some(verdict) = ask(Hint(position)).await else { return };
            store.dispatch(Action::TakeHint);
            hint.set(Some((position, verdict)));
        }
    });
    let (Some(game), Some(current)) = (game, visit.current()) else { return Html::default() };

    let verdict = hint.filter(|it| is_asked && Some(it.0) == position).map(|it| it.1);
    let remark = is_asked.then(|| match verdict {
        Some(Verdict { outcome, column }) => {
            html! { <p>{ words.get("four-hint").with("outcome", outcome).with("column", column + 1) }</p> }
        }
        None => html! { <Waiting wait={Wait::Working(None)} /> },
    });
    let is_persons_turn = game.to_move().is_some() && game.computer_to_move().is_none();
    let play = is_persons_turn.then(|| Callback::from(|number| Action::Drop(number).into()));
    let ask_for_hint = asked.setter().to_callback();
    let forget_hint = ask_for_hint.clone();
    let rematch = store.callback(move |()| {
        forget_hint.emit(None);
        Action::Rematch
    });
    html! {
        <Screen step={step_name(&game)} toolbar={html! { <Toolbar /> }}>
            <Table game={game.clone()} score={current.score()} {play} better={verdict.map(|it| it.column)} {remark}>
                if game.board.is_over() {
                    <WaysOn>
                        <Button symbol="again" look={Look::Primary} is_default=true onpress={rematch}>{ words.get("play-again") }</Button>
                    </WaysOn>
                } else if !store.is_evenings_game() {
                    <Button symbol="go-back" is_idle={visit.moves_after_undo().is_none()} onpress={store.sender(Action::Undo)}>{ words.get("undo") }</Button>
                    <Button symbol="lamp" is_idle={!is_persons_turn} onpress={ask_for_hint.reform(move |()| position)}>{ words.get("turns-hint") }</Button>
                }
            </Table>
        </Screen>
    }
}

async fn play_computer(store: Store, due: Option<(Position, Level)>) {
    let Some(((position, level), seed)) = due.and_then(|due| Some((due, entropy::seed()?))) else {
        return;
    };
    if let (Some(number), ()) =
        join(ask(Choice { position, level, seed }), TimeoutFuture::new(PAUSE_MS)).await
    {
        store.dispatch(Action::ComputerDrops(number));
    }
}

async fn ask<T: Task>(task: T) -> Option<T::Answer> {
    Workers.share(vec![task]).await.map_err(|_| failure::report("failure-thinking")).ok()?.pop()
}
