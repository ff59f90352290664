use parlour::model::household::{Change, Refusal};
use parlour::model::people::{self, Colour, Edit, MAX_PEOPLE, Portrait};
use parlour::model::records::Undoing;
use parlour::model::saved::Resumable;

use super::{Device, Stamped, beats, name};
use crate::portable::test;

#[test]
fn a_typed_name_is_matched_or_becomes_a_person() {
    let (mut device, long) = (Device::with(0, &[]), "Augusta Ada King, Countess of Lovelace");
    device.make(["Mia", "MIA", long, long].map(|typed| Change::Meet(name(typed))));
    let [mia, ada] = device.people.all() else { panic!("{:?}", device.names()) };
    assert_eq!((&ada.name, ada.id), (&name("Augusta Ada King, Co"), device.id(long)));
    assert!(mia.colour != ada.colour && mia.portrait != ada.portrait);
}

#[test]
fn an_old_name_leads_to_its_person_until_another_takes_it() {
    let mut device = Device::with(0, &["Mia...", "Mia"]);
    device.make([Change::Merge { from: device.id("Mia..."), into: device.id("Mia") }]);
    device.rename("Mia", "Amelia");
    device.make(["Mia", "mia...", "Amelia"].map(|typed| Change::Meet(name(typed))));
    assert_eq!(device.names(), ["Amelia"]);
    device.make([Change::Add(name("Mia")), beats("Mia", "mia...")]);
    assert_eq!(device.table(), ["Amelia 0-1", "Mia 1-0"]);
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    let names: Vec<_> = (0..MAX_PEOPLE).map(|number| format!("Pupil {number}")).collect();
    let device = Device::with(0, &names.iter().map(String::as_str).collect::<Vec<_>>());
    let refuses = |change, why| assert_eq!(device.check(&change), Err(Refusal::People(why)));
    let (first, renamed) = (device.id("Pupil 0"), |to| Edit::Rename(name(to)));
    refuses(Change::Meet(name("One more")), people::Refusal::Full);
    for reserved in ["guest", "COMPUTER", "Computer (easy)", "Invité", "Player 1", "电脑（简单）"]
    {
        refuses(Change::Meet(name(reserved)), people::Refusal::Reserved);
        refuses(Change::Edit(first, renamed(reserved)), people::Refusal::Reserved);
    }
    refuses(Change::Edit(first, renamed("pupil 1")), people::Refusal::Taken);
    refuses(Change::Merge { from: first, into: first }, people::Refusal::Unknown);
}

#[test]
fn nobody_takes_the_look_of_another() {
    let mut device = Device::with(0, &["Mia", "Ben"]);
    let ben = device.id("Ben");
    device.make(
        [Edit::Colour(Colour::Blue), Edit::Portrait(Portrait::Fox)].map(|it| Change::Edit(ben, it)),
    );
    let looks: Vec<_> = device.people.all().iter().map(people::Person::look).collect();
    assert_eq!(looks, [(Portrait::Fox, Colour::Blue), (Portrait::Fox, Colour::Yellow)]);
    assert!(device.check(&Change::Edit(ben, Edit::Colour(Colour::Blue))).is_err());
}

#[test]
fn results_follow_a_rename_a_merge_and_a_removal() {
    let mut device = Device::with(0, &["Mia", "Mia..", "Ben"]);
    device.make([
        beats("Mia", "Ben"),
        beats("Mia..", "Ben"),
        beats("Ben", "Guest"),
        beats("Guest", "Nobody"),
        beats("Mia", "Mia.."),
    ]);
    device.make([Change::Merge { from: device.id("Mia.."), into: device.id("Mia") }]);
    device.rename("Mia", "Amelia");
    assert_eq!(device.table(), ["Amelia 2-0", "Ben 1-2"]);
    device.make([Change::Remove(device.id("Ben"))]);
    assert_eq!((device.table(), device.log().len()), (vec!["Amelia 2-0".to_owned()], 2));
}

#[test]
fn each_removal_can_be_undone_also_on_a_device_that_has_heard_of_it() {
    let mut before = Device::with(0, &["Mia", "Ben", "Cy"]);
    before.make([beats("Mia", "Ben"), beats("Cy", "Ben")]);
    let [mia, cy] = ["Mia", "Cy"].map(|text| before.id(text));
    let result = Change::RemoveResult(before.log()[0].id);
    for removal in
        [Change::Remove(mia), Change::Merge { from: mia, into: cy }, result, Change::ClearLog]
    {
        let (mut tablet, mut phone) = (before.clone(), Device::with(1, &[]));
        tablet.make([removal]);
        phone.restore(&tablet.backup());
        assert_ne!(phone.table(), before.table());
        tablet.undo(&before, &tablet.clone(), Undoing::Edit);
        tablet.restore(&phone.backup());
        phone.restore(&tablet.backup());
        for device in [tablet, phone] {
            assert_eq!(
                (device.table(), device.people.all()),
                (before.table(), before.people.all())
            );
        }
    }
}

#[test]
fn a_change_that_is_sent_again_is_made_once_and_a_result_however_late() {
    let mut device = Device::with(0, &["Mia", "Ben"]);
    let changes = [Change::Edit(device.id("Mia"), Edit::Here(false)), beats("Mia", "Ben")];
    let waiting = changes.map(|change| device.stamp(change).save().unwrap());
    let send = |device: &mut Device| {
        waiting.each_ref().map(|text| device.send(Stamped::resume(text).unwrap()))
    };
    assert_eq!([send(&mut device), send(&mut device)], [[true; 2], [false; 2]]);
    device.make(vec![beats("Ben", "Mia"); 401]);
    send(&mut device);
    assert_eq!(device.table(), ["Ben 401-1", "Mia 1-401"]);
}

#[test]
fn a_damaged_page_is_set_aside_until_it_is_deleted_and_hides_no_other() {
    let mut device = Device::with(0, &["Mia", "Ben"]);
    device.make([beats("Mia", "Ben"), beats("Mia", "Ben")]);
    let key = device.database.keys().find(|key| key.starts_with("result.")).unwrap().clone();
    device.database.insert(key.clone(), "[oops".into());
    device.reload();
    device.make([beats("Ben", "Mia")]);
    device.reload();
    assert_eq!(device.table(), ["Ben 1-1", "Mia 1-1"]);
    assert!(device.backup().contains("[oops"));
    device.make([Change::Put(device.discarding(&key))]);
    assert!(!device.database.values().any(|text| text.contains("[oops")));
}
