use std::fmt::Write;

use parlour::model::formats::backup::{Backup, Restore, discard_unreadable};
use parlour::model::games::spock::{MAX_PLAYERS, Roster};
use parlour::model::games::tictactoe::{Entry, MAX_GAMES, Record, RecordError, csv};
use parlour::model::saved::ReadError;
use parlour::model::vault::{KeyValueStorage, StorageError, Vault};

use super::{SAMPLE, games};
use crate::portable::test;
use crate::spock::play;
use crate::storages::SmallStorage;

const PAGE: &str = "tictactoe.page.0";
const VERSION_1: &str = include_str!("../../samples/tictactoe-page-v1.json");
const VERSION_1_AS_CSV: &str = "a1,2026-03-14T09:26:53Z,Zoë Müller,Computer (easy),single,X,5 1 9,2 4\r\n\
    game two,'01/02/2026,,,,O,1 2 9,5 3 7\r\n";

fn import(vault: &mut Vault, text: &str) -> usize {
    Record::import(vault, &games(text)).unwrap().added().count()
}

fn finish(vault: &mut Vault, id: &str) -> Result<(), RecordError> {
    Record::add(vault, vec![Entry { id: id.to_owned(), ..games(SAMPLE).remove(0) }])
}

fn ids(vault: &Vault) -> Vec<String> {
    Record::read(vault).games.into_iter().map(|entry| entry.id).collect()
}

fn restore(text: &str, vault: &mut Vault) {
    let backup = Backup::from_file(text.as_bytes()).unwrap();
    Restore::plan(&backup, vault, &[]).carry_out(vault).unwrap();
}

#[test]
fn version_1_opens_from_storage_and_from_a_version_2_backup() {
    let storage = SmallStorage::new();
    storage.set(PAGE, Some(VERSION_1)).unwrap();
    let mut restored = SmallStorage::new().vault();
    for _ in 0..2 {
        restore(include_str!("../../samples/backup-v2.json"), &mut restored);
    }
    for vault in [storage.vault(), restored] {
        let text = csv::write(&Record::read(&vault).games);
        assert_eq!(text.split_once('\n').unwrap().1, VERSION_1_AS_CSV);
    }
}

#[test]
fn a_file_imported_twice_adds_nothing() {
    let mut vault = SmallStorage::new().vault();
    assert_eq!([import(&mut vault, SAMPLE), import(&mut vault, SAMPLE)], [4, 0]);
    assert_eq!(import(&mut vault, &SAMPLE.replace("Zoë", "Zoe")), 0, "the id decides");
    assert_eq!(Record::read(&vault).games, games(SAMPLE));

    let without_ids = SAMPLE.replacen("id,", "row,", 1);
    for (from, to) in
        [("", ""), ("2026-03-14T09:26:53Z", "14/03/2026 09:26"), ("2026-04-02T07:00:00Z", "4/2/26")]
    {
        assert_eq!(import(&mut vault, &without_ids.replace(from, to)), 0, "{to}");
    }
    assert_eq!(import(&mut vault, &without_ids.replace("T09:26", "T10:26")), 1);
}

#[test]
fn identical_rows_are_separate_games() {
    let rows = |count| "player_1_moves,player_2_moves\n".to_owned() + &"5 1 9,2 4\n".repeat(count);
    let mut vault = SmallStorage::new().vault();
    assert_eq!([2, 2, 3, 1].map(|count| import(&mut vault, &rows(count))), [2, 0, 1, 0]);

    let first = ids(&vault).remove(0);
    Record::delete(&mut vault, Some(&first)).unwrap();
    assert_eq!(import(&mut vault, &rows(4)), 2);
    let mut ids = ids(&vault);
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), 4);
}

#[test]
fn a_different_game_under_a_used_id_is_not_dropped() {
    let mut vault = SmallStorage::new().vault();
    import(&mut vault, SAMPLE);
    let other = games("id,player_1_moves,player_2_moves\na1,1 2 3,4 5");
    let merges = [(); 2].map(|()| Record::import(&mut vault, &other).unwrap());
    assert_eq!(merges.map(|merge| (merge.renumbered, merge.known)), [(1, 0), (0, 1)]);

    let header = "id,played_at,player_1,player_2,player_1_moves,player_2_moves";
    assert_eq!(import(&mut vault, &format!("{header}\na1,2026-06-01,Cat,Dan,5 1 9,2 4")), 1);
}

#[test]
fn sheets_that_each_count_from_one_lose_no_game() {
    let mut vault = SmallStorage::new().vault();
    let dated = "id,played_at,player_1,player_2,player_1_moves,player_2_moves\n\
        1,2026-03-14,Ada,Computer,5 1 9,2 4\n1,2026-09-20,Cy,Computer,5 1 9,2 4";
    assert_eq!([dated, dated].map(|file| import(&mut vault, file)), [2, 0]);

    let mut vault = SmallStorage::new().vault();
    let undated =
        |names| format!("id,player_1,player_2,player_1_moves,player_2_moves\n1,{names},5 1 9,2 4");
    let files = ["Anna,Ben", "Carl,Dora", "Carl,Dora"].map(undated);
    assert_eq!(files.map(|file| import(&mut vault, &file)), [1, 1, 0]);
}

