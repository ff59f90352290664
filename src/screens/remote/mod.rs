//! The room's own address: a form, a lounge or a match.

mod form;

use super::room::{AnotherGameButton, GameTiles, Interlude, RoomStrip, has_interlude};
use crate::browser::entropy;
use crate::effects::use_entrance;
use crate::model::game::{Game, Turn};
use crate::model::room::{MatchView, Move};
use crate::screens::games;
use crate::screens::prelude::*;
use crate::screens::room::RemoteProps;
use crate::store::room::RoomAction;
use form::RoomForm;

#[derive(PartialEq, Properties)]
pub struct RoomProps {
    /// [`at_match`], which is downloaded later than the form.
    #[prop_or_default]
    pub draw_match: Option<Callback<(GameId, Part<MatchView>), Html>>,
}

#[component]
pub fn RoomScreen(RoomProps { draw_match }: &RoomProps) -> Html {
    let (store, words) = (use_store(), use_words());
    use_entrance();
    let room = store.room.playing().filter(|_| !store.is_invited_elsewhere());
    let game = room.and_then(|room| room.lineup.as_ref()?.game_id());
    match (room, game.filter(|game| !game.has_own_rooms()), store.room.current()) {
        (_, Some(game), Some(view))
            if let Some(draw) = draw_match
                && store.games.is_loaded(game) =>
        {
            draw.emit((game, view.clone()))
        }
        (Some(_), None, _) => html! { <Lounge /> },
        _ if let Some(role) = store.route().asked_role().filter(|_| !has_interlude(&store)) => {
            html! { <RoomForm key={store.route().query()} {role} /> }
        }
        _ => {
            html! { <Interlude picture={html! { <Emblem /> }} way_on={words.get("home-title")} /> }
        }
    }
}

pub fn at_match((game, view): (GameId, Part<MatchView>)) -> Html {
    let key = view.id;
    html! { <AtMatch {key} {game} {view} /> }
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
    let warning = withholder.map(
        |name| html! { <Warning>{ words.get("remote-withheld").with("name", name) }</Warning> },
    );
    games::in_room(game, RemoteProps { view: view.clone(), warning: warning.unwrap_or_default() })
}

/// Each device adds its own chance to the dice, which needs no tap.
#[hook]
fn use_rolling(view: &MatchView) {
    let roll = use_store().try_callback(|()| Some(Move::Seal(None, entropy::salt()?)));
    let is_due = view.game.waits_for() == Turn::Chance
        && view.seat.is_some_and(|seat| !view.is_sealed[seat]);
    use_effect_with(is_due, move |&is_due| {
        if is_due {
            roll.emit(());
        }
    });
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
                <Emblem />
                if venue != Route::Room {
                    <Heading>{ words.tell(&venue) }</Heading>
                    <div class="actions"><Button look={Look::Primary} onpress={store.sender(RoomAction::Return)}>{ words.get("room-back") }</Button></div>
                } else if view.voice().is_some() {
                    <Heading>{ words.get("home-question") }</Heading>
                    <div class="card"><GameTiles /></div>
                    <div class="actions">
                        <Button onpress={store.sender(Journey::To(Route::Evening))}>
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
