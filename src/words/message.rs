//! One message with its arguments.

use fluent_bundle::FluentValue;

use super::Words;
use crate::model::Name;

/// Unicode's marks around text of unknown direction. No [`Name`] contains them.
pub(super) const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// It can be a child in `html!`, an attribute's value, or a prop.
#[derive(Clone, PartialEq)]
pub struct Message {
    words: Words,
    id: &'static str,
    arguments: Vec<(&'static str, FluentValue<'static>)>,
}

impl Message {
    pub(crate) fn new(words: Words, id: &'static str) -> Self {
        Self { words, id, arguments: Vec::new() }
    }

    /// Gives `$name` its value.
    pub fn with(mut self, name: &'static str, value: impl Argument) -> Self {
        self.arguments.push((name, value.value(&self.words)));
        self
    }

    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// For a message that is kept, since the language may have changed meanwhile.
    pub fn retold(&self, words: &Words) -> Self {
        Self { words: words.clone(), ..self.clone() }
    }

    /// As plain text, for use outside the page.
    pub fn text(&self) -> String {
        self.marked_text().replace(ISOLATES, "")
    }

    pub(super) fn marked_text(&self) -> String {
        self.words.format(self.id, &self.arguments.iter().cloned().collect())
    }
}

/// What a message can be given.
pub trait Argument {
    fn value(self, words: &Words) -> FluentValue<'static>;
}

impl<T: Into<FluentValue<'static>>> Argument for T {
    fn value(self, _: &Words) -> FluentValue<'static> {
        self.into()
    }
}

impl Argument for &Name {
    fn value(self, words: &Words) -> FluentValue<'static> {
        let [open, close] = ISOLATES;
        format!("{open}{}{close}", words.name(self)).into()
    }
}

/// One message can hold another that is whole: a sentence, or the name of a thing.
impl From<Message> for FluentValue<'_> {
    fn from(message: Message) -> Self {
        message.marked_text().into()
    }
}
