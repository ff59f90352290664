//! How text gets on to the page.
//!
//! A page translator swaps text nodes for elements of its own, and Yew would go on using the nodes
//! that are gone. So all text sits in a `span` that is keyed by it: when the text changes, Yew
//! replaces that element and never reaches inside.

use std::fmt::Display;

use yew::html::{ImplicitClone, IntoPropValue};
use yew::prelude::*;

use super::message::ISOLATES;
use super::{Message, Words};

#[hook]
#[expect(clippy::expect_used, reason = "the app's root provides it")]
pub fn use_words() -> Words {
    use_context().expect("a catalogue")
}

/// Text that is not in the catalogue: a count, or something that a person typed.
pub fn verbatim(text: impl Display) -> Html {
    let text = format!("{text}");
    // Between each pair of marks is a name, which must not reorder the sentence around it.
    let pieces = text.split(ISOLATES).enumerate().filter(|(_, piece)| !piece.is_empty());
    // The fragment keeps the key from being compared with those of the span's siblings.
    html! {
        <>
            <span key={text.as_str()} class="words">
                for (index, piece) in pieces {
                    if index % 2 == 0 {
                        { piece }
                    } else {
                        <bdi translate="no">{ piece }</bdi>
                    }
                }
            </span>
        </>
    }
}

impl ImplicitClone for Message {}

impl From<&Message> for Html {
    fn from(message: &Message) -> Self {
        verbatim(message.marked_text())
    }
}

impl From<Message> for Html {
    fn from(message: Message) -> Self {
        (&message).into()
    }
}

impl From<Message> for AttrValue {
    fn from(message: Message) -> Self {
        message.text().into()
    }
}

impl IntoPropValue<Html> for Message {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

impl IntoPropValue<Html> for &Message {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

impl IntoPropValue<Option<AttrValue>> for Message {
    fn into_prop_value(self) -> Option<AttrValue> {
        Some(self.into())
    }
}

impl IntoPropValue<Option<AttrValue>> for &Message {
    fn into_prop_value(self) -> Option<AttrValue> {
        Some(self.text().into())
    }
}
