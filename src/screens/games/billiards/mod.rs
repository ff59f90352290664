//! The screens of billiards.

mod annex;
mod ball;
mod coach;
mod gestures;
mod lobby;
mod network;
mod options;
mod replay;
mod rules;
mod series;
mod table;
mod table_view;
mod tool;

use yew::prelude::*;

use self::annex::{Annex, Annexed, Annexes};
use crate::browser::fling;
use crate::model::games::billiards::flow::Step;
use crate::screens::Reload;
use crate::screens::room::RoomStrip;
use crate::store::games::billiards::{Aside, Page};
use crate::store::room::asked_role;
use crate::store::use_store;

#[component]
pub fn Billiards() -> Html {
    let annexes = use_callback((), |part, ()| match part {
        Annex::Drills => html! { <coach::Drills /> },
        Annex::LinkedShot => html! { <replay::LinkedShot /> },
        Annex::Replay(table) => html! { <replay::LastShot {table} /> },
        Annex::Review(table) => html! { <coach::ReviewPage {table} /> },
        Annex::Room => html! { <network::RoomScreen /> },
        Annex::RoomStrip => html! { <RoomStrip /> },
    });
    html! { <ContextProvider<Annexes> context={annexes}><Screens /></ContextProvider<Annexes>> }
}

/// The same, but it reloads the page to reach an annex.
#[component]
pub fn BilliardsAlone() -> Html {
    let annexes = use_callback((), |_, ()| html! { <Reload /> });
    html! { <ContextProvider<Annexes> context={annexes}><Screens /></ContextProvider<Annexes>> }
}

#[component]
fn Screens() -> Html {
    let store = use_store();
    use_effect_with((), |()| {
        let listener = fling::prevent_within("canvas, .pad");
        || drop(listener)
    });
    let (billiards, route) = (&store.games.billiards, store.route());
    if route.path == Page::LINKED_SHOT {
        return html! { <Annexed key={route.query.as_str()} part={Annex::LinkedShot} /> };
    }
    if let Some(Aside::Drills(_)) = Aside::at(route).filter(|_| !store.is_billiards_in_room()) {
        return html! { <Annexed part={Annex::Drills} /> };
    }
    let is_for_room = store.is_billiards_in_room() || asked_role(route).is_some();
    let table = store.at_table().filter(|table| table.role.is_some() == is_for_room);
    let table = table.filter(|_| !store.is_invited_elsewhere());
    match (table, Page::at(route), billiards.visit.step()) {
        (Some(table), None, _) => html! { <table::PlayScreen {table} /> },
        (Some(table), Some(Page::Rules), _) => {
            html! { <rules::BilliardsRules ruleset={table.series.terms().options} /> }
        }
        (Some(table), Some(Page::Series), _) => html! { <series::SeriesPage {table} /> },
        (Some(table), Some(Page::Replay), _) => html! { <Annexed part={Annex::Replay(table)} /> },
        (Some(table), Some(Page::Review), _) => html! { <Annexed part={Annex::Review(table)} /> },
        (None, ..) if is_for_room => html! { <Annexed part={Annex::Room} /> },
        (None, _, Step::Options) => html! { <options::OptionsForm /> },
        (None, _, Step::Goodbye) => html! { <lobby::Goodbye /> },
        (None, ..) => html! { <lobby::GameTypes /> },
    }
}
