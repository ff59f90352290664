//! One line with a room's news, and the buttons that answer it.

use super::news;
use super::waiting::RoomQr;
use crate::model::network::Failure;
use crate::model::room::{Command, Move, Notice, Phase, Role, View};
use crate::model::{Game, checksum};
use crate::screens::network::Remedy;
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
    let count = view.bulletin.observers;
    let calm = if count > 0 { words.get("room-line-watched") } else { words.get("room-line") };
    let calm = calm.with("code", view.address.code.to_string()).with("count", count);
    let game = store.room.current().map(|current| current.game.clone());
    let hash = use_memo(game, |game| Some(checksum::wide(game.as_ref()?.snapshot()?).to_string()));
    let show = |panel| store.sender(RoomAction::Show(Some(panel)));
    let invites = view.role == Role::Host && store.follows_room() && !view.bulletin.is_full();
    html! {
        <>
            if let Some(error) = store.room.save_error {
                <Warning>{ words.get("room-unsaved").with("storage", error) }</Warning>
            }
            <div class="room-strip">
                if invites {
                    <RoomQr />
                }
                <p class={classes!("room-line", news.is_some().then_some("news"))} role="status" data-hash={(*hash).clone()}>
                    { news.unwrap_or(calm) }
                </p>
                <div>
                    <Answers {view} />
                    if view.phase == Phase::Playing && !view.is_nameless() && question(view).is_none() {
                        if view.has_voice() {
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

/// What this device may say to the news: any yes, and its no.
fn question(view: &View) -> Option<(Option<Command>, Command)> {
    if view.role == Role::Host && !view.bulletin.claims.is_empty() {
        return Some((Some(Command::Allow(true)), Command::Allow(false)));
    }
    let proposal =
        view.bulletin.proposal.as_ref().filter(|_| view.has_voice() && !view.is_cut_off)?;
    let is_awaited = proposal.awaited.iter().any(|name| view.is_here(name));
    let has_say = is_awaited
        || proposal.from == view.device
        || proposal.lineup.names.iter().any(|it| view.is_here(it));
    has_say
        .then(|| (is_awaited.then(|| Command::Propose(proposal.lineup.clone())), Command::Decline))
}

#[derive(PartialEq, Properties)]
pub struct AnswerProps {
    pub view: Part<View>,
}

#[component]
pub fn Answers(AnswerProps { view }: &AnswerProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let is_behind = view.last_failure == Some(Failure::ThisIsOlder)
        || (view.role == Role::Host
            && view.bulletin.notice == Some(Notice::Mismatch(Failure::ThisIsOlder)));
    let yes_to = |yes: &Command| {
        if *yes == Command::Allow(true) { words.get("room-allow") } else { words.get("room-agree") }
    };
    html! {
        <>
            if is_behind {
                <Remedy failure={Failure::ThisIsOlder} />
            }
            if let Some((yes, no)) = question(view) {
                if let Some(yes) = yes {
                    <Button look={Look::Primary} symbol="yes" onpress={store.sender(yes.clone())}>{ yes_to(&yes) }</Button>
                }
                <Button look={Look::Quiet} onpress={store.sender(no)}>{ words.get("room-decline") }</Button>
            }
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
                    if !store.follows_room() || store.room.is_mid_game() {
                        <Button look={Look::Quiet} onpress={store.sender(RoomAction::Return)}>{ words.get("room-back") }</Button>
                    }
                </RoomStrip>
            }
        </aside>
    }
}

#[component]
pub fn AnotherGameButton() -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        if store.room.view().is_some_and(|view| view.has_voice()) {
            <Button onpress={store.sender(RoomAction::Show(Some(Panel::Games)))}>{ words.get("room-another-game") }</Button>
        }
    }
}

/// The ways on from the end of a game. Only its players can ask for a rematch.
#[component]
pub fn AgainButtons() -> Html {
    let (store, words) = (use_store(), use_words());
    let has_asked = store.room.current().and_then(|view| Some(view.wants_again[view.chair?]));
    html! {
        <WaysOn>
            if let Some(is_idle) = has_asked {
                <Button symbol="again" look={Look::Primary} {is_idle} onpress={store.sender(Move::Again)}>{ words.get("play-again") }</Button>
            }
            <AnotherGameButton />
        </WaysOn>
    }
}
