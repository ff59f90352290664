//! Every word on the page, from the Fluent catalogues in `static/words`.
//!
//! A message is always asked for as `words.get("its-id")`, with the id spelt out, so that
//! `tests/catalogue.rs` can tell which are missing or unused.

mod facts;
mod intl;
mod message;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::rc::Rc;

use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use unic_langid::LanguageIdentifier;
use yew::prelude::*;

use crate::model::name::Name;

pub use facts::Fact;
pub use intl::to_places;
pub use message::{Argument, Message, verbatim};

/// A catalogue, ready for use. Components get it from [`use_words`].
#[derive(Clone)]
pub struct Words(Rc<FluentBundle<FluentResource>>);

impl Words {
    /// Reads a catalogue. The `locale` decides its plurals, numbers and dates.
    pub fn new(locale: &str, catalogue: String) -> Self {
        let locale: LanguageIdentifier = locale.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new(vec![locale.clone()]);
        // It fails only for a name that is taken.
        let _ = bundle.add_function("PLURAL", move |arguments, _| intl::plural(&locale, arguments));
        // Only names need isolating, and they bring their own marks.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(intl::number));
        let parsed = FluentResource::try_new(catalogue);
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
        Self(Rc::new(bundle))
    }

    #[cfg(test)]
    pub fn english() -> Self {
        Self::new("en", include_str!("../../static/words/en.ftl").to_owned())
    }

    pub fn get(&self, id: &'static str) -> Message {
        Message::new(self.clone(), id)
    }

    /// Puts something that the model reports into words.
    pub fn tell(&self, fact: &impl Fact) -> Message {
        fact.told(self)
    }

    /// For a figure that may have a sign or a fraction.
    pub fn number(&self, number: impl Into<FluentNumber>) -> Message {
        self.get("number").with("number", number.into())
    }

    /// The items one after another, unless there are none.
    pub fn list(&self, items: impl IntoIterator<Item = Message>) -> Option<Message> {
        let add = |earlier, next| self.get("list").with("earlier", earlier).with("next", next);
        items.into_iter().reduce(add)
    }

    /// A name as it is shown: as it was typed, or translated if Parlour gave it.
    pub fn name(&self, name: &Name) -> String {
        name.stock().map_or_else(|| name.as_str().to_owned(), |stock| self.tell(&stock).text())
    }

    /// The language's own order of names.
    pub fn alphabet(&self) -> impl Fn(&Name, &Name) -> Ordering {
        let collator = intl::collator(&self.locale());
        move |one, other| collator(one.as_str(), other.as_str())
    }

    /// A time in seconds since 1970, in the device's zone.
    pub fn time(&self, seconds: i64) -> String {
        intl::time(&self.locale(), seconds)
    }

    /// The same without the time of day.
    pub fn day(&self, seconds: i64) -> String {
        intl::day(&self.locale(), seconds)
    }

    /// As `yesterday` or `12 days ago`.
    pub fn days_ago(&self, days: i64) -> String {
        intl::days_ago(&self.locale(), days)
    }

    fn locale(&self) -> LanguageIdentifier {
        self.0.locales.first().cloned().unwrap_or_default()
    }

    /// A fault in the catalogue goes to the console, where it fails the browser tests.
    fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            web_sys::console::error_1(&format!("There is no message called {id}.").into());
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        for error in errors {
            web_sys::console::error_1(&format!("{id}: {error}").into());
        }
        text
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[hook]
#[expect(clippy::expect_used, reason = "every page's root provides it")]
pub fn use_words() -> Words {
    use_context().expect("a catalogue")
}
