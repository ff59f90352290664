//! Watching a shot again, from the game or from a link.

use std::rc::Rc;

use super::lobby::{Lobby, WayOn};
use super::table_view::TableView;
use super::tool::{Tool, ViewTool};
use crate::model::games::billiards::flow::{Dial, Link};
use crate::model::games::billiards::physics::Shot;
use crate::model::games::billiards::scene::{Playback, View};
use crate::screens::prelude::*;
use crate::store::games::billiards::{AtTable, Page};

const SLOW_RATE: f64 = 0.25;

/// The shot in the address.
#[component]
pub fn LinkedShot() -> Html {
    let (store, words) = (use_store(), use_words());
    let read = use_memo(store.route().query().to_owned(), |query| {
        Link::from_query(query).and_then(|link| Ok((Rc::new(link.play()?), link)))
    });
    let on_back = store.sender(Journey::To(Route::of(GameId::Billiards)));
    match &*read {
        Ok((shot, link)) => html! { <Replay link={link.clone()} {shot} {on_back} /> },
        Err(error) => html! {
            <Lobby step="damaged" title={words.get("shot-link-damaged")}>
                <Warning>{ words.get("shot-link-cause").with("cause", words.tell(error)) }</Warning>
                <WayOn onpress={on_back}>{ words.get("shot-go-to-table") }</WayOn>
            </Lobby>
        },
    }
}

#[derive(PartialEq, Properties)]
pub struct LastShotProps {
    pub table: AtTable,
}

#[component]
pub fn LastShot(LastShotProps { table }: &LastShotProps) -> Html {
    let on_back = use_store().sender(Journey::Up(Route::of(GameId::Billiards)));
    html! {
        if let Some((played, link)) = table.series.last_shot().zip(table.series.link()) {
            <Replay key={played.turn} {link} shot={&played.shot} view={table.viewing.view} {on_back} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    link: Link,
    shot: Rc<Shot>,
    #[prop_or_default]
    view: View,
    on_back: Callback<()>,
}

#[component]
fn Replay(Props { link, shot, view, on_back }: &Props) -> Html {
    let words = use_words();
    let view = use_state(|| *view);
    let playback = use_state(|| Playback { id: 0, shot: shot.clone(), rate: 1.0 });
    let shows_numbers = use_state(|| false);
    let finished = use_state(|| None);
    let (is_sharing, open, on_close) = use_opening();
    let again = |rate| {
        let (playback, shot) = (playback.clone(), shot.clone());
        move |()| {
            playback.set(Playback { id: playback.id.wrapping_add(1), shot: shot.clone(), rate });
        }
    };

    let is_numbered = *shows_numbers;
    let numbers = is_numbered.then(|| values(&words, link));
    let is_playing = *finished != Some(playback.id);
    let title = if is_playing { words.get("shot-replaying") } else { words.get("tool-replay") };
    html! {
        <Screen step="replay">
            <div class="hall replay">
                <div class="commentary"><Heading>{ title }</Heading><p>{ for numbers }</p></div>
                <div class="baize">
                    <TableView
                        equipment={link.equipment}
                        layout={if is_playing { link.layout.clone() } else { shot.rest() }}
                        view={*view}
                        stroke={link.stroke}
                        playback={is_playing.then(|| (*playback).clone())}
                        on_played={move |id| finished.set(Some(id))}
                    />
                </div>
                <div class="tools">
                    <Tool label={words.get("play-again")} onpress={again(1.0)}><Icon symbol="tool-replay" /></Tool>
                    <Tool label={words.get("shot-slow-motion")} onpress={again(SLOW_RATE)}><Icon symbol="tool-slow" /></Tool>
                    <ViewTool view={*view} on_view={move |next| view.set(next)} />
                    <Tool label={words.get("tool-numbers")} is_on={is_numbered} onpress={move |()| shows_numbers.set(!*shows_numbers)}><Icon symbol="tool-numbers" /></Tool>
                    <Tool label={words.get("share")} onpress={open}><Icon symbol="tool-share" /></Tool>
                    <Tool label={words.get("shot-to-table")} onpress={on_back}><Icon symbol="tool-back" /></Tool>
                </div>
            </div>
            if is_sharing {
                <ShareDialog
                    title={words.get("shot-share")}
                    route={Route::page_of(GameId::Billiards, Page::LINKED_SHOT).with_query(link.to_query())}
                    purpose={words.get("shot-share-purpose")}
                    {on_close}
                />
            }
        </Screen>
    }
}

fn values(words: &Words, link: &Link) -> Message {
    let [direction, power, side, height, elevation] =
        Dial::ALL.map(|dial| dial.rounded(link.stroke));
    let values = words.get("shot-values").with("direction", direction).with("power", power);
    values.with("side", side).with("height", height).with("elevation", elevation)
}
