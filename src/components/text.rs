//! Headings, cards and names.

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::model::Name;
use crate::words::{Message, use_words};

/// The screen's heading, which takes focus when the screen opens.
#[component]
pub fn Heading(ChildrenProps { children }: &ChildrenProps) -> Html {
    html! { <h1 tabindex="-1">{ children.clone() }</h1> }
}

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub title: Message,
    pub children: Html,
}

#[component]
pub fn Card(CardProps { title, children }: &CardProps) -> Html {
    html! { <section class="card stack"><h2>{ title }</h2>{ children.clone() }</section> }
}

#[derive(PartialEq, Properties)]
pub struct NameProps {
    pub name: Name,
}

/// A name by itself. It is keyed by its text, as all text is.
#[component]
pub fn PlayerName(NameProps { name }: &NameProps) -> Html {
    let shown = use_words().name(name);
    html! { <bdi key={shown.as_str()} translate="no">{ &shown }</bdi> }
}
