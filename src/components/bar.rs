//! The bar at the top of every screen. `index.html` has a static copy, for the moments before this.

use yew::prelude::*;

use super::language::{LanguageFailure, LanguagePicker};
use super::{Confirmation, Icon};
use crate::store::{Journey, Route, SettingsAction, use_store};
use crate::words::use_words;

/// Leads to Home, the evening and the standings, and has the language and the mute.
#[component]
pub fn Bar() -> Html {
    let (store, words) = (use_store(), use_words());
    let leaving_for = use_state(|| None::<Route>);
    let ask_first = use_callback(leaving_for.setter(), |route, set| set.set(Some(route)));
    let stay = use_callback(leaving_for.setter(), |(), set| set.set(None));
    let friend = store.waiting_friend();

    let link = |route: Route| {
        let is_current = route.key() == store.route().key();
        html! { <BarLink {route} {is_current} on_hold={friend.map(|_| ask_first.clone())} /> }
    };
    let is_muted = store.settings.is_muted;
    html! {
        <>
            <header class="bar">
                <span class="brand">{ words.get("parlour") }</span>
                <nav aria-label={words.get("parlour")}>{ for [Route::Home, Route::Evening, Route::Standings(None)].map(link) }</nav>
                <LanguagePicker />
                <button
                    type="button"
                    aria-label={words.get("mute")}
                    aria-pressed={is_muted.to_string()}
                    onclick={store.callback(move |_| SettingsAction::Mute(!is_muted))}
                >
                    <Icon symbol={if is_muted { "muted" } else { "sound" }} />
                </button>
            </header>
            <LanguageFailure />
            if let Some((route, name)) = (*leaving_for).clone().zip(friend) {
                <Confirmation
                    question={words.get("leave-table").with("name", name)}
                    loss={words.get("leave-table-kept")}
                    confirm={words.get("leave-anyway")}
                    on_confirm={store.sender(Journey::To(route))}
                    on_close={stay}
                />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LinkProps {
    route: Route,
    is_current: bool,
    /// Takes the tap instead, when following the link would leave somebody waiting.
    on_hold: Option<Callback<Route>>,
}

#[component]
fn BarLink(LinkProps { route, is_current, on_hold }: &LinkProps) -> Html {
    let words = use_words();
    let onclick = on_hold.as_ref().map(|on_hold| {
        let route = route.clone();
        on_hold.reform(move |event: MouseEvent| {
            event.prevent_default();
            route.clone()
        })
    });
    html! {
        <a href={route.hash()} aria-current={is_current.then_some("page")} {onclick}>
            <Icon symbol={route.symbol()} />{ words.tell(route) }
        </a>
    }
}
