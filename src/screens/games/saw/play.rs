//! A game in progress: whose turn it is, and the controls.

use super::about_both;
use super::reveal::{Headline, Verdicts};
use crate::model::choice::by_number;
use crate::model::games::saw::{Action, GameDriver, GameView, MenuItem, Step, TABLE, View};
use crate::model::hand::Weapon;
use crate::model::learner::Opponent;
use crate::model::{Lobby, Match};
use crate::screens::mind_reader::{OpponentChooser, draw_pick};
use crate::screens::prelude::*;

pub fn step_name(game: GameView) -> AttrValue {
    let moment = match game.step {
        Step::Picking(seat) => seat_class(seat),
        Step::Revealed(_) | Step::Finished(..) => "reveal",
    };
    format!("{moment} {}", game.round_number).into()
}

#[component]
pub fn Play() -> Html {
    let (store, words) = (use_store(), use_words());
    let driver = store.games.saw.clone();
    let View::Play(humans, game) = store.games.saw.view() else { return Html::default() };
    let Some(rounds) = store.games.saw.current().map(Match::game) else { return Html::default() };
    let memories = (driver.opponent() == Opponent::MindReader)
        .then(|| Seat::BOTH.map(|it| humans.at(it).memory().clone()));
    let (seat, prompt, controls) = match game.step {
        Step::Picking(seat) => {
            let [name, other] = [seat, seat.other()].map(|seat| humans.at(seat).name().clone());
            let driver = driver.clone();
            let on_pick = store.try_callback(move |weapon| pick(&driver, weapon));
            let controls = html! { <WeaponButtons ruleset={&TABLE} {on_pick} /> };
            (Some(seat), html! { <TurnToPick {seat} {name} {other} /> }, controls)
        }
        step => {
            let is_finished = matches!(step, Step::Finished(..));
            (None, html! { <Headline game={rounds.clone()} /> }, html! { <WaysOn {is_finished} /> })
        }
    };
    let (names, outcomes) = (rounds.names.clone(), Seat::BOTH.map(|seat| rounds.rounds(seat)));
    let header = html! {
        <>
            <RoundsScore {names} {outcomes} number={game.round_number} />
            if game.rounds.is_empty() && seat == Some(Seat::First) {
                <OpponentChooser chosen={driver.opponent()} on_choose={store.callback(Action::Face)} />
            }
            { prompt }
        </>
    };
    html! {
        <>
            <GameBoard
                step={step_name(game)}
                class={classes!(seat.map(seat_class))}
                is_reveal={seat.is_none()}
                is_for_two=true
                guard={if seat == Some(Seat::Second) { Guard::UntilQuiet } else { Guard::Brief }}
                {header}
                result={seat.is_none().then(|| html! { <Verdicts game={rounds.clone()} {memories} /> })}
                keys={move |key: String| key_action(&driver, &key).map(Into::into)}
            >
                { controls }
            </GameBoard>
            if game.asks_to_leave {
                <Dialog
                    title={about_both(words.get("saw-leave-question"), humans)}
                    confirm={words.get("leave-game")}
                    on_confirm={store.sender(Action::Leave)}
                    cancel={words.get("keep-playing")}
                    on_cancel={store.sender(Action::KeepPlaying)}
                >
                    <p>{ words.get("saw-leave-loss") }</p>
                </Dialog>
            }
        </>
    }
}

/// The computer's pick is drawn only with the second player's, so it cannot be spied on.
fn pick(driver: &GameDriver, pick: Weapon) -> Option<Action> {
    let View::Play(humans, game) = driver.view() else { return None };
    if game.step == Step::Picking(Seat::First) {
        return Some(Action::FirstPick(pick));
    }
    let memories = Seat::BOTH.map(|seat| humans.at(seat).memory().clone());
    Some(Action::SecondPick { pick, computer: draw_pick(driver.opponent(), &memories, &TABLE)? })
}

fn key_action(driver: &GameDriver, key: &str) -> Option<Action> {
    let View::Play(_, game) = driver.view() else { return None };
    match (game.step, key) {
        (Step::Picking(_), _) => pick(driver, *by_number(TABLE.weapons, key)?),
        (Step::Revealed(_), "Enter") => Some(Action::NextRound),
        (Step::Finished(..), "Enter") => Some(Action::PlayAgain),
        _ => None,
    }
}

#[derive(PartialEq, Properties)]
struct WaysOnProps {
    is_finished: bool,
}

/// What follows a reveal.
#[component]
fn WaysOn(&WaysOnProps { is_finished }: &WaysOnProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let to_menu = store.sender(Action::BackToMenu);
    html! {
        <div class="actions">
            if is_finished {
                <Button symbol="again" look={Look::Primary} onpress={store.sender(Action::PlayAgain)}>
                    { words.get("play-again") }
                </Button>
                <Button symbol="chart" onpress={store.sender(Action::Choose(MenuItem::Statistics)).reform(move |()| to_menu.emit(()))}>
                    { words.get("saw-statistics") }
                </Button>
            } else {
                <Button symbol="go-on" look={Look::Primary} onpress={store.sender(Action::NextRound)}>
                    { words.get("saw-next-round") }
                </Button>
            }
        </div>
    }
}
