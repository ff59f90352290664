use parlour::model::formats::backup;
use parlour::model::games::spock::{MAX_PLAYERS, Profile, Roster, RosterFull, TABLE};
use parlour::model::hand::Weapon::{Lizard, Paper};
use parlour::model::household::{Change, Household};
use parlour::model::learner::Opponent;
use parlour::model::people::MAX_PEOPLE;

use super::{play, total};
use crate::english;
use crate::household::{Device, name};
use crate::portable::test;

const VERSION_1: &str = include_str!("../../samples/spock-player-v1.json");

fn names(device: &Device) -> Vec<String> {
    Roster::of(device).players.iter().map(|player| player.name.as_str().to_owned()).collect()
}

fn ada(device: &Device) -> Profile {
    Roster::profile(device, &name("ADA"))
}

fn with_save(text: &str) -> Device {
    let mut device = Device::with(0, &[]);
    device.migrate(&[("spock.player.ada", text)]);
    device
}

#[test]
fn version_1_opens() {
    let mut device = with_save(VERSION_1);
    let saved = ada(&device);
    assert_eq!(
        (&saved.name, saved.best_streak(), saved.choices.confirms),
        (&name("Ada"), 2, false)
    );
    assert_eq!((total(&device, "Ada"), saved.favourites()), ([3, 1, 0], vec![Paper]));
    play(&mut device, "Ada", "WW");
    assert_eq!(ada(&device).best_streak(), 3);
}

#[test]
fn version_2_opens_and_forgetting_keeps_the_totals_and_outlasts_a_restore() {
    let mut device = with_save(include_str!("../../samples/spock-player-v2.json"));
    assert_eq!(ada(&device).choices.opponent, Opponent::MindReader);
    assert!(english(&ada(&device).memory().habits(&TABLE)[0]).contains("you switch to lizard"));
    let before = device.backup();
    device.make([Change::Put(vec![Roster::forgetting(device.records(), &device.people.all()[0])])]);
    device.restore(&before);
    assert!(ada(&device).memory().is_empty());
    assert_eq!(total(&device, "Ada"), [3, 1, 0]);
}

#[test]
fn the_leaderboard_ranks_and_describes() {
    let mut device = Device::with(0, &[]);
    for (player, rounds) in
        [("Cy", "WL"), ("Ada", "WWTWWWLW"), ("Bo", "TW"), (" ADA ", "L"), ("Guest", "")]
    {
        play(&mut device, player, rounds);
    }
    assert_eq!(
        (names(&device), device.names().len()),
        (["Ada", "Bo", "Cy", "Guest"].map(String::from).into(), 3)
    );
    let [ada, _, cy, guest] = &Roster::of(&device).players[..] else { panic!() };
    assert_eq!((ada.rounds.win_percent(), ada.best_streak()), (Some(67), 3));
    assert_eq!(cy.favourites(), [Paper, Lizard]);
    assert_eq!((guest.rounds.win_percent(), guest.favourites()), (None, vec![]));
}

#[test]
fn two_devices_rounds_are_added_up_once_and_the_longer_memory_stays() {
    let (mut tablet, mut phone) = (Device::with(0, &["Ben"]), Device::with(1, &[]));
    play(&mut tablet, "Ada", "WWW");
    play(&mut tablet, "Ben", "L");
    play(&mut phone, "Ada", "LT");
    let own = Household::of(Roster::save_of(&tablet, tablet.people.find(&name("Ada")).unwrap()));
    phone.restore(&backup::write(&own, None));
    assert_eq!(names(&phone), ["Ada"]);
    phone.restore(&tablet.backup());
    assert_eq!((total(&phone, "Ada"), ada(&phone).memory()), ([3, 1, 1], ada(&tablet).memory()));
}

#[test]
fn a_deleted_player_stays_deleted_and_can_start_afresh() {
    let mut device = with_save(VERSION_1);
    play(&mut device, "Ada", "W");
    let before = device.backup();
    device.make([Change::Put(Roster::deleting(&device, &device.people.all()[0]))]);
    device.restore(&before);
    assert_eq!((names(&device).len(), device.log().len(), device.names()), (0, 0, vec!["Ada"]));
    play(&mut device, "Ada", "");
    assert_eq!(Roster::of(&device).players, [ada(&device)]);
    assert_eq!((total(&device, "Ada"), ada(&device).best_streak()), ([0; 3], 0));
}

#[test]
fn a_full_roster_opens_whole_and_refuses_only_new_names() {
    let saves: Vec<_> = (0..MAX_PLAYERS)
        .map(|it| (format!("spock.player.{it}"), VERSION_1.replace("Ada", &it.to_string())))
        .collect();
    let mut device = Device::with(0, &[]);
    device.migrate(&saves.iter().map(|(key, text)| (&**key, &**text)).collect::<Vec<_>>());
    assert_eq!(
        (names(&device).len(), device.names().len(), total(&device, "999")),
        (MAX_PLAYERS, MAX_PEOPLE, [3, 1, 0])
    );
    assert_eq!(
        ["Ada", "999"].map(|it| Roster::check_room(&device, &name(it))),
        [Err(RosterFull), Ok(())]
    );
}
