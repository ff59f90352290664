//! The scoreboard of Killer and Cutthroat: everyone, with their lives or their balls.

use super::{AidsInUse, Props};
use crate::model::Chair;
use crate::model::games::billiards::rules::{Cutthroat, Kind};
use crate::screens::games::billiards::ball::Chip;
use crate::screens::prelude::*;

#[component]
pub fn Scoreboard(Props { table }: &Props) -> Html {
    let (terms, turns) = (table.series.terms(), table.ledger().turns);
    let groups = Cutthroat { players: terms.players.len() };
    let plate = |(chair, name): (Chair, &Name)| {
        html! {
            <div class={classes!("plate", (table.player() == chair).then_some("up"), turns.out[chair].and(Some("out")))}>
                <Seated seat={Seat::First} name={name.clone()} /><AidsInUse terms={terms.clone()} {chair} />
                if terms.options.kind == Kind::Killer || turns.out[chair].is_some() {
                    <Lives count={usize::from(turns.lives[chair])} />
                } else {
                    <span class="balls">
                        for ball in groups.left(&table.position().layout, chair) {
                            <Chip {ball} />
                        }
                    </span>
                }
            </div>
        }
    };
    html! {
        <div class={classes!("scoreboard", "free-for-all", terms.options.kind.token())}>{ for terms.lineup(0).names.seated().map(plate) }</div>
    }
}
