use parlour::model::household::{Answers, Change, Outlook};
use parlour::model::people::{Colour, Edit};
use parlour::model::records::Undoing;

use super::{Device, beats, name};
use crate::portable::test;

/// A tablet and a phone that have the same people.
fn in_step(names: &[&str]) -> [Device; 2] {
    let (tablet, mut phone) = (Device::with(0, names), Device::with(1, &[]));
    phone.restore(&tablet.backup());
    [tablet, phone]
}

#[track_caller]
pub fn exchange(tablet: &mut Device, phone: &mut Device) {
    tablet.restore(&phone.backup());
    phone.restore(&tablet.backup());
    assert_eq!(tablet.backup(), phone.backup());
}

#[test]
fn two_devices_join_their_logs_and_twice_changes_nothing() {
    let (mut tablet, mut phone) =
        (Device::with(0, &["Mia", "Ben"]), Device::with(1, &["ben", "Cy", "Mia"]));
    tablet.make([beats("Mia", "Ben")]);
    phone.make([beats("Ben", "Mia"), beats("Cy", "Ben")]);
    let look = tablet.people.find(&name("Ben")).unwrap().look();
    assert_eq!(
        tablet.restore(&phone.backup()),
        Outlook { people: 1, results: 2, ..Outlook::default() }
    );
    assert_eq!(tablet.table(), ["Ben 1-2", "Cy 1-0", "Mia 1-1"]);
    assert_eq!(tablet.people.find(&name("Ben")).unwrap().look(), look);
    let before = tablet.database.clone();
    tablet.restore(&phone.backup());
    assert_eq!(tablet.database, before);
    assert_eq!(
        phone.restore(&tablet.backup()),
        Outlook { renamed: 1, results: 1, ..Outlook::default() }
    );
}

#[test]
fn a_new_tom_is_not_the_tom_who_was_renamed() {
    let (mut tablet, mut phone) =
        (Device::with(0, &["Tom"]), Device::with(1, &["Tom", "Grandpa Tom"]));
    tablet.rename("Tom", "Grandpa Tom");
    tablet.make([Change::Add(name("Tom"))]);
    phone.make([beats("Tom", "Grandpa Tom"), beats("Tom", "Grandpa Tom")]);
    exchange(&mut tablet, &mut phone);
    assert_eq!(tablet.table(), ["Grandpa Tom 0-2", "Tom 2-0"]);
}

#[test]
fn pairs_can_be_changed_and_namesakes_are_told_apart() {
    let (mut tablet, mut phone) =
        (Device::with(0, &["Tom", "Mum"]), Device::with(1, &["Tom", "Anna"]));
    phone.make([beats("Tom", "Anna")]);
    let mum = tablet.id("Mum");
    tablet.restore_with(&phone.backup(), |it| {
        it.pairing(phone.id("Tom"), None).pairing(phone.id("Anna"), Some(mum))
    });
    assert_eq!(tablet.names(), ["Mum", "Tom", "Tom 2"]);
    let winner = tablet.people.get(phone.id("Tom")).unwrap();
    assert_eq!(tablet.table(), ["Mum 0-1".to_owned(), format!("{} 1-0", winner.name.as_str())]);
    assert_eq!(tablet.people.all().iter().filter(|it| it.look() == winner.look()).count(), 1);
}

#[test]
fn a_game_that_both_devices_logged_counts_once_and_shows_who_is_who() {
    let (mut tablet, mut phone) =
        (Device::with(0, &["Ada", "Ben"]), Device::with(1, &["Ada", "Ben"]));
    let in_room = tablet.stamp(beats("Ada", "Ben"));
    assert!(tablet.send(in_room.clone()) && phone.send(in_room));
    tablet.rename("Ada", "Mum");
    exchange(&mut tablet, &mut phone);
    assert_eq!((phone.table(), phone.names().len()), (vec!["Ben 0-1".into(), "Mum 1-0".into()], 2));
}

