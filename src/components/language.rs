//! The bar's choice of language.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{Icon, Sheet};
use crate::browser::language::Language;
use crate::store::{LanguageChange, use_store};
use crate::words::use_words;

/// A globe, with the system's own list laid invisibly over it.
#[component]
pub fn LanguagePicker() -> Html {
    let (store, words) = (use_store(), use_words());
    let languages = use_memo((), |()| Language::all());
    let chosen = match &store.language_change {
        LanguageChange::Wanted(tag) => Some(tag.clone()),
        _ => Language::current().map(|language| language.tag()),
    };
    let onchange = store.callback(|event: Event| {
        let tag = event.target_unchecked_into::<HtmlSelectElement>().value();
        LanguageChange::Wanted(tag)
    });
    let has_failed = store.language_change == LanguageChange::Failed;
    html! {
        <div class="language">
            <Icon symbol="globe" />
            // Keyed, so that it forgets a choice that came to nothing.
            <select key={u8::from(has_failed)} aria-label={words.get("language")} {onchange}>
                for language in languages.iter() {
                    <option value={language.tag()} lang={language.tag()} selected={Some(language.tag()) == chosen}>
                        { language.name() }
                    </option>
                }
            </select>
        </div>
    }
}

/// Says so when the chosen language could not be had.
#[component]
pub fn LanguageFailure() -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        if store.language_change == LanguageChange::Failed {
            <Sheet title={words.get("language")} on_close={store.sender(LanguageChange::None)}>
                <p>{ words.get("language-not-loaded") }</p>
            </Sheet>
        }
    }
}
