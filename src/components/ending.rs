//! The end of a game: who won, and the way back to the evening that it was part of.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::{Button, Face, Heading, Icon, Look, Token};
use crate::model::results::Side;
use crate::store::{Journey, Route, use_store};
use crate::words::{Message, use_words};

/// Long enough to cheer.
const RETURN_MS: u32 = 7000;

#[derive(PartialEq, Properties)]
pub struct CelebrationProps {
    /// A tie has none.
    pub winners: Vec<Side>,
}

/// The winners' portraits, in a burst of sparks if a person is among them.
#[component]
pub fn Celebration(CelebrationProps { winners }: &CelebrationProps) -> Html {
    html! {
        <span class="celebration">
            for side in winners {
                <span>
                    if matches!(side, Side::Named(name) if name.computer_level().is_none()) {
                        <Icon symbol="sparks" />
                    }
                    <Face side={side.clone()} />
                </span>
            }
            if winners.is_empty() {
                <Token symbol="scales" />
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct WinnerProps {
    pub winners: Vec<Side>,
    pub title: Message,
    /// Goes under the title.
    #[prop_or_default]
    pub children: Html,
}

/// The headline of an ending.
#[component]
pub fn Winner(WinnerProps { winners, title, children }: &WinnerProps) -> Html {
    html! {
        <div class="winner">
            <Celebration winners={winners.clone()} />
            <div><Heading>{ title }</Heading>{ children.clone() }</div>
        </div>
    }
}

/// The way back to the evening. If `is_due`, it is taken after a pause in which nothing is touched.
#[hook]
pub fn use_way_to_evening(is_due: bool) -> Callback<()> {
    let go = use_store().sender(Journey::To(Route::Evening));
    let is_touched = use_state_eq(|| false);
    use_effect_with(is_due && !*is_touched, {
        let go = go.clone();
        move |&is_waiting| {
            let waiting = is_waiting.then(|| {
                let listeners = ["pointerdown", "keydown"].map(|kind| {
                    let is_touched = is_touched.setter();
                    EventListener::new(&window(), kind, move |_| is_touched.set(true))
                });
                (Timeout::new(RETURN_MS, move || go.emit(())), listeners)
            });
            || drop(waiting)
        }
    });
    go
}

/// What follows an ending: the game's own ways on, unless the evening is waiting.
#[component]
pub fn WaysOn(ChildrenProps { children }: &ChildrenProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let onpress = use_way_to_evening(store.is_evenings_ending());
    html! {
        if store.is_evenings_ending() {
            <Button symbol="podium" look={Look::Primary} {onpress}>{ words.get("back-to-evening") }</Button>
        } else {
            { children.clone() }
        }
    }
}
