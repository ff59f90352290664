use std::collections::BTreeMap;

use super::ledger::{self, Reading};
use super::*;
use crate::model::evening::{Action, Format, Plan};
use crate::model::formats::backup::{Backup, BackupError};
use crate::model::games::Variant;
use crate::model::level::Level;
use crate::model::name::tests::name;
use crate::model::results::{Scope, Side, Standings};
use crate::model::saved::{ReadError, Resumable};
use crate::model::seat::Seat;
use crate::model::settings::DeviceSettings;
use crate::model::tally::Tally;

const OLD_BACKUP: &[u8] = include_bytes!("../../../tests/samples/backup-v2.json");
const BACKUP: &str = include_str!("../../../tests/samples/backup-v3.json");

/// A browser's database, and the page that works it.
#[derive(Clone, Default)]
struct Device {
    texts: BTreeMap<String, String>,
    clock: u64,
}

impl Device {
    fn with(seed: u64, names: &[&str]) -> Self {
        let mut device = Self { clock: seed, ..Self::default() };
        device.make([Change::CarryOver(Rc::default())]);
        device.make(names.iter().map(|text| Change::Add(name(text))));
        device
    }

    fn stamp(&mut self, change: Change) -> Stamped {
        self.clock += 1;
        Stamped { id: ResultId::new(self.clock << 11), at: self.clock.cast_signed(), change }
    }

    fn make(&mut self, changes: impl IntoIterator<Item = Change>) -> Vec<String> {
        let changes: Vec<_> = changes.into_iter().map(|change| self.stamp(change)).collect();
        self.send(&changes, changes.iter().any(|it| it.change.needs_whole_log())).1
    }

    /// What was read, and the keys that were written.
    fn send(&mut self, changes: &[Stamped], reads_log: bool) -> (Reading, Vec<String>) {
        let keys: Vec<_> = self.texts.keys().cloned().collect();
        let read =
            if reads_log { keys.iter().collect() } else { ledger::least_to_read(&keys, changes) };
        let values = read.into_iter().map(|key| (key.clone(), self.texts[key].clone())).collect();
        let (reading, writes) = ledger::update(&keys, values, changes);
        for (key, text) in writes.clone() {
            self.texts.remove(&key);
            self.texts.extend(text.map(|text| (key, text)));
        }
        (reading, writes.into_iter().map(|(key, _)| key).collect())
    }

    fn read(&mut self) -> Reading {
        self.send(&[], true).0
    }

    fn id(&mut self, text: &str) -> PersonId {
        self.read().household.people.find(&name(text)).unwrap().id
    }

    fn backup(&mut self) -> String {
        Backup::default()
            .with_household(&self.read(), DeviceSettings::default().portable())
            .to_json()
    }

    fn restore(&mut self, file: impl AsRef<[u8]>) -> Additions {
        let other = Backup::from_file(file.as_ref()).unwrap().household_for(&self.read().household);
        let additions = self.read().household.preview(&other).unwrap();
        self.make([Change::Restore(other)]);
        additions
    }

    /// Each person's wins and losses against people, by name.
    fn records(&mut self) -> Vec<String> {
        let household = self.read().household;
        let rows = Standings::new(&household.log, Scope::default()).between_people.into_iter();
        let mut records: Vec<_> = rows
            .map(|it| {
                format!(
                    "{} {}-{}",
                    household.people.get(it.person).unwrap().name.as_str(),
                    it.games.won,
                    it.games.lost
                )
            })
            .collect();
        records.sort();
        records
    }
}

fn beats(winner: &str, loser: &str) -> Change {
    let sides = [winner, loser].map(|text| Side::Named(name(text)));
    Change::Finish(Finished::won_by(Some(Seat::First), Variant::Arena, sides))
}

fn spock_round(player: &str) -> Change {
    let sides = [Side::Named(name(player)), Side::Computer(Level::Random)];
    Change::Finish(Finished::won_by(Some(Seat::First), Variant::Spock, sides))
}

