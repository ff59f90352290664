//! Fetching the language that is asked for, and remembering it for every tab.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::events::use_window_event;
use crate::browser::language::{self, Language};
use crate::browser::storage::{self, Storage};
use crate::store::{LanguageChange, Store};
use crate::words::Words;

/// `static/language.js` reads it too.
const KEY: &str = "language";

/// The words of the page's language.
#[hook]
pub fn use_language(store: &Store) -> Words {
    let words = use_state(|| {
        let catalogue = Language::current().map(|language| language.catalogue());
        Words::new(&language::locale(), catalogue.unwrap_or_default())
    });

    // A slow download must not undo a later choice.
    let latest = use_mut_ref(|| LanguageChange::None);
    use_effect_with(store.language_change.clone(), {
        let (store, words) = (store.clone(), words.setter());
        move |change| {
            latest.replace(change.clone());
            let LanguageChange::Wanted(tag) = change else { return };
            let (Some(language), change) = (Language::with_tag(tag), change.clone()) else {
                return;
            };
            spawn_local(async move {
                let catalogue = language.download().await;
                if *latest.borrow() != change {
                    return;
                }
                let outcome =
                    if catalogue.is_some() { LanguageChange::None } else { LanguageChange::Failed };
                if let Some(catalogue) = catalogue {
                    language.adopt();
                    remember(&language);
                    words.set(Words::new(&language::locale(), catalogue));
                }
                store.dispatch(outcome);
            });
        }
    });

    let on_storage = store.try_callback(|event| {
        storage::concerns(&event, |key| key == KEY).then(chosen_elsewhere)?
    });
    use_window_event("storage", on_storage);
    // A page restored by Back has missed the storage events in between.
    use_window_event("pageshow", store.try_callback(|_| chosen_elsewhere()));
    (*words).clone()
}

fn chosen_elsewhere() -> Option<LanguageChange> {
    let tag = Storage::local().and_then(|storage| storage.get(KEY)).ok()??;
    let is_new = Language::with_tag(&tag)? != Language::current()?;
    is_new.then_some(LanguageChange::Wanted(tag))
}

/// A choice that cannot be stored still holds for this page.
fn remember(language: &Language) {
    let _ = Storage::local().and_then(|storage| storage.set(KEY, Some(&language.tag())));
}
