//! The scoreboard's part for snooker, straight pool and the carom games.

use super::Props;
use super::scoreboard::SeatProps;
use crate::model::games::billiards::physics::{Ball, Style};
use crate::model::games::billiards::rules::snooker::{self, On};
use crate::model::games::billiards::rules::{Ledger, Position, carom};
use crate::screens::games::billiards::ball::Chip;
use crate::screens::prelude::*;

#[component]
pub fn Points(&SeatProps { ref table, seat }: &SeatProps) -> Html {
    html! {
        <>
            if table.series.terms().options.equipment.style() == Style::Carom {
                <Chip ball={carom::ball_of(table.position(), seat)} />
            }
            <strong class="points">{ verbatim(table.ledger().points[seat]) }</strong>
        </>
    }
}

/// The line under the names: the visit so far, and what there is to play for.
#[component]
pub fn Outlook(Props { table }: &Props) -> Html {
    let words = use_words();
    let (ruleset, position, ledger) =
        (table.series.terms().options, table.position(), table.ledger());
    let run = words.get("outlook-run").with("points", ledger.run);
    let goal = words.get("outlook-goal").with("points", ledger.goal(ruleset));
    let (balls, facts) = match ruleset.equipment.style() {
        Style::Snooker => (balls_on(position, ledger), snooker_facts(&words, position, ledger)),
        Style::Carom => {
            let [first, second] =
                Seat::BOTH.map(|seat| (ledger.average(seat) * 100.0).round() / 100.0);
            let averages =
                words.get("outlook-averages").with("first", first).with("second", second);
            let inning = if carom::is_last_inning(ruleset, position, ledger) {
                words.get("outlook-last-inning")
            } else {
                words.get("outlook-inning").with("inning", ledger.inning(position.shooter))
            };
            (Vec::new(), vec![goal, inning, run, averages])
        }
        Style::Pool(_) => {
            let left = words
                .get("billiards-balls-left")
                .with("count", position.layout.object_balls().count());
            (Vec::new(), vec![goal, run, left])
        }
    };
    html! {
        <div class="balls outlook">
            for ball in balls {
                <Chip {ball} />
            }
            for fact in facts {
                <small>{ fact }</small>
            }
        </div>
    }
}

fn balls_on(position: &Position, ledger: &Ledger) -> Vec<Ball> {
    match On::of(&position.layout, ledger) {
        On::Reds => vec![Ball::RED],
        On::AnyColour => Ball::COLOURS.into(),
        On::Last(ball) => vec![ball],
    }
}

fn snooker_facts(
    words: &Words,
    position @ Position { layout, .. }: &Position,
    ledger: &Ledger,
) -> Vec<Message> {
    let needed =
        Seat::BOTH.map(|seat| snooker::snookers_needed(layout, ledger, seat)).into_iter().max();
    let snookers = needed
        .filter(|&count| count > 0 && position.winner().is_none())
        .map(|count| words.get("outlook-snookers").with("count", count));
    let facts = [
        words.get("outlook-break").with("points", ledger.run),
        words.get("outlook-left").with("points", snooker::points_left(layout, ledger)),
    ];
    facts.into_iter().chain(snookers).collect()
}
