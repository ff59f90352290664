//! The table that a game is played on.

use web_sys::Element;
use yew::prelude::*;

use super::guard::{Guard, use_guard, use_step_state};
use super::shortcuts::{key_name, use_shortcuts};
use crate::browser::focus;
use crate::store::{Action, use_store};

/// The animation in `board.css` that keeps the way on from a reveal out of reach.
const WITHHOLDING: &str = "withhold";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Names the turn. Each change rebuilds the controls, so that no trace of the last press
    /// is left, and holds them still for a moment, so that a double tap counts once.
    pub step: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// Holds the result back for a moment of drama.
    #[prop_or_default]
    pub is_reveal: bool,
    /// Whether two people play here, who may be sitting face to face.
    #[prop_or_default]
    pub is_for_two: bool,
    #[prop_or_default]
    pub guard: Guard,
    /// The score and the prompt.
    pub header: Html,
    /// What just happened. Screen readers announce it.
    #[prop_or_default]
    pub result: Html,
    /// The controls.
    pub children: Html,
    /// The action, if any, that the key of this name stands for.
    pub keys: Callback<String, Option<Action>>,
}

/// How far a reveal has got.
#[derive(Clone, Copy, Default, PartialEq)]
enum Drama {
    #[default]
    Running,
    /// The buttons cannot be seen yet, and keys wait with them.
    Withholding,
    Over,
}

#[component]
pub fn GameBoard(props: &Props) -> Html {
    let store = use_store();
    let is_guarding = use_guard(props.step.clone(), props.guard);
    let (drama, set_drama) = use_step_state(props.step.clone());
    let board = use_node_ref();
    use_effect_with((props.step.clone(), board.clone()), |(_, board)| {
        if let Some(board) = board.cast::<Element>() {
            focus::follow_play(&board);
        }
    });

    let keys = props.keys.clone();
    use_shortcuts(match drama {
        _ if is_guarding => Callback::noop(),
        Drama::Withholding => set_drama.reform(|_| Drama::Over),
        Drama::Running | Drama::Over => {
            store.try_callback(move |event| keys.emit(key_name(&event)))
        }
    });
    let on_withholding = |drama| {
        let set_drama = set_drama.clone();
        move |event: AnimationEvent| {
            if event.animation_name() == WITHHOLDING {
                set_drama.emit(drama);
            }
        }
    };
    let class = classes!(
        "board",
        props.class.clone(),
        (props.is_for_two && store.settings.is_face_to_face).then_some("facing"),
        is_guarding.then_some("guarded"),
        (is_guarding && props.guard == Guard::UntilQuiet).then_some("handing-over"),
        props.is_reveal.then_some("revealing"),
        (drama == Drama::Withholding).then_some("withholding"),
        (drama == Drama::Over).then_some("skipped"),
    );
    let is_skippable = props.is_reveal && !is_guarding;
    html! {
        <div
            ref={board}
            {class}
            onclick={is_skippable.then(|| set_drama.reform(|_| Drama::Over))}
            onanimationstart={on_withholding(Drama::Withholding)}
            onanimationend={on_withholding(Drama::Over)}
            onanimationcancel={(drama == Drama::Withholding).then(|| on_withholding(Drama::Over))}
        >
            { props.header.clone() }
            <div class="result" role="status">{ props.result.clone() }</div>
            <fieldset key={props.step.as_str()} class="controls" disabled={is_guarding}>
                { props.children.clone() }
            </fieldset>
        </div>
    }
}
