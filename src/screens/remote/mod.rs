//! The room's own address: a form, a lounge or a match.

mod form;

use super::room::{AnotherGameButton, GameTiles, Interlude, RoomStrip, foul_play, has_interlude};
use crate::effects::use_entrance;
use crate::model::room::MatchView;
use crate::screens::games;
use crate::screens::prelude::*;
use crate::screens::room::RemoteProps;
use crate::store::room::RoomAction;
use form::RoomForm;

#[derive(PartialEq, Properties)]
pub struct RoomProps {
    /// [`Inside`], which is downloaded later than the form.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn RoomScreen(RoomProps { children }: &RoomProps) -> Html {
    let store = use_store();
    use_entrance();
    match store.route().asked_role().filter(|_| !has_interlude(&store)) {
        Some(role) => html! { <RoomForm key={store.route().query()} {role} /> },
        None => children.clone(),
    }
}

#[component]
pub fn Inside() -> Html {
    let (store, words) = (use_store(), use_words());
    let room =
        store.room.playing().filter(|room| !room.is_nameless() && !store.is_invited_elsewhere());
    let game = room.and_then(|room| room.lineup()?.game_id());
    match (room, game.filter(|game| !game.has_own_rooms()), store.room.current()) {
        (_, Some(game), Some(view)) if store.games.is_loaded(game) => {
            html! { <AtMatch key={view.id} {game} {view} /> }
        }
        (Some(_), None, _) => html! { <Lounge /> },
        _ => {
            html! { <Interlude picture={html! { <Emblem /> }} way_on={words.get("home-title")} /> }
        }
    }
}

#[component]
fn Emblem() -> Html {
    html! { <div class="fan"><Token symbol={Route::Room.symbol()} /></div> }
}

#[derive(PartialEq, Properties)]
struct Props {
    game: GameId,
    view: Part<MatchView>,
}

#[component]
fn AtMatch(&Props { game, ref view }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let foul_play = store.room.view().and_then(|room| foul_play(&words, &store, room));
    let warning = foul_play.map(|it| html! { <Warning>{ it }</Warning> }).unwrap_or_default();
    if view.cheat.is_some() {
        return html! {
            <Screen step="spoilt" toolbar={html! { <RoomStrip /> }}>
                <div class="page centred">
                    <Heading>{ words.get("remote-spoilt") }</Heading>
                    { warning }
                    <div class="actions"><AnotherGameButton /></div>
                </div>
            </Screen>
        };
    }
    games::in_room(game, RemoteProps { view: view.clone(), warning })
}

/// A room with no game, or with one that is shown at its own address.
#[component]
fn Lounge() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some((view, venue)) = store.room.view().zip(store.room.venue()) else {
        return Html::default();
    };
    html! {
        <Screen step="lounge" toolbar={html! { <RoomStrip /> }}>
            <div class="page centred">
                if venue != Route::Room {
                    <Emblem />
                    <Heading>{ words.tell(&venue) }</Heading>
                    <div class="actions"><Button look={Look::Primary} onpress={store.sender(RoomAction::Return)}>{ words.get("room-back") }</Button></div>
                } else if view.has_voice() {
                    <Heading>{ words.get("home-question") }</Heading>
                    <div class="actions">
                        <Button symbol={Route::Evening.symbol()} onpress={store.sender(Journey::To(Route::Evening))}>
                            { if store.evening().is_some() { words.get("back-to-evening") } else { words.get("evening-title") } }
                        </Button>
                    </div>
                    <div class="card"><GameTiles /></div>
                } else {
                    <Emblem />
                    <Heading>{ words.get("remote-choosing") }</Heading>
                }
            </div>
        </Screen>
    }
}
