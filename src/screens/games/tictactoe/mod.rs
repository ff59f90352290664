//! The screens of tic-tac-toe.

mod analysis;
mod differences;
mod email;
mod far;
mod file_notes;
mod filters;
mod grid;
mod import;
mod marks;
mod people;
mod play;
mod record;
mod replay;
mod routes;
mod saved;
mod setup;
mod start;
mod version;

use super::Screens;
use crate::model::games::tictactoe::{Action, Mode, Phase, Record};
use crate::model::household::Household;
use crate::screens::by_link::ByLink;
use crate::screens::prelude::*;
use crate::screens::room::RemoteProps;
use crate::store::games::tictactoe::TicTacToeState;

impl Screens for TicTacToeState {
    fn screen() -> Html {
        html! { <TicTacToe /> }
    }

    fn in_room(props: RemoteProps) -> Html {
        html! { <far::RemoteGame ..props /> }
    }

    fn saved() -> Html {
        html! { <saved::RecordCard /> }
    }

    fn restoring(here: &Household, merged: &Household, words: &Words) -> Option<(Message, usize)> {
        Some((
            words.get("restore-games-added"),
            Record::count(merged).saturating_sub(Record::count(here)),
        ))
    }
}

#[component]
fn TicTacToe() -> Html {
    let store = use_store();
    if store.route().is_by_link() {
        return html! { <ByLink game={GameId::TicTacToe} parts={far::link_parts()} /> };
    }
    if !store.route().page().is_empty() {
        return html! { <RecordScreens /> };
    }
    let visit = &store.games.tictactoe.session.visit;
    let (step, content) = match visit.phase().clone() {
        Phase::Name => ("name", html! { <start::AskName seat={Seat::First} /> }),
        Phase::Email => ("email", html! { <start::AskEmail /> }),
        Phase::Menu => ("menu", html! { <start::TicTacToeMenu /> }),
        Phase::Guest => ("guest", html! { <start::AskName seat={Seat::Second} /> }),
        Phase::Setup(mode) => ("setup", html! { <setup::Setup {mode} /> }),
        Phase::Playing(current) => (
            play::step_name(&current.game().matchup),
            html! { <play::Play current={current.game().matchup.clone()} /> },
        ),
        Phase::Batch => ("batch", html! { <setup::BatchResults /> }),
        Phase::Analysis => ("analysis", html! { <analysis::AnalysisPage /> }),
        Phase::Goodbye => ("goodbye", html! { <start::Goodbye /> }),
    };
    // One batch of games after another is a new step too.
    let step = format!("{step} {}", visit.played());
    html! { <Screen {step} toolbar={html! { <WaysOut /> }}>{ content }</Screen> }
}

/// The record, and what lies below it: a game's replay, or a file that needs a decision.
#[component]
fn RecordScreens() -> Html {
    let (store, words) = (use_store(), use_words());
    let (file, on_files, on_close) = import::use_import();
    let last_replayed = use_mut_ref(|| None);
    let record = Record::of(&store.household);
    let replayed = routes::replayed(store.route(), &record);
    let on_record = match (replayed, &file) {
        (Some(_), _) => Some(store.sender(Journey::Up(routes::record()))),
        (None, Some(_)) => Some(on_close.clone()),
        (None, None) => None,
    };
    let (step, content) = match (replayed, file) {
        (Some(entry), _) => {
            last_replayed.replace(Some(entry.id.clone()));
            ("replay", html! { <replay::Replay key={entry.id.as_str()} entry={entry.clone()} /> })
        }
        (None, Some(file)) => ("import", html! { <import::Review {file} {on_close} /> }),
        (None, None) => {
            let left_at = last_replayed.borrow().clone();
            ("record", html! { <record::RecordPage {left_at} {on_files} /> })
        }
    };
    // Forward can lead here in the middle of a game.
    let may_leave = !store.games.tictactoe.session.visit.has_game_to_lose();
    let back = store.try_callback(move |()| may_leave.then_some(Action::BackToMenu));
    let on_back = store.sender(Journey::Up(Route::of(GameId::TicTacToe)));
    let toolbar = html! {
        <Toolbar on_back={on_back.reform(move |()| back.emit(()))}>
            if let Some(onpress) = on_record {
                <Button look={Look::Quiet} {onpress}>{ words.get("record") }</Button>
            }
        </Toolbar>
    };
    html! { <Screen {step} {toolbar}>{ content }</Screen> }
}

#[component]
fn WaysOut() -> Html {
    let (store, words) = (use_store(), use_words());
    let visit = &store.games.tictactoe.session.visit;
    let (phase, (is_asking, ask, close)) = (visit.phase(), use_opening());
    let leave = store.sender(Action::BackToMenu);
    let on_back = if visit.has_game_to_lose() { ask } else { leave.clone() };
    let leads_back = !matches!(phase, Phase::Name | Phase::Email | Phase::Menu);
    html! {
        <Toolbar on_back={leads_back.then_some(on_back)}>
            if matches!(phase, Phase::Name | Phase::Menu) {
                <InviteButton game={GameId::TicTacToe} />
            }
            if matches!(phase, Phase::Menu | Phase::Analysis) {
                <Button look={Look::Quiet} onpress={store.sender(Journey::To(routes::record()))}>
                    { words.get("record") }
                </Button>
            } else if visit.matchup().is_some_and(|it| it.mode() == Mode::TwoPlayer) {
                <FaceToFaceButton />
            }
            if is_asking {
                <Dialog
                    title={words.get("tictactoe-leave-question")}
                    confirm={words.get("leave-game")}
                    on_confirm={close.reform(move |()| leave.emit(()))}
                    cancel={words.get("keep-playing")}
                    on_cancel={close}
                >
                    <p>{ words.get("tictactoe-leave-loss") }</p>
                </Dialog>
            }
        </Toolbar>
    }
}