#[test]
fn a_rename_back_travels_whatever_the_clocks_say_and_leaves_other_edits_alone() {
    let [mut tablet, mut phone] = in_step(&["Mia"]);
    tablet.rename("Mia", "Amelia");
    exchange(&mut tablet, &mut phone);
    phone.clock = 5;
    phone.rename("Amelia", "Mia");
    tablet.make([Change::Edit(tablet.id("Amelia"), Edit::Colour(Colour::Teal))]);
    exchange(&mut tablet, &mut phone);
    assert_eq!((tablet.names(), tablet.people.all()[0].colour), (vec!["Mia"], Colour::Teal));
}

#[test]
fn what_was_removed_comes_back_only_when_that_is_asked_for() {
    let [mut tablet, mut phone] = in_step(&["Mia", "Ben", "Cy"]);
    tablet.make([beats("Mia", "Ben"), beats("Mia", "Cy")]);
    let before = tablet.backup();
    phone.restore(&before);
    phone.rename("Ben", "Benjamin");
    tablet.make([Change::Remove(tablet.id("Ben")), Change::RemoveResult(tablet.log()[1].id)]);
    assert_eq!(tablet.restore(&before), Outlook::default());
    assert_eq!(
        phone.restore(&tablet.backup()),
        Outlook { people_removed: 1, results_removed: 1, ..Outlook::default() }
    );
    exchange(&mut tablet, &mut phone);
    assert_eq!(tablet.table(), ["Mia 1-0"]);
    tablet.restore_with(&before, |answers| Answers { revives: true, ..answers });
    exchange(&mut tablet, &mut phone);
    assert_eq!(phone.table(), ["Benjamin 0-1", "Cy 0-1", "Mia 2-0"]);
}

#[test]
fn to_remove_a_double_that_another_device_has_merged_removes_nobody_else() {
    let [mut tablet, mut phone] = in_step(&["Tom", "Thomas", "Mia"]);
    tablet.make([beats("Thomas", "Mia"), Change::Remove(tablet.id("Tom"))]);
    phone.make([Change::Merge { from: phone.id("Tom"), into: phone.id("Thomas") }]);
    exchange(&mut tablet, &mut phone);
    assert_eq!(phone.table(), ["Mia 0-1", "Thomas 1-0"]);
}

#[test]
fn a_restore_that_is_undone_keeps_later_play_and_removes_nothing_at_its_source() {
    let (mut tablet, mut phone) =
        (Device::with(0, &["Mia", "Ben"]), Device::with(1, &["Mia", "Cy"]));
    phone.make([beats("Cy", "Mia")]);
    let before = tablet.clone();
    tablet.restore(&phone.backup());
    let after = tablet.clone();
    tablet.make([beats("Mia", "Ben")]);
    tablet.undo(&before, &after, Undoing::Forget);
    assert_eq!(
        (tablet.table(), tablet.people.all()),
        (vec!["Ben 0-1".into(), "Mia 1-0".into()], before.people.all())
    );
    phone.restore(&tablet.backup());
    assert_eq!(phone.table(), ["Ben 0-1", "Cy 1-0", "Mia 1-1"]);
}

#[test]
fn a_best_at_a_drill_only_rises_and_travels() {
    let (mut tablet, mut phone) = (Device::with(0, &["Mia"]), Device::with(1, &["Mia"]));
    let scores = |device: &Device, drill: &str, score| {
        Change::Edit(device.id("Mia"), Edit::Best(drill.into(), score))
    };
    tablet.make([
        scores(&tablet, "stop", 80),
        scores(&tablet, "stop", 60),
        scores(&tablet, "draw", 50),
    ]);
    phone.make([scores(&phone, "draw", 90)]);
    exchange(&mut tablet, &mut phone);
    assert_eq!(phone.people.all()[0].bests, [("draw".into(), 90), ("stop".into(), 80)].into());
}
