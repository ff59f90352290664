//! Handing a link to someone else.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Button, Dialog};
use crate::browser::address;
use crate::browser::share::{self, Shared};
use crate::store::Route;
use crate::words::{Message, use_words};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Message,
    /// Where the link leads, on this page.
    pub route: Route,
    /// What opening it does.
    pub purpose: Message,
    pub on_close: Callback<()>,
    /// The link has been copied or shared.
    #[prop_or_default]
    pub on_sent: Callback<()>,
}

/// A dialog that shows a link and copies it.
#[component]
pub fn ShareDialog(Props { title, route, purpose, on_close, on_sent }: &Props) -> Html {
    let words = use_words();
    let copier = Copier { on_sent: on_sent.clone(), ..use_copier() };
    html! {
        <Dialog
            {title}
            confirm={words.get("copy-link")}
            on_confirm={copier.on_copy()}
            cancel={words.get("close")}
            on_cancel={on_close}
            others={html! { <ShareLinkButton route={route.clone()} copier={copier.clone()} /> }}
        >
            <LinkField route={route.clone()} {purpose} copier={copier.clone()} />
        </Dialog>
    }
}

/// Joins a [`LinkField`] to the button that copies it.
#[derive(Clone, PartialEq)]
pub struct Copier {
    field: NodeRef,
    has_copied: Option<bool>,
    report: UseStateSetter<Option<bool>>,
    on_sent: Callback<()>,
}

#[hook]
pub fn use_copier() -> Copier {
    let has_copied = use_state(|| None);
    let (field, on_sent) = (use_node_ref(), Callback::noop());
    Copier { field, has_copied: *has_copied, report: has_copied.setter(), on_sent }
}

impl Copier {
    pub fn on_copy(&self) -> Callback<()> {
        let Self { field, report, .. } = self.clone();
        Callback::from(move |()| {
            report.set(field.cast::<HtmlInputElement>().map(|field| address::copy(&field)));
        })
    }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub route: Route,
    pub copier: Copier,
}

/// Opens the system's share sheet, where there is one. If that fails, the link is copied.
#[component]
pub fn ShareLinkButton(ButtonProps { route, copier }: &ButtonProps) -> Html {
    let words = use_words();
    let (link, copier) = (address::of(&route.hash()), copier.clone());
    let onpress = move |()| {
        let copier = copier.clone();
        share::link(&link, move |shared| match shared {
            Shared::Sent => copier.on_sent.emit(()),
            Shared::Cancelled => {}
            Shared::Failed => copier.on_copy().emit(()),
        });
    };
    html! {
        if share::takes_links() {
            <Button {onpress}>{ words.get("share-link") }</Button>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub route: Route,
    pub purpose: Message,
    pub copier: Copier,
}

/// A link, with word of how copying it went.
#[component]
pub fn LinkField(FieldProps { route, purpose, copier }: &FieldProps) -> Html {
    let words = use_words();
    let status = match copier.has_copied {
        None => purpose.clone(),
        Some(true) => words.get("link-copied"),
        Some(false) => words.get("link-not-copied"),
    };
    html! {
        <div class="prompt">
            <div class="field">
                <input
                    ref={&copier.field}
                    type="text"
                    aria-label={words.get("link")}
                    readonly=true
                    oncopy={copier.on_sent.reform(|_| ())}
                    value={address::of(&route.hash())}
                />
            </div>
            <p role="status">{ status }</p>
        </div>
    }
}