#[test]
fn results_follow_a_rename_a_merge_and_a_removal() {
    let mut device = Device::with(0, &["Mia", "Mia..", "Ben"]);
    device.make([
        beats("Mia", "Ben"),
        beats("Mia..", "Ben"),
        beats("Ben", "Guest"),
        beats("Guest", "Nobody"),
    ]);
    let [mia, padded, ben] = ["Mia", "Mia..", "Ben"].map(|text| device.id(text));
    device.make([
        Change::Merge { from: padded, into: mia },
        Change::Edit(mia, Edit::Rename(name("Amelia"))),
    ]);
    assert_eq!(device.records(), ["Amelia 2-0", "Ben 1-2"]);
    device.make([Change::Remove(ben)]);
    assert_eq!(
        (device.records(), device.read().household.logged),
        (vec!["Amelia 2-0".to_owned()], 2)
    );
}

#[test]
fn games_between_two_who_are_merged_count_for_nobody_then_or_later() {
    let mut device = Device::with(0, &["Mia", "Mimi", "Ben"]);
    let [mia, mimi] = ["Mia", "Mimi"].map(|text| device.id(text));
    let plan =
        Plan { players: vec![mia, mimi], games: vec![Variant::Arena], format: Format::Knockout };
    device.make([Change::Begin(plan), Change::Evening(Action::Seat), beats("Mimi", "Mia")]);
    device.make([Change::Close, beats("Mia", "Mimi"), beats("Mia", "Mimi"), beats("Ben", "Mimi")]);
    let before = device.backup();
    device.make([Change::Merge { from: mimi, into: mia }, beats("Mimi", "Mia")]);
    assert!(device.restore(before).is_nothing());
    assert_eq!(device.records(), ["Ben 1-0", "Mia 0-1"]);
    let placings = device.read().household.podiums[0].placings.clone();
    assert!(placings.iter().map(|it| (it.person, it.place)).eq([(mia, 1)]));
}

#[test]
fn a_result_that_is_sent_again_counts_once_however_late() {
    let mut device = Device::with(0, &["Mia", "Ben"]);
    let waiting = device.stamp(beats("Mia", "Ben")).save().unwrap();
    let again = [Stamped::resume(&waiting).unwrap()];
    device.send(&again, false);
    device.send(&again, false);
    device.make(vec![beats("Ben", "Mia"); 1200]);
    device.send(&again, true);
    assert_eq!(device.records(), ["Ben 1200-1", "Mia 1-1200"]);
}

#[test]
fn a_result_touches_only_the_last_page_and_none_is_added_past_the_limit() {
    let mut device = Device::with(0, &["Mia", "Ben"]);
    device.make([beats("Mia", "Ben")]);
    let mut other = device.read().household;
    let entry = |number| Entry { id: ResultId::new((number + 10) << 11), ..other.log[0] };
    other.log = Rc::new((2..MAX_RESULTS as u64).map(entry).collect());
    device.make([Change::Restore(Rc::new(other.clone()))]);
    device.clock = 1 << 30;
    assert_eq!(device.make([beats("Ben", "Mia")]), ["family", "log.000200"]);
    assert_eq!(device.make([beats("Ben", "Mia")]), ["family"]);
    let full = device.read().household;
    assert!(full.is_log_full() && full.log.len() == MAX_RESULTS);

    let backup = device.backup();
    assert_eq!(
        Backup::from_file(backup.as_bytes()).unwrap().household_for(&Household::default()).log,
        full.log
    );
    other.log = Rc::new(vec![Entry { id: ResultId::new(0), ..full.log[0] }]);
    assert_eq!(full.preview(&other), Err(Refusal::LogFull));
}

