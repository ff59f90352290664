//! The one use of the email address: a link that opens the player's own mail app.

use yew::prelude::*;

use crate::model::games::tictactoe::{Email, Matchup};
use crate::model::seat::Seat;
use crate::store::use_store;
use crate::words::{Words, use_words};

#[component]
pub fn EmailLink() -> Html {
    let (store, words) = (use_store(), use_words());
    let visit = &store.games.tictactoe.session.visit;
    let link = |email: &Email| {
        let subject = words.get("email-subject").text();
        email.compose(&subject, visit.games_to_email(), |latest| {
            body(&words, visit.played(), latest)
        })
    };
    html! {
        if let Some(href) = visit.email().map(link) {
            <a class="button" {href}>
                { words.get("email-results") }
            </a>
        }
    }
}

fn body(words: &Words, played: usize, latest: &[Matchup]) -> String {
    let line = |finished: &Matchup| {
        let [x, o] = Seat::BOTH.map(|seat| finished.sides[seat].name());
        let ending = finished.game.ending()?;
        Some(words.get("email-game").with("x", &x).with("o", &o).with("ending", ending))
    };
    let mut lines = vec![words.get("email-played").with("games", played)];
    lines.extend((played > latest.len() && !latest.is_empty()).then(|| words.get("email-latest")));
    lines.extend(latest.iter().filter_map(line));
    lines.iter().map(|line| line.text() + "\r\n").collect()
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
