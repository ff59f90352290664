//! The room's dialogs: something to say, another game, and leaving.

use super::news;
use super::waiting::invitation_route;
use crate::browser::entropy;
use crate::model::room::{Command, Lineup, Reaction, Role};
use crate::screens::prelude::*;
use crate::store::room::{Panel, RoomAction, RoomRequest};

#[component]
pub fn Panels() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some((panel, view)) = store.room.panel.zip(store.room.playing()) else {
        return Html::default();
    };
    let on_close = store.sender(RoomAction::Show(None));
    match panel {
        Panel::Reactions => html! {
            <Sheet title={words.get("room-say-title")} {on_close}>
                <div class="reactions">
                    for reaction in Reaction::ALL {
                        <Button onpress={store.sender(Command::React(reaction))}>{ words.tell(&reaction) }</Button>
                    }
                </div>
            </Sheet>
        },
        Panel::Games => html! { <RoomSheet {on_close} /> },
        Panel::Leaving => html! {
            <Dialog
                title={words.get("room-leave-question")}
                confirm={words.get("room-leave-confirm")}
                on_confirm={store.sender(RoomRequest::Quit)}
                cancel={words.get("stay-here")}
                on_cancel={on_close}
            >
                <p>{ if view.role == Role::Observer { words.get("room-leaving-goes-on") } else { words.get("room-leaving-ends-it") } }</p>
            </Dialog>
        },
    }
}

#[derive(PartialEq, Properties)]
struct SheetProps {
    on_close: Callback<()>,
}

#[component]
fn RoomSheet(SheetProps { on_close }: &SheetProps) -> Html {
    let (store, words, copier) = (use_store(), use_words(), use_copier());
    let Some(view) = store.room.view() else { return Html::default() };
    let may_be_watched = view.allows_observers || view.role != Role::Host;
    let others = html! {
        <>
            if may_be_watched {
                <Button onpress={copier.on_copy()}>{ words.get("copy-link") }</Button>
            }
            <Button onpress={store.sender(RoomAction::Show(Some(Panel::Leaving)))}>{ words.get("room-leave") }</Button>
        </>
    };
    html! {
        <Sheet title={words.get("room-line").with("code", view.code.to_string())} {on_close} {others}>
            if view.voice().is_some() {
                <p>{ words.get("room-suggest") }</p>
                <GameTiles />
            }
            if may_be_watched {
                <LinkField route={invitation_route(&store, view, Role::Observer)} purpose={words.get("room-watch-purpose")} copier={copier.clone()} />
            }
        </Sheet>
    }
}

/// Each suggests its game to the other player.
#[component]
pub fn GameTiles() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(now) = store.room.view().and_then(|view| view.lineup.as_ref()) else {
        return Html::default();
    };
    let games =
        [(GameId::FIRST.usual(), true)].into_iter().chain(Variant::ALL.map(|game| (game, false)));
    let tile = |(game, is_side_by_side)| {
        let next = Lineup {
            game: Some(game),
            is_side_by_side,
            starter: now.starter.other(),
            ..now.clone()
        };
        let symbol = if game.has_two_ways() && !is_side_by_side {
            game.game().symbol()
        } else {
            game.symbol()
        };
        let title = news::title(&words, &next);
        let onpress = store.try_callback(move |()| {
            Some(Command::Propose(Lineup { id: entropy::seed()?, ..next.clone() }))
        });
        html! { <FaceButton picture={html! { <Token {symbol} /> }} {onpress}>{ title }</FaceButton> }
    };
    html! { <div class="faces room-games">{ for games.map(tile) }</div> }
}
