//! How often its guesses have been right, against chance.

use crate::model::hand::Ruleset;
use crate::model::learner::{HitRate, Memory};
use crate::screens::prelude::*;

/// One guess would only draw a dot.
const FEWEST_GUESSES: usize = 2;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ruleset: &'static Ruleset,
    pub memory: Memory,
}

#[component]
pub fn HitChart(&Props { ruleset, ref memory }: &Props) -> Html {
    let words = use_words();
    let rate = use_memo(memory.clone(), |memory| memory.hit_rate(ruleset));
    let HitRate { hits, weapons } = &*rate;
    let Some(&right) = hits.last().filter(|_| hits.len() >= FEWEST_GUESSES) else {
        return Html::default();
    };
    // Up is the share of guesses so far that were right, in percent.
    let point = |(guesses, &hits): (u32, &u16)| {
        format!("{},{}", guesses - 1, 100 - 100 * u32::from(hits) / guesses)
    };
    let points: Vec<_> = (1..).zip(hits).map(point).collect();
    let (width, chance) = (hits.len() - 1, 100 / u32::from(*weapons));
    let told = words.get("reader-hit-rate").with("right", right).with("guesses", hits.len());
    html! {
        <div class="habit">
            <div>
                <p class="told">{ told.with("percent", 100 * usize::from(right) / hits.len()) }</p>
                <p class="hint">{ words.get("reader-hit-chance").with("percent", chance) }</p>
            </div>
            <svg class="hit-chart" viewBox={format!("0 -4 {width} 108")} preserveAspectRatio="none" aria-hidden="true">
                <path d={format!("M0 {}h{width}", 100 - chance)} />
                <polyline points={points.join(" ")} />
            </svg>
        </div>
    }
}
