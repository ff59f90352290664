use parlour::model::games::billiards::flow::{Link, LinkError, Move};
use parlour::model::games::billiards::physics::{Pocket, ShotError};

use super::racked;
use crate::billiards::rules::EIGHT_BALL;
use crate::billiards::{ball, layout};
use crate::portable::test;

fn sample() -> &'static str {
    include_str!("../../../samples/billiards-link-v1.txt").trim()
}

#[test]
fn a_link_replays_a_break_to_the_bit() {
    let mut series = racked(EIGHT_BALL);
    series.apply(Move::Strike).unwrap();
    let query = series.link().unwrap().to_query() + "&utm_source=chat";
    let replayed = Link::from_query(&query).unwrap().play().unwrap();
    assert_eq!(replayed, *series.last_shot().unwrap().shot);
}

#[test]
fn the_first_version_still_opens() {
    let shot = Link::from_query(sample()).unwrap().play().unwrap();
    assert!(shot.pocketed().eq([(ball(1), Pocket::HeadLeft)]));
}

#[test]
fn no_cut_or_changed_link_plays() {
    for at in 0..sample().len() {
        let (start, rest) = sample().split_at(at);
        let other = if rest.starts_with('0') { "1" } else { "0" };
        assert!(Link::from_query(start).is_err(), "cut at {at}");
        assert!(Link::from_query(&[start, other, &rest[1..]].concat()).is_err(), "changed at {at}");
    }
}

#[test]
fn each_kind_of_damage_is_named() {
    let spoilt = |from, to| Link::from_query(&sample().replace(from, to));
    assert_eq!(spoilt("v=1", "v=4"), Err(LinkError::Newer));
    assert_eq!(spoilt("table=7", "table=8"), Err(LinkError::Garbled("table")));
    assert_eq!(spoilt("table=7", "table=9"), Err(LinkError::Altered));
    assert_eq!(spoilt("stroke", "strike"), Err(LinkError::Missing("stroke")));
    let empty = Link { layout: layout(&[]), ..Link::from_query(sample()).unwrap() };
    assert_eq!(empty.play(), Err(ShotError::NoCueBall.into()));
}
