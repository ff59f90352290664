use parlour::model::NameRule;
use parlour::model::games::tictactoe::csv::{CsvError, read, write};
use parlour::model::games::tictactoe::{Entry, PlayedAt};
use parlour::model::text_file::FileError;

use super::{SAMPLE, game, games};
use crate::english;
use crate::portable::test;

const MOVES: &str = "player_1_moves,player_2_moves\n";

/// Each date of a file, as it would be written out again.
fn dates(written: &[&str]) -> Vec<String> {
    let rows: Vec<_> = written.iter().map(|date| format!("{date};5 1 9;2 4")).collect();
    let text =
        write(&games(&format!("played_at;player_1_moves;player_2_moves\n{}", rows.join("\n"))));
    text.lines().skip(1).map(|line| line.split(',').nth(1).unwrap().to_owned()).collect()
}

#[test]
fn what_is_read_is_written_again_with_a_mark() {
    assert_eq!(write(&games(SAMPLE)), format!("\u{FEFF}{}", SAMPLE.replace('\n', "\r\n")));
}

#[test]
fn names_stay_text_and_come_back_unchanged() {
    for (name, cell) in [
        ("=1+1+1", "'=1+1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("-2+3", "'-2+3"),
        ("＝1+1", "'＝1+1"),
        ("000123", "'000123"),
        ("1-5-2009", "'1-5-2009"),
        ("March 2020", "'March 2020"),
        ("'=quoted", "''=quoted"),
        ("a;=1+1", "\"a;=1+1\""),
        ("\"Quoted\"", "\"'\"\"Quoted\"\"\""),
        ("123456", "123456"),
        ("山田 太郎", "山田 太郎"),
    ] {
        let names = [NameRule { min: 1, max: 20 }.parse(name).ok(), None];
        let entries = [Entry { names, ..games(SAMPLE).remove(0) }];
        let text = write(&entries);
        assert!(text.contains(&format!(",{cell},")), "{text}");
        assert_eq!(games(&text), entries);
    }
    let foreign = games("player_1,player_1_moves,player_2_moves\n'tis Ada,5 1 9,2 4");
    assert_eq!(foreign[0].names[0].as_ref().unwrap().as_str(), "'tis Ada");
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    for text in [
        "Player 2 Moves ;notes; PLAYER-1-MOVES\r\n2,4;good game;5-1-9\r\n",
        "My games, 2026\n\n,,\nplayer1moves\tplayer2moves\n\n\t\n5  1 9\t2 – 4",
        "sep=;\rplayer_1_moves;player_2_moves;;\r[5, 1, 9];2.4;;\r",
        "player_1_moves, player_2_moves\n\"5,1,9\", \"2 4\",a stray note\nplayer_1_moves,player_2_moves",
        "mode,result,id,player_1_moves,player_2_moves\nN/A,x,null,'5 1 9,2\u{A0}4",
    ] {
        assert_eq!(games(text), games(&format!("{MOVES}5 1 9,2 4")), "{text}");
    }
    assert_eq!(games(&format!("{MOVES}5 1 9,2 4"))[0].game, game("52149"));

    let utf_16: Vec<_> = write(&games(SAMPLE)).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&utf_16).unwrap().games, games(SAMPLE));
    let windows_1252 = b"player_1,player_1_moves,player_2_moves\nZo\xEB \x80\x92\x9F,5 1 9,2 4";
    assert_eq!(read(windows_1252), Err(FileError::NotUnicode(2).into()));
}

