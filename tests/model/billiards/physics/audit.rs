//! What must be true of every shot, checked by sampling it and not by the engine's own solver.

use parlour::model::games::billiards::physics::{
    Ball, BallState, DVec2, GRAVITY, Hole, Pocket, RADIUS, Shot, Table,
};

/// In metres. A ball that is let go on top of another sinks a tenth of a micrometre into it.
const OVERLAP_IN_MOTION: f64 = 2e-7;
const OVERLAP_AT_REST: f64 = 1e-9;
/// In joules for each kilogram: rounding alone.
const ENERGY_GAIN: f64 = 1e-11;
/// No ball moves further than this between samples, so none can pass through anything unseen.
const STRIDE: f64 = RADIUS / 2.0;

type Balls = Vec<(Ball, BallState)>;

pub fn audit(table: &Table, shot: &Shot) -> Result<(), String> {
    let at = |time| -> Balls {
        shot.start().filter_map(|(ball, _)| Some((ball, shot.state(ball, time)?))).collect()
    };
    let total_energy =
        |balls: &Balls| balls.iter().map(|(_, state)| energy(table, state)).sum::<f64>();
    if !shot.events().is_sorted_by(|one, next| one.time <= next.time) {
        return Err("the events are out of order".into());
    }

    let mut times = shot.events().iter().map(|event| event.time).peekable();
    let (mut time, mut balls) = (0.0, shot.start().collect::<Balls>());
    // Reading a state scans the events, so only so many of them are sampled too.
    let mut samples_left = 1000;
    while time < shot.duration() {
        let before = total_energy(&balls);
        // At worst, one ball has all of the energy as speed.
        let stride = time + STRIDE / (2.0 * before).sqrt().max(0.01);
        while times.next_if(|&event| event <= time).is_some() {}
        samples_left -= 1;
        time = times.peek().filter(|_| samples_left > 0).map_or(stride, |&next| next.min(stride));
        balls = at(time);
        let gain = total_energy(&balls) - before;
        if gain.is_nan() || gain > ENERGY_GAIN {
            return Err(format!("{gain} J/kg was gained by {time} s"));
        }
        check_room(table, &balls, OVERLAP_IN_MOTION).map_err(|why| format!("{why} at {time} s"))?;
    }

    let rest = at(shot.duration());
    check_room(table, &rest, OVERLAP_AT_REST).map_err(|why| format!("{why} at rest"))?;
    for (ball, state) in &rest {
        let place = state.position.truncate();
        if *state != (BallState { position: place.extend(table.radius()), ..BallState::default() })
            || !is_on_slate(table, place)
        {
            return Err(format!("the {ball:?} ended as {state:?}"));
        }
    }
    let gone = shot.pocketed().count() + shot.off_table().count();
    (rest.len() + gone == shot.start().count()).then_some(()).ok_or("a ball is lost".into())
}

fn energy(table: &Table, BallState { position, velocity, spin }: &BallState) -> f64 {
    let radius = table.radius();
    0.5 * velocity.length_squared()
        + 0.2 * (spin * radius).length_squared()
        + GRAVITY * (position.z - radius)
}

fn check_room(table: &Table, balls: &Balls, tolerance: f64) -> Result<(), String> {
    for (index, (ball, BallState { position, .. })) in balls.iter().enumerate() {
        if position.z < table.radius() - tolerance {
            return Err(format!("the {ball:?} is in the slate"));
        }
        for (other, state) in &balls[..index] {
            let depth = 2.0 * table.radius() - position.distance(state.position);
            if depth > tolerance {
                return Err(format!("the {ball:?} is {depth} m into the {other:?}"));
            }
        }
        let place = position.truncate();
        if place.min(table.size() - place).min_element() >= table.radius() {
            continue;
        }
        for [start, end] in table.cushions().map(|cushion| cushion.ends()) {
            let share = (place - start).dot(end - start) / start.distance_squared(end);
            let nose = start.lerp(end, share.clamp(0.0, 1.0)).extend(table.nose_height());
            let depth = table.radius()
                - nose.distance(position.with_z(position.z.max(table.nose_height())));
            if depth > tolerance {
                return Err(format!("the {ball:?} is {depth} m into a cushion"));
            }
        }
    }
    Ok(())
}

fn is_on_slate(table: &Table, place: DVec2) -> bool {
    let holes = Pocket::ALL.map(|pocket| table.hole(pocket));
    let past_edge = |Hole { centre, radius }: &Hole| centre.distance(place) - radius;
    let is_on_bed = place.min(table.size() - place).min_element() > 0.0;
    holes.iter().all(|hole| past_edge(hole) > -OVERLAP_AT_REST)
        && (is_on_bed || holes.iter().any(|hole| past_edge(hole) < table.radius()))
}
