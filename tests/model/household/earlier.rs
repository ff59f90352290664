//! What earlier releases stored and downloaded.

use std::collections::BTreeMap;

use parlour::model::formats::earlier::Due;
use parlour::model::games::tictactoe::Record;
use parlour::model::household::{Change, Outlook, Stamped};
use parlour::model::saved::{ReadError, Resumable};
use serde_json::{Value, json};

use super::merging::exchange;
use super::{Device, beats};
use crate::portable::test;
use crate::spock::{play, total};

const FAMILY: &str = include_str!("../../samples/family-v1.json");
const BACKUP: &str = include_str!("../../samples/backup-v3.json");
const OF_SAVES: &str = include_str!("../../samples/backup-v2.json");
const ADA: (&str, &str) = ("spock.player.ada", include_str!("../../samples/spock-player-v2.json"));
const GAMES: (&str, &str) =
    ("tictactoe.page.0", include_str!("../../samples/tictactoe-page-v1.json"));

fn migrate(device: &mut Device, family: &str) {
    let texts: BTreeMap<String, String> = serde_json::from_str(family).unwrap();
    device.migrate(&texts.iter().map(|(key, text)| (&**key, &**text)).collect::<Vec<_>>());
}

/// Tom's save after `wins`, with no log or else with one that has the last of them under these ids.
fn toms_file(wins: u32, logged: Option<&[u64]>) -> String {
    let mut save: Value = serde_json::from_str(ADA.1).unwrap();
    (save["name"], save["rounds"]) = ("Tom".into(), json!({ "won": wins, "lost": 0, "tied": 0 }));
    let mut file = json!({ "format": "parlour-backup", "version": 3, "spock_players": [save] });
    if let Some(ids) = logged {
        let tom = json!({ "id": 7, "name": "Tom", "colour": "red", "portrait": "owl", "is_here": true, "known_as": [] });
        let round = |id| json!([id, 1_700_000_000, "spock", { "person": 7 }, { "computer": "random" }, 1, 0, 0, false]);
        file["family"] = json!({ "version": 1, "family": { "people": [tom], "podiums": [], "has_carried_over": true, "made": [] } });
        file["result_pages"] =
            json!([{ "version": 1, "results": ids.iter().map(round).collect::<Vec<_>>() }]);
    }
    file.to_string()
}

#[test]
fn the_stored_family_and_its_backup_open_alike_and_merge_into_one() {
    let (mut tablet, mut phone) = (Device::with(0, &[]), Device::with(1, &[]));
    migrate(&mut tablet, FAMILY);
    assert_eq!(
        phone.restore(BACKUP),
        Outlook { people: 3, results: 3, evenings: 2, ..Outlook::default() }
    );
    assert_eq!((tablet.table(), tablet.names()), (phone.table(), phone.names()));
    assert!(tablet.send(Stamped::resume(include_str!("../../samples/outbox-v1.json")).unwrap()));
    tablet.rename("Ben", "Benjamin");
    exchange(&mut tablet, &mut phone);
    assert_eq!(phone.table(), ["Benjamin 2-1", "Zoë 1-2"]);
    assert_eq!(
        (
            phone.names().len(),
            phone.evening.as_ref().unwrap().played().len(),
            phone.podiums().len()
        ),
        (3, 2, 1)
    );
}

#[test]
fn a_result_that_was_stored_without_a_clock_has_no_date() {
    let mut device = Device::with(0, &[]);
    device.restore(&toms_file(1, Some(&[1])).replace("1700000000", "0"));
    assert_eq!(device.log()[0].at, None);
}

