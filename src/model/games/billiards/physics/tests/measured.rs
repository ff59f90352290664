//! Published measurements, repeated in the engine. `docs/physics.md` credits each.

use super::super::motion::rolling_spin;
use super::super::{
    Ball, BallState, DVec2, DVec3, Equipment, Event, EventKind, Shot, Stroke, Style, Table,
    TableSize,
};

/// How far the sights are behind a cushion's nose.
const SIGHTS: f64 = 0.0937;

#[derive(Debug)]
pub struct Reading {
    pub what: String,
    pub found: f64,
    pub measured: f64,
    /// How far off it may be.
    pub limit: f64,
}

pub type Experiment = fn(&Table) -> Vec<Reading>;

fn reading(what: String, found: f64, measured: f64, limit: f64) -> Reading {
    Reading { what, found, measured, limit }
}

fn heading(degrees: f64) -> DVec2 {
    DVec2::from_angle(degrees.to_radians())
}

/// `roll` is 1 for a rolling ball and 0 for a stunned one. `side` is of its speed, anticlockwise.
fn moving(table: &Table, place: DVec2, velocity: DVec2, roll: f64, side: f64) -> BallState {
    let (radius, velocity) = (table.radius(), velocity.extend(0.0));
    let spin = rolling_spin(velocity, radius) * roll + DVec3::Z * side * velocity.length() / radius;
    BallState { position: place.extend(radius), velocity, spin }
}

fn state(event: &Event) -> BallState {
    event.after().next().unwrap().1
}

fn rebounds(shot: &Shot) -> impl Iterator<Item = BallState> {
    shot.events().iter().filter(|event| matches!(event.kind, EventKind::Cushion(_))).map(state)
}

fn once_rolling(shot: &Shot, ball: Ball) -> DVec2 {
    let is_rolling = |event: &&Event| event.ball == ball && event.kind == EventKind::Rolls;
    let mut later = shot.events().iter().skip_while(|event| event.kind == EventKind::Rolls);
    state(later.find(is_rolling).unwrap()).velocity.truncate()
}

/// Meets the head rail of an endless table at once, `degrees` from square, and goes on to the right.
fn kick(table: &Table, speed: f64, degrees: f64, roll: f64, side: f64) -> Shot {
    let vast = table.altered(DVec2::splat(100.0), table.materials()).unwrap();
    let place = DVec2::new(10.0, table.radius() + 1e-6);
    vast.simulate([(Ball::CUE, moving(table, place, heading(degrees - 90.0) * speed, roll, side))])
        .unwrap()
}

fn at_once(shot: &Shot) -> DVec2 {
    rebounds(shot).next().unwrap().velocity.truncate()
}

/// The cue ball runs along `x`, and meets the 8 at once with their centres `degrees` from that.
fn cut(table: &Table, speed: f64, degrees: f64, roll: f64) -> Shot {
    let vast = table.altered(DVec2::splat(100.0), table.materials()).unwrap();
    let (place, radius) = (DVec2::splat(50.0), table.radius());
    let object = BallState::lying(place + heading(degrees) * (2.0 * radius + 1e-6), radius);
    vast.simulate([
        (Ball::CUE, moving(table, place, DVec2::X * speed, roll, 0.0)),
        (Ball::EIGHT, object),
    ])
    .unwrap()
}

pub fn snooker_rebound(table: &Table) -> Vec<Reading> {
    let at = |speed: f64| {
        let measured = -0.0877 * speed * speed + 1.131 * speed - 0.0953;
        let found = at_once(&kick(table, speed, 0.0, 1.0, 0.0)).y;
        reading(format!("rebound at {speed} m/s"), found, measured, 0.04 * measured)
    };
    [0.5, 0.75, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5].map(at).into()
}

/// `widening` is the share of the throw that is added to the measured angle.
fn snooker_cuts(table: &Table, widening: f64) -> Vec<Reading> {
    let rows =
        [[1.539, 33.83, 0.816, 0.836], [1.032, 26.36, 0.52, 0.629], [1.731, 46.5, 1.275, 0.787]];
    let of_row = |[speed, degrees, cue, object]: [f64; 4]| {
        let path = once_rolling(&cut(table, speed, degrees, 1.0), Ball::EIGHT).to_angle();
        let shot = cut(table, speed, degrees + widening * (degrees - path.to_degrees()), 1.0);
        [(Ball::CUE, cue), (Ball::EIGHT, object)].map(|(ball, measured)| {
            let found = once_rolling(&shot, ball).length();
            reading(format!("{ball:?} after a {degrees}° cut"), found, measured, 0.1 * measured)
        })
    };
    rows.into_iter().flat_map(of_row).collect()
}

