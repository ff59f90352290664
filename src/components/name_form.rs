//! Asking for a player's name.

use yew::prelude::*;

use super::{Button, ErrorNote, PeoplePicker, TextPrompt};
use crate::model::household::Change;
use crate::model::{Name, NameError, NameRule};
use crate::store::{Action, SettingsAction, State, Store, use_store};
use crate::words::{Message, Words, use_words};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub prompt: Message,
    pub rule: NameRule,
    /// Another player's name, which this one must differ from.
    #[prop_or_default]
    pub taken: Option<Name>,
    /// An answer from a link.
    #[prop_or_default]
    pub preset: Option<String>,
    /// The name that a blank answer stands for.
    #[prop_or_default]
    pub offered: Option<Name>,
    /// Whether it offers the household's people and recent names, and adds its answer to them.
    #[prop_or(true)]
    pub shares_names: bool,
    /// Names that the screen already offers in another way.
    #[prop_or(Callback::from(|_| false))]
    pub is_listed: Callback<Name, bool>,
    /// The action that takes the name into use, or why it cannot be had.
    pub claim: Callback<Name, Result<Action, Message>>,
    /// The same for a person who is tapped, where `claim` would find their name too short.
    #[prop_or_default]
    pub seat: Option<Callback<Name, Action>>,
}

#[component]
pub fn NameForm(props: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let Props { prompt, rule, taken, .. } = props;
    let hint = if taken.is_some() { words.get("name-rule-second") } else { words.get("name-rule") };
    let mut suggestions = store.settings.offers(*rule, taken.as_ref());
    let is_listed = |name: &Name| {
        store.household.people.find(name).is_some() || props.is_listed.emit(name.clone())
    };
    suggestions.retain(|name| props.shares_names && store.household.is_read && !is_listed(name));
    let too_short = use_state(|| None);
    let on_answer = {
        let (words, props, too_short) = (words.clone(), props.clone(), too_short.setter());
        move |typed: String| {
            too_short.set(as_person(&store, &props, &typed).map(|name| (props.prompt.id(), name)));
            answer(&store, &words, &props, &typed)
        }
    };
    html! {
        <>
            // Keyed, so that one question's text and error never linger under the next.
            <TextPrompt
                key={prompt.id()}
                id="name"
                label={prompt}
                hint={hint.with("min", rule.min).with("max", rule.max)}
                placeholder={props.offered.as_ref().map(|name| words.name(name))}
                {suggestions}
                submit={words.get("continue")}
                preset={props.preset.clone()}
                is_main=true
                {on_answer}
            >
                if props.shares_names {
                    <Portraits ..props.clone() />
                }
            </TextPrompt>
            if let Some((seat, (_, name))) = props.seat.clone().zip((*too_short).clone().filter(|(id, _)| *id == prompt.id())) {
                <ShortName {name} {seat} />
            }
        </>
    }
}

/// A name that is too short for the game, if a person could have it and play.
fn as_person(state: &State, props: &Props, typed: &str) -> Option<Name> {
    let is_too_short = matches!(props.rule.parse(typed), Err(NameError::TooShort { .. }));
    let name = props.rule.lenient().parse(typed).ok().filter(|_| is_too_short)?;
    props.rule.lenient().admit(&name, props.taken.as_ref()).ok()?;
    let has_room = !name.is_reserved() && !state.household.people.is_full();
    (has_room || state.household.people.find(&name).is_some()).then_some(name)
}

#[derive(PartialEq, Properties)]
struct ShortProps {
    name: Name,
    seat: Callback<Name, Action>,
}

#[component]
fn ShortName(ShortProps { name, seat }: &ShortProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let meet = store.sender(Change::Meet(name.clone()));
    html! {
        <div class="actions short-name">
            <Button symbol="play" onpress={store.sender(seat.emit(name.clone())).reform(move |()| meet.emit(()))}>
                { words.get("name-as-person").with("name", name) }
            </Button>
        </div>
    }
}

#[component]
fn Portraits(props: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let refusal = use_state(|| None);
    let label = words.get("name-tap");
    let on_name = store.try_callback({
        let (props, refusal) = (props.clone(), refusal.setter());
        move |name| {
            let action = match &props.seat {
                Some(seat) => Ok(seat.emit(name)),
                None => props.claim.emit(name),
            };
            refusal.set(action.as_ref().err().cloned());
            action.ok()
        }
    });
    html! {
        <div class="picker">
            <PeoplePicker {label} taken={props.taken.clone()} {on_name} />
            if let Some(refusal) = (*refusal).clone() {
                <ErrorNote>{ refusal }</ErrorNote>
            } else if store.household.people.is_full() {
                <p class="hint">{ words.get("name-no-room") }</p>
            }
        </div>
    }
}

fn answer(store: &Store, words: &Words, props: &Props, typed: &str) -> Result<(), Message> {
    let offered = props.offered.as_ref().filter(|_| typed.trim().is_empty());
    let explain = |error| match (error, &props.taken) {
        (NameError::Taken, Some(taken)) => words.get("name-taken").with("name", taken),
        (error, _) => words.tell(&error),
    };
    let name = props.rule.parse(offered.map_or(typed, Name::as_str)).map_err(explain)?;
    props.rule.admit(&name, props.taken.as_ref()).map_err(explain)?;
    let action = props.claim.emit(name.clone())?;
    if props.shares_names && offered.is_none() {
        store.dispatch(Change::Meet(name.clone()));
        store.dispatch(SettingsAction::Remember(name, store.route().key()));
    }
    store.dispatch(action);
    Ok(())
}
