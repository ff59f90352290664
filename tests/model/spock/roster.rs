use parlour::model::games::spock::{MAX_PLAYERS, Roster, RosterError, TABLE};
use parlour::model::hand::Weapon::{Lizard, Paper};
use parlour::model::learner::Opponent;
use parlour::model::saved::ReadError;
use parlour::model::vault::{KeyValueStorage, StorageError, Trouble, Vault};

use super::{name, play, total};
use crate::english;
use crate::portable::test;
use crate::storages::SmallStorage;

const ADA: &str = "spock.player.ada";

fn names(vault: &Vault) -> Vec<String> {
    Roster::read(vault).players.iter().map(|player| player.name().as_str().to_owned()).collect()
}

#[test]
fn version_1_opens() {
    let storage = SmallStorage::new();
    storage.set(ADA, Some(include_str!("../../samples/spock-player-v1.json"))).unwrap();
    let mut vault = storage.vault();
    let ada = Roster::profile(&vault, &name("ADA"));
    assert_eq!((ada.name(), ada.best_streak(), ada.confirms()), (&name("Ada"), 2, false));
    assert_eq!((total(&vault, "Ada"), ada.favourites()), ([3, 1, 0], vec![Paper]));
    play(&mut vault, "Ada", "WW");
    assert_eq!(Roster::profile(&vault, &name("Ada")).best_streak(), 3);
}

#[test]
fn version_2_opens_and_forgetting_keeps_the_totals() {
    let storage = SmallStorage::new();
    storage.set(ADA, Some(include_str!("../../samples/spock-player-v2.json"))).unwrap();
    let mut vault = storage.vault();
    let ada = Roster::profile(&vault, &name("Ada"));
    assert_eq!(ada.opponent(), Opponent::MindReader);
    assert!(english(&ada.memory().habits(&TABLE)[0]).contains("you switch to lizard"));

    Roster::forget(&mut vault, &name("Ada"));
    assert!(Roster::profile(&storage.vault(), &name("Ada")).memory().is_empty());
    assert_eq!(total(&vault, "Ada"), [3, 1, 0]);
}

#[test]
fn the_leaderboard_ranks_and_describes() {
    let mut vault = SmallStorage::new().vault();
    for (player, rounds) in [("Cy", "WL"), ("Ada", "WWTWWWLW"), ("Bo", "TW"), (" ADA ", "L")] {
        play(&mut vault, player, rounds);
    }
    Roster::enrol(&mut vault, &name("Di")).unwrap();
    assert_eq!(names(&vault), ["Ada", "Bo", "Cy", "Di"]);
    let [ada, _, cy, di] = &Roster::read(&vault).players[..] else { panic!() };
    assert_eq!((ada.rounds().win_percent(), ada.best_streak()), (Some(67), 3));
    assert_eq!(cy.favourites(), [Paper, Lizard]);
    assert_eq!((di.rounds().win_percent(), di.favourites()), (None, vec![]));
}

#[test]
fn two_tabs_both_count() {
    let storage = SmallStorage::new();
    let (mut left, mut right) = (storage.vault(), storage.vault());
    for _ in 0..10 {
        play(&mut left, "Ada", "W");
        right.retry();
        play(&mut right, "ada", "L");
        left.retry();
    }
    assert_eq!([total(&left, "Ada"), total(&right, "Ada")], [[10, 10, 0]; 2]);
}

#[test]
fn a_round_overwritten_in_the_same_instant_is_put_back() {
    let storage = SmallStorage::new();
    let (mut left, mut right) = (storage.vault(), storage.vault());
    play(&mut left, "Ada", "T");
    let stale = storage.get(ADA).unwrap();
    play(&mut left, "Ada", "W");
    storage.set(ADA, stale.as_deref()).unwrap();
    play(&mut right, "Ada", "L");
    for _ in 0..2 {
        left.retry();
        right.retry();
    }
    assert_eq!(total(&storage.vault(), "Ada"), [1, 1, 1]);
}

