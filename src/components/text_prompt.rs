//! A labelled text field that asks again until its answer is accepted.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{ErrorNote, NameButtons};
use crate::browser::first_paint;
use crate::model::Name;
use crate::words::{Message, use_words};

/// The `keyCode` of any key that an input method has taken for itself.
const IME_KEY: u32 = 229;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: &'static str,
    pub label: Message,
    pub hint: Message,
    pub submit: Message,
    /// Takes the answer, or returns the error to show.
    pub on_answer: Callback<String, Result<(), Message>>,
    /// Whether this is the screen's one question. A side field never takes focus by itself.
    #[prop_or_default]
    pub is_main: bool,
    /// An answer from a link, which is submitted as if it had been typed.
    #[prop_or_default]
    pub preset: Option<String>,
    #[prop_or("text")]
    pub inputmode: &'static str,
    #[prop_or_default]
    pub placeholder: Option<String>,
    /// Answers that one tap gives.
    #[prop_or_default]
    pub suggestions: Vec<Name>,
    /// The keys, with spaces between, that stay the screen's shortcuts while the field is empty.
    #[prop_or_default]
    pub passes: Option<AttrValue>,
    /// Answers that stand between the question and the field.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn TextPrompt(props: &Props) -> Html {
    let words = use_words();
    let &Props { id, is_main, inputmode, .. } = props;
    let field = use_node_ref();
    let (submit, attempt, error) = use_answering(&field, props);
    let onsubmit = submit.reform(|event: SubmitEvent| {
        event.prevent_default();
        None
    });
    html! {
        <form class={classes!("prompt", is_main.then_some("main"))} {onsubmit}>
            <label for={id}>{ &props.label }</label>
            { props.children.clone() }
            <div class="field">
                <input
                    ref={field}
                    {id}
                    type="text"
                    dir="auto"
                    {inputmode}
                    placeholder={props.placeholder.clone()}
                    enterkeyhint="go"
                    autocomplete="off"
                    autocorrect="off"
                    spellcheck="false"
                    autocapitalize={if is_main && inputmode == "text" { "words" } else { "none" }}
                    data-autofocus={is_main.then_some("")}
                    data-passes={&props.passes}
                    aria-describedby={format!("{id}-error {id}-hint")}
                    aria-invalid={error.is_some().then_some("true")}
                    onkeydown={|event| ignore_composing_enter(&event)}
                />
                <button class={classes!("button", is_main.then_some("primary"))}>{ &props.submit }</button>
            </div>
            <p id={format!("{id}-hint")} class="hint">{ &props.hint }</p>
            <div id={format!("{id}-error")}>
                if let Some(error) = error {
                    <ErrorNote {attempt}>{ error.retold(&words) }</ErrorNote>
                }
            </div>
            <NameButtons
                names={props.suggestions.clone()}
                label={words.get("recent-names")}
                on_name={submit.reform(|name: Name| Some(name.as_str().to_owned()))}
            />
        </form>
    }
}

/// The callback that submits the field, after filling in any text that it is given; the count of
/// attempts; and why the last was refused.
#[hook]
fn use_answering(
    field: &NodeRef,
    props: &Props,
) -> (Callback<Option<String>>, u32, Option<Message>) {
    let last_try = use_state(|| (0_u32, None));
    let (attempt, error) = (*last_try).clone();
    let submit = Callback::from({
        let (field, on_answer, is_main) = (field.clone(), props.on_answer.clone(), props.is_main);
        move |given: Option<String>| {
            let Some(field) = field.cast::<HtmlInputElement>() else { return };
            if let Some(given) = given {
                field.set_value(&given);
            }
            let error = on_answer.emit(field.value()).err();
            match (&error, is_main) {
                (None, _) => field.set_value(""),
                (Some(_), true) => drop(field.focus()),
                (Some(_), false) => field.select(),
            }
            last_try.set((attempt.wrapping_add(1), error));
        }
    });
    use_effect_with((field.clone(), props.preset.clone()), {
        let submit = submit.clone();
        move |(field, preset)| {
            let Some(field) = field.cast::<HtmlInputElement>() else { return };
            if preset.is_some() || first_paint::hand_over_to(&field) {
                submit.emit(preset.clone());
            }
        }
    });
    (submit, attempt, error)
}

/// Safari ends a composition before its Enter arrives, and leaves only the key code to tell by.
fn ignore_composing_enter(event: &KeyboardEvent) {
    let is_composing = event.is_composing() || event.key_code() == IME_KEY;
    if event.key() == "Enter" && is_composing {
        event.prevent_default();
    }
}
