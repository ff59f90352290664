//! Whether the games would work with no network.

use crate::browser::events::use_window_event;
use crate::browser::offline::{self, Readiness};
use crate::screens::prelude::*;

#[component]
pub fn OfflineUse() -> Html {
    let words = use_words();
    let readiness = use_state_eq(offline::readiness);
    let on_change = use_callback(readiness.setter(), |_, set| set.set(offline::readiness()));
    use_window_event(offline::CHANGED, on_change);
    use_effect_with((), |()| offline::prepare());
    let status = match *readiness {
        Readiness::Preparing => words.get("offline-preparing"),
        Readiness::Ready => words.get("offline-ready"),
        Readiness::Incomplete => words.get("offline-incomplete"),
        Readiness::Unavailable => words.get("offline-unavailable"),
    };
    html! {
        <Card title={words.get("offline")}>
            <p aria-live="polite">{ status }</p>
            if *readiness == Readiness::Incomplete {
                <div class="chips">
                    <Button onpress={|()| offline::prepare()}>{ words.get("try-again") }</Button>
                </div>
            }
        </Card>
    }
}