#[test]
fn a_round_is_not_counted_again_after_many_in_another_tab() {
    let storage = SmallStorage::new();
    let (mut left, mut right) = (storage.vault(), storage.vault());
    play(&mut left, "Ada", "W");
    for _ in 0..20 {
        play(&mut right, "Ada", "L");
        left.retry();
    }
    assert_eq!(total(&left, "Ada"), [1, 20, 0]);
}

#[test]
fn a_player_deleted_in_another_tab_stays_deleted() {
    let storage = SmallStorage::new();
    let mut vault = storage.vault();
    play(&mut vault, "Ada", "W");
    Roster::delete(&mut storage.vault(), &name("Ada")).unwrap();
    vault.retry();
    assert_eq!(storage.snapshot(), []);
}

#[test]
fn play_on_a_full_storage_is_held_and_later_merged() {
    let storage = SmallStorage::new();
    let mut vault = storage.vault();
    storage.leave_room_for(0);
    play(&mut vault, "Ada", "WWWWWWWWL");
    assert_eq!((total(&vault, "Ada"), names(&vault)), ([8, 1, 0], vec!["Ada".to_owned()]));
    assert_eq!(vault.trouble(), Some(StorageError::Full.into()));

    storage.leave_room_for(9999);
    play(&mut storage.vault(), "Ada", "T");
    vault.retry();
    vault.retry();
    assert_eq!((total(&storage.vault(), "Ada"), vault.trouble()), ([8, 1, 1], None));
}

#[test]
fn play_goes_on_without_a_storage() {
    let mut vault = Vault::new(None);
    play(&mut vault, "Ada", "WL");
    assert_eq!(
        (total(&vault, "Ada"), vault.trouble()),
        ([1, 1, 0], Some(StorageError::Blocked.into()))
    );
}

#[test]
fn an_unreadable_save_is_reported_and_never_overwritten() {
    for (text, error) in [("{oops", ReadError::Damaged), (r#"{"version":99}"#, ReadError::Newer)] {
        let storage = SmallStorage::new();
        storage.set(ADA, Some(text)).unwrap();
        let mut vault = storage.vault();
        play(&mut vault, "Bo", "W");
        assert_eq!(names(&vault), ["Bo"]);
        assert_eq!(Roster::rename(&mut vault, &name("Bo"), name("Ada")), Err(RosterError::Taken));

        Roster::enrol(&mut vault, &name("Ada")).unwrap();
        assert_eq!(vault.trouble(), Some(Trouble::InTheWay(error)));
        play(&mut vault, "Ada", "WW");
        assert_eq!(total(&vault, "Ada"), [2, 0, 0]);
        assert_eq!(Roster::read(&vault).unreadable[0].error, error);
        assert!(Roster::rename(&mut vault, &name("Ada"), name("Cy")).is_err());
        Roster::delete(&mut vault, &name("Ada")).unwrap();
        assert_eq!((storage.get(ADA).unwrap().as_deref(), vault.trouble()), (Some(text), None));
    }
}

#[test]
fn renaming_keeps_the_total_or_changes_nothing() {
    let storage = SmallStorage::new();
    let mut vault = storage.vault();
    play(&mut vault, "ada", "WL");
    Roster::rename(&mut vault, &name("ada"), name("Ada")).unwrap();
    Roster::rename(&mut vault, &name("Ada"), name("Countess")).unwrap();
    assert_eq!(
        (names(&vault), total(&vault, "Countess")),
        (vec!["Countess".to_owned()], [1, 1, 0])
    );

    let before = storage.snapshot();
    storage.leave_room_for(0);
    assert_eq!(
        Roster::rename(&mut vault, &name("Countess"), name("Bo")),
        Err(StorageError::Full.into())
    );
    assert_eq!(storage.snapshot(), before);
}

#[test]
fn a_full_roster_refuses_only_new_names() {
    let storage = SmallStorage::new();
    let mut vault = storage.vault();
    for number in 0..MAX_PLAYERS {
        play(&mut vault, &number.to_string(), "W");
    }
    assert_eq!(Roster::enrol(&mut vault, &name("Ada")), Err(RosterError::Full));
    assert_eq!(Roster::enrol(&mut vault, &name("7")), Ok(()));
}