#[test]
fn two_tabs_both_count_even_in_the_same_instant() {
    let storage = SmallStorage::new();
    let (mut left, mut right) = (storage.vault(), storage.vault());
    finish(&mut left, "left").unwrap();
    storage.set(PAGE, None).unwrap();
    finish(&mut right, "right").unwrap();
    left.retry();
    right.retry();
    assert_eq!(ids(&storage.vault()), ["right", "left"]);
}

#[test]
fn full_storage_holds_a_played_game_and_refuses_a_file() {
    let storage = SmallStorage::new();
    let mut vault = storage.vault();
    storage.leave_room_for(0);
    finish(&mut vault, "held").unwrap();
    assert_eq!(Record::import(&mut vault, &games(SAMPLE)), Err(StorageError::Full.into()));
    assert_eq!((ids(&vault), vault.trouble().is_some()), (vec!["held".to_owned()], true));
}

#[test]
fn damage_is_reported_kept_and_hides_nothing_else() {
    let storage = SmallStorage::new();
    let (newer, damaged) = (r#"{"version":99}"#, VERSION_1.replace("s52149", "s55555"));
    storage.set(PAGE, Some(&damaged)).unwrap();
    storage.set("tictactoe.page.1", Some(newer)).unwrap();
    let mut vault = storage.vault();
    finish(&mut vault, "new").unwrap();
    let errors: Vec<_> = Record::read(&vault).unreadable.iter().map(|page| page.error).collect();
    assert_eq!(errors, [ReadError::Damaged, ReadError::Newer]);
    assert_eq!(ids(&vault), ["game two", "new"]);

    Record::delete(&mut vault, None).unwrap();
    assert!(ids(&vault).is_empty() && storage.get(PAGE).unwrap().unwrap().contains("s55555"));
    assert_eq!(storage.get("tictactoe.page.1").unwrap().as_deref(), Some(newer));

    storage.set(PAGE, Some(&damaged)).unwrap();
    discard_unreadable(&mut vault, PAGE).unwrap();
    assert_eq!(
        (ids(&vault), Record::read(&vault).unreadable.len()),
        (vec!["game two".to_owned()], 1)
    );
}

#[test]
fn deleting_a_game_takes_its_names_with_it() {
    let storage = SmallStorage::new();
    let mut vault = storage.vault();
    import(&mut vault, SAMPLE);
    Record::delete(&mut vault, Some("a4")).unwrap();
    assert_eq!(ids(&vault), ["a1", "a2", "a3"]);
    assert!(!storage.get(PAGE).unwrap().unwrap().contains("Grandpa"));
}

#[test]
fn the_record_holds_20_000_games_with_uuids_and_then_says_so() {
    let mut text = "id,played_at,player_1,player_2,player_1_moves,player_2_moves\n".to_owned();
    for number in 0..MAX_GAMES {
        let _ = writeln!(
            text,
            "a{number:035},2026-03-14 09:26,Player {},Grandpa,1 3 5 8 9,2 4 6 7",
            number % 8
        );
    }
    let mut vault = SmallStorage::new().vault();
    assert_eq!(import(&mut vault, &text), MAX_GAMES);
    assert_eq!(finish(&mut vault, "one more"), Err(RecordError::TooManyGames));
    assert_eq!(import(&mut vault, &text), 0);
}

#[test]
fn everything_at_its_limit_fits_and_restores() {
    let storage = SmallStorage::new();
    let mut vault = storage.vault();
    // One player fills the Mind Reader's memory, and the others are copies of that save.
    let widest = |number: usize| format!("{}{number:04}", "ﬃ".repeat(16));
    play(&mut vault, &widest(0), &"WWLLTT".repeat(90));
    let (key, save) = storage.snapshot().into_iter().next().unwrap();
    for number in 1..MAX_PLAYERS {
        let copy = save.replace(&widest(0), &widest(number));
        storage.set(&key.replace("0000", &format!("{number:04}")), Some(&copy)).unwrap();
    }
    assert_eq!(Roster::read(&vault).players.len(), MAX_PLAYERS);
    for batch in [1000, 100, 10, 1] {
        loop {
            let mut text = "player_1,player_1_moves,player_2_moves\n".to_owned();
            for number in (Record::read(&vault).games.len()..).take(batch) {
                let _ = writeln!(text, "{}{number:05},5 1 9,2 4", "😀".repeat(95));
            }
            if let Err(error) = Record::import(&mut vault, &games(&text)) {
                assert_eq!(error, RecordError::OutOfRoom);
                break;
            }
        }
    }
    assert_eq!(
        (vault.trouble(), Record::read(&vault).fullness()),
        (None, Some(RecordError::OutOfRoom))
    );

    let elsewhere = SmallStorage::new();
    restore(&Backup::of_everything(&vault).to_json(), &mut elsewhere.vault());
    assert!(elsewhere.snapshot() == storage.snapshot());
}