#[test]
fn what_cannot_be_read_is_reported_and_kept_until_it_is_deleted() {
    for (text, error) in [("{oops", ReadError::Damaged), (r#"{"version":2}"#, ReadError::Newer)] {
        let mut device = Device::with(0, &["Mia", "Ben"]);
        device.texts.insert("log.000001".into(), text.into());
        device.make([beats("Mia", "Ben")]);
        let reading = device.read();
        assert_eq!((reading.unreadable[0].0.error, reading.household.log.len()), (error, 1));
        assert_eq!(device.texts["log.000001"], text);
        assert!(device.backup().contains(r#""key":"log.000001""#));

        device.texts.insert("family".into(), text.into());
        assert_eq!(device.make([beats("Mia", "Ben")]), [""; 0]);
        assert_eq!(device.read().obstacle(), Some(error));
        device.make(["family", "log.000001"].map(|key| Change::Discard(key.into())));
        device.make(["Ben", "Mia"].map(|text| Change::Add(name(text))));
        assert_eq!((device.read().unreadable, device.records().len()), (vec![], 2));
    }
}

#[test]
fn two_devices_join_their_logs_and_twice_changes_nothing() {
    let (mut tablet, mut phone) =
        (Device::with(0, &["Mia", "Ben"]), Device::with(100, &["ben", "Cy", "Mia"]));
    tablet.make([beats("Mia", "Ben")]);
    phone.make([beats("Ben", "Mia"), beats("Cy", "Ben")]);
    let mia = tablet.id("Mia");
    tablet.make([Change::Edit(mia, Edit::Rename(name("Amelia")))]);

    let file = phone.backup();
    assert_eq!(tablet.restore(&file), Additions { people: 1, results: 2, ..Additions::default() });
    assert_eq!(tablet.records(), ["Amelia 1-1", "Ben 1-2", "Cy 1-0"]);
    let before = tablet.backup();
    assert!(tablet.restore(&file).is_nothing());
    assert_eq!(tablet.backup(), before);
    assert_eq!(phone.restore(before), Additions { renamed: 1, results: 1, ..Additions::default() });
}

#[test]
fn a_backup_brings_back_a_removed_person_with_their_results() {
    let mut device = Device::with(0, &["Mia", "Ben"]);
    device.make([beats("Mia", "Ben")]);
    let (file, ben) = (device.backup(), device.id("Ben"));
    device.make([Change::Remove(ben)]);
    device.restore(file);
    assert_eq!(device.records(), ["Ben 0-1", "Mia 1-0"]);
}

#[test]
fn older_saves_carry_over_once_whichever_way_they_come() {
    let earlier = Backup::from_file(OLD_BACKUP).unwrap().household_for(&Household::default());
    let total = *earlier.log.iter().find(|entry| entry.is_total).unwrap();
    let player = earlier.people.get(total.parties[0].person().unwrap()).unwrap().name.as_str();
    let mut device = Device::default();
    // This round is in the total already.
    device.make([Change::Meet(name(player)), spock_round(player)]);
    device.make([
        Change::CarryOver(earlier.clone()),
        Change::CarryOver(earlier.clone()),
        spock_round(player),
    ]);
    assert!(device.restore(OLD_BACKUP).is_nothing());

    let (id, log) = (device.id(player), device.read().household.log);
    assert_eq!(log.len(), earlier.log.iter().filter(|it| it.people().count() > 0).count() + 1);
    let against =
        Standings::new(&log, Scope { period: None, game: Some(Variant::Spock) }).against_computer;
    assert!(against.contains(&(Level::Unrecorded, id, total.score)));
    assert!(against.contains(&(Level::Random, id, Tally { won: 1, ..Tally::default() })));
    assert!(log.iter().any(|entry| entry.game == Variant::TicTacToe && entry.at.is_some()));
}

#[test]
fn an_evening_takes_a_result_gives_it_back_and_leaves_a_podium() {
    let mut device = Device::with(0, &["Mia", "Ben"]);
    let players = vec![device.id("Mia"), device.id("Ben")];
    let plan =
        Plan { players: players.clone(), games: vec![Variant::Arena], format: Format::Knockout };
    let [seat, take_back] = [Action::Seat, Action::TakeBack].map(Change::Evening);
    device.make([Change::Begin(plan), seat.clone(), beats("Mia", "Ben")]);
    assert_eq!(device.read().household.check(&Change::Remove(players[0])), Err(Refusal::InEvening));
    let during = device.backup();
    device.make([take_back]);
    device.make([seat, beats("Ben", "Mia")]);
    let played_at = device.clock.cast_signed();
    device.clock += 86_400;
    device.make([Change::Close]);
    assert_eq!(device.read().household.podiums[0].at, played_at);
    assert_eq!(device.records(), ["Ben 1-0", "Mia 0-1"]);
    assert_eq!(device.read().household.podiums[0].placings[0].person, players[1]);
    assert_eq!(device.restore(&during).evenings, 0);
    assert_eq!(Device::with(100, &[]).restore(&during).evenings, 1);
}

fn parsed(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn the_sample_of_version_3_opens_and_is_written_as_it_was() {
    let backup = Backup::from_file(BACKUP.as_bytes()).unwrap();
    assert_eq!(parsed(&backup.to_json()), parsed(BACKUP));
    let mut device = Device::with(0, &[]);
    assert_eq!(
        device.restore(BACKUP),
        Additions { people: 3, results: 3, evenings: 2, ..Additions::default() }
    );
    assert_eq!(device.records(), ["Ben 1-1", "Zoë 1-1"]);
    let wrong = BACKUP.replace("\"arena\"", "\"chess\"");
    assert_eq!(
        Backup::from_file(wrong.as_bytes()),
        Err(BackupError::Unreadable(ReadError::Damaged))
    );
}

#[test]
fn the_samples_of_what_is_stored_open() {
    let texts =
        serde_json::from_str(include_str!("../../../tests/samples/family-v1.json")).unwrap();
    let waiting = Stamped::resume(include_str!("../../../tests/samples/outbox-v1.json")).unwrap();
    let mut device = Device { texts, clock: 0 };
    assert_eq!(parsed(&device.backup()), parsed(BACKUP));
    let evening = device.send(&[waiting], false).0.household.evening.unwrap();
    assert_eq!(
        (evening.played().len(), device.records()),
        (2, vec!["Ben 2-1".into(), "Zoë 1-2".into()])
    );
}

#[test]
fn an_older_total_counts_for_someone_who_has_played_here_already() {
    let mut device = Device::with(0, &["Ada"]);
    device.make([spock_round("Ada")]);
    device.restore(OLD_BACKUP);
    assert!(device.restore(OLD_BACKUP).is_nothing());
    let total = device.read().household.log.iter().find(|it| it.is_total).map(|it| it.score);
    // With the round that is logged, that is the save's 3 and 1.
    assert_eq!(total, Some(Tally { won: 2, lost: 1, tied: 0 }));
}

#[test]
fn a_best_at_a_drill_only_rises_and_travels_in_a_backup() {
    let (mut tablet, mut phone) = (Device::with(0, &["Mia"]), Device::with(100, &["Mia"]));
    let mia = tablet.id("Mia");
    let scores = |drill: &str, score| Change::Edit(mia, Edit::Best(drill.into(), score));
    tablet.make([scores("stop", 80), scores("stop", 60), scores("draw", 50)]);
    phone.make([scores("draw", 90)]);
    assert_eq!(phone.restore(tablet.backup()), Additions { bettered: 1, ..Additions::default() });
    let bests = phone.read().household.people.all()[0].bests.clone();
    assert_eq!(bests, [("draw".into(), 90), ("stop".into(), 80)].into());
}

#[test]
fn a_change_that_can_be_asked_for_again_does_not_wait_in_the_outbox() {
    let saved = |change| Stamped { id: ResultId::new(1), at: 0, change }.save();
    for change in [
        Change::CarryOver(Rc::default()),
        Change::Restore(Rc::default()),
        Change::Discard(String::new()),
    ] {
        assert_eq!(saved(change), None);
    }
    assert!(saved(Change::ClearLog).is_some());
}
