//! The one use of the email address: a link that opens the player's own mail app.

use crate::model::games::tictactoe::Email;
use crate::screens::prelude::*;

#[component]
pub fn EmailLink() -> Html {
    let (store, words) = (use_store(), use_words());
    let visit = &store.games.tictactoe.session.visit;
    html! {
        if let Some(href) = words.results_email(visit) {
            <a class="button" {href}>
                { words.get("email-results") }
            </a>
        }
    }
}

/// Shown until the first game, on whichever screen follows the address.
#[component]
pub fn EmailHint() -> Html {
    let (store, words) = (use_store(), use_words());
    let visit = &store.games.tictactoe.session.visit;
    html! {
        if visit.played() == 0 && visit.email().is_some_and(Email::looks_unfinished) {
            <p class="hint" role="status">{ words.get("email-no-dot") }</p>
        }
    }
}
