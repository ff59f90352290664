//! Typing a stroke's values, and a ball's place.

use web_sys::HtmlInputElement;

use super::Props;
use crate::browser::events::use_window_event;
use crate::browser::focus;
use crate::model::games::billiards::flow::{Dial, Move, Series, TypingError, typed_place};
use crate::model::games::billiards::physics::{Ball, Stroke};
use crate::model::games::billiards::rules::Action;
use crate::screens::games::billiards::ball::BallList;
use crate::screens::prelude::*;
use crate::store::games::billiards::ViewingAction;

/// What is in a field but not yet in the stroke.
#[derive(PartialEq)]
struct Typed {
    dial: Dial,
    text: String,
    error: Option<TypingError>,
}

#[component]
pub fn Numbers(Props { table }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let draft = use_state(|| None::<Typed>);
    let error = draft.as_ref().and_then(|draft| draft.error);
    use_effect_with(error.is_some(), {
        let store = store.clone();
        move |&is_refused| {
            store.dispatch(ViewingAction::Mistyped(is_refused));
            move || store.dispatch(ViewingAction::Mistyped(false))
        }
    });
    // The table, the handle and on an iPad the buttons take no focus, so the field would keep its text.
    use_window_event(
        "pointerdown",
        Callback::from(|event: Event| {
            if event.target_dyn_into::<HtmlInputElement>().is_none() {
                focus::leave(".numbers input");
            }
        }),
    );
    html! {
        <>
            <div class="numbers">
                for dial in Dial::ALL {
                    <DialField {dial} stroke={table.aim().stroke} draft={&draft} />
                }
                <Button is_idle={error.is_some()} onpress={store.sender(Move::Strike)}>{ words.get("sheet-strike") }</Button>
            </div>
            if let Some(error) = error {
                <ErrorNote>{ words.tell(&error) }</ErrorNote>
            }
            if table.can_move(Ball::CUE) {
                <Placing {table} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FieldProps {
    dial: Dial,
    stroke: Stroke,
    draft: UseStateHandle<Option<Typed>>,
}

#[component]
fn DialField(&FieldProps { dial, stroke, ref draft }: &FieldProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let own = draft.as_ref().filter(|draft| draft.dial == dial);
    let value =
        own.map_or_else(|| words.number(dial.rounded(stroke)).text(), |draft| draft.text.clone());
    let invalid = own.and_then(|draft| draft.error).map(|_| "true");
    let typed = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let oninput = {
        let draft = draft.setter();
        move |event: InputEvent| draft.set(Some(Typed { dial, text: typed(&event), error: None }))
    };
    let draft = draft.setter();
    let onchange = move |event: Event| {
        let text = typed(&event);
        let error = dial.typed(stroke, &text).map(|stroke| store.dispatch(Move::Aim(stroke))).err();
        draft.set(error.is_some().then_some(Typed { dial, text, error }));
    };
    html! {
        <label class="field">
            { words.tell(&dial) }
            <input type="text" dir="ltr" autocomplete="off" aria-invalid={invalid} {value} {oninput} {onchange} />
        </label>
    }
}

#[component]
fn Placing(Props { table }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let chosen = use_state(|| Ball::CUE);
    let balls: Vec<_> = table
        .series
        .terms()
        .options
        .balls()
        .into_iter()
        .filter(|&ball| table.can_move(ball))
        .collect();
    let ball = *chosen;
    let on_answer = {
        let (words, series) = (words.clone(), table.series.clone());
        move |text: String| {
            let place = typed_place(&text).map_err(|error| words.tell(&error))?;
            let placing = Move::Play(Action::Place(ball, place));
            Series::clone(&series).apply(placing).map_err(|refusal| words.tell(&refusal))?;
            store.dispatch(placing);
            Ok(())
        }
    };
    html! {
        <>
            if balls.len() > 1 {
                <BallList label={words.get("sheet-ball-to-place")} {balls} chosen={ball} on_choose={move |ball| chosen.set(ball)} />
            }
            <TextPrompt
                id="place"
                label={words.get("sheet-place-ball").with("ball", ball)}
                hint={words.get("sheet-place-hint")}
                submit={words.get("sheet-place")}
                {on_answer}
            />
        </>
    }
}
