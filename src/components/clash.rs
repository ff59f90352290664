//! Two weapons meet, and the winner does its feat. `clash.css` has each one's picture and motion.

use yew::prelude::*;

use super::Icon;
use crate::model::Outcome;
use crate::model::hand::{Ruleset, Weapon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ruleset: &'static Ruleset,
    pub picks: [Weapon; 2],
}

/// The loser is drawn twice, so that it can come apart.
#[component]
pub fn Clash(&Props { ruleset, picks: picks @ [first, second] }: &Props) -> Html {
    let feat = ruleset.feat(picks).map_or("ties", Into::into);
    let is_reversed = ruleset.judge(first, second) == Outcome::Lost;
    let [winner, loser] = if is_reversed { [second, first] } else { picks }.map(Weapon::token);
    html! {
        <div class={classes!("clash", feat, is_reversed.then_some("reversed"))}>
            <span class="loser"><Icon symbol={loser} /><Icon symbol={loser} /></span>
            <span class="victor"><Icon symbol={winner} /></span>
            <span class="traces"><Icon symbol={format!("feat-{feat}")} /></span>
        </div>
    }
}
