//! The menu.

use super::about_both;
use crate::model::games::saw::{Action, MenuItem, TABLE};
use crate::screens::prelude::*;

#[component]
pub fn SawMenu() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(humans) = store.games.saw.view().humans() else { return Html::default() };
    let entry =
        |symbol, label, item| MenuEntry { symbol, label, action: Action::Choose(item).into() };
    let entries = vec![
        entry("saw", words.get("saw-play"), MenuItem::Play),
        entry("book", words.get("saw-show-rules"), MenuItem::Rules),
        entry("trophy", words.get("saw-show-statistics"), MenuItem::Statistics),
        entry("door", words.get("saw-exit"), MenuItem::Exit),
    ];
    html! {
        <div class="page centred">
            <Heading>{ words.get("saw-title") }</Heading>
            <p class="lead">{ about_both(words.get("saw-menu-lead"), humans) }</p>
            if Seat::BOTH.iter().all(|&seat| humans.at(seat).statistics().rounds.total() == 0) {
                <div class="how-to"><Diagram ruleset={&TABLE} /></div>
            }
            <Menu {entries} />
        </div>
    }
}
