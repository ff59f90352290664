use parlour::model::games::tictactoe::{Choices, Entry, Merge, Record, csv};

use super::{SAMPLE, games};
use crate::household::Device;
use crate::portable::test;
const PAGE: &str = "tictactoe.page.0";
const VERSION_1: &str = include_str!("../../samples/tictactoe-page-v1.json");
const VERSION_1_AS_CSV: &str = "a1,2026-03-14T09:26:53Z,Zoë Müller,Computer (easy),single,X,5 1 9,2 4\r\n\
    game two,'01/02/2026,,,,O,1 2 9,5 3 7\r\n";

fn merge(device: &mut Device, games: &[Entry]) -> Merge {
    device.work(|household| Record::import(household, games, &Choices::default())).unwrap()
}

fn import(device: &mut Device, text: &str) -> usize {
    merge(device, &games(text)).added.len()
}

fn ids(device: &Device) -> Vec<String> {
    Record::of(device).games.iter().map(|entry| entry.id.clone()).collect()
}

#[test]
fn version_1_opens_from_storage_and_from_a_version_2_backup() {
    let (mut stored, mut restored) = (Device::with(0, &[]), Device::with(1, &[]));
    stored.migrate(&[(PAGE, VERSION_1)]);
    for _ in 0..2 {
        restored.restore(include_str!("../../samples/backup-v2.json"));
    }
    for device in [stored, restored] {
        let text = csv::write(&Record::of(&device).games);
        assert_eq!(text.split_once('\n').unwrap().1, VERSION_1_AS_CSV);
    }
}

#[test]
fn a_file_imported_twice_adds_nothing() {
    let mut device = Device::with(0, &[]);
    assert_eq!([import(&mut device, SAMPLE), import(&mut device, SAMPLE)], [4, 0]);
    assert_eq!(import(&mut device, &SAMPLE.replace("Zoë", "Zoe")), 0, "the id decides");
    assert_eq!(Record::of(&device).games, games(SAMPLE));

    let without_ids = SAMPLE.replacen("id,", "row,", 1);
    for (from, to) in
        [("", ""), ("2026-03-14T09:26:53Z", "14/03/2026 09:26"), ("2026-04-02T07:00:00Z", "4/2/26")]
    {
        assert_eq!(import(&mut device, &without_ids.replace(from, to)), 0, "{to}");
    }
    assert_eq!(import(&mut device, &without_ids.replace("T09:26", "T10:26")), 1);
}

#[test]
fn identical_rows_are_separate_games() {
    let rows = |count| "player_1_moves,player_2_moves\n".to_owned() + &"5 1 9,2 4\n".repeat(count);
    let mut device = Device::with(0, &[]);
    assert_eq!([2, 2, 3, 1].map(|count| import(&mut device, &rows(count))), [2, 0, 1, 0]);

    let first = ids(&device).remove(0);
    device.work(|household| Record::delete(household, Some(&first)));
    assert_eq!(import(&mut device, &rows(4)), 2);
    let mut ids = ids(&device);
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), 4);
}

#[test]
fn a_different_game_under_a_used_id_is_not_dropped() {
    let mut device = Device::with(0, &[]);
    import(&mut device, SAMPLE);
    let other = games("id,player_1_moves,player_2_moves\na1,1 2 3,4 5");
    let merges = [(); 2].map(|()| merge(&mut device, &other));
    assert_eq!(
        merges.map(|merge| (merge.counts().renumbered, merge.counts().same)),
        [(1, 0), (0, 1)]
    );

    let header = "id,played_at,player_1,player_2,player_1_moves,player_2_moves";
    assert_eq!(import(&mut device, &format!("{header}\na1,2026-06-01,Cat,Dan,5 1 9,2 4")), 1);
}

#[test]
fn sheets_that_each_count_from_one_lose_no_game() {
    let mut device = Device::with(0, &[]);
    let dated = "id,played_at,player_1,player_2,player_1_moves,player_2_moves\n\
        1,2026-03-14,Ada,Computer,5 1 9,2 4\n1,2026-09-20,Cy,Computer,5 1 9,2 4";
    assert_eq!([dated, dated].map(|file| import(&mut device, file)), [2, 0]);

    let mut device = Device::with(0, &[]);
    let undated =
        |names| format!("id,player_1,player_2,player_1_moves,player_2_moves\n1,{names},5 1 9,2 4");
    let files = ["Anna,Ben", "Carl,Dora", "Carl,Dora"].map(undated);
    assert_eq!(files.map(|file| import(&mut device, &file)), [1, 1, 0]);
}

#[test]
fn two_devices_sheets_with_the_same_ids_stay_apart_and_a_deletion_travels() {
    let sheet =
        |names| format!("id,player_1,player_2,player_1_moves,player_2_moves\n1,{names},5 1 9,2 4");
    let (mut tablet, mut phone) = (Device::with(0, &[]), Device::with(1, &[]));
    import(&mut tablet, &sheet("Anna,Ben"));
    import(&mut phone, &sheet("Carl,Dora"));
    tablet.restore(&phone.backup());
    let both = ids(&tablet);
    assert!(both.len() == 2 && both[0] != both[1]);
    tablet.work(|household| Record::delete(household, Some(&both[1])));
    phone.restore(&tablet.backup());
    assert_eq!(Record::of(&phone).games, Record::of(&tablet).games);
    assert_eq!(ids(&phone), ["1"]);
}

#[test]
fn deleting_a_game_takes_its_names_with_it() {
    let mut device = Device::with(0, &[]);
    import(&mut device, SAMPLE);
    device.work(|household| Record::delete(household, Some("a4")));
    assert_eq!(ids(&device), ["a1", "a2", "a3"]);
    assert!(!device.database.values().any(|text| text.contains("Grandpa")));
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn the_record_holds_20_000_games_with_uuids_and_then_says_so() {
    use std::fmt::Write;

    use parlour::model::games::tictactoe::{MAX_GAMES, RecordFull};

    let mut text = "id,played_at,player_1,player_2,player_1_moves,player_2_moves\n".to_owned();
    for number in 0..MAX_GAMES {
        let _ = writeln!(
            text,
            "a{number:035},2026-03-14 09:26,Player {},Grandpa,1 3 5 8 9,2 4 6 7",
            number % 8
        );
    }
    let mut device = Device::with(0, &[]);
    assert_eq!(import(&mut device, &text), MAX_GAMES);
    assert_eq!(Record::adding(&device, &games(SAMPLE)[..1]).err(), Some(RecordFull));
    assert_eq!(import(&mut device, &text), 0);
}
