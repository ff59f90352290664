use super::series;
use parlour::model::Seat;
use parlour::model::games::arena::{Action, Arena};
use parlour::model::saved::{ReadError, Resumable};

use super::{rolled, run};
use crate::portable::test;

const VERSION_1: &str = include_str!("../../samples/arena-session-v1.json");

#[test]
fn version_1_opens() {
    let mut expected = rolled();
    run(
        &mut expected,
        [Action::Deal(1), Action::Skip, Action::Deal(2), Action::Step, Action::Step],
    );
    let seen = |arena: &Arena| {
        let series = series(arena);
        (series.link(), series.fight().cloned(), series.score(Seat::First))
    };
    assert_eq!(seen(&Arena::resume(VERSION_1).unwrap()), seen(&expected));
}

#[test]
fn nothing_is_stored_at_the_welcome() {
    assert_eq!(Arena::default().save(), None);
}

#[test]
fn a_later_version_is_told_from_damage() {
    assert_eq!(Arena::resume(r#"{"version":99}"#), Err(ReadError::Newer));
}

#[test]
fn states_that_play_cannot_reach_are_refused() {
    for (from, to) in [
        ("Bo", "ADA"),
        ("Ada", ""),
        (r#""abilities1": ""#, r#""abilities1": "9"#),
        (r#""seed": "2""#, r#""seed": "two""#),
        (r#""turns": 2"#, r#""turns": 4000000000"#),
        (VERSION_1, ""),
    ] {
        assert_eq!(Arena::resume(&VERSION_1.replace(from, to)), Err(ReadError::Damaged), "{to}");
    }
}
