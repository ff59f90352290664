use parlour::model::Seat;
use parlour::model::games::billiards::flow::Visit;
use parlour::model::games::billiards::player::Level;
use parlour::model::games::billiards::rules::Stage;
use parlour::model::saved::{ReadError, Resumable};

use crate::portable::test;

const SAMPLE: &str = include_str!("../../../samples/billiards-session-v1.json");

#[test]
fn the_first_version_still_opens() {
    let visit = Visit::resume(SAMPLE).unwrap();
    let series = visit.series().unwrap();
    assert_eq!(series.terms().name(Seat::First).as_str(), "Zoë");
    assert_eq!(series.terms().computer(Seat::Second), Some(Level::Medium));
    assert_eq!(series.game().position().stage, Stage::MayPushOut);
    assert_eq!(series.last_shot().unwrap().before.stage, Stage::Break);
    assert_eq!(series.scores()[Seat::First].shots, 1);
}

#[test]
fn what_the_rules_could_not_have_written_is_refused() {
    for (from, to) in [
        ("nine-ball", "eight-ball"),
        ("may push out", "dancing"),
        ("Zoë", ""),
        ("\"race\":3", "\"race\":0"),
        ("\"fouls\":[0,0]", "\"fouls\":[0,9]"),
        ("\"safety\":false", "\"safety\":true"),
        ("\"balls\":\"0-", "\"balls\":\"16-"),
    ] {
        assert_eq!(Visit::resume(&SAMPLE.replace(from, to)), Err(ReadError::Damaged), "{to}");
    }
    let newer = SAMPLE.replace("\"version\":1", "\"version\":5");
    assert_eq!(Visit::resume(&newer), Err(ReadError::Newer));
}
