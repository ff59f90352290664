//! Telling the player how something went.

use yew::html::ChildrenProps;
use yew::prelude::*;

/// Something that is wrong but does not stop play.
#[component]
pub fn Warning(ChildrenProps { children }: &ChildrenProps) -> Html {
    html! { <div class="warning" role="alert">{ children.clone() }</div> }
}

#[component]
pub fn SuccessNote(ChildrenProps { children }: &ChildrenProps) -> Html {
    html! { <p class="success" role="status">{ children.clone() }</p> }
}

#[derive(PartialEq, Properties)]
pub struct ErrorProps {
    /// Each attempt is a new element, so the same refusal twice is announced twice.
    #[prop_or_default]
    pub attempt: u32,
    pub children: Html,
}

/// Why something was refused.
#[component]
pub fn ErrorNote(ErrorProps { attempt, children }: &ErrorProps) -> Html {
    html! { <p key={*attempt} class="error" role="alert">{ children.clone() }</p> }
}
