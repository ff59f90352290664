//! The two opening questions. `index.html` has a static copy of the first.

use crate::model::games::saw::{Action, NAME_RULE, TABLE, View};
use crate::model::hand::Weapon;
use crate::screens::prelude::*;

#[component]
pub fn Names() -> Html {
    let (store, words) = (use_store(), use_words());
    let (seat, taken, prompt, lead) = match store.games.saw.view() {
        View::SecondName(first) => (
            Seat::Second,
            Some(first.clone()),
            words.get("saw-second-name"),
            words.get("saw-welcome").with("name", first),
        ),
        _ => (Seat::First, None, words.get("saw-first-name"), words.get("saw-tagline")),
    };
    html! {
        <div class="welcome">
            <Fan symbols={TABLE.weapons.iter().copied().map(Weapon::token).collect::<Vec<_>>()} />
            <Heading>{ words.get("saw-title") }</Heading>
            <p class="lead">{ lead }</p>
            <div class={classes!("card", "edged", seat_class(seat))}>
                <NameForm {prompt} rule={NAME_RULE} {taken} claim={|name| Ok(Action::Join(name).into())} seat={Callback::from(|name| Action::Seat(name).into())} />
            </div>
        </div>
    }
}
