use parlour::model::formats::backup::{Backup, BackupError, LIMIT};
use parlour::model::games::tictactoe::Record;
use parlour::model::saved::ReadError;
use parlour::model::text_file::{self, FileError};
use serde_json::Value;

use super::Device;
use crate::portable::test;
use crate::spock::total;

const VERSION_1: &str = include_str!("../../samples/backup-v1.json");
const VERSION_2: &str = include_str!("../../samples/backup-v2.json");
const VERSION_4: &str = include_str!("../../samples/backup-v4.json");

fn read_file(bytes: &[u8]) -> Result<Backup, BackupError> {
    Backup::from_text(&text_file::decode(bytes, LIMIT)?)
}

fn read(text: &str) -> Result<Backup, BackupError> {
    read_file(text.as_bytes())
}

#[test]
fn version_1_restores_and_twice_changes_nothing() {
    let mut device = Device::with(0, &[]);
    device.restore(VERSION_1);
    assert_eq!([total(&device, "Ada"), total(&device, "Zoë")], [[3, 1, 0], [0, 0, 1]]);
    let before = device.database.clone();
    device.restore(VERSION_1);
    assert_eq!((device.database, read(VERSION_1).unwrap().left_out), (before, 1));
}

#[test]
fn version_4_and_the_database_that_it_came_from_open_and_are_written_as_they_were() {
    let (mut restored, mut stored) = (Device::with(0, &[]), Device::with(1, &[]));
    restored.restore(VERSION_4);
    stored.database = serde_json::from_str(include_str!("../../samples/records-v1.json")).unwrap();
    stored.reload();
    let mut renumbered: Value = VERSION_4.parse().unwrap();
    renumbered["version"] = 5.into();
    for device in [restored, stored] {
        assert_eq!(device.backup().parse::<Value>().unwrap(), renumbered);
        assert_eq!(device.table(), ["Ben 2-1", "Zoë 1-2"]);
        assert_eq!(
            (total(&device, "Ada"), Record::count(&device), device.podiums().len()),
            ([4, 1, 0], 2, 1)
        );
        assert_eq!(device.evening.as_ref().unwrap().played().len(), 2);
    }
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
        assert_eq!(read_file(&bytes), Ok(read(VERSION_1).unwrap()));
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    for (text, cause) in [
        (" \n", FileError::Empty.into()),
        ("PK\u{3}\u{4}\0\0", FileError::NotText.into()),
        ("name,wins\nAda,3", BackupError::NotJson),
        (&VERSION_1[..200], BackupError::BrokenJson),
        (&"[".repeat(100_000), BackupError::Foreign),
        (&format!(r#"{{"format":{}"#, "[".repeat(100_000)), BackupError::BrokenJson),
        (
            &VERSION_1.replacen('{', &format!(r#"{{"texts":"{}","#, ",".repeat(2_000_000)), 1),
            BackupError::TooManyValues,
        ),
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
        (&VERSION_4.replace("arena", "chess"), BackupError::Household(ReadError::Damaged)),
        (&VERSION_4.replace("]]", "]"), BackupError::Household(ReadError::Damaged)),
        (&VERSION_4.replace(r#""look""#, r#""hat""#), ReadError::Newer.into()),
    ] {
        assert_eq!(read(text), Err(cause));
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn no_result_is_added_past_the_limit() {
    use parlour::model::formats::backup::RestoreError;
    use parlour::model::results::{Entry, MAX_RESULTS, ResultId};

    let (mut full, mut other) =
        (Device::with(0, &["Mia", "Ben"]), Device::with(1, &["Mia", "Ben"]));
    for device in [&mut full, &mut other] {
        device.make([super::beats("Mia", "Ben")]);
    }
    let first = full.log()[0].clone();
    let copies = (1..MAX_RESULTS as u64)
        .map(|number| Entry { id: ResultId::new(number << 11), ..first.clone() }.put(number));
    full.work(|household| household.put(&copies.collect::<Vec<_>>()));
    full.make([super::beats("Ben", "Mia")]);
    assert_eq!(full.logged(), MAX_RESULTS);
    let backup = read(&other.backup()).unwrap();
    assert_eq!(
        backup.restored(&full, &backup.suggest(&full)).err(),
        Some(RestoreError::TooManyResults)
    );
}
