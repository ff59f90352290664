use parlour::model::Seat;
use parlour::model::games::billiards::physics::{Ball, DVec2, ShotError, TableSize};
use parlour::model::games::billiards::rules::{
    Group, Ledger, Position, Rack, Refusal, Ruleset, Stage, foot_spot,
};

use super::{CUE, EIGHT_BALL, NINE_BALL, parked, position};
use crate::billiards::rules::on;
use crate::billiards::{DIAMETER, ball};
use crate::portable::test;

/// Racks on both tables, each checked to be tight, as places from the foot spot in front-to-back order.
fn racks(options: Ruleset) -> impl Iterator<Item = Vec<(Ball, DVec2)>> {
    let tables = [TableSize::SevenFoot, TableSize::NineFoot].into_iter().cycle();
    (0..60).zip(tables).map(move |(seed, table)| {
        let game = Rack::new(on(table, options), Seat::Second, seed);
        let Position { layout, shooter, stage, .. } = game.position();
        assert_eq!((*shooter, *stage), (Seat::Second, Stage::Break));
        for (ball, place) in layout.iter().skip(1) {
            assert_eq!(game.table().obstacle(layout, ball, place), None);
            let touching =
                layout.iter().filter(|(_, other)| other.distance(place) < DIAMETER + 2e-4);
            assert!(touching.count() > 2);
        }
        let spot = foot_spot(game.table());
        let mut rack: Vec<_> = layout.iter().skip(1).map(|(ball, at)| (ball, at - spot)).collect();
        let order = |(_, place): &(Ball, DVec2)| place.y * 10.0 + place.x;
        rack.sort_by(|one, other| order(one).total_cmp(&order(other)));
        rack
    })
}

#[test]
fn eight_ball_has_the_eight_in_the_centre_and_both_groups_in_the_corners() {
    for rack in racks(EIGHT_BALL) {
        assert_eq!((rack.len(), rack[4].0), (15, Ball::EIGHT));
        assert!(rack[0].1.length() < 1e-4);
        assert_ne!(Group::of(rack[10].0), Group::of(rack[14].0));
    }
}

#[test]
fn nine_ball_has_the_one_in_front_and_the_nine_on_the_spot() {
    for rack in racks(NINE_BALL) {
        assert_eq!((rack.len(), rack[0].0, rack[4].0), (9, ball(1), Ball::NINE));
        assert!(rack[4].1.length() < 1e-4 && rack[8].1.x.abs() < 1e-4);
    }
}

#[test]
fn the_other_balls_are_shuffled() {
    let fronts: std::collections::BTreeSet<_> = racks(EIGHT_BALL).map(|rack| rack[0].0).collect();
    assert!(fronts.len() > 10);
}

#[test]
fn a_position_that_cannot_arise_is_not_resumed() {
    let sound = position(&[CUE, parked(9)]);
    let overlap = ShotError::Overlap(Ball::NINE, Ball::CUE);
    let cases = [
        (position(&[CUE, parked(1)]), Refusal::Impossible),
        (position(&[parked(9)]), Refusal::Impossible),
        (position(&[CUE, parked(9), parked(10)]), Refusal::Impossible),
        (Position { fouls: [255, 0], ..sound.clone() }, Refusal::Impossible),
        (Position { solids: Some(Seat::First), ..sound }, Refusal::Impossible),
        (position(&[CUE, (9, 0.0, 0.0)]), Refusal::OffTheCloth),
        (position(&[CUE, (9, 0.31, 0.3)]), overlap.into()),
    ];
    for (position, reason) in cases {
        assert_eq!(Rack::resume(NINE_BALL, position, Ledger::default()), Err(reason));
    }
}
