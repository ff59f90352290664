//! Version 1 of tic-tac-toe's session.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Session;
use crate::model::games::Variant;
use crate::model::games::tictactoe::class::Scope;
use crate::model::games::tictactoe::{self, Matchup, Mode, Seated};
use crate::model::{History, Lineup, Match, Seat, Step, Tally};

impl Session for tictactoe::Session {
    fn upgrade(text: &str, id: u64) -> Option<Value> {
        let mut old = Value::Object(serde_json::from_str(text).ok()?);
        let score: Tally = Option::deserialize(&old["score"]).ok()?.unwrap_or_default();
        old["phase"] = match old["screen"].get("playing") {
            Some(game) => json!({ "playing": as_match(game, old["name"].as_str()?, score, id)? }),
            None => old["screen"].clone(),
        };
        (old["score"], old["watched"]) =
            (json!(score), old["watched"].as_u64().unwrap_or(0).into());
        let seat = if old["filter"]["is_second"] == true { Seat::Second } else { Seat::First };
        old["filter"].as_object_mut()?.insert("seat".into(), json!(seat));
        old["scope"] = json!(Option::<Scope>::deserialize(&old["scope"]).ok()?.unwrap_or_default());
        // The visit's fields and the preferences' were in one object.
        Some(json!({ "visit": old, "preferences": old, "link_query": old["link"]["query"] }))
    }
}

/// The `host` takes the first seat. Their `score` has this game in it already, if it is over.
fn as_match(game: &Value, host: &str, score: Tally, id: u64) -> Option<Match<Seated>> {
    let matchup = Matchup::deserialize(game).ok()?;
    let is_hosts = |&seat: &Seat| matchup.sides[seat].name().as_str() == host;
    let mark = Seat::BOTH.into_iter().find(is_hosts).unwrap_or(Seat::First);
    let sides = [mark, mark.other()].map(|it| (&matchup.sides[it]).into());
    let lineup = Lineup { starter: mark, ..Lineup::new(id, Variant::TicTacToe, sides) };
    let counted = matchup.game.ending().map(|ending| ending.outcome(mark)).into_iter().collect();
    let score =
        if matchup.mode() == Mode::TwoPlayer { score.less(counted) } else { Tally::default() };
    let steps = matchup.game.moves().map(|square| Step::One(square.number()));
    Match::new(lineup, (), History { score, ..History::default() })?.after(steps)
}
