//! The bar at the top of every screen. `index.html` has a static copy, for the moments before this.

use yew::prelude::*;

use super::language::{LanguageFailure, LanguagePicker};
use super::{Confirmation, Dialog, Icon};
use crate::store::{Journey, Route, Section, SettingsAction, use_store};
use crate::words::use_words;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Offers a way to keep what leaving the page would lose.
    #[prop_or_default]
    pub rescue: Html,
}

/// Leads to each game where it was left, and has the language and the mute.
#[component]
pub fn Bar(Props { rescue }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let leaving_for = use_state(|| None::<Route>);
    let ask_first = use_callback(leaving_for.setter(), |route, set| set.set(Some(route)));
    let stay = use_callback(leaving_for.setter(), |(), set| set.set(None));
    let (origin, is_at_risk) = (store.route().section, store.has_unsaved_play());
    let friend = store.waiting_friend();

    let link = |section: Section| {
        let place = store.navigation.places.of(section);
        let route = if section == origin { Route::home(section) } else { place };
        let is_held = (is_at_risk && section.is_apart_from(origin))
            || (friend.is_some() && section != origin);
        let on_hold = is_held.then(|| ask_first.clone());
        html! { <BarLink {route} {origin} {on_hold} /> }
    };
    let is_muted = store.settings.is_muted;
    html! {
        <>
            <header class="bar">
                { link(Section::Home) }
                <nav aria-label={words.get("games")}>{ for Section::IN_BAR.map(link) }</nav>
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
            if let Some(route) = (*leaving_for).clone() {
                if is_at_risk && route.section.is_apart_from(origin) {
                    <Dialog
                        title={words.get("leave-unsaved")}
                        confirm={words.get("leave-anyway")}
                        on_confirm={store.sender(Journey::Away(route))}
                        cancel={words.get("stay-here")}
                        on_cancel={stay}
                        others={rescue}
                    >
                        <p>{ words.get("leave-unsaved-loss") }</p>
                    </Dialog>
                } else if let Some(name) = friend {
                    <Confirmation
                        question={words.get("leave-table").with("name", name)}
                        loss={words.get("leave-table-kept")}
                        confirm={words.get("leave-anyway")}
                        on_confirm={store.sender(Journey::To(route))}
                        on_close={stay}
                    />
                }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LinkProps {
    route: Route,
    origin: Section,
    /// Takes the tap instead, when following the link would lose something.
    on_hold: Option<Callback<Route>>,
}

#[component]
fn BarLink(LinkProps { route, origin, on_hold }: &LinkProps) -> Html {
    let words = use_words();
    let is_logo = route.section == Section::Home;
    let title = if is_logo { words.get("parlour-home") } else { words.tell(&route.section) };
    let label = match route.section {
        Section::Home => words.get("parlour"),
        Section::Saw => words.get("saw-short-title"),
        Section::Spock => words.get("spock-short-title"),
        _ => title.clone(),
    };
    let onclick = on_hold.as_ref().map(|on_hold| {
        let route = route.clone();
        on_hold.reform(move |event: MouseEvent| {
            event.prevent_default();
            route.clone()
        })
    });
    html! {
        <a
            class={is_logo.then_some("brand")}
            href={route.href_from(*origin)}
            aria-current={(route.section == *origin).then_some("page")}
            aria-label={title}
            {onclick}
        >
            <Icon symbol={route.section.symbol()} />{ label }
        </a>
    }
}
