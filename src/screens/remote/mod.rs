//! Any game but billiards between two devices.

mod form;
mod hands;

use yew::prelude::*;

use super::games::{arena, tictactoe};
use super::room::{AnotherGameButton, GameTiles, Interlude, RoomStrip, has_interlude};
use crate::browser::entropy;
use crate::components::{Button, Heading, Look, Screen, Token, Warning};
use crate::model::remote::{Board, Move, View};
use crate::store::room::{RoomAction, asked_role};
use crate::store::{Journey, Part, Route, Section, use_store};
use crate::words::use_words;

#[component]
pub fn Remote() -> Html {
    let (store, words) = (use_store(), use_words());
    let room = store.room.playing().filter(|_| !store.is_invited_elsewhere());
    let game = room.and_then(|room| room.lineup.as_ref()?.game);
    match (room, store.room.remote()) {
        (Some(_), Some(view)) => html! { <Table key={view.id} {view} /> },
        (Some(_), None) if game.is_none() || store.room.venue() != Some(Section::Room) => {
            html! { <Lounge /> }
        }
        _ if let Some(role) = asked_role(store.route()).filter(|_| !has_interlude(&store)) => {
            html! { <form::RoomForm key={store.route().query.as_str()} {role} /> }
        }
        _ => {
            html! { <Interlude picture={html! { <Emblem /> }} way_on={words.get("home-title")} /> }
        }
    }
}

#[component]
fn Emblem() -> Html {
    html! { <div class="fan"><Token symbol={Section::Room.symbol()} /></div> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Part<View>,
}

#[component]
fn Table(Props { view }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    use_rolling(view);
    let name = |seat| store.room.view().and_then(|room| room.name(seat));
    if let Some(name) = view.cheat.and_then(name) {
        return html! {
            <Screen step="spoilt" toolbar={html! { <RoomStrip /> }}>
                <div class="page centred">
                    <Heading>{ words.get("remote-spoilt") }</Heading>
                    <Warning>{ words.get("remote-cheated").with("name", name) }</Warning>
                    <div class="actions"><AnotherGameButton /></div>
                </div>
            </Screen>
        };
    }
    let withholder = view.withholder.filter(|_| view.is_overdue).and_then(name);
    let toolbar = html! {
        <>
            <RoomStrip>
                if matches!(view.board, Board::Arena(Some(_))) {
                    <arena::GearButton />
                }
            </RoomStrip>
            if let Some(name) = withholder {
                <Warning>{ words.get("remote-withheld").with("name", name) }</Warning>
            }
        </>
    };
    match &view.board {
        Board::Saw(_) | Board::Duel(_) => html! { <hands::Hands {view} {toolbar} /> },
        Board::TicTacToe { .. } => html! { <tictactoe::FarGame {view} {toolbar} /> },
        Board::Arena(None) => html! { <Screen step="dice" {toolbar}><Dice /></Screen> },
        Board::Arena(Some(_)) => html! { <arena::FarMatch {toolbar} /> },
    }
}

/// Each device adds its own chance to the Arena's dice, which needs no tap.
#[hook]
fn use_rolling(view: &View) {
    let roll = use_store().try_callback(|()| Some(Move::Seal(None, entropy::salt()?)));
    let is_due = view.board.awaits_dice() && view.seat.is_some_and(|seat| !view.is_sealed[seat]);
    use_effect_with(is_due, move |&is_due| {
        if is_due {
            roll.emit(());
        }
    });
}

#[component]
fn Dice() -> Html {
    let words = use_words();
    html! {
        <div class="page centred">
            <div class="fan"><Token symbol={Section::Arena.symbol()} /></div>
            <Heading>{ words.get("remote-rolling") }</Heading>
        </div>
    }
}

/// A room with no game on this page.
#[component]
fn Lounge() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some((view, venue)) = store.room.view().zip(store.room.venue()) else {
        return Html::default();
    };
    html! {
        <Screen step="lounge" toolbar={html! { <RoomStrip /> }}>
            <div class="page centred">
                <Emblem />
                if venue == Section::Billiards {
                    <Heading>{ words.get("remote-billiards-is-on") }</Heading>
                    <div class="actions"><Button look={Look::Primary} onpress={store.sender(RoomAction::Return)}>{ words.get("room-back") }</Button></div>
                } else if view.voice().is_some() {
                    <Heading>{ words.get("home-question") }</Heading>
                    <div class="card"><GameTiles /></div>
                    <div class="actions">
                        <Button onpress={store.sender(Journey::To(Route::home(Section::Evening)))}>
                            { if store.household.evening.is_some() { words.get("back-to-evening") } else { words.get("evening-title") } }
                        </Button>
                    </div>
                } else {
                    <Heading>{ words.get("remote-choosing") }</Heading>
                }
            </div>
        </Screen>
    }
}
