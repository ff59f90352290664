//! The screens of the Arena.

mod card;
mod choices;
mod deal;
mod draft;
mod figure;
mod lineup;
mod log;
mod odds;
mod ring;
mod rules;
mod toolbar;
mod verdict;

use yew::prelude::*;

pub(crate) use self::choices::KindChooser;
pub(crate) use self::toolbar::GearButton;
use crate::screens::room::RoomStrip;
use crate::screens::games::RemoteProps;
use crate::model::games::GameId;
use crate::words::use_words;
use crate::components::{Token, Heading, InviteButton, Screen, Toolbar};
use crate::model::games::arena::{Link, Series, Stage};
use crate::store::{use_store};

#[component]
pub fn Arena() -> Html {
    let store = use_store();
    let state = &store.games.arena;
    let dialog = use_state(|| None);
    let on_dialog = use_callback(dialog.setter(), |dialog, set| set.set(dialog));

    let (step, content) = match state.shown().map(|arena| arena.stage()) {
        Err(error) => ("damaged", html! { <lineup::DamagedLink error={error.clone()} /> }),
        _ if store.route().page() == rules::PATH => ("rules", html! { <rules::ArenaRules /> }),
        Ok(Stage::Welcome) => ("welcome", html! { <lineup::Welcome /> }),
        Ok(Stage::Naming(first)) => {
            let step = if first.is_none() { "first name" } else { "second name" };
            (step, html! { <lineup::AskName first={first.clone()} /> })
        }
        Ok(Stage::Named(names)) => ("named", html! { <lineup::Lineup names={names.clone()} /> }),
        Ok(Stage::Series(series)) => match series.fight() {
            None if series.draft.is_some() => ("draft", html! { <draft::LocalDraft /> }),
            None => {
                let (names, bare) = (series.names().clone(), series.bare());
                ("rolled", html! { <lineup::Lineup {names} {bare} /> })
            }
            Some(fight) if state.shows_ring() => {
                (ring::step_name(fight), html! { <ring::Ring is_covered={dialog.is_some()} /> })
            }
            Some(_) => ("deal", html! { <deal::Deal /> }),
        },
    };
    // One draw can follow another, and each is a new screen.
    let seed = state.series().and_then(Series::link).map(Link::identity).unwrap_or_default();
    let toolbar = html! {
        <Toolbar>
            if step == "welcome" {
                <InviteButton game={GameId::Arena} />
            }
            if state.shown().is_ok() {
                <toolbar::Tools dialog={*dialog} {on_dialog} />
            }
        </Toolbar>
    };
    html! { <Screen step={format!("{step} {seed}")} {toolbar}><div class="arena">{ content }</div></Screen> }
}

/// The match of a room.
#[component]
pub fn RemoteMatch(RemoteProps { warning, .. }: &RemoteProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let state = &store.games.arena;
    if !state.is_remote {
        return html! {
            <Screen step="dice" toolbar={html! { <><RoomStrip />{ warning.clone() }</> }}>
                <div class="page centred">
                    <div class="fan"><Token symbol={GameId::Arena.symbol()} /></div>
                    <Heading>{ words.get("remote-rolling") }</Heading>
                </div>
            </Screen>
        };
    }
    let (step, content) = match state.fight().filter(|_| state.shows_ring()) {
        Some(fight) => (
            ring::step_name(fight),
            html! { <ring::Ring is_covered={store.room.panel.is_some()} /> },
        ),
        None if state.draft().is_some() => ("draft", html! { <draft::FarDraft /> }),
        None => ("deal", html! { <deal::Deal /> }),
    };
    let toolbar = html! { <><RoomStrip><GearButton /></RoomStrip>{ warning.clone() }</> };
    html! { <Screen {step} {toolbar}><div class="arena">{ content }</div></Screen> }
}
