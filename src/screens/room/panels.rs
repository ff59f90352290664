//! The room's dialogs: something to say, another game, and leaving.

use super::games::{GameTiles, candidates};
use super::news;
use super::waiting::{RoomQr, invitation_route};
use crate::model::room::{Command, DeviceId, Reaction, Request, Role};
use crate::screens::prelude::*;
use crate::store::room::{Panel, RoomAction};

#[component]
pub fn Panels() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(panel) = store.room.playing().and(store.room.panel) else {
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
                on_confirm={store.sender(Request::Quit)}
                cancel={words.get("stay-here")}
                on_cancel={on_close}
            >
                <p>{ news::loss_by_leaving(&words, &store) }</p>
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
    let has_space = view.bulletin.allows_observers || !view.bulletin.is_full();
    let others = html! {
        <>
            if has_space {
                <Button onpress={copier.on_copy()}>{ words.get("copy-link") }</Button>
            }
            <Button onpress={store.sender(RoomAction::Show(Some(Panel::Leaving)))}>{ words.get("room-leave") }</Button>
        </>
    };
    html! {
        <Sheet title={words.get("room-line").with("code", view.address.code.to_string())} {on_close} {others}>
            if view.has_voice() {
                <p>{ words.get("room-suggest") }</p>
                <GameTiles />
            }
            <Players />
            if has_space {
                <div class="invitation">
                    <RoomQr />
                    <div class="stack"><LinkField route={invitation_route(&store, view)} purpose={words.get("room-invite-purpose")} copier={copier.clone()} /></div>
                </div>
            }
        </Sheet>
    }
}

/// Who plays where, and the way to bring each to this device.
#[component]
fn Players() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(view) = store.room.view() else { return Html::default() };
    let row = |name: Name| {
        let place = match view.bulletin.holder(&name) {
            _ if view.is_here(&name) => words.get("room-at-this-device"),
            _ if view.bulletin.whereabouts_of(&name).is_lost => words.get("room-out-of-reach"),
            DeviceId::HOST => words.get("room-at-hosts-device"),
            _ => words.get("room-at-own-device"),
        };
        html! {
            <li>
                <Face side={Side::Named(name.clone())} />
                <div><PlayerName name={name.clone()} /><small class="hint">{ place }</small></div>
                if !view.is_here(&name) && view.role != Role::Observer {
                    <Button onpress={store.sender(Command::Claim(name.clone()))}>
                        <span aria-hidden="true">{ words.get("room-play-here") }</span>
                        <span class="unseen">{ words.get("room-play-here-as").with("name", &name) }</span>
                    </Button>
                }
            </li>
        }
    };
    html! { <ul class="room-players">{ for candidates(view).into_iter().map(row) }</ul> }
}
