//! Controls other than buttons and text prompts.
//!
//! Ticks listen for `click`, which keys fire too. By the time of `change`, a parent that heard the
//! click may have been drawn again, which puts the old value back and so cancels the change.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::browser::files;
use crate::model::text_file::Limit;
use crate::words::{Message, verbatim};

#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    pub is_on: bool,
    pub on_flip: Callback<bool>,
    pub children: Html,
}

/// A setting that is on or off.
#[component]
pub fn Switch(&SwitchProps { is_on, ref on_flip, ref children }: &SwitchProps) -> Html {
    html! {
        <label class="switch">
            <input type="checkbox" checked={is_on} onclick={on_flip.reform(move |_| !is_on)} />
            { children.clone() }
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoiceProps<T: PartialEq> {
    pub label: Message,
    /// Each value, and what it is called.
    pub options: Vec<(T, String)>,
    pub chosen: T,
    pub on_choose: Callback<T>,
}

/// A choice of one among a few options, all in view.
#[component]
pub fn Segments<T: Clone + PartialEq + 'static>(props: &ChoiceProps<T>) -> Html {
    let segment = |(value, name): &(T, String)| {
        let (checked, value) = (*value == props.chosen, value.clone());
        let onclick = props.on_choose.reform(move |_| value.clone());
        html! {
            <label><input type="radio" name={&props.label} {checked} {onclick} />{ verbatim(name) }</label>
        }
    };
    html! {
        <fieldset class="segments">
            <legend>{ &props.label }</legend>
            <div>{ for props.options.iter().map(segment) }</div>
        </fieldset>
    }
}

/// A choice of one among many options.
#[component]
pub fn Select<T: Clone + PartialEq + 'static>(props: &ChoiceProps<T>) -> Html {
    let (options, on_choose) = (props.options.clone(), props.on_choose.clone());
    let onchange = move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        if let Some((value, _)) = usize::try_from(index).ok().and_then(|index| options.get(index)) {
            on_choose.emit(value.clone());
        }
    };
    html! {
        <label class="select">
            { &props.label }
            <select aria-label={&props.label} {onchange}>
                // An option can hold no span, so it is itself keyed by its text.
                for (index, (value, name)) in props.options.iter().enumerate() {
                    <option key={format!("{index} {name}")} selected={*value == props.chosen}>{ name }</option>
                }
            </select>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub label: Message,
    pub value: AttrValue,
    #[prop_or_default]
    pub placeholder: Option<String>,
    pub on_input: Callback<String>,
}

/// One of a form's several fields. A lone question is a [`TextPrompt`](super::TextPrompt).
#[component]
pub fn TextField(TextFieldProps { label, value, placeholder, on_input }: &TextFieldProps) -> Html {
    let oninput = on_input
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="select">
            { label }
            <span class="field">
                <input
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    autocorrect="off"
                    spellcheck="false"
                    placeholder={placeholder.clone()}
                    {value}
                    {oninput}
                />
            </span>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct DateProps {
    pub label: Message,
    /// As `2026-03-14`, or empty.
    pub value: AttrValue,
    pub on_change: Callback<String>,
}

#[component]
pub fn DateField(DateProps { label, value, on_change }: &DateProps) -> Html {
    let oninput = on_change
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! { <label class="select">{ label }<span class="field"><input type="date" {value} {oninput} /></span></label> }
}

#[derive(PartialEq, Properties)]
pub struct FileProps {
    /// It gets exactly one, unless the button takes many.
    pub on_files: Callback<Vec<files::Chosen>>,
    #[prop_or_default]
    pub takes_many: bool,
    pub limit: Limit,
    pub children: Html,
}

/// A button that opens files from the device.
#[component]
pub fn FileButton(
    &FileProps { ref on_files, takes_many, limit, ref children }: &FileProps,
) -> Html {
    let on_files = on_files.clone();
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let Some(chosen) = input.files().filter(|files| files.length() > 0) else { return };
        let on_files = on_files.clone();
        yew::platform::spawn_local(async move {
            let read = files::read_all(&chosen.into(), limit).await;
            // Emptied, so that choosing the same file again is a change too.
            input.set_value("");
            on_files.emit(read);
        });
    };
    // No `accept`: tablets grey out good files whose type they do not recognise.
    html! { <label class="button file">{ children.clone() }<input type="file" multiple={takes_many} {onchange} /></label> }
}

/// A callback that changes one field of a form.
pub fn edit<Answers: Clone + 'static, T>(
    answers: &UseStateHandle<Answers>,
    change: impl Fn(&mut Answers, T) + 'static,
) -> Callback<T> {
    let answers = answers.clone();
    Callback::from(move |input| {
        let mut changed = (*answers).clone();
        change(&mut changed, input);
        answers.set(changed);
    })
}
