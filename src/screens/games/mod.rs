//! One folder for each game: it arranges components and dispatches actions.

use super::room::RemoteProps;
use crate::model::games::{folders, with_games};
use crate::model::household::Household;
use crate::screens::prelude::*;
use crate::store;

with_games!(folders);

/// A game's screens, and its share of those that all games have.
pub trait Screens {
    /// Whether it heeds each person's aids.
    const HAS_AIDS: bool = false;
    /// Whether its own address has anything to show before a match.
    const HAS_MENU: bool = true;

    /// At its own address.
    fn screen() -> Html;

    /// A room's match, unless the game shows its rooms at its own address.
    fn in_room(_: RemoteProps) -> Html {
        Html::default()
    }

    /// The way to choose among its variants, before its players are.
    fn variants(_chosen: Variant, _on_choose: Callback<Variant>, _: &Words) -> Option<Html> {
        None
    }

    /// One picture of how `variant` is played. It is the drawing `how-GAME`, unless the game has a better.
    fn how_to(variant: Variant) -> Html {
        html! { <Icon symbol={format!("how-{}", variant.game().key())} /> }
    }

    /// Whatever else it offers on Home: a drawing, a label and where that leads.
    fn extras(_: &Words) -> Vec<(&'static str, Message, Route)> {
        Vec::new()
    }

    /// Why this person cannot play it against the computer.
    fn obstacle(_: &State, _: &Name, _: &Words) -> Option<Message> {
        None
    }

    /// Its own saves, on the `Saved data` screen.
    fn saved() -> Html {
        Html::default()
    }

    /// The line that says what a restore adds to them, and its count.
    fn restoring(_here: &Household, _merged: &Household, _: &Words) -> Option<(Message, usize)> {
        None
    }
}

// Each is a `match` of its own, so that a screen is downloaded only with those that show it.
macro_rules! shares {
    ($($game:ident in $key:ident { part: $part:ident, state: $state:ident, $($rest:tt)* })*) => {
        pub fn in_room(game: GameId, props: RemoteProps) -> Html {
            match game { $(GameId::$game => store::games::$key::$state::in_room(props),)* }
        }

        pub fn variants(game: GameId, chosen: Variant, on_choose: Callback<Variant>, words: &Words) -> Option<Html> {
            match game { $(GameId::$game => store::games::$key::$state::variants(chosen, on_choose, words),)* }
        }

        pub const fn has_aids(game: GameId) -> bool {
            [$(store::games::$key::$state::HAS_AIDS),*][game as usize]
        }

        pub const fn has_menu(game: GameId) -> bool {
            [$(store::games::$key::$state::HAS_MENU),*][game as usize]
        }

        pub fn obstacle(game: GameId, state: &State, name: &Name, words: &Words) -> Option<Message> {
            match game { $(GameId::$game => store::games::$key::$state::obstacle(state, name, words),)* }
        }

        pub fn how_to(variant: Variant) -> Html {
            let picture = match variant.game() {
                $(GameId::$game => store::games::$key::$state::how_to(variant),)*
            };
            html! { <div class="how-to">{ picture }</div> }
        }

        pub fn extras(words: &Words) -> Vec<(&'static str, Message, Route)> {
            [$(store::games::$key::$state::extras(words)),*].concat()
        }

        pub fn saved() -> Html {
            html! { <>$({ store::games::$key::$state::saved() })*</> }
        }

        pub fn restoring(here: &Household, merged: &Household, words: &Words) -> impl Iterator<Item = (Message, usize)> + use<> {
            [$(store::games::$key::$state::restoring(here, merged, words)),*].into_iter().flatten()
        }

    };
}
with_games!(shares);
