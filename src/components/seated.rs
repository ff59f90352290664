//! A player at the table is their own portrait and colour.

use yew::prelude::*;

use super::{Face, PlayerName, seat_class};
use crate::model::people::Colour;
use crate::model::results::Side;
use crate::model::{Chair, Level, Lineup, Name, Seat};
use crate::store::State;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seat: Seat,
    pub name: Name,
    /// For a computer whose name does not have it.
    #[prop_or_default]
    pub level: Option<Level>,
}

#[component]
pub fn Seated(Props { seat, name, level }: &Props) -> Html {
    html! {
        <span class={classes!("seated", seat_class(*seat))}>
            <Face side={level.map_or_else(|| Side::Named(name.clone()), Side::Computer)} /><PlayerName name={name.clone()} />
        </span>
    }
}

/// The classes that give one player's own colour to what is theirs, however many play.
pub fn chair_classes(state: &State, lineup: &Lineup, chair: Chair) -> Classes {
    match (chair.seat().filter(|_| !lineup.names.is_group()), lineup.names.at(chair)) {
        (Some(seat), _) => seat_class(seat).into(),
        (None, Some(name)) => classes!(tints(state, [name, name]), seat_class(Seat::First)),
        (None, None) => Classes::new(),
    }
}

/// The classes that give each seat its player's colour. A guest or a computer takes one that is free.
pub fn tints(state: &State, names: [&Name; 2]) -> Classes {
    let [first, second] = names.map(|name| state.company().find(name).map(|person| person.colour));
    let first =
        first.unwrap_or(if second == Some(Colour::Red) { Colour::Blue } else { Colour::Red });
    let second = second.unwrap_or(if first == Colour::Blue { Colour::Red } else { Colour::Blue });
    let [first, second]: [&str; 2] = [first, second].map(Into::into);
    classes!(format!("first-{first}"), format!("second-{second}"))
}
