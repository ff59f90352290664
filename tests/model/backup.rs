use parlour::model::formats::backup::{Backup, BackupError, Fate, Restore, RestoreError};
use parlour::model::games::spock::{MAX_PLAYERS, Roster};
use parlour::model::saved::ReadError;
use parlour::model::text_file::FileError;
use parlour::model::vault::{KeyValueStorage, StorageError, Vault};

use crate::portable::test;
use crate::spock::{name, play, total};
use crate::storages::SmallStorage;

const VERSION_1: &str = include_str!("../samples/backup-v1.json");
const VERSION_2: &str = include_str!("../samples/backup-v2.json");

fn read(text: &str) -> Result<Backup, BackupError> {
    Backup::from_file(text.as_bytes())
}

fn plan(text: &str, vault: &Vault) -> Restore {
    Restore::plan(&read(text).unwrap(), vault, &[])
}

fn fates(restore: &Restore) -> Vec<Fate> {
    restore.players.iter().map(|player| player.fate).collect()
}

#[test]
fn version_1_restores_and_twice_changes_nothing() {
    let storage = SmallStorage::new();
    let mut vault = storage.vault();
    let restore = plan(VERSION_1, &vault);
    assert_eq!((fates(&restore), restore.left_out), (vec![Fate::Added; 2], 1));
    assert_eq!(storage.snapshot(), [], "planning changes nothing");
    restore.carry_out(&mut vault).unwrap();
    assert_eq!([total(&vault, "Ada"), total(&vault, "Zoë")], [[3, 1, 0], [0, 0, 1]]);

    let again = plan(VERSION_1, &vault);
    assert_eq!((fates(&again), again.changes_nothing()), (vec![Fate::Same; 2], true));
}

#[test]
fn the_save_with_more_rounds_is_kept_unless_the_player_says_otherwise() {
    let mut vault = SmallStorage::new().vault();
    play(&mut vault, "ADA", "L");
    play(&mut vault, "Zoë", "WW");
    assert_eq!(fates(&plan(VERSION_1, &vault)), [Fate::Replaced, Fate::Kept]);

    let flipped = Restore::plan(&read(VERSION_1).unwrap(), &vault, &[name("Ada"), name("Zoë")]);
    flipped.carry_out(&mut vault).unwrap();
    assert_eq!([total(&vault, "Ada"), total(&vault, "Zoë")], [[0, 1, 0], [0, 0, 1]]);
}

#[test]
fn restoring_is_all_or_nothing() {
    for room in [0, 100, 200] {
        let storage = SmallStorage::new();
        let mut vault = storage.vault();
        storage.leave_room_for(room);
        let restored = plan(VERSION_1, &vault).carry_out(&mut vault);
        assert_eq!((restored, storage.snapshot()), (Err(StorageError::Full.into()), vec![]));
    }
}

#[test]
fn an_unreadable_save_is_exported_and_not_restored_over() {
    let storage = SmallStorage::new();
    storage.set("spock.player.ada", Some("{mangled")).unwrap();
    let mut vault = storage.vault();
    let restore = plan(VERSION_1, &vault);
    assert_eq!(fates(&restore), [Fate::Obstructed, Fate::Added]);
    restore.carry_out(&mut vault).unwrap();
    let exported = Backup::of_everything(&vault);
    assert!(exported.to_json().contains("{mangled"));
    assert_eq!(read(&exported.to_json()), Ok(exported));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let marked = format!("\u{FEFF}{VERSION_1}");
    for bytes in [
        marked.clone().into_bytes(),
        VERSION_1.replace('\n', "\r\n").into_bytes(),
        VERSION_1.replace(',', " ,\n\t  ").into_bytes(),
        VERSION_1.replace('ë', r"\u00eb").into_bytes(),
        VERSION_1.replace('ë', "e\u{308}").into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(Backup::from_file(&bytes), Ok(read(VERSION_1).unwrap()));
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    for (text, cause) in [
        (" \n", FileError::Empty.into()),
        ("PK\u{3}\u{4}\0\0", FileError::NotText.into()),
        (&" ".repeat(20_000_001), FileError::TooLarge.into()),
        ("name,wins\nAda,3", BackupError::NotJson),
        (&VERSION_1[..200], BackupError::BrokenJson),
        (&"[".repeat(100_000), BackupError::Foreign),
        (&format!(r#"{{"format":{}"#, "[".repeat(100_000)), BackupError::BrokenJson),
        (&format!(r#"{{"texts":[{}"#, r#""","#.repeat(2_000_000)), BackupError::TooManyValues),
        (&format!(r#"{{"text":"\"{}"}}"#, "[".repeat(99)), BackupError::Foreign),
        (
            &VERSION_2.replace("01/02/2026", &"0".repeat(401)),
            BackupError::Games(ReadError::Damaged),
        ),
        (r#"{"version":1}"#, BackupError::Foreign),
        (&VERSION_1.replace(r#""version": 1"#, r#""version": 99"#), ReadError::Newer.into()),
        (&VERSION_1.replace(":3,", ":-3,"), ReadError::Damaged.into()),
        (&VERSION_1.replace("Zoë", ""), BackupError::Player(2, ReadError::Damaged)),
        (&VERSION_1.replace("Zoë", "ADA"), BackupError::Repeated(2)),
    ] {
        assert_eq!(read(text), Err(cause));
    }
}

#[test]
fn restoring_stops_at_the_limit_of_players() {
    let mut vault = SmallStorage::new().vault();
    for number in 1..MAX_PLAYERS {
        play(&mut vault, &number.to_string(), "W");
    }
    assert_eq!(plan(VERSION_1, &vault).carry_out(&mut vault), Err(RestoreError::TooManyPlayers));
    assert_eq!(Roster::read(&vault).players.len(), MAX_PLAYERS - 1);
}
