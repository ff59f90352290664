//! The buttons around the table, and the way back to it.

use crate::model::games::billiards::scene::View;
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Message,
    /// Whether it is on, if it is a switch.
    #[prop_or_default]
    pub is_on: Option<bool>,
    /// Whether what it opens is open, if it opens something.
    #[prop_or_default]
    pub is_open: Option<bool>,
    /// It keeps its place, and the focus, while there is nothing for it to do.
    #[prop_or_default]
    pub is_idle: bool,
    pub onpress: Callback<()>,
    /// Its drawing.
    pub children: Html,
}

#[component]
pub fn Tool(props: &Props) -> Html {
    html! {
        <button
            type="button"
            class="tool"
            aria-pressed={props.is_on.map(|is_on| is_on.to_string())}
            aria-expanded={props.is_open.map(|is_open| is_open.to_string())}
            aria-disabled={props.is_idle.to_string()}
            onclick={(!props.is_idle).then(|| props.onpress.reform(|_| ()))}
        >
            { props.children.clone() }{ &props.label }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct ViewProps {
    pub view: View,
    pub on_view: Callback<View>,
}

#[component]
pub fn ViewTool(ViewProps { view, on_view }: &ViewProps) -> Html {
    let words = use_words();
    let is_on = *view == View::BehindCue;
    let onpress = on_view.reform(move |()| if is_on { View::Overhead } else { View::BehindCue });
    html! { <Tool label={words.get("tool-3d")} {is_on} {onpress}><Icon symbol="tool-view" /></Tool> }
}

#[component]
pub fn BackToTable() -> Html {
    let (store, words) = (use_store(), use_words());
    let on_back = store.sender(Journey::Up(Route::of(GameId::Billiards)));
    html! { <Toolbar back_label={words.get("back-to-table")} {on_back} /> }
}