#[test]
fn respelled_dates_are_read() {
    for (written, expected) in [
        ("2026-03-14 09:26:53", "2026-03-14T09:26:53Z"),
        ("2026-03-14T11:56:53.250+02:30", "2026-03-14T09:26:53Z"),
        ("2026-03-13T23:26:00-10", "2026-03-14T09:26:00Z"),
        ("14/03/2026 09:26", "2026-03-14T09:26:00Z"),
        ("3/14/26 12:26 AM", "2026-03-14T00:26:00Z"),
        ("02.03.2026 21:26", "2026-03-02T21:26:00Z"),
        ("2-Mar-26", "2026-03-02T00:00:00Z"),
        ("Monday, March 2, 2026 9:26:53 pm", "2026-03-02T21:26:53Z"),
        ("2024/02/29", "2024-02-29T00:00:00Z"),
        ("1900-01-01", "1900-01-01T00:00:00Z"),
        ("9999-12-31 23:59:59", "9999-12-31T23:59:59Z"),
        ("46095,3936689815", "2026-03-14T09:26:53Z"),
        ("1773480413", "2026-03-14T09:26:53Z"),
        ("2026-02-29", "'2026-02-29"),
        ("110000000000000 2000Mar", "'110000000000000 2000Mar"),
        ("last week", "last week"),
    ] {
        assert_eq!(dates(&[written]), [expected]);
    }
}

#[test]
fn an_ambiguous_date_is_settled_by_the_file_or_kept_as_written() {
    assert_eq!(dates(&["01/02/2026", "25/02/2026"])[0], "2026-02-01T00:00:00Z");
    assert_eq!(dates(&["01/02/2026", "02/25/2026"])[0], "2026-01-02T00:00:00Z");
    let sheet = read(b"played_at,player_1_moves,player_2_moves\n01/02/2026,5 1 9,2 4").unwrap();
    assert_eq!(sheet.games[0].played_at, PlayedAt::Written("01/02/2026".to_owned()));
    assert!(english(&sheet.doubts[0]).starts_with("Line 2: The date “01/02/2026” could have"));
}

#[test]
fn a_date_that_is_not_wholly_understood_or_has_two_readings_is_kept_and_reported() {
    let written = [
        "2026-03-14 오후 9:26",
        "2026/3/14 下午 09:26:53",
        "14/3/2026 9:26:53 μμ",
        "2026-03-14T09:26:53−05:00",
        "2026-03-14 PM 9:26",
        "2026-03-14 9:26 EST",
        "2026-03-14 9:26+01:00 PM",
        "2026-03-14 9:26+99",
        "2026-03-14 9:26:53:10",
        "before 2026-03-14",
        "2026-03-14?",
        "Monday 2026-03-14",
        "13-14 March",
        "26-03-14",
        "14.03.26",
        "14/03/99",
        "14-Mar-99",
        "2026031409",
    ];
    let rows = written.map(|date| format!("{date},5 1 9,2 4\n"));
    for rows in rows.chunks(1).chain([&rows[..]]) {
        let sheet = read(format!("played_at,{MOVES}{}", rows.concat()).as_bytes()).unwrap();
        assert_eq!((sheet.games.len(), sheet.doubts.len()), (rows.len(), rows.len()), "{rows:?}");
        for (entry, row) in sheet.games.iter().zip(rows) {
            assert_eq!(entry.played_at, PlayedAt::Written(row.replace(",5 1 9,2 4\n", "")));
        }
    }
    assert_eq!(dates(&["4/2/26", "3/14/26"])[0], "2026-04-02T00:00:00Z");
    assert_eq!(dates(&["Sat, 14th Mar 2026 at 9:26 p.m. GMT-0500"]), ["2026-03-15T02:26:00Z"]);
}

