//! Every word on the page, from the Fluent catalogues in `static/words`.
//!
//! A message is always asked for as `words.get("its-id")`, with the id spelt out, so that
//! `tests/catalogue.rs` can tell which are missing or unused.

/// Lets a message choose its words by these enums' variants, which it has in kebab case.
macro_rules! selectors {
    ($($selector:ty),*) => {$(
        impl From<$selector> for fluent_bundle::FluentValue<'_> {
            fn from(selector: $selector) -> Self {
                <&str>::from(selector).into()
            }
        }
    )*};
}

mod facts;
mod games;
mod message;

use std::rc::Rc;

use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use unic_langid::LanguageIdentifier;

use crate::model::Name;

pub use facts::Fact;
pub use message::{Argument, Message};

cfg_select! {
    all(target_arch = "wasm32", feature = "page") => {
        mod intl;
        mod markup;
        #[cfg(test)]
        mod tests;

        use intl::{complain, localise};
        pub use intl::to_places;
        pub use markup::{use_words, verbatim};
    }
    _ => {
        /// English needs nothing more.
        fn localise(_: &mut FluentBundle<FluentResource>, _: LanguageIdentifier) {}

        fn complain(fault: &str) {
            eprintln!("{fault}");
        }
    }
}

/// A catalogue, ready for use. Components get it from `use_words`.
#[derive(Clone)]
pub struct Words(Rc<FluentBundle<FluentResource>>);

impl Words {
    /// Reads a catalogue. The `locale` decides its plurals, numbers and dates.
    pub fn new(locale: &str, catalogue: String) -> Self {
        let locale: LanguageIdentifier = locale.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new(vec![locale.clone()]);
        localise(&mut bundle, locale);
        // Only names need isolating, and they bring their own marks.
        bundle.set_use_isolating(false);
        let parsed = FluentResource::try_new(catalogue);
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
        Self(Rc::new(bundle))
    }

    /// For the examples and the tests. The page downloads its catalogue.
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

    /// A fault in the catalogue goes to the console, where it fails the browser tests.
    fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            complain(&format!("There is no message called {id}."));
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        for error in errors {
            complain(&format!("{id}: {error}"));
        }
        text
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
