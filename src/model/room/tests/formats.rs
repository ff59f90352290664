//! What other releases will hear, and what earlier ones have stored.

use super::world::{DUEL, GUEST, HOST, NINE_BALL, OBSERVER, World};
use crate::model::hand::Weapon::{Paper, Rock};
use crate::model::network::limits::VERSION;
use crate::model::network::simulation::key;
use crate::model::room::{Request, Session};
use crate::model::saved::ReadError;
use crate::model::{Chair, Dice, Game, Outcome, checksum};

macro_rules! sample {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/samples/", $name))
    };
}

fn reopened(lines: &str) -> World {
    let mut world = World::empty(1);
    for (seed, line) in (0..).zip(lines.lines()) {
        world.add(Session::resume(line, "", key(seed), 0).unwrap());
    }
    world.wait(0);
    world.assert_agreed();
    world
}

#[test]
fn a_change_to_messages_physics_or_rules_needs_a_new_version() {
    let mut world = World::gathered(NINE_BALL, 2, 1);
    world.play_out();
    let table = checksum::wide(world.series(HOST).snapshot());
    world.ask(GUEST, Request::Quit);
    world.wait(0);
    let line = |(tab, text): &(usize, String)| [["host", "guest"][*tab], ": ", text, "\n"].concat();
    let talk = world.net.said.iter().map(line).collect::<String>() + &format!("table: {table}\n");
    assert_eq!((VERSION, talk.as_str()), (6, sample!("room-talk.txt")));
}

#[test]
fn stored_tabs_find_each_other_and_open_their_picks() {
    for lines in [sample!("room-v1.jsonl"), sample!("room-v3.jsonl")] {
        assert_eq!(reopened(lines).view(OBSERVER).game.outcomes(Chair::First), [Outcome::Won]);
    }
}

#[test]
fn version_3_is_still_what_is_written() {
    let mut world = World::playing(DUEL, 1);
    world.pick(HOST, Paper);
    world.pick(GUEST, Rock);
    let written: Vec<_> = world.tabs.iter().filter_map(|tab| tab.saved.as_deref()).collect();
    assert_eq!(written, sample!("room-v3.jsonl").lines().collect::<Vec<_>>());
}

#[test]
fn stored_tabs_find_each_other_and_play_the_pending_shot_and_on() {
    for lines in [sample!("billiards-network-v1.jsonl"), sample!("room-v2.jsonl")] {
        let mut world = reopened(lines);
        assert_eq!([HOST, GUEST, OBSERVER].map(|tab| world.series(tab).turn()), [1; 3]);
        world.reload(GUEST);
        world.wait(0);
        world.play_out();
        assert_eq!([HOST, GUEST].map(|tab| world.room(tab).results.len()), [1; 2]);
    }
}

#[test]
fn a_save_that_cannot_be_opened_says_why() {
    let error = |text: &str| Session::resume(text, "", key(0), 0).err();
    assert_eq!(error(r#"{"version":4}"#), Some(ReadError::Newer));
    let insecure =
        sample!("room-v3.jsonl").lines().next().unwrap().replace("ws://localhost", "ws://a");
    assert_eq!(error(&insecure), Some(ReadError::Damaged));
}

#[test]
fn a_damaged_save_is_refused_or_runs() {
    let mut opened = 0;
    for seed in 0..300 {
        let (mut world, tab) = (World::playing(DUEL, seed), usize::from(seed % 2 == 0));
        world.pick(tab, Rock);
        let mut text = world.tabs[tab].saved.clone().unwrap();
        let at = world.dice.below(text.len().try_into().unwrap()) as usize;
        text.replace_range(at..=at, ["", "0", "9", "a", "\"", "-1"][world.dice.below(6) as usize]);
        if let Ok(session) = Session::resume(&text, "", key(seed), 0) {
            world.net.cut(tab);
            world.tabs[tab].endpoint = session;
            world.wait(10_000);
            opened += 1;
        }
    }
    assert!((30..270).contains(&opened), "{opened}");
}
