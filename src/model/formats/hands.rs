//! The earlier sessions of Saw (versions 1 and 2), a duel (1) and Lizard Spock (1).

use serde::Deserialize;
use serde_json::{Value, json};

use super::Session;
use crate::model::games::{Variant, duel, saw, spock};
use crate::model::hand::Weapon;
use crate::model::learner::Opponent;
use crate::model::results::Side;
use crate::model::{History, Level, Lineup, Match, Name, Step};

impl Session for saw::GameDriver {
    fn upgrade(text: &str, id: u64) -> Option<Value> {
        let old: Value = serde_json::from_str(text).ok()?;
        let player = |it: &Value| {
            let statistics = json!({ "rounds": it["rounds"], "games": it["games"] });
            json!({ "name": it["name"], "statistics": statistics, "memory": it["memory"].as_str().unwrap_or("") })
        };
        let players: Vec<_> = old["players"].as_array()?.iter().map(player).collect();
        let opponent =
            if old["mind_reader"] == true { Opponent::MindReader } else { Opponent::Random };
        let mut phase = old["screen"].clone();
        if phase == "playing" || phase == "leaving" {
            let side =
                |place| Name::deserialize(&old["players"][place]["name"]).ok().map(Side::Named);
            let mut lineup = Lineup::new(id, Variant::Saw, [side(1)?, side(2)?]);
            lineup.is_side_by_side = true;
            let mut current = Match::<saw::Rounds>::new(lineup, opponent, History::default())?;
            // Each round is three weapons, and then `next`.
            let moves: Vec<_> = old["moves"].as_str()?.split_whitespace().collect();
            for (place, word) in moves.iter().enumerate() {
                match (place % 4, saw::TABLE.weapon(word)) {
                    (0 | 1, pick) => current.pick(pick?)?,
                    (2, computer) => current.play(Step::One(computer?)).ok()?,
                    _ => current.picker().filter(|_| *word == "next").map(drop)?,
                }
            }
            let (is_revealed, asks_to_leave) = (moves.len() % 4 == 3, phase == "leaving");
            phase = json!({ "playing": { "current": current, "is_revealed": is_revealed, "asks_to_leave": asks_to_leave } });
        }
        Some(json!({ "players": players, "opponent": opponent, "phase": phase }))
    }
}

impl Session for Option<duel::Duel> {
    fn upgrade(text: &str, id: u64) -> Option<Value> {
        let old: Value = serde_json::from_str(text).ok()?;
        let game = Variant::deserialize(&old["game"]).ok()?;
        let lineup = Lineup::new(id, game, <[Side; 2]>::deserialize(&old["sides"]).ok()?);
        let mut current = Match::<duel::Rounds>::new(lineup, (), History::default())?;
        for pick in Vec::<Weapon>::deserialize(&old["picks"]).ok()? {
            current.pick(pick)?;
        }
        let (is_revealed, memory) = (&old["is_revealed"], &old["memory"]);
        Some(json!({ "current": current, "is_revealed": is_revealed, "memory": memory }))
    }
}

impl Session for spock::Visit {
    fn upgrade(text: &str, _: u64) -> Option<Value> {
        let old: Value = serde_json::from_str(text).ok()?;
        let (name, screen) = (&old["name"], &old["screen"]);
        if let Some(screen) = screen.as_str() {
            return Some(json!({ screen: name }));
        } else if let Some(question) = screen.get("confirming") {
            return Some(json!({ "confirming": [name, question["pick"]] }));
        }
        let round = &screen["revealed"];
        let sides = [Side::Named(Name::deserialize(name).ok()?), Side::Computer(Level::Unrecorded)];
        let lineup = Lineup::new(round["id"].as_u64()?, Variant::Spock, sides);
        let [pick, computer] =
            ["pick", "computer"].map(|key| Weapon::deserialize(&round[key]).ok());
        let current = Match::<spock::Throw>::new(lineup, (), History::default())?;
        Some(json!({ "revealed": current.after([Step::Picks(vec![pick?, computer?])])? }))
    }
}
