use super::*;
use crate::model::Seat;
use crate::model::games::tictactoe::{Record, csv};
use crate::model::household::{Answers, Household};

const SAMPLE: &str = include_str!("../../../../../../tests/samples/games.csv");

fn games(text: &str) -> Vec<Entry> {
    let sheet = csv::read(text.as_bytes()).unwrap();
    assert_eq!(sheet.problems, []);
    sheet.games
}

fn holding(text: &str) -> Household {
    let mut household = Household::default();
    Record::import(&mut household, &games(text), &Choices::default()).unwrap();
    household
}

fn differences(household: &Household, text: &str) -> Vec<Difference> {
    Merge::plan(&Record::of(household).games, &games(text), &Choices::default()).differences
}

fn import(household: &mut Household, text: &str, choice: Choice) -> Counts {
    let choices = Choices::default().with(&differences(household, text), choice);
    Record::import(household, &games(text), &choices).unwrap().counts()
}

#[test]
fn a_correction_is_shown_and_then_updated_kept_or_added() {
    let rest = Counts { same: 3, ..Counts::default() };
    for (from, to, field) in [
        ("Grandpa Joe", "Grandpa Jo", Field::Name(Seat::First)),
        ("Grandpa Joe", "", Field::Name(Seat::First)),
        ("2026-04-21", "2026-04-20", Field::Date),
        ("two-player,X", "single,X", Field::Mode),
        ("1 3 5 8 9", "3 1 5 8 9", Field::Moves),
    ] {
        let file = SAMPLE.replace(from, to);
        let mut household = holding(SAMPLE);
        let found = differences(&household, &file);
        assert_eq!((found.len(), found[0].number, &found[0].changed[..]), (1, 4, &[field][..]));
        assert_eq!(Choices::suggested(&found, Choice::Update).get(&found[0]), Choice::Update);

        assert_eq!(import(&mut household, &file, Choice::Keep), Counts { kept: 1, ..rest });
        assert_eq!(Record::of(&household).games, games(SAMPLE));
        assert_eq!(import(&mut household, &file, Choice::Update), Counts { updated: 1, ..rest });
        assert_eq!(Record::of(&household).games, games(&file));

        let added = Counts { added: 1, renumbered: 1, ..rest };
        assert_eq!(import(&mut household, SAMPLE, Choice::Add), added);
        assert_eq!(import(&mut household, SAMPLE, Choice::Add), Counts { same: 4, ..rest });
    }
}

#[test]
fn what_a_spreadsheet_leaves_out_is_no_difference_and_survives_an_update() {
    let header = "id,played_at,player_1,player_1_moves,player_2_moves";
    let mut household = holding(SAMPLE);
    for date in ["14/03/2026 09:26", "2026-03-14", "14/03/26 09:26", ""] {
        assert_eq!(
            differences(&household, &format!("{header}\na1,{date},Zoë Müller,5 1 9,2 4")),
            []
        );
    }
    import(&mut household, &format!("{header}\na1,14/03/2026 09:26,Zoe,5 1 9,2 4"), Choice::Update);
    assert_eq!(Record::of(&household).games, games(&SAMPLE.replacen("Zoë Müller", "Zoe", 1)));
}

#[test]
fn another_sheet_that_counts_from_one_is_suggested_as_new_games() {
    let sheet = |row| format!("id,player_1,player_2,player_1_moves,player_2_moves\n{row}");
    let household = holding(&sheet("1,Anna,Ben,5 1 9,2 4"));
    for row in ["1,Carl,Dora,5 1 9,2 4", "1,Anna,Ben,1 2 3,4 5"] {
        let found = differences(&household, &sheet(row));
        assert_eq!(Choices::suggested(&found, Choice::Update).get(&found[0]), Choice::Add);
    }
}

#[test]
fn a_game_that_the_file_also_has_unchanged_is_never_offered_for_update() {
    let sheet = |rows| format!("id,player_1,player_1_moves,player_2_moves\n{rows}");
    let household = holding(&sheet("1,Anna,5 1 9,2 4"));
    for rows in ["1,Carl,5 1 9,2 4\n1,Anna,5 1 9,2 4", "1,Carl,5 1 9,2 4\n,Anna,5 1 9,2 4"] {
        let merge =
            Merge::plan(&Record::of(&household).games, &games(&sheet(rows)), &Choices::default());
        assert_eq!((merge.added.len(), merge.counts().same, merge.differences), (1, 1, vec![]));
    }
}

#[test]
fn a_repeated_row_is_counted_as_one() {
    let rows = "1,Anna,5 1 9,2 4\n1,Carl,5 1 9,2 4\n".repeat(2);
    let file = games(&format!("id,player_1,player_1_moves,player_2_moves\n{rows}"));
    let expected = Counts { added: 2, renumbered: 1, repeated: 2, ..Counts::default() };
    assert_eq!(Merge::plan(&[], &file, &Choices::default()).counts(), expected);
}

#[test]
fn a_backup_from_before_a_correction_does_not_undo_it() {
    let (before, file) = (holding(SAMPLE), SAMPLE.replace("Grandpa", "Grandad"));
    let mut corrected = before.clone();
    import(&mut corrected, &file, Choice::Update);
    for merged in [
        before.merged(&corrected, &Answers::default()),
        corrected.merged(&before, &Answers::default()),
    ] {
        assert_eq!(Record::of(&merged).games, games(&file));
    }
}
