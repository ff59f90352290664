//! One line with a room's news, and the buttons that answer it.

use super::news;
use crate::model::checksum;
use crate::model::game::Game;
use crate::model::room::Move;
use crate::model::room::{Command, Phase};
use crate::screens::prelude::*;
use crate::store::room::{Panel, RoomAction};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Go after the room's own buttons.
    #[prop_or_default]
    pub children: Html,
}

/// Nothing, unless this tab is in a room.
#[component]
pub fn RoomStrip(Props { children }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(view) = store.room.view() else { return Html::default() };
    let news = news::headline(&words, &store, view);
    let calm =
        if view.observers > 0 { words.get("room-line-watched") } else { words.get("room-line") };
    let calm = calm.with("code", view.code.to_string()).with("count", view.observers);
    let hash = store
        .room
        .current()
        .and_then(|it| it.game.snapshot())
        .map(|it| checksum::wide(it).to_string());
    let show = |panel| store.sender(RoomAction::Show(Some(panel)));
    let proposal = view.bulletin.proposal.clone().filter(|_| view.voice().is_some());
    html! {
        <>
            if let Some(error) = store.room.save_error {
                <Warning>{ words.get("room-unsaved").with("storage", error) }</Warning>
            }
            <div class="room-strip">
                <p class={classes!("room-line", news.is_some().then_some("news"))} role="status" data-hash={hash}>
                    { news.unwrap_or(calm) }
                </p>
                <div>
                    if let Some((seat, lineup)) = proposal {
                        if view.voice() != Some(seat) {
                            <Button look={Look::Primary} is_idle={view.absence.is_some()} onpress={store.sender(Command::Propose(lineup))}>
                                { words.get("room-agree") }
                            </Button>
                        }
                        <Button look={Look::Quiet} onpress={store.sender(Command::Decline)}>{ words.get("room-decline") }</Button>
                    } else if view.phase == Phase::Playing {
                        if view.voice().is_some() {
                            <Button look={Look::Quiet} onpress={show(Panel::Reactions)}>{ words.get("room-say") }</Button>
                        }
                        <Button look={Look::Quiet} onpress={show(Panel::Games)}>{ words.get("room-title") }</Button>
                    }
                    { children.clone() }
                </div>
            </div>
        </>
    }
}

/// The same under the bar, on a screen that is not the room's.
#[component]
pub fn AwayStrip() -> Html {
    let (store, words) = (use_store(), use_words());
    let is_away = store.room.venue().is_some() && !store.is_at_room();
    let Some(view) = store.room.view().filter(|_| is_away) else { return Html::default() };
    html! {
        <aside class="room-away" aria-label={words.get("room-title")}>
            if let Phase::Over(ending) = view.phase {
                <div class="room-strip">
                    <p class="room-line news" role="status">{ news::ending(&words, view, ending) }</p>
                    <Button look={Look::Quiet} onpress={store.sender(RoomAction::Close)}>{ words.get("close") }</Button>
                </div>
            } else {
                <RoomStrip>
                    <Button look={Look::Quiet} onpress={store.sender(RoomAction::Return)}>{ words.get("room-back") }</Button>
                </RoomStrip>
            }
        </aside>
    }
}

#[component]
pub fn AnotherGameButton() -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        if store.room.view().is_some_and(|view| view.voice().is_some()) {
            <Button onpress={store.sender(RoomAction::Show(Some(Panel::Games)))}>{ words.get("room-another-game") }</Button>
        }
    }
}

/// The ways on from the end of a game. An observer has none.
#[component]
pub fn AgainButtons() -> Html {
    let (store, words) = (use_store(), use_words());
    let has_asked = store.room.current().and_then(|view| Some(view.wants_again[view.seat?]));
    html! {
        if let Some(is_idle) = has_asked {
            <WaysOn>
                <Button symbol="again" look={Look::Primary} {is_idle} onpress={store.sender(Move::Again)}>{ words.get("play-again") }</Button>
                <AnotherGameButton />
            </WaysOn>
        }
    }
}
