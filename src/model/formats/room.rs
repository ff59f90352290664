//! Reading a table from version 1 of a stored room, in which billiards had a form of its own.

use serde_json::{Value, json};

use crate::model::checksum;
use crate::model::game::History;
use crate::model::games::billiards::exact::{read_numbers, read_stroke};
use crate::model::games::billiards::flow::{Act, Aim, Declaration, Play, Series};
use crate::model::games::billiards::physics::Ball;
use crate::model::lineup::Lineup;
use crate::model::results::ResultId;

/// Who plays what in the room with this `code`, where the match starts, and any entry that waited.
pub fn room_table(
    code: &str,
    table: &str,
    pending: Option<&str>,
) -> Option<(Lineup, History, Option<Value>)> {
    let series = super::billiards::series(table)?;
    let entry = match pending {
        None => None,
        Some("rematch") => Some(json!("again")),
        Some(words) => Some(json!({ "move": Play(series.turn(), read_act(words)?) })),
    };
    let result_id = series.winner().map(|_| logged_as(&series).widened());
    let history = History { snapshot: Some(series.snapshot()), result_id, ..History::default() };
    Some((series.lineup(checksum::wide(code)), history, entry))
}

/// The id under which a finished rack is in the log already.
fn logged_as(series: &Series) -> ResultId {
    let position = || series.game().position().fingerprint().to_string();
    let rack = series.link().map_or_else(position, |link| link.to_query());
    ResultId::of(&format!("billiards {} {rack}", series.turn()))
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
