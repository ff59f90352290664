//! The screens of billiards.

mod ball;
mod coach;
mod computer;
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

use super::Screens;
use crate::browser::fling;
use crate::model::games::billiards::flow::Step;
use crate::screens::prelude::*;
use crate::store::games::billiards::{Aside, BilliardsState, Page};

impl Screens for BilliardsState {
    const HAS_AIDS: bool = true;

    fn screen() -> Html {
        html! { <Billiards /> }
    }

    fn extras(words: &Words) -> Vec<(&'static str, Message, Route)> {
        coach::lessons(words)
    }

    fn variants(chosen: Variant, on_choose: Callback<Variant>, words: &Words) -> Option<Html> {
        let options: Vec<_> =
            GameId::Billiards.variants().map(|it| (it, words.tell(&it).text())).collect();
        Some(
            html! { <Select<Variant> label={words.get("home-which-game")} {options} {chosen} {on_choose} /> },
        )
    }
}

#[component]
fn Billiards() -> Html {
    let store = use_store();
    computer::use_computer(&store);
    use_effect_with((), |()| {
        let listener = fling::prevent_within("canvas, .pad");
        || drop(listener)
    });
    let (billiards, route) = (&store.games.billiards, store.route());
    if route.page() == Page::LINKED_SHOT {
        return html! { <replay::LinkedShot key={route.query()} /> };
    }
    if let Some(Aside::Drills(_)) = Aside::at(route).filter(|_| !store.is_billiards_in_room()) {
        return html! { <coach::Drills /> };
    }
    let is_for_room = store.is_billiards_in_room() || route.asked_role().is_some();
    let table = store.at_table().filter(|table| table.role.is_some() == is_for_room);
    let table = table.filter(|_| !store.is_invited_elsewhere());
    match (table, Page::at(route), billiards.visit.step()) {
        (Some(table), None, _) => html! { <table::PlayScreen {table} /> },
        (Some(table), Some(Page::Rules), _) => {
            html! { <rules::BilliardsRules ruleset={table.series.terms().options} /> }
        }
        (Some(table), Some(Page::Series), _) => html! { <series::SeriesPage {table} /> },
        (Some(table), Some(Page::Replay), _) => html! { <replay::LastShot {table} /> },
        (Some(table), Some(Page::Review), _) => html! { <coach::ReviewPage {table} /> },
        (None, ..) if is_for_room => html! { <network::RoomScreen /> },
        (None, _, Step::Options) => html! { <options::OptionsForm /> },
        (None, _, Step::Goodbye) => html! { <lobby::Goodbye /> },
        (None, ..) => html! { <lobby::GameTypes /> },
    }
}
