//! The bar at the top of every screen. `index.html` has a static copy, for the moments before this.

use yew::prelude::*;

use super::language::{LanguageFailure, LanguagePicker};
use super::{Confirmation, Icon};
use crate::model::games::GameId;
use crate::store::{Journey, Route, SettingsAction, use_store};
use crate::words::use_words;

/// Leads to each game where it was left, and has the language and the mute.
#[component]
pub fn Bar() -> Html {
    let (store, words) = (use_store(), use_words());
    let leaving_for = use_state(|| None::<Route>);
    let ask_first = use_callback(leaving_for.setter(), |route, set| set.set(Some(route)));
    let stay = use_callback(leaving_for.setter(), |(), set| set.set(None));
    let friend = store.waiting_friend();

    let link = |route: Route| {
        let is_current = route.key() == store.route().key();
        let place = route.game().filter(|_| !is_current).map(|it| store.navigation.places.of(it));
        let on_hold = (friend.is_some() && !is_current).then(|| ask_first.clone());
        html! { <BarLink route={place.unwrap_or(route)} {is_current} {on_hold} /> }
    };
    let games = GameId::ALL.into_iter().filter(|game| game.label_id().is_some()).map(Route::of);
    let is_muted = store.settings.is_muted;
    html! {
        <>
            <header class="bar">
                { link(Route::Home) }
                <nav aria-label={words.get("games")}>{ for games.chain([Route::Saved]).map(link) }</nav>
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
    let is_logo = *route == Route::Home;
    let (title, label) = match route.game() {
        Some(game) => (words.tell(&game), words.label(game)),
        None if is_logo => (words.get("parlour-home"), words.get("parlour")),
        None => (words.tell(route), words.tell(route)),
    };
    let onclick = on_hold.as_ref().map(|on_hold| {
        let route = route.clone();
        on_hold.reform(move |event: MouseEvent| {
            event.prevent_default();
            route.clone()
        })
    });
    html! {
        <a class={is_logo.then_some("brand")} href={route.hash()} aria-current={is_current.then_some("page")} aria-label={title} {onclick}>
            <Icon symbol={route.symbol()} />{ label }
        </a>
    }
}
