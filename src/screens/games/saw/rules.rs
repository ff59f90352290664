//! The rules screen.

use super::about_both;
use crate::screens::prelude::*;

#[component]
pub fn SawRules() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(humans) = store.games.saw.view().humans() else { return Html::default() };
    html! {
        <Rules title={words.get("saw-rules")}>
            <Card title={words.get("saw-how-to-play")}>
                <p>{ about_both(words.get("saw-how-to-play-text"), humans) }</p>
            </Card>
            <Card title={words.get("saw-winning-a-round")}>
                <p>{ words.get("saw-winning-a-round-text") }</p>
            </Card>
            <Card title={words.get("saw-winning-a-game")}>
                <p>{ words.get("saw-winning-a-game-text") }</p>
            </Card>
            <Card title={words.get("saw-winning-the-title")}>
                <p>{ words.get("saw-winning-the-title-text") }</p>
            </Card>
        </Rules>
    }
}
