//! The frame around whatever a game is showing.

use web_sys::Element;
use yew::prelude::*;

use super::guard::{Guard, use_guard};
use super::offers::Offers;
use super::{Button, Dialog, Look, Warning, tints};
use crate::browser::focus;
use crate::model::StorageError;
use crate::store::{Journey, LookBack, Replace, Route, SessionProblem, use_store};
use crate::words::{Message, use_words};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Names what is showing. Each change moves focus and briefly guards against a double tap.
    pub step: AttrValue,
    #[prop_or_default]
    pub toolbar: Html,
    #[prop_or_default]
    pub guard: Guard,
    pub children: Html,
}

#[component]
pub fn Screen(&Props { ref step, ref toolbar, guard, ref children }: &Props) -> Html {
    let (store, main) = (use_store(), use_node_ref());
    // A dialog that closes uncovers the screen, which is as sudden as a new one.
    let answers = use_state(|| 0_u32);
    let is_guarding = use_guard((step.clone(), *answers), guard);
    let tints = store.lineup_on_show().map(|lineup| tints(&store, lineup.names.pair().each_ref()));
    let onclick = move |event: MouseEvent| {
        let target = event.target_dyn_into::<Element>();
        if target.is_some_and(|target| matches!(target.closest("dialog button"), Ok(Some(_)))) {
            answers.set(answers.wrapping_add(1));
        }
    };
    use_effect_with((step.clone(), main.clone()), |(_, main)| {
        if let Some(main) = main.cast::<Element>() {
            focus::enter(&main);
        }
    });
    html! {
        <main
            ref={main}
            class={classes!("screen", tints, is_guarding.then_some("guarded"), (is_guarding && guard == Guard::UntilQuiet).then_some("handing-over"))}
            data-storing={store.household.is_busy().then_some("")}
            {onclick}
        >
            { toolbar.clone() }
            // With no element here, Yew can put a new toolbar after content that is new too.
            <span hidden=true />
            <SessionWarning />
            <HouseholdWarning />
            <Offers />
            { children.clone() }
            <NewGameQuestion />
        </main>
    }
}

#[component]
fn NewGameQuestion() -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        if let Some(new) = &store.unconfirmed {
            <Dialog
                title={words.get("new-game-question")}
                confirm={words.get("new-game-confirm")}
                on_confirm={store.sender(Replace(true))}
                cancel={words.get("cancel")}
                on_cancel={store.sender(Replace(false))}
            >
                <p>{ words.get("new-game-replaces").with("game", store.title_of(new.seating.venue(), &words)) }</p>
            </Dialog>
        }
    }
}

/// Says, while it is true, that a reload would not bring this game back.
#[component]
fn SessionWarning() -> Html {
    let (store, words) = (use_store(), use_words());
    let warning = match store.route().game().and_then(|game| store.session_problems.get(&game)) {
        None => return Html::default(),
        Some(&SessionProblem::Unreadable(why)) => {
            words.get("session-unreadable").with("unreadable", why)
        }
        Some(&SessionProblem::Unsaved(why)) => words.get("session-unsaved").with("storage", why),
    };
    html! { <Warning>{ warning }</Warning> }
}

/// Says, while it is true, that people or results cannot be read, or are not being kept.
#[component]
fn HouseholdWarning() -> Html {
    let (store, words) = (use_store(), use_words());
    let is_silent = store.household.unread == Some(StorageError::Silent);
    let warning = match store.household.loss() {
        _ if is_silent => words.get("household-unread"),
        Some(why) => words.get("household-unsaved").with("storage", why),
        None if store.household.is_log_full() => words.get("household-log-full"),
        None => return Html::default(),
    };
    html! {
        <Warning>
            <p>{ warning }</p>
            if is_silent {
                <Button is_idle={store.household.is_busy()} onpress={store.sender(LookBack)}>{ words.get("try-again") }</Button>
            } else if *store.route() != Route::Saved {
                <a class="button" href={Route::Saved.hash()}>{ words.get("household-details") }</a>
            }
        </Warning>
    }
}

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    /// The way to the game's menu, if it has one.
    #[prop_or_default]
    pub on_back: Option<Callback<()>>,
    /// The words for that, where it leads to another screen than a menu.
    #[prop_or_default]
    pub back_label: Option<Message>,
    /// Go at the other end.
    #[prop_or_default]
    pub children: Html,
}

/// A screen's tools, after a game's one way out.
#[component]
pub fn Toolbar(ToolbarProps { on_back, back_label, children }: &ToolbarProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let way_out = match (on_back, store.way_out()) {
        (Some(on_back), _) if let Some(label) = back_label => {
            Some((label.clone(), on_back.clone()))
        }
        // The ending itself leads there.
        _ if store.is_evenings_ending() => None,
        (Some(on_back), _) if !store.is_evenings_game() => {
            Some((words.get("back-to-menu"), on_back.clone()))
        }
        (_, route) => route.map(|route| (words.way_to(&route), store.sender(Journey::To(route)))),
    };
    html! {
        <div class={classes!("toolbar", on_back.is_none().then_some("menuless"))}>
            if let Some((label, onpress)) = way_out {
                <Button look={Look::Quiet} symbol="go-back" {onpress}>{ label }</Button>
            }
            <div>{ children.clone() }</div>
        </div>
    }
}