/// With the measured angle taken for that of the line of centres.
pub fn snooker_cuts_by_centres(table: &Table) -> Vec<Reading> {
    snooker_cuts(table, 0.0)
}

fn throw(table: &Table, speed: f64, degrees: f64, measured: f64, limit: f64) -> Reading {
    let path = once_rolling(&cut(table, speed, degrees, 0.0), Ball::EIGHT).to_angle();
    reading(
        format!("throw at {degrees}°, {speed} m/s"),
        degrees - path.to_degrees(),
        measured,
        limit,
    )
}

pub fn stun_throw(table: &Table) -> Vec<Reading> {
    let rows = [(0.447, 4.5), (1.341, 4.1), (3.129, 3.45)];
    rows.map(|(speed, measured)| throw(table, speed, 30.0, measured, 0.75)).into()
}

/// Colenso's are larger than the others, and at low speed more than a ball that grips can throw.
pub fn other_throw(table: &Table) -> Vec<Reading> {
    let rows = [
        (1.11, 30.0, 4.8),
        (2.22, 30.0, 3.5),
        (3.33, 30.0, 3.0),
        (1.11, 45.0, 5.6),
        (2.22, 45.0, 3.0),
        (3.33, 45.0, 2.3),
    ];
    let degrees = |inches_in_a_yard: f64| (inches_in_a_yard / 36.0).atan().to_degrees();
    rows.map(|(speed, cut, inches)| throw(table, speed, cut, degrees(inches), 6.0)).into()
}

/// Near 2 m/s the measured range is 0.784 to 0.867, and near 5 it is 0.649 to 0.685.
pub fn deadening(table: &Table) -> Vec<Reading> {
    let slow = [(2.0, 0.0, 0.0), (2.3, 26.0, -0.5)].map(|row| (row, 0.784, 0.867));
    let fast = [(5.0, 0.0, 0.0), (4.3, 26.0, 0.5), (5.2, 26.0, 0.0), (5.2, 26.0, -0.5)];
    let of_row = |((approach, degrees, side), least, most): ((f64, f64, f64), f64, f64)| {
        let shot = kick(table, approach / heading(degrees).x, degrees, 0.0, -side);
        let (what, found) =
            (format!("restitution at {approach} m/s, side {side}"), at_once(&shot).y / approach);
        reading(what, found, least.midpoint(most), 0.5 * (most - least) + 0.05)
    };
    slow.into_iter().chain(fast.map(|row| (row, 0.649, 0.685))).map(of_row).collect()
}

/// A slow rolling ball's angle from the rail, at once and after it has curved.
pub fn slow_angles(table: &Table) -> Vec<Reading> {
    let rows = [
        [10.0, 5.0, 3.5],
        [20.0, 10.5, 8.4],
        [30.0, 23.0, 16.9],
        [40.0, 37.0, 25.2],
        [50.0, 46.0, 35.7],
        [60.0, 56.0, 48.7],
        [70.0, 70.0, 64.1],
        [80.0, 79.95, 75.5],
    ];
    let of_row = |[degrees, first, last]: [f64; 3]| {
        let shot = kick(table, 1.0, 90.0 - degrees, 1.0, 0.0);
        [("at once", at_once(&shot), first), ("rolling", once_rolling(&shot, Ball::CUE), last)].map(
            |(when, path, measured)| {
                reading(
                    format!("from {degrees}°, {when}"),
                    path.to_angle().to_degrees(),
                    measured,
                    14.0,
                )
            },
        )
    };
    rows.into_iter().flat_map(of_row).collect()
}

