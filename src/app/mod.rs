//! The root of the page.

mod parts;

use gloo::utils::document;
use yew::prelude::*;

use crate::browser::{failure, first_paint, presses};
use crate::components::{Bar, Button, Look, Warning};
use crate::effects::{use_language, use_open_store};
use crate::store::Store;
use crate::words::{Words, use_words};

/// Takes the page over from its static HTML.
pub fn start() {
    failure::report_panics();
    match document().get_element_by_id("app") {
        Some(root) => drop(yew::Renderer::<App>::with_root(root).render()),
        None => failure::report("failure-damaged"),
    }
}

#[component]
fn App() -> Html {
    let store = use_open_store();
    let (words, parts) = (use_language(&store), parts::use_parts(&store));
    use_memo((), |()| presses::watch());

    // The static page stays until there is something to put in its place.
    let screen = parts.screen(&store);
    let has_begun = use_mut_ref(|| false);
    *has_begun.borrow_mut() |= screen.is_some() || parts.on_retry.is_some();
    let has_begun = *has_begun.borrow();
    let unlabelled = store.route().game().filter(|game| game.label_id().is_none());
    let title =
        unlabelled.map_or_else(|| words.tell(store.route()), |game| store.title_of(game, &words));
    let title = words.get("page-title").with("title", title);
    use_effect_with(has_begun.then_some(title), |title| {
        if let Some(title) = title {
            document().set_title(&title.text());
            first_paint::remove();
        }
    });
    let loading = words.get("page-loading");
    html! {
        <ContextProvider<Words> context={words}>
            <ContextProvider<Store> context={store}>
                if has_begun {
                    <Bar />
                    { parts.fixtures() }
                    if let Some(on_retry) = parts.on_retry.clone() {
                        <NotDownloaded {on_retry} />
                    }
                    if let Some(screen) = screen {
                        { screen }
                    } else if parts.on_retry.is_none() {
                        <div class="screen"><p class="lead awaited" role="status">{ loading }</p></div>
                    }
                }
            </ContextProvider<Store>>
        </ContextProvider<Words>>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    on_retry: Callback<()>,
}

#[component]
fn NotDownloaded(Props { on_retry }: &Props) -> Html {
    let words = use_words();
    html! {
        <div class="not-downloaded">
            <Warning>
                <p>{ words.get("part-not-downloaded") }</p>
                <Button look={Look::Primary} onpress={on_retry}>{ words.get("try-again") }</Button>
            </Warning>
        </div>
    }
}
