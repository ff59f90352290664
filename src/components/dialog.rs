//! A question that must be answered before anything else.

use std::sync::atomic::{AtomicU32, Ordering};

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::guard::{Guard, use_guard};
use super::{Button, Look};
use crate::browser::focus;
use crate::words::{Message, use_words};

static COUNT: AtomicU32 = AtomicU32::new(0);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Html,
    pub children: Html,
    pub confirm: Message,
    pub on_confirm: Callback<()>,
    /// The answer that changes nothing. It has the focus, and Escape gives it too.
    pub cancel: Message,
    pub on_cancel: Callback<()>,
    /// Further answers, after those two.
    #[prop_or_default]
    pub others: Html,
    /// Whether every answer changes something, so that Escape must give none. The first is then the way on.
    #[prop_or_default]
    pub is_insistent: bool,
    #[prop_or_default]
    pub guard: Guard,
}

/// A modal dialog, open for as long as it is rendered.
#[component]
pub fn Dialog(props: &Props) -> Html {
    let others = html! {
        <>
            if props.is_insistent {
                <Button onpress={&props.on_confirm}>{ &props.confirm }</Button>
            } else {
                <Button look={Look::Primary} symbol="yes" onpress={&props.on_confirm}>{ &props.confirm }</Button>
            }
            { props.others.clone() }
        </>
    };
    html! {
        <Sheet
            title={props.title.clone()}
            close={props.cancel.clone()}
            on_close={&props.on_cancel}
            {others}
            is_insistent={props.is_insistent}
            guard={props.guard}
        >
            { props.children.clone() }
        </Sheet>
    }
}

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub title: Html,
    pub children: Html,
    /// In place of `Close`.
    #[prop_or_default]
    pub close: Option<Message>,
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub others: Html,
    #[prop_or_default]
    pub is_insistent: bool,
    #[prop_or_default]
    pub guard: Guard,
}

/// The same with no question to confirm: its choices are in its content.
#[component]
pub fn Sheet(props: &SheetProps) -> Html {
    let (words, dialog) = (use_words(), use_node_ref());
    let is_guarding = use_guard((), props.guard);
    use_effect_with(dialog.clone(), |dialog| {
        let opener = focus::Bookmark::here();
        show(dialog);
        || drop(opener)
    });
    // One can open over another.
    let id = *use_memo((), |()| COUNT.fetch_add(1, Ordering::Relaxed));
    let [title_id, text_id] =
        ["title", "text"].map(|part| AttrValue::from(format!("dialog-{id}-{part}")));
    let (look, symbol) =
        if props.is_insistent { (Look::Primary, "again") } else { (Look::Plain, "go-back") };
    let onclose = if props.is_insistent {
        let dialog = dialog.clone();
        Callback::from(move |_| show(&dialog))
    } else {
        props.on_close.reform(|_| ())
    };
    html! {
        <dialog
            ref={dialog}
            class={classes!("card", is_guarding.then_some("guarded"))}
            aria-labelledby={&title_id}
            aria-describedby={&text_id}
            {onclose}
        >
            <h2 id={title_id}>{ props.title.clone() }</h2>
            <div id={text_id}>{ props.children.clone() }</div>
            <div class="actions">
                <Button {look} {symbol} onpress={&props.on_close}>
                    { props.close.clone().unwrap_or_else(|| words.get("close")) }
                </Button>
                { props.others.clone() }
            </div>
        </dialog>
    }
}

fn show(dialog: &NodeRef) {
    if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
        let _ = dialog.show_modal();
    }
}

#[derive(PartialEq, Properties)]
pub struct ConfirmationProps {
    pub question: Message,
    pub loss: Message,
    pub confirm: Message,
    pub on_confirm: Callback<()>,
    /// Called after either answer.
    pub on_close: Callback<()>,
}

/// Asks before something is lost. `Cancel` is the safe answer.
#[component]
pub fn Confirmation(props: &ConfirmationProps) -> Html {
    let words = use_words();
    let (on_confirm, on_close) = (props.on_confirm.clone(), props.on_close.clone());
    html! {
        <Dialog
            title={&props.question}
            confirm={&props.confirm}
            on_confirm={on_close.reform(move |()| on_confirm.emit(()))}
            cancel={words.get("cancel")}
            on_cancel={on_close}
        >
            <p>{ &props.loss }</p>
        </Dialog>
    }
}

/// Whether a dialog is open, and the callbacks that open and close it.
#[hook]
pub fn use_opening() -> (bool, Callback<()>, Callback<()>) {
    let is_open = use_state(|| false);
    let [open, close] = [true, false].map(|is_on| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(is_on))
    });
    (*is_open, open, close)
}
