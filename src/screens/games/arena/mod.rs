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

use super::Screens;
use crate::model::games::arena::{Format, Link, Series, Stage};
use crate::screens::prelude::*;
use crate::screens::room::{RemoteProps, RoomStrip};
use crate::store::games::arena::ArenaState;

impl Screens for ArenaState {
    fn screen() -> Html {
        html! { <Arena /> }
    }

    fn in_room(props: RemoteProps) -> Html {
        html! { <RemoteMatch ..props /> }
    }

    fn variants(chosen: Variant, on_choose: Callback<Variant>, _: &Words) -> Option<Html> {
        Some(
            html! { <choices::KindChooser chosen={Format::of(chosen)?} on_choose={on_choose.reform(Format::game)} /> },
        )
    }
}

#[component]
fn Arena() -> Html {
    let (store, words) = (use_store(), use_words());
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
            None if series.draft().is_some() => ("draft", html! { <draft::LocalDraft /> }),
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
    let back = Journey::Up(Route::of(GameId::Arena).with_query(store.route().query()));
    let on_back = (store.route().page() == rules::PATH).then(|| store.sender(back));
    let toolbar = html! {
        <Toolbar back_label={words.get("arena-back")} on_back={on_back.clone()}>
            if step == "welcome" {
                <InviteButton game={GameId::Arena} />
            }
            if state.shown().is_ok() && on_back.is_none() {
                <toolbar::Tools dialog={*dialog} {on_dialog} />
            }
        </Toolbar>
    };
    html! { <Screen step={format!("{step} {seed}")} {toolbar}><div class="arena">{ content }</div></Screen> }
}

/// The match of a room.
#[component]
fn RemoteMatch(RemoteProps { warning, .. }: &RemoteProps) -> Html {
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
    let toolbar = html! { <><RoomStrip><toolbar::GearButton /></RoomStrip>{ warning.clone() }</> };
    html! { <Screen {step} {toolbar}><div class="arena">{ content }</div></Screen> }
}
