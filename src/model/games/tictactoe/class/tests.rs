use super::{Findings, Scope, export};
use crate::model::games::tictactoe::csv::{self, CsvError, NotedSheet};
use crate::model::games::tictactoe::{Choices, Filter, Merge};
use crate::model::name::tests::name;
use crate::model::{Seat, Tally};

const HEADER: &str = "id,played_at,player_1,player_2,player_1_moves,player_2_moves\n";
const GAMES: &str = "1,2026-03-01,Ada,=Ben,5 1 9,2 4
2,2026-03-02T23:30:00Z,=ben,ADA,5 1 9,2 4
3,2026-03-03,Ada,=Ben,1 3 4 8 9,2 5 6 7
4,,Cy,Ada,1 2 9,4 5 6
";

fn findings(
    person: Option<&str>,
    has_both_marks: bool,
    days: [&str; 2],
    hours_ahead: i64,
) -> Findings {
    let games = csv::read([HEADER, GAMES].concat().as_bytes()).unwrap().games;
    let filter = Filter { name: person.map(name), ..Filter::all(Seat::First) };
    Findings::of(&games, &filter, &Scope { has_both_marks, days: days.map(str::to_owned) }, |_| {
        hours_ahead * 3600
    })
}

#[test]
fn a_persons_games_with_both_marks_count_together() {
    let [as_x, both] = [false, true].map(|both| findings(Some("ada"), both, ["", ""], 0));
    assert_eq!((as_x.games, as_x.analysis.games), (2, Tally { won: 1, lost: 0, tied: 1 }));
    assert_eq!((both.games, both.analysis.games), (4, Tally { won: 2, lost: 1, tied: 1 }));
    assert_eq!(both.analysis.moves[0].0, [1, 1, 0, 1, 1, 0, 0, 0, 0]);
    assert_eq!(findings(None, true, ["", ""], 0).games, 4);
}

#[test]
fn days_include_both_ends_and_go_by_the_readers_clock() {
    let counts = |days, hours| {
        let Findings { games, undated, .. } = findings(None, false, days, hours);
        (games, undated)
    };
    assert_eq!(counts(["2026-03-02", "2026-03-02"], 0), (1, 1));
    assert_eq!(counts(["2026-03-03", ""], 1), (2, 1));
    assert_eq!(counts(["", "2026-03-01"], -8), (1, 1));
    assert_eq!(counts(["2026-03-03", "2026-03-01"], 0), (0, 1));
}

#[test]
fn the_tables_export_with_names_as_text() {
    let all = findings(None, false, ["", ""], 0);
    assert_eq!(
        export::people(&all),
        "\u{FEFF}name,won,lost,tied,games,win_percent\r\nAda,2,1,1,4,50\r\n'=Ben,1,1,1,3,33\r\nCy,0,1,0,1,0\r\n"
    );
    assert_eq!(export::moves(&all).lines().nth(1), Some("1,2,0,0,0,2,0,0,0,0,4,3.00,3.00,1 5"));
    assert_eq!(export::openings(&all).lines().nth(1), Some("1,0,1,1,2,0"));
}

#[test]
fn many_files_import_as_one_and_each_is_accounted_for() {
    let file = |title: &str, text: String| (title.to_owned(), Ok(text));
    let [anna, carl] =
        ["Anna,Ben", "Carl,Dora"].map(|pair| format!("{HEADER}1,,{pair},5 1 9,2 4\n"));
    let files = vec![
        file("a", anna.clone()),
        file("b", carl + "2,,,,5,5\n"),
        file("copy", anna),
        file("notes", "hello".into()),
    ];
    let batch = NotedSheet::read_all(files).unwrap();
    let outcomes: Vec<_> = batch
        .files
        .iter()
        .map(|(_, it)| it.as_ref().map(|it| it.sheet.problems.len()).ok())
        .collect();
    assert_eq!((outcomes, batch.is_clean()), (vec![Some(0), Some(1), Some(0), None], false));

    let merge = Merge::plan(&[], &batch.sheet.games, &Choices::default());
    let record = merge.added.clone();
    assert_eq!((record.len(), merge.counts().repeated), (2, 1));
    assert_eq!(Merge::plan(&record, &batch.sheet.games, &Choices::default()).added.len(), 0);
}

#[test]
fn the_limit_on_games_is_for_all_the_files_together() {
    let half = (
        String::new(),
        Ok(format!("player_1_moves,player_2_moves\n{}", "519,24\n".repeat(10_001))),
    );
    assert_eq!(NotedSheet::read_all(vec![half; 2]).err(), Some(CsvError::TooManyGames));
}
