//! People's faces, and the buttons that carry them.

use yew::prelude::*;

use super::{Button, Icon, PlayerName, Token};
use crate::model::people::{Colour, People, Person, Portrait as Drawing};
use crate::model::results::Side;
use crate::model::{Level, Name};
use crate::store::use_store;
use crate::words::{Message, use_words};

/// Until everyone is asked for: those who are here, within these bounds.
const FEWEST_SHOWN: usize = 7;
const MOST_SHOWN: usize = 11;

pub const fn colour_value(colour: Colour) -> &'static str {
    match colour {
        Colour::Blue => "#7db4ea",
        Colour::Yellow => "#f7d768",
        Colour::Red => "#ee7a68",
        Colour::Green => "#8ed08a",
        Colour::Purple => "#b497e0",
        Colour::Orange => "#f7b06a",
        Colour::Teal => "#68cfc6",
        Colour::Pink => "#f6b2d0",
    }
}

/// The id of its drawing in `static/art/people.svg`.
pub fn portrait_symbol(drawing: Drawing) -> &'static str {
    drawing.into()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A guest has none.
    pub look: Option<(Drawing, Colour)>,
}

#[component]
pub fn Portrait(Props { look }: &Props) -> Html {
    let (symbol, colour) = look.map_or(("portrait-guest", "#e6dcc3"), |(drawing, it)| {
        (portrait_symbol(drawing), colour_value(it))
    });
    html! {
        <svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
            <circle cx="50" cy="50" r="50" fill={colour} /><use href={format!("#{symbol}")} />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct FaceProps {
    pub side: Side,
}

/// The portrait of whoever plays under a name, or the computer's.
#[component]
pub fn Face(FaceProps { side }: &FaceProps) -> Html {
    let store = use_store();
    match side {
        Side::Named(name) => match name.computer_level() {
            Some(level) => html! { <Face side={Side::Computer(level)} /> },
            None => {
                html! { <Portrait look={store.company().find(name).map(Person::look)} /> }
            }
        },
        Side::Computer(Level::Random | Level::Unrecorded) => html! { <Token symbol="computer" /> },
        Side::Computer(level) => html! { <Token symbol={format!("computer-{}", level.token())} /> },
    }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub picture: Html,
    /// Makes it a switch, which is on or off.
    #[prop_or_default]
    pub is_on: Option<bool>,
    pub onpress: Callback<()>,
    pub children: Html,
}

/// A round picture with a word under it.
#[component]
pub fn FaceButton(ButtonProps { picture, is_on, onpress, children }: &ButtonProps) -> Html {
    html! {
        <button type="button" class="face-button" aria-pressed={is_on.map(|it| it.to_string())} onclick={onpress.reform(|_| ())}>
            { picture.clone() }{ children.clone() }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct PersonProps {
    pub person: Person,
    #[prop_or_default]
    pub is_crowned: bool,
    #[prop_or_default]
    pub is_on: Option<bool>,
    pub onpress: Callback<()>,
}

#[component]
pub fn PersonButton(PersonProps { person, is_crowned, is_on, onpress }: &PersonProps) -> Html {
    let words = use_words();
    html! {
        <FaceButton picture={html! { <Portrait look={person.look()} /> }} is_on={*is_on} {onpress}>
            <PlayerName name={person.name.clone()} />
            if *is_crowned {
                <span class="crown" role="img" aria-label={words.get("award-champion")}><Icon symbol="crown" /></span>
            }
        </FaceButton>
    }
}

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub label: Message,
    /// Whoever has this name is left out.
    #[prop_or_default]
    pub taken: Option<Name>,
    /// Makes each person a switch, which is on for these.
    #[prop_or_default]
    pub marked: Option<Vec<Name>>,
    pub on_name: Callback<Name>,
    /// Further choices, after the guest.
    #[prop_or_default]
    pub children: Html,
}

/// The household's people, with those who are here first, and a guest. `index.html` has a copy.
#[component]
pub fn PeoplePicker(PickerProps { label, taken, marked, on_name, children }: &PickerProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let shows_all = use_state(|| false);
    let seated = taken.as_ref().and_then(|name| store.household.people.find(name)).map(|it| it.id);
    let mut people = store.household.people.in_order(words.alphabet());
    people.retain(|person| Some(person.id) != seated);
    let here = people.partition_point(|person| person.is_here);
    let shown = if *shows_all { people.len() } else { here.clamp(FEWEST_SHOWN, MOST_SHOWN) };
    // An earlier release let a person be called Guest 3.
    let like_guests =
        people.iter().map(|person| &person.name).filter(|name| name.stock().is_some());
    let pick = |name: Name| on_name.reform(move |()| name.clone());
    html! {
        <div class="faces" role="group" aria-label={label}>
            for &person in people.iter().take(shown) {
                <PersonButton key={person.id.to_string()} person={person.clone()} is_on={marked.as_ref().map(|it| it.contains(&person.name))} onpress={pick(person.name.clone())} />
            }
            <FaceButton picture={html! { <Portrait look={None} /> }} onpress={pick(People::guest_name(taken.iter().chain(marked.iter().flatten()).chain(like_guests)))}>
                { words.get("guest") }
            </FaceButton>
            { children.clone() }
            if shown < people.len() {
                <Button onpress={move |()| shows_all.set(true)}>{ words.get("everyone").with("count", people.len()) }</Button>
            }
        </div>
    }
}
