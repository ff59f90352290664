//! The two pages, and one folder for each game: it arranges components and dispatches actions.

mod evening;
mod games;
mod home;
mod mind_reader;
mod people;
mod remote;
mod room;
mod saved;
mod standings;

use gloo::utils::document;
use yew::prelude::*;

use crate::browser::{address, first_paint, presses};
use crate::components::Bar;
use crate::games::with_games;
use crate::store::effects::{
    use_billiards_door_store, use_billiards_store, use_first_page_store, use_front_door_store,
    use_language,
};
use crate::store::{Section, Store};
use crate::words::Words;

macro_rules! screens {
    ($($section:ident in $key:ident { part: $part:ident, screen: $screen:ident, $($rest:tt)* })*) => {
        fn screen(section: Section) -> Html {
            match section {
                $(Section::$section => html! { <games::$key::$screen /> },)*
                Section::Room => html! { <remote::Remote /> },
                Section::Home => html! { <home::Home /> },
                Section::People => html! { <people::PeopleScreen /> },
                Section::Standings => html! { <standings::StandingsScreen /> },
                Section::Evening => html! { <evening::EveningScreen /> },
                Section::Saved => html! { <saved::SavedData /> },
                // It has a page of its own.
                Section::Billiards => Html::default(),
            }
        }
    };
}
with_games!(screens);

/// The whole of `index.html`.
#[component]
pub fn FirstPage() -> Html {
    let store = use_first_page_store();
    let section = store.route().section;
    html! {
        <Page {store}>
            <Bar rescue={html! { <saved::RescueButton /> }} />
            <room::AwayStrip />
            { screen(section) }
            <room::Panels />
        </Page>
    }
}

/// `index.html` with Saw alone.
#[component]
pub fn FrontDoor() -> Html {
    let store = use_front_door_store();
    let is_saw = store.route().section == Section::Saw;
    html! {
        <Page {store}>
            <Bar />
            if is_saw {
                <games::saw::Saw />
            } else {
                <Reload />
            }
        </Page>
    }
}

/// The whole of `billiards.html`.
#[component]
pub fn BilliardsPage() -> Html {
    let store = use_billiards_store();
    html! {
        <Page {store}>
            <Bar />
            <room::AwayStrip />
            <games::billiards::Billiards />
            <room::Panels />
        </Page>
    }
}

/// `billiards.html` with only the game at this device.
#[component]
pub fn BilliardsDoor() -> Html {
    let store = use_billiards_door_store();
    html! { <Page {store}><Bar /><games::billiards::BilliardsAlone /></Page> }
}

/// Stands for a screen that this bundle lacks. At its address, `boot.js` starts the whole page.
#[component]
fn Reload() -> Html {
    use_effect_with((), |()| address::reload());
    Html::default()
}

#[derive(PartialEq, Properties)]
struct PageProps {
    store: Store,
    children: Html,
}

/// Provides the store and the words, and takes over from the page's static HTML.
#[component]
fn Page(PageProps { store, children }: &PageProps) -> Html {
    let words = use_language(store);
    let title = words.get("page-title").with("title", words.tell(&store.route().section));
    use_effect_with(title, |title| {
        document().set_title(&title.text());
        first_paint::remove();
    });
    use_memo((), |()| presses::watch());
    html! {
        <ContextProvider<Words> context={words}>
            <ContextProvider<Store> context={store.clone()}>{ children.clone() }</ContextProvider<Store>>
        </ContextProvider<Words>>
    }
}
