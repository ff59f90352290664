//! The weapons in a ring, with an arrow from each to the ones it beats.

use yew::prelude::*;

use crate::model::hand::{Rule, Ruleset, Weapon};
use crate::words::use_words;

const SQUARE: &[(i32, i32)] = &[(70, 80), (290, 80), (290, 300), (70, 300)];
const PENTAGON: &[(i32, i32)] = &[(180, 66), (308, 159), (259, 309), (101, 309), (52, 159)];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ruleset: &'static Ruleset,
}

#[component]
pub fn Diagram(Props { ruleset }: &Props) -> Html {
    let words = use_words();
    let ring = if ruleset.weapons.len() == SQUARE.len() { SQUARE } else { PENTAGON };
    let spot = |weapon: Weapon| {
        let index = ruleset.weapons.iter().position(|&other| other == weapon);
        index.and_then(|index| ring.get(index)).copied().unwrap_or_default()
    };
    // Arrows run from centre to centre; the marker holds its head clear of the counter.
    let arrow = |rule: &Rule| {
        let ((x1, y1), (x2, y2)) = (spot(rule.winner), spot(rule.loser));
        html! { <path class="arrow" d={format!("M{x1} {y1} {x2} {y2}")} /> }
    };
    let counter = |&weapon: &Weapon| {
        let ((x, y), label) = (spot(weapon), words.tell(&weapon).text());
        html! {
            <g transform={format!("translate({x} {y})")}>
                <circle r="48" />
                <use href={format!("#{}", weapon.token())} x="-38" y="-38" width="76" height="76" />
                // SVG has no span, so this is itself keyed by its text.
                <text key={label.as_str()} y={if y < 180 { "-57" } else { "76" }}>{ &label }</text>
            </g>
        }
    };
    html! {
        <figure class="diagram">
            <svg viewBox="-10 -16 380 410" role="img" aria-label={words.get("diagram")}>
                { for ruleset.rules.iter().map(arrow) }
                { for ruleset.weapons.iter().map(counter) }
            </svg>
            <figcaption>{ words.get("diagram-caption") }</figcaption>
        </figure>
    }
}
