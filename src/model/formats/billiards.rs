//! Versions 1 to 3 of billiards' session. From version 2 on, one with a series is also a snapshot.

use serde_json::{Value, json};

use super::Session;
use crate::model::games::billiards::flow::{Series, Visit};
use crate::model::games::billiards::physics::{Equipment, TableSize};
use crate::model::games::billiards::rules::{Kind, Ruleset};

impl Session for Visit {
    fn upgrade(text: &str, id: u64) -> Option<Value> {
        let old = with_rules(text)?;
        let step = match (old["game"].is_null(), old["series"].is_null()) {
            (true, true) => json!("type"),
            (false, true) => json!("options"),
            (_, false) => json!({ "playing": series(text)?.at_one_device(id)? }),
        };
        Some(json!({ "terms": old, "step": step, "hides_guide": !old["guide"].as_bool()? }))
    }
}

pub(super) fn series(text: &str) -> Option<Series> {
    Series::from_snapshot(&with_rules(text)?.to_string()).ok()
}

/// Version 1 knew two games, on the unfitted tables.
fn with_rules(text: &str) -> Option<Value> {
    let mut old = Value::Object(serde_json::from_str(text).ok()?);
    if old["version"] == 1 {
        let (kind, is_practice) = match old["game"].as_str() {
            None | Some("eight-ball") => (Kind::EightBall, false),
            Some("nine-ball") => (Kind::NineBall, false),
            Some("practice") => (Kind::EightBall, true),
            Some(_) => return None,
        };
        let equipment = Equipment::Unfitted(match old["table"].as_str()? {
            "7 ft" => TableSize::SevenFoot,
            "9 ft" => TableSize::NineFoot,
            _ => return None,
        });
        let call_every_shot = old["call_every_shot"] == true;
        old["rules"] =
            json!(Ruleset { is_practice, equipment, call_every_shot, ..Ruleset::new(kind) });
    }
    Some(old)
}
