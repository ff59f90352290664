use parlour::model::games::billiards::flow::{Aim, Declaration, Series, Terms};
use parlour::model::games::billiards::physics::Stroke;
use parlour::model::games::billiards::player::Level;
use parlour::model::games::billiards::rules::Choice;
use parlour::model::room::Effect;
use parlour::model::room::limits::{CALLS, MESSAGE_BYTES};
use parlour::model::seat::Seat;
use parlour::model::tally::Tally;
use serde_json::{Value, json};

use super::Event;
use super::world::{GUEST, HOST, OBSERVER, World};
use crate::billiards::Chance;

/// A play as a match takes it.
fn play(turn: u32, place: [f64; 2], speed: f64) -> Value {
    let aim = Aim { stroke: Stroke::level(1.57, speed), declared: Declaration::default() };
    json!([turn, { "shoot": [place.map(f64::to_bits), aim] }])
}

/// The first record of [`World::playing`], with `entry` as the guest's.
fn record(entry: &Value, snapshot: Option<&str>) -> String {
    let history = json!({ "games": 0, "score": Tally::default(), "snapshot": snapshot });
    let entries = Vec::from_iter((!entry.is_null()).then(|| json!(["second", entry])));
    json!({ "record": { "lineup": 2, "history": history, "entries": entries } }).to_string()
}

pub fn shot(turn: u32, place: [f64; 2], speed: f64) -> String {
    record(&json!({ "move": play(turn, place, speed) }), None)
}

fn preview() -> String {
    json!({ "preview": [0, play(0, BEHIND_THE_LINE, 5.0)] }).to_string()
}

const BEHIND_THE_LINE: [f64; 2] = [0.5, 0.2];

/// Says whether the sender kept its channel. Either way the game must go on from where it was.
#[track_caller]
fn assert_harmless(breaker: Seat, sender: usize, texts: &[String]) -> bool {
    let mut world = World::playing(breaker);
    let before = [HOST, GUEST].map(|tab| world.series(tab));
    for text in texts {
        world.net.forge(sender, text);
    }
    world.deliver();
    let is_kept = world.net.has_channel(sender);
    world.wait(2_000);
    world.assert_agreed();
    assert_eq!([HOST, GUEST].map(|tab| world.series(tab)), before);
    world.play(&mut Chance::new(1));
    assert_eq!(world.series(OBSERVER).turn(), 1);
    is_kept
}

#[test]
fn a_lawful_shot_is_played_once_however_often_it_comes() {
    let mut world = World::playing(Seat::Second);
    (0..3).for_each(|_| world.net.forge(GUEST, &shot(0, BEHIND_THE_LINE, 5.0)));
    world.wait(0);
    world.assert_agreed();
    assert_eq!(world.series(HOST).turn(), 1);
}

#[test]
fn plays_against_the_rules_cost_the_channel() {
    assert!(assert_harmless(Seat::First, GUEST, &[preview()]));
    assert!(!assert_harmless(Seat::First, GUEST, &[shot(0, BEHIND_THE_LINE, 5.0)]));
    for text in [
        shot(1, BEHIND_THE_LINE, 5.0),
        shot(0, [0.5, 1.2], 5.0),
        shot(0, [1e300, -1e300], 5.0),
        record(&json!({ "move": [0, { "choose": [Choice::Rerack, 0] }] }), None),
        record(&json!("again"), None),
    ] {
        assert!(!assert_harmless(Seat::Second, GUEST, &[text]));
    }
}

#[test]
fn an_observer_who_meddles_is_cut_off() {
    let lawful = shot(0, BEHIND_THE_LINE, 5.0);
    for text in [preview(), lawful, json!({ "end": { "quit": "second" } }).to_string()] {
        assert!(!assert_harmless(Seat::Second, OBSERVER, &[text]));
    }
}

#[test]
fn impossible_malformed_and_oversized_messages_and_floods_cost_the_channel() {
    for sender in [GUEST, OBSERVER] {
        for text in [
            shot(0, BEHIND_THE_LINE, 9.1),
            shot(0, BEHIND_THE_LINE, f64::NAN),
            shot(0, [f64::INFINITY, 0.2], 5.0),
            String::new(),
            "played 0 0 0 rematch".to_owned(),
            format!("hello 3 guest 1 {}", "x".repeat(MESSAGE_BYTES)),
        ] {
            assert!(!assert_harmless(Seat::Second, sender, &[text]));
        }
        assert!(assert_harmless(Seat::Second, sender, &vec![r#""ping""#.to_owned(); 300]));
        assert!(!assert_harmless(Seat::Second, sender, &vec![r#""ping""#.to_owned(); 500]));
    }
}

#[test]
fn a_visitor_takes_no_table_that_is_broken_or_has_a_computer_at_it() {
    let mut terms = Terms::default();
    terms.players[1].computer = Some(Level::Expert);
    for table in [Series::new(terms, 1).unwrap().snapshot(), "[".repeat(10_000), "{}".to_owned()] {
        assert!(!assert_harmless(Seat::First, HOST, &[record(&Value::Null, Some(&table))]));
    }
}

#[test]
fn a_flood_of_calls_is_cut_short_and_does_not_keep_the_guest_out() {
    let mut world = World::playing(Seat::First);
    let socket = world.net.sockets[0].0.1;
    let answers = (0..1000).flat_map(|number| {
        let payload =
            json!({ "type": "data", "connectionId": number.to_string(), "sdp": { "sdp": "" } });
        let offer = json!({ "type": "OFFER", "src": "stranger", "payload": payload });
        world.tabs[HOST].session.handle(Event::Text(socket, offer.to_string()), world.now)
    });
    assert!(
        answers.filter(|effect| matches!(effect, Effect::Answer(..))).count() as u64 <= CALLS.burst
    );

    world.reload(GUEST);
    world.wait(0);
    world.assert_agreed();
}
