//! Each side's chance to win, as figures and as one bar that they push to and fro.

use crate::model::games::arena::{Fight, Series};
use crate::screens::prelude::*;
use crate::words::to_places;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fight: Fight,
}

#[component]
pub fn Odds(Props { fight }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(names) = store.games.arena.series().map(Series::names) else { return Html::default() };
    let chances = fight.chances();
    // Only a draft shows the odds of two who cannot hurt each other.
    let is_stalemate = chances.iter().all(|&chance| chance == 0.0);
    // Rounded once, so that the two add up.
    let first = if is_stalemate { 500.0 } else { (chances[Seat::First] * 1000.0).round() };
    let backer = |seat: Seat, thousandths: f64| {
        let (is_least, is_most) = (thousandths < 1.0, thousandths > 999.0);
        let places = usize::from(!is_least && !is_most);
        // Only a certainty is called 0% or 100%.
        let figure = if is_stalemate {
            words.get("percent").with("percent", 0)
        } else if is_least && chances[seat] > 0.0 {
            words.get("arena-tiny-chance")
        } else if is_most && chances[seat.other()] > 0.0 {
            words.get("arena-huge-chance")
        } else {
            words.get("percent").with("percent", to_places(thousandths / 10.0, places))
        };
        html! {
            <div class="backer"><Seated {seat} name={names[seat].clone()} /><div class="chance">{ figure }</div></div>
        }
    };
    html! {
        <div class="odds">
            { backer(Seat::First, first) }
            <div class="hint">{ if is_stalemate { words.get("draft-stalemate") } else { words.get("arena-chance") } }</div>
            { backer(Seat::Second, 1000.0 - first) }
            <progress aria-label={words.get("arena-first-chance")} max="1000" value={first.to_string()} />
        </div>
    }
}