#[test]
fn blanks_may_stand_around_a_quoted_cell() {
    let header = format!("player_1,player_2,{MOVES}");
    for (padded, plain) in [
        (r#"Ada, "Doe, Jo", "5,1,9", "2,4""#, r#"Ada,"Doe, Jo",5 1 9,2 4"#),
        (r#" "A ""B"", C" , "Ace" Jo,5 1 9,2 4"#, r#""A ""B"", C","""Ace"" Jo",5 1 9,2 4"#),
    ] {
        assert_eq!(games(&format!("{header}{padded}")), games(&format!("{header}{plain}")));
    }
}

#[test]
fn each_of_two_joined_files_is_read_by_its_own_header() {
    let [first, second] = ["player_1,player_2", "player_2,player_1"]
        .map(|it| format!("{it},{MOVES}Ada,Ben,5 1 9,2 4\n"));
    assert_eq!(games(&format!("{first}{second}")), [games(&first), games(&second)].concat());
}

#[test]
fn a_bad_game_is_reported_with_its_line_and_cause() {
    for (row, cause) in [
        (",,5 1,2 4", "unfinished"),
        (",,5 1 9,5 4", "Square 5 is already taken"),
        (",,5 1 9,2 4 6", "after the game is over"),
        (",,5 1 9,2", "do not take turns"),
        (",,5 1 10,2 4", "“10” is not a square"),
        (",,-5 1 9,2 4", "not a square"),
        (",,01/05/2009,2 4", "turned into a date"),
        (",,5,1,9,2,4", "more cells than the header"),
        ("single,O,5 1 9,2 4", "says “O”, but the moves give X"),
        ("solo,,5 1 9,2 4", "“solo” is not a mode"),
        ("Total", "no moves"),
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            let text = format!("\"Two\nlines\"\nmode,result,{MOVES}\n,,5 1 9,2 4\n{row}\n");
            let sheet = read(text.replace('\n', ending).as_bytes()).unwrap();
            let problem = english(&sheet.problems[0]);
            assert!(problem.starts_with("Line 6: ") && problem.contains(cause), "{problem}");
            assert_eq!(sheet.games.len(), 1);
        }
    }
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_its_cause() {
    let rows = |count| MOVES.to_owned() + &"5 1 9,2 4\n".repeat(count);
    assert_eq!(games(&rows(20_000)).len(), 20_000);
    assert_eq!(games(&format!("{MOVES}5 1 9,2 4{}", ",".repeat(16_382))).len(), 1);
    for (text, cause) in [
        ("5 1 9,2 4", CsvError::NoHeader),
        ("id,player_1_moves", CsvError::MissingColumn("player_2_moves")),
        (&format!("Player 1 moves,{MOVES}"), CsvError::RepeatedColumn("player_1_moves")),
        (&format!("{MOVES}5 1 9,2 4,\"oops\n5 1 9,2 4\n"), CsvError::OpenQuote(2)),
        (&format!("{MOVES}5 1 9,2 4,\"oops\n5 1 9,2 4,\"again\n"), CsvError::OpenQuote(2)),
        (&",".repeat(16_384), CsvError::TooManyColumns(1)),
        (&(rows(1) + &",".repeat(16_384)), CsvError::TooManyColumns(3)),
        (&rows(20_001), CsvError::TooManyGames),
        ("", FileError::Empty.into()),
    ] {
        assert_eq!(read(text.as_bytes()), Err(cause));
    }
}

#[cfg(not(target_arch = "wasm32"))]
proptest::proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_name_id_and_time_round_trip(name in "\\PC{1,30}", id in "[ -~]{0,9}x", time in -2_208_988_800..253_402_300_800_i64) {
        let names = [NameRule { min: 1, max: 100 }.parse(&name).ok(), None];
        let entries = [Entry { names, id: id.trim().to_owned(), played_at: PlayedAt::Time(time), ..games(SAMPLE).remove(0) }];
        proptest::prop_assert_eq!(games(&write(&entries)), entries);
    }

    #[test]
    fn any_date_leaves_the_game_readable(date in "([0-9]{1,20}|[-+:/. TZé]|PM|Mar){0,12}") {
        let text = format!("played_at,{MOVES}{date:.60},5 1 9,2 4");
        proptest::prop_assert_eq!(games(&text).len(), 1);
    }
}

#[test]
fn the_id_and_the_mode_may_be_titled_as_the_games() {
    let titled = |header| games(&format!("{header},{MOVES}a1,single,5 1 9,2 4"));
    assert_eq!(titled("Game ID,Game mode"), titled("id,mode"));
    assert_eq!(titled("id,mode")[0].id, "a1");
}
