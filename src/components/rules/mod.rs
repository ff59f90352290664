//! The rules of the game that is on show.

mod diagram;

use yew::prelude::*;

pub use diagram::Diagram;

use super::{Card, Heading, Token};
use crate::store::use_store;
use crate::words::{Message, use_words, verbatim};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Message,
    /// A [`Card`] for each topic.
    pub children: Html,
}

#[component]
pub fn Rules(Props { title, children }: &Props) -> Html {
    let store = use_store();
    html! {
        <div class="page">
            <Heading>{ title }</Heading>
            <div class="rules">
                if let Some(ruleset) = store.route().game().and_then(|game| store.games.status(game).ruleset) {
                    <Matchups {ruleset} />
                }
                { children.clone() }
            </div>
        </div>
    }
}

/// Drawn from the very ruleset that judges the rounds.
#[component]
fn Matchups(&diagram::Props { ruleset }: &diagram::Props) -> Html {
    let words = use_words();
    html! {
        <Card title={words.get("what-beats-what")}>
            <div class="matchups">
                <Diagram {ruleset} />
                <ul>
                    for &weapon in ruleset.weapons {
                        <li>
                            <Token symbol={weapon.token()} />
                            <p>
                                <strong>{ words.get("saw-victories").with("weapon", weapon) }</strong>
                                { verbatim(" ") }
                                { words.get("saw-defeats").with("weapon", weapon) }
                            </p>
                        </li>
                    }
                </ul>
            </div>
        </Card>
    }
}
