//! Tabs that share a household.

use super::seating;
use crate::model::StorageError;
use crate::model::evening::{self, Format, Plan};
use crate::model::formats::backup::{self, Backup};
use crate::model::games::tictactoe::{self, MAX_GAMES, Record, csv};
use crate::model::games::{Variant, spock};
use crate::model::hand::Weapon::{Paper, Rock};
use crate::model::household::{Change, Household};
use crate::model::learner::Opponent;
use crate::model::name::tests::name;
use crate::model::saved::Resumable;
use crate::store::games::Load;
use crate::store::games::spock::{PlayerEdit, SpockState};
use crate::store::games::tictactoe::{RecordAction, TicTacToeState};
use crate::store::{HouseholdAction, NewGame, Replace, Restore, State, Task};
use crate::words::Words;

/// Does what the effect does, until nothing is left to do.
fn settle(tab: &mut State, stored: &mut Household) {
    tab.apply(HouseholdAction::Refresh);
    while let Some(job) = tab.household.job.clone() {
        let answer = job.run(stored);
        tab.apply(HouseholdAction::Done(stored.clone(), answer));
    }
}

fn tab(seed: u64, stored: &mut Household, session: Option<String>) -> State {
    let mut tab = State::new(1_800_000_000, 2 * seed, Vec::new());
    tab.apply(HouseholdAction::Open);
    tab.apply(Load::<SpockState>::new(None));
    tab.apply(Load::<TicTacToeState>::new(session));
    settle(&mut tab, stored);
    tab
}

fn press(tab: &mut State, squares: &str) {
    squares.chars().for_each(|square| tab.apply(tictactoe::Action::Press(square.into())));
}

fn report(tab: &State) -> Option<Result<String, String>> {
    tab.report
        .as_ref()
        .map(|it| it.0(&Words::english()).map(|it| it.text()).map_err(|it| it.text()))
}

/// The first tab has made a move in the evening's first match.
fn at_evening(stored: &mut Household) -> State {
    let mut first = tab(1, stored, None);
    for it in ["Ada", "Ben"] {
        first.apply(Change::Add(name(it)));
    }
    let players = first.household.people.all().iter().map(|person| person.id).collect();
    first.apply(Change::Begin(Plan {
        players,
        games: vec![Variant::TicTacToe],
        format: Format::Knockout,
    }));
    first.apply(NewGame {
        seating: seating(Variant::TicTacToe, ["Ada", "Ben"]),
        is_for_evening: true,
    });
    press(&mut first, "1");
    settle(&mut first, stored);
    first
}

#[test]
fn three_tabs_that_pick_at_once_keep_every_round() {
    let stored = &mut Household::default();
    let mut tabs = [1, 2, 3].map(|seed| tab(seed, stored, None));
    for tab in &mut tabs {
        tab.apply(spock::Action::Enter(name("Ada")));
        for _ in 0..10 {
            tab.apply(spock::Action::Throw {
                pick: Paper,
                computer: Rock,
                opponent: Opponent::Random,
            });
        }
    }
    for tab in &mut tabs {
        settle(tab, stored);
    }
    let [ada] = &spock::Roster::of(stored).players[..] else { panic!() };
    assert_eq!((ada.rounds.won, stored.log().len()), (30, 30));
}

#[test]
fn a_rename_on_the_leaderboard_renames_the_person() {
    let stored = &mut Household::default();
    let mut tab = tab(1, stored, None);
    tab.apply(spock::Action::Enter(name("Tom")));
    tab.apply(spock::Action::Throw { pick: Paper, computer: Rock, opponent: Opponent::Random });
    tab.apply(PlayerEdit::Rename(name("Tom"), name("Thomas")));
    tab.apply(Change::Add(name("Tom")));
    settle(&mut tab, stored);
    assert_eq!(
        ["Thomas", "Tom"].map(|it| spock::Roster::profile(stored, &name(it)).rounds.won),
        [1, 0]
    );
    assert_eq!(tab.games.spock.player(), Some(&name("Thomas")));
}

