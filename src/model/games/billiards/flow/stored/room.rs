//! Reading a table from version 1 of a stored room, in which billiards had a form of its own.

use serde_json::Value;

use crate::model::game::History;
use crate::model::games::billiards::exact::{read_numbers, read_stroke};
use crate::model::games::billiards::flow::game::Act;
use crate::model::games::billiards::flow::{Aim, Declaration, Play, Series};
use crate::model::games::billiards::physics::Ball;
use crate::model::json;
use crate::model::lineup::Lineup;
use crate::model::matches::Entry;
use crate::model::seat::Seat;

/// Who plays what, where the match starts, and the play that this tab had waiting.
pub fn first_room(table: &str, pending: Option<&str>) -> Option<(Lineup, History, Option<Entry>)> {
    let series = Series::from_snapshot(table).ok()?;
    let (terms, turn) = (series.terms(), series.turn());
    let (game, names) = (Some(terms.options.kind.logged_as()), Seat::BOTH.map(|it| terms.name(it)));
    let lineup = Lineup { id: 0, game, is_side_by_side: false, names, starter: terms.breaker };
    let entry = match pending {
        None => None,
        Some("rematch") => Some(Entry::Again),
        Some(words) => Some(Entry::Move(json::to_value(&Play(turn, read_act(words)?)))),
    };
    Some((lineup, History { snapshot: Some(series.snapshot()), ..History::default() }, entry))
}

fn read_act(text: &str) -> Option<Act> {
    let spaced = |word: &str| Value::from(word.replace('-', " "));
    Some(match text.split(' ').collect::<Vec<_>>()[..] {
        ["concede"] => Act::Concede,
        ["allow-coach"] => Act::AllowCoach,
        ["take-hint"] => Act::TakeHint,
        ["choose", choice] => Act::Choose(serde_json::from_value(spaced(choice)).ok()?, 0),
        ["shoot", place, stroke, ball, pocket, intent] => {
            let ball = Ball::numbered(ball.trim_start_matches('s').parse().ok()?)?;
            let declared = Declaration {
                ball: Some(ball).filter(|&ball| ball != Ball::CUE),
                pocket: serde_json::from_value(spaced(pocket)).ok(),
                is_safety: matches!(intent, "safety" | "both"),
                is_push_out: matches!(intent, "push-out" | "both"),
            };
            let aim = Aim { stroke: read_stroke(stroke)?, declared };
            Act::Shoot(read_numbers(place)?.map(f64::to_bits), aim)
        }
        _ => return None,
    })
}