/// For each far diamond, the near one from which a fast sliding bank finds the corner.
pub fn banks(table: &Table) -> Vec<Reading> {
    let rows = [
        [0.5, 1.27, 1.6],
        [1.0, 2.72, 3.31],
        [1.5, 3.89, 4.94],
        [2.0, 5.07, 6.22],
        [2.5, 6.38, 7.55],
        [3.0, 7.54, 8.59],
    ];
    let (DVec2 { x: width, y: length }, radius) = (table.size(), table.radius());
    let of_row = |speed: f64, [far, least, most]: [f64; 3]| {
        let is_short = |near: f64| {
            let through = DVec2::new(width + SIGHTS, far * length / 8.0);
            let aim = (through - DVec2::new(-SIGHTS, near * length / 8.0)).normalize();
            let place = through - aim * (SIGHTS + radius + 0.1) / aim.x;
            let shot =
                table.simulate([(Ball::CUE, moving(table, place, aim * speed, 0.0, 0.0))]).unwrap();
            let BallState { position, velocity, .. } = rebounds(&shot).next().unwrap();
            let later =
                shot.state(Ball::CUE, 0.1 / velocity.length() + 0.5 * width / -velocity.x).unwrap();
            let towards_pocket = (DVec3::splat(radius) - later.position).truncate();
            position.x > later.position.x
                && later.velocity.truncate().perp_dot(towards_pocket) > 0.0
        };
        let (mut short, mut long) = (far, 4.0 * far);
        for _ in 0..14 {
            let near = short.midpoint(long);
            *(if is_short(near) { &mut short } else { &mut long }) = near;
        }
        reading(
            format!("bank through {far} at {speed} m/s"),
            short,
            least.midpoint(most),
            0.5 * (most - least) + 0.25,
        )
    };
    [3.0, 4.0].into_iter().flat_map(|speed| rows.map(|row| of_row(speed, row))).collect()
}

pub fn squirt(table: &Table) -> Vec<Reading> {
    let stroke = Stroke { side: 0.51 * 0.0254 / table.radius(), ..Stroke::level(0.0, 1.0) };
    let path = stroke.strike(DVec2::ZERO, &table.spec).velocity.truncate();
    vec![reading("squirt".into(), path.to_angle().to_degrees(), 2.15, 0.35)]
}

/// Where the third rail is met, in diamonds from the far end.
pub fn corner_five(table: &Table) -> Vec<Reading> {
    let DVec2 { x: width, y: length } = table.size();
    let of_row = |(speed, side): (f64, f64)| {
        let corner = DVec2::splat(-SIGHTS);
        let aim = (DVec2::new(width + SIGHTS, length * 5.0 / 8.0) - corner).normalize();
        let ball = moving(table, corner + aim * 0.4, aim * speed, 1.0, side);
        let third = rebounds(&table.simulate([(Ball::CUE, ball)]).unwrap()).nth(2);
        let found = third.map_or(8.0, |ball| 8.0 - 8.0 * ball.position.y / length);
        reading(format!("third rail at {speed} m/s, side {side}"), found, 2.0, 0.5)
    };
    [(1.8, 0.5), (1.8, 0.8), (2.5, 0.5), (2.5, 0.8)].map(of_row).into()
}

pub const POOL: Equipment = Style::Pool(TableSize::NineFoot).equipment();

fn check(equipment: Equipment, experiment: Experiment) {
    for reading in experiment(&Table::new(equipment)) {
        assert!((reading.found - reading.measured).abs() <= reading.limit, "{reading:?}");
    }
}

#[test]
fn a_rolling_snooker_ball_rebounds_within_four_per_cent() {
    check(Style::Snooker.equipment(), snooker_rebound);
}

#[test]
fn both_snooker_balls_leave_a_cut_within_ten_per_cent() {
    check(Style::Snooker.equipment(), snooker_cuts_by_centres);
}

#[test]
fn with_the_angle_taken_for_the_object_balls_path_only_one_of_those_speeds_is_further_off() {
    let readings = snooker_cuts(&Table::new(Style::Snooker.equipment()), 1.0);
    let errors: Vec<_> = readings.iter().map(|it| (it.found / it.measured - 1.0).abs()).collect();
    assert!(errors[0] < 0.14 && errors[1..].iter().all(|&error| error < 0.1), "{errors:?}");
}

#[test]
fn stun_throw_is_within_three_quarters_of_a_degree() {
    check(POOL, stun_throw);
}

#[test]
fn a_pool_cushion_is_deader_to_a_fast_ball() {
    check(POOL, deadening);
}

#[test]
fn fast_banks_are_within_a_quarter_of_a_diamond_of_real_tables() {
    check(POOL, banks);
}

#[test]
fn squirt_is_within_the_range_of_real_cues() {
    check(POOL, squirt);
}

#[test]
fn the_corner_five_track_meets_the_third_rail_near_its_second_diamond() {
    check(POOL, corner_five);
}