#[test]
fn a_game_that_two_tabs_finish_is_recorded_once_and_goes_when_it_is_taken_back() {
    let stored = &mut Household::default();
    let first = at_evening(stored);
    let second = tab(2, stored, first.games.tictactoe.session.save());
    let mut tabs = [first, second];
    for tab in &mut tabs {
        press(tab, "4253");
    }
    for tab in &mut tabs {
        settle(tab, stored);
    }
    assert_eq!((stored.log().len(), Record::count(stored)), (1, 1));
    tabs[0].apply(Change::Evening(evening::Action::TakeBack));
    settle(&mut tabs[0], stored);
    assert_eq!((stored.log().len(), Record::count(stored)), (0, 0));
}

#[test]
fn only_a_game_in_the_same_tab_takes_the_place_of_the_evenings_match() {
    for is_elsewhere in [true, false] {
        let stored = &mut Household::default();
        let mut first = at_evening(stored);
        let mut other = if is_elsewhere { tab(2, stored, None) } else { first.clone() };
        other.apply(seating(Variant::TicTacToe, ["Cy", "Di"]));
        other.apply(Replace(true));
        settle(&mut other, stored);
        first.apply(HouseholdAction::Refresh);
        press(&mut first, "4253");
        settle(&mut first, stored);
        assert_eq!(stored.evening.as_ref().unwrap().played().len(), usize::from(is_elsewhere));
    }
}

#[test]
fn a_restore_shows_only_once_it_is_stored_and_can_be_undone() {
    let (phone, stored) = (&mut Household::default(), &mut Household::default());
    at_evening(phone);
    let backup = Backup::from_text(&backup::write(phone, None)).unwrap();
    let (restore, mut tab) =
        (Restore(backup.clone(), backup.suggest(stored)), tab(2, stored, None));
    tab.apply(restore.clone());
    assert_eq!((report(&tab), tab.household.people.all().len()), (None, 0));
    tab.apply(HouseholdAction::Failed(Some(stored.clone()), StorageError::Full));
    assert_eq!(
        report(&tab),
        Some(Err("Nothing was changed, because this browser's storage is full.".into()))
    );
    assert!(!tab.household.is_busy() && tab.household.people.all().is_empty());
    tab.apply(restore);
    settle(&mut tab, stored);
    assert_eq!((report(&tab), stored.people.all().len()), (Some(Ok("Restored.".into())), 2));
    tab.apply(tab.undo.clone().unwrap());
    settle(&mut tab, stored);
    assert_eq!((report(&tab), &*stored), (Some(Ok("Undone.".into())), &Household::default()));
}

#[test]
fn changes_wait_through_a_failure_and_a_task_does_not_hold_them_up() {
    let stored = &mut Household::default();
    let mut tab = tab(1, stored, None);
    tab.apply(Change::Add(name("Ada")));
    tab.apply(Task::change(Change::ClearLog, |words| words.get("saved-cleared-log")));
    for _ in 0..2 {
        tab.apply(HouseholdAction::Failed(Some(stored.clone()), StorageError::Full));
    }
    assert_eq!(
        (tab.household.loss(), tab.household.people.all().len()),
        (Some(StorageError::Full), 1)
    );
    let job = tab.household.job.clone().unwrap();
    assert!(job.task.is_none() && job.changes.len() == 1);
}

#[test]
fn a_game_past_the_records_limit_waits_and_goes_in_as_room_is_made() {
    let game = csv::read(b"player_1_moves,player_2_moves\n5 1 9,2 4").unwrap().games.remove(0);
    let games: Vec<_> =
        (0..MAX_GAMES).map(|it| tictactoe::Entry { id: it.to_string(), ..game.clone() }).collect();
    let stored = &mut Household::default();
    stored.put(&Record::adding(stored, &games).unwrap());
    let mut tab = at_evening(stored);
    press(&mut tab, "4253");
    let waiting = tab.games.tictactoe.waiting_games().to_vec();
    assert!(waiting.len() == 1 && tab.has_unsaved_play());
    tab.apply(RecordAction::Delete(Some("0".into())));
    settle(&mut tab, stored);
    assert_eq!((Record::of(stored).games.last(), tab.has_unsaved_play()), (waiting.last(), false));
}
