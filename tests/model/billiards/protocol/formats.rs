//! What other releases will hear, and what earlier ones have stored.

use parlour::model::room::limits::VERSION;
use parlour::model::saved::ReadError;
use parlour::model::seat::Seat;

use super::world::{GUEST, HOST, OBSERVER, World};
use super::{Event, Session};
use crate::billiards::Chance;

const SAVED: &str = include_str!("../../../samples/billiards-network-v1.jsonl");
const TALK: &str = include_str!("../../../samples/room-talk.txt");

#[test]
fn a_change_to_messages_physics_or_rules_needs_a_new_version() {
    let (mut world, mut chance) = (World::playing(Seat::Second), Chance::new(1));
    (0..4).for_each(|_| world.play(&mut chance));
    world.tell(GUEST, Event::Quit);
    world.deliver();
    // A snapshot has a version and a sample of its own.
    let line = |(tab, text): &(usize, String)| {
        let brief = text.split(r#""snapshot":"#).next().unwrap();
        let entries = text.split_once(r#","skipped""#).map_or("", |(_, rest)| rest);
        [["host", "guest", "observer"][*tab], ": ", brief, entries, "\n"].concat()
    };
    let talk: String =
        world.net.said.iter().filter(|said| said.1 != r#""ping""#).map(line).collect();
    assert_eq!((VERSION, talk.as_str()), (3, TALK));
}

#[test]
fn stored_tabs_find_each_other_and_play_the_pending_shot() {
    for saved in [SAVED, include_str!("../../../samples/room-v2.jsonl")] {
        let mut world = World::default();
        for line in saved.lines() {
            world.add(Session::resume(line, "", world.tabs.len() as u64, 0).unwrap());
        }
        assert_eq!([HOST, GUEST].map(|tab| world.series(tab).turn()), [0, 1]);
        world.wait(0);
        world.assert_agreed();
        assert_eq!([HOST, OBSERVER].map(|tab| world.series(tab).turn()), [1; 2]);
    }
}

#[test]
fn a_save_that_cannot_be_opened_says_why() {
    let error = |text: &str| Session::resume(text, "", 0, 0).err();
    assert_eq!(error(r#"{"version":3}"#), Some(ReadError::Newer));
    assert_eq!(
        error(&SAVED.lines().next().unwrap().replace("ws://127.0.0.1", "ws://a")),
        Some(ReadError::Damaged)
    );
}
