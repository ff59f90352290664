//! Turning versions 1 and 2 of a stored room, which seated two, into version 3.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::model::games::billiards::exact::{read_numbers, read_stroke};
use crate::model::games::billiards::flow::{Act, Aim, Declaration, Play, Series};
use crate::model::games::billiards::physics::Ball;
use crate::model::network::Key;
use crate::model::results::ResultId;
use crate::model::{History, Lineup, Seat, checksum};

/// The devices' ids.
const HOST: u64 = 0;
const GUEST: u64 = 1;

#[derive(Deserialize)]
struct Earlier {
    version: u32,
    role: String,
    server: String,
    room: String,
    token: String,
    /// The guest's token, which only the host has.
    guest: Option<String>,
    has_begun: bool,
    allows_observers: bool,
    seen: u64,
    /// The first release stored none, since it had one game.
    #[serde(alias = "programme")]
    lineup: Option<Lineup>,
    /// The match's record, or in version 1 a billiards table.
    table: String,
    /// What only this tab knew of it.
    pending: Option<String>,
}

#[derive(Deserialize)]
struct Record {
    history: History,
    #[serde(alias = "deeds")]
    entries: Vec<(Seat, Value)>,
}

#[derive(Default, Deserialize)]
struct Private {
    secret: Option<Value>,
    #[serde(alias = "turncoat")]
    cheat: Option<Seat>,
}

pub fn earlier_room(text: &str) -> Option<Value> {
    let old: Earlier = serde_json::from_str(text).ok()?;
    let seat = match old.role.as_str() {
        "host" => Some(Seat::First),
        "guest" => Some(Seat::Second),
        _ => None,
    };
    let (lineup, table) = old.table(seat)?;
    // The guest's token is the one secret that both had.
    let secret = Key([0; 32]).sign(old.guest.as_ref().unwrap_or(&old.token));
    let house_rules = table.as_ref().map(|table| &table["history"]["snapshot"]);
    let side = match seat {
        Some(Seat::First) => json!({ "host": { "secret": secret, "house_rules": house_rules } }),
        Some(Seat::Second) => json!({ "visitor": { "pass": [GUEST, secret.sign(&GUEST)] } }),
        None => json!({ "visitor": {} }),
    };
    let players = lineup.names.iter().zip([HOST, GUEST]).take(1 + usize::from(old.has_begun));
    let table = table.clone().filter(|_| old.has_begun);
    let bulletin = json!({
        "players": players.map(|(name, device)| json!({ "name": name, "device": device })).collect::<Vec<_>>(),
        "allows_observers": old.allows_observers, "lineup": lineup, "has_match": table.is_some(),
    });
    Some(json!({
        "version": 3, "role": old.role, "server": old.server, "room": old.room, "life": 0, "seen": old.seen,
        "side": side, "bulletin": bulletin, "table": table, "results": [],
    }))
}

impl Earlier {
    fn table(&self, seat: Option<Seat>) -> Option<(Lineup, Option<Value>)> {
        let pending = self.pending.as_deref();
        let (lineup, Record { mut history, entries }, private) =
            match serde_json::from_str(&self.table) {
                _ if self.table.is_empty() => return Some((self.lineup.clone()?, None)),
                Ok(record) => (self.lineup.clone()?, record, serde_json::from_str(pending?).ok()?),
                Err(_) => {
                    let (lineup, history, entry) =
                        billiards_table(&self.room, &self.table, pending)?;
                    let record = Record { history, entries: Vec::from_iter(seat.zip(entry)) };
                    (self.lineup.clone().unwrap_or(lineup), record, Private::default())
                }
            };
        history.is_migrated |= self.version == 1 || history.snapshot.is_some();
        let read = |(seat, entry)| Some((seat, read_entry(entry)?));
        let entries: Vec<_> = entries.into_iter().filter_map(read).collect();
        let own = Seat::BOTH.map(|it| Some(it) == seat);
        // A secret was kept after it had been opened.
        let last = entries.iter().rfind(|(by, _)| own[*by]);
        let secret =
            private.secret.filter(|_| last.is_some_and(|(_, entry)| entry.get("seal").is_some()));
        let private = json!({
            "own": own, "has_played": seat.is_some(), "secrets": own.map(|is_own| secret.as_ref().filter(|_| is_own)),
            "cheat": private.cheat.map(|seat| json!({ "seat": seat })),
        });
        Some((lineup, Some(json!({ "history": history, "record": entries, "private": private }))))
    }
}

/// An answer in billiards brought its own seed. One that the host had not yet taken is asked again.
fn read_entry(entry: Value) -> Option<Value> {
    match entry.get("place") {
        Some(square) => Some(json!({ "move": square })),
        None => entry.pointer("/move/1/choose/1").is_none().then_some(entry),
    }
}

/// Who plays what in the room with this `code`, where the match starts, and any entry that waited.
fn billiards_table(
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
    Some((series.terms().lineup(checksum::wide(code)), history, entry))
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
        ["choose", choice] => Act::Choose(serde_json::from_value(spaced(choice)).ok()?),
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
