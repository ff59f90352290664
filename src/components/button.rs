//! Buttons.

use yew::prelude::*;

use super::{Icon, PlayerName, Token};
use crate::model::Name;
use crate::store::{SettingsAction, use_store};
use crate::words::use_words;

/// How much attention a button asks for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    /// The screen's one obvious next action.
    Primary,
    #[default]
    Plain,
    /// A way out, kept in the background.
    Quiet,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub look: Look,
    /// A drawing that says the same to someone who cannot read.
    #[prop_or_default]
    pub symbol: Option<AttrValue>,
    pub onpress: Callback<()>,
    /// What a screen reader calls it, to tell it from others with the same words.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// It takes the focus when its step opens, so that Enter presses it.
    #[prop_or_default]
    pub is_default: bool,
    /// It has nothing to do for now, but keeps its place and the focus.
    #[prop_or_default]
    pub is_idle: bool,
    /// Its screen was left by it, and opens at it again.
    #[prop_or_default]
    pub was_exit: bool,
    pub children: Html,
}

#[component]
pub fn Button(props: &Props) -> Html {
    let class = match props.look {
        Look::Primary => "button primary",
        Look::Plain => "button",
        Look::Quiet => "button quiet",
    };
    html! {
        <button
            type="button"
            {class}
            aria-label={&props.label}
            aria-disabled={props.is_idle.then_some("true")}
            data-autofocus={props.is_default.then_some("")}
            data-left-here={props.was_exit.then_some("")}
            onclick={(!props.is_idle).then(|| props.onpress.reform(|_| ()))}
        >
            if let Some(symbol) = props.symbol.clone() {
                <Icon {symbol} />
            }
            { props.children.clone() }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct TileProps {
    pub symbol: AttrValue,
    /// The key that presses it too.
    #[prop_or_default]
    pub shortcut: Option<AttrValue>,
    pub onpress: Callback<()>,
    pub children: Html,
}

/// A large button with a drawing.
#[component]
pub fn Tile(TileProps { symbol, shortcut, onpress, children }: &TileProps) -> Html {
    html! {
        <button type="button" class="tile" aria-keyshortcuts={shortcut} onclick={onpress.reform(|_| ())}>
            <Token {symbol} />{ children.clone() }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct NameButtonsProps {
    pub names: Vec<Name>,
    /// What a screen reader calls the group, if it is one.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    pub on_name: Callback<Name>,
}

/// Names that one tap enters.
#[component]
pub fn NameButtons(NameButtonsProps { names, label, on_name }: &NameButtonsProps) -> Html {
    let button = |name: &Name| {
        let offered = name.clone();
        html! {
            <Button onpress={on_name.reform(move |()| offered.clone())}>
                <PlayerName name={name.clone()} />
            </Button>
        }
    };
    html! {
        if !names.is_empty() {
            <div class="chips" role={label.as_ref().map(|_| "group")} aria-label={label}>
                { for names.iter().map(button) }
            </div>
        }
    }
}

/// Turns the layout for a tablet that lies between two people on and off.
#[component]
pub fn FaceToFaceButton() -> Html {
    let (store, words) = (use_store(), use_words());
    let is_on = store.settings.is_face_to_face;
    html! {
        <button
            type="button"
            class="button quiet toggle"
            aria-pressed={is_on.to_string()}
            onclick={store.callback(move |_| SettingsAction::FaceToFace(!is_on))}
        >
            <Icon symbol="facing" />{ words.get("face-to-face") }
        </button>
    }
}