#[test]
fn a_tab_of_the_old_release_loses_nothing_and_brings_nothing_back() {
    let mut device = Device::with(0, &[]);
    migrate(&mut device, FAMILY);
    device.make([beats("Zoë", "Ben"), Change::RemoveResult(device.log()[0].id)]);
    let (before, log) = (device.table(), device.log().len());
    let mut texts: BTreeMap<String, String> = serde_json::from_str(FAMILY).unwrap();
    let mut page: Value = serde_json::from_str(&texts["log.000001"]).unwrap();
    page["results"] = json!([page["results"][0]]);
    page["results"][0][0] = 42.into();
    texts.extend([
        ("log.000002".into(), page.to_string()),
        ("family".into(), texts["family"].replace("Ben", "Benny")),
    ]);
    migrate(&mut device, &json!(texts).to_string());
    assert!(
        device.names().contains(&"Benny") && device.names().len() == 3 && device.table() != before
    );
    assert_eq!(device.log().len(), log + 1);
}

#[test]
fn the_old_stores_are_read_when_they_change_and_deleted_after_a_quiet_month() {
    let mut device = Device::with(0, &[]);
    assert_eq!(device.stores(&[ADA]).due(&device), Due::Reading);
    device.migrate(&[ADA]);
    assert_eq!(device.stores(&[ADA]).due(&device), Due::Nothing);
    device.clock += 31 * 86_400;
    assert_eq!(
        [&[ADA][..], &[ADA, GAMES]].map(|it| device.stores(it).due(&device)),
        [Due::Deleting, Due::Reading]
    );
}

#[test]
fn the_first_release_counts_once_whichever_way_it_comes() {
    let mut device = Device::with(0, &[]);
    device.migrate(&[ADA, GAMES]);
    play(&mut device, "Ada", "W");
    let log = device.log().len();
    // The file has one more player, with a total.
    assert_eq!(device.restore(OF_SAVES), Outlook { people: 1, ..Outlook::default() });
    assert_eq!(
        (device.log().len(), total(&device, "Ada"), Record::count(&device)),
        (log + 1, [4, 1, 0], 2)
    );
    device.migrate(&[(ADA.0, &ADA.1.replace(r#""won":3"#, r#""won":5"#)), GAMES]);
    assert_eq!(total(&device, "Ada"), [6, 1, 0]);
}

#[test]
fn a_players_own_file_and_the_whole_backup_count_each_round_once_in_any_order() {
    let files = [toms_file(3, None), toms_file(3, Some(&[1, 2, 3])), toms_file(2, Some(&[4, 5]))];
    for order in [[0, 1, 2], [1, 0, 2], [2, 1, 0]] {
        let mut device = Device::with(0, &[]);
        for place in order {
            device.restore(&files[place]);
        }
        let standings: u32 = device.log().iter().map(|entry| entry.score.won).sum();
        assert_eq!((total(&device, "Tom"), standings), ([5, 0, 0], 5));
    }
}

#[test]
fn an_old_file_brings_back_neither_a_round_nor_a_person() {
    let mut device = Device::with(0, &[]);
    device.restore(&toms_file(3, Some(&[1, 2, 3])));
    device.make([Change::RemoveResult(device.log()[0].id)]);
    device.restore(&toms_file(3, None));
    assert_eq!(total(&device, "Tom"), [2, 0, 0]);
    device.make([Change::Remove(device.id("Tom"))]);
    device.restore(&toms_file(2, None));
    assert_eq!(device.names(), [""; 0]);
}

#[test]
fn what_cannot_be_read_is_reported_and_hides_nothing_else() {
    let (mut device, damaged) = (Device::with(0, &[]), GAMES.1.replace("s52149", "s55555"));
    let texts =
        [("post", "{oops"), ("spock.player.bo", r#"{"version":99}"#), (GAMES.0, &damaged), ADA];
    device.migrate(&texts);
    let mut found: Vec<_> = device.unreadable().map(|it| (&*it.key, it.error)).collect();
    found.sort_by_key(|it| it.0);
    assert_eq!(
        found,
        [
            ("post", ReadError::Damaged),
            ("spock.player.bo", ReadError::Newer),
            (GAMES.0, ReadError::Damaged)
        ]
    );
    assert_eq!((total(&device, "Ada"), Record::count(&device)), ([3, 1, 0], 1));
    device.make([Change::Put(device.discarding("post"))]);
    device.migrate(&texts[..3]);
    assert_eq!(device.unreadable().count(), 2);
}
