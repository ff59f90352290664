//! Weapons, as drawings and as buttons.

use yew::prelude::*;

use super::{Tile, Token};
use crate::model::hand::{Ruleset, Weapon};
use crate::words::use_words;

#[derive(PartialEq, Properties)]
pub struct FanProps {
    pub symbols: Vec<&'static str>,
}

/// Counters, spread like a hand of cards.
#[component]
pub fn Fan(FanProps { symbols }: &FanProps) -> Html {
    html! {
        <div class="fan">
            for &symbol in symbols {
                <Token {symbol} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ButtonsProps {
    pub ruleset: &'static Ruleset,
    pub on_pick: Callback<Weapon>,
}

/// One large button for each weapon in play, with the digit that also picks it.
#[component]
pub fn WeaponButtons(ButtonsProps { ruleset, on_pick }: &ButtonsProps) -> Html {
    let words = use_words();
    html! {
        <div class="weapons">
            for (digit, &weapon) in (1..).zip(ruleset.weapons) {
                <Tile
                    symbol={weapon.token()}
                    shortcut={format!("{digit}")}
                    onpress={on_pick.reform(move |()| weapon)}
                >
                    { words.tell(&weapon) }
                </Tile>
            }
        </div>
    }
}
