//! Straight pool (14.1): a point for each called ball, with the rack made again around the last.

use crate::model::games::billiards::physics::{Ball, DVec2, EventKind, Layout, Table};
use crate::model::games::billiards::rules::book::{Calling, Rules, State};
use crate::model::games::billiards::rules::racking::{Shape, racked, shuffled};
use crate::model::games::billiards::rules::referee::Referee;
use crate::model::games::billiards::rules::spotting::{give_in_hand, spot, spot_on_any};
use crate::model::games::billiards::rules::{
    Area, Foul, Next, Offer, Penalty, Play, Position, Ruleset, Stage, Verdict, centre_spot, facts,
    head_spot, head_string,
};
use crate::model::{Dice, SeededDice};

const FOUL: u8 = 1;
const BREAKING_FOUL: u8 = 2;
const THIRD_FOUL: u8 = FOUL + 15;
/// A ball within this many radii of a racked one's place overlaps the triangle's outline.
const OUTLINE: f64 = 2.3;

pub struct StraightPool;

impl Rules for StraightPool {
    fn rack(&self, table: &Table, dice: &mut dyn Dice) -> Layout {
        Shape::triangle(table).filled(shuffled(Ball::all().skip(1), dice), table, dice)
    }

    fn calling(&self, _: Ruleset, _: &State) -> Calling {
        Calling::PotOrSafety
    }

    fn judge(&self, referee: &Referee) -> (Verdict, State) {
        let (mut after, shooter) = (referee.as_it_lies(), referee.before.position.shooter);
        let (foul, has_call) = (foul(referee), referee.scored().next().is_some());
        let points =
            if has_call && foul.is_none() { referee.shot.potted().map(|_| 1).sum() } else { 0 };
        after.ledger.count(shooter, points);
        if points == 0 {
            referee.lost().for_each(|ball| spot(&mut after.position.layout, ball, referee.table));
            after.pass_turn();
        }
        if let Some(foul) = foul {
            return (Verdict::Illegal(foul, penalise(referee, foul, &mut after)), after);
        }
        after.position.fouls[shooter] = 0;
        if points == 0 {
            return (referee.turn_passes(), after);
        }
        if after.ledger.points[shooter] >= referee.ruleset.target.into() {
            after.position.stage = Stage::Won(shooter);
        } else if after.position.layout.object_balls().count() <= 1 {
            rack_again(referee, &mut after);
        }
        (Verdict::Legal(Play::Scored(points), Next::Same), after)
    }

    fn allows(&self, State { position, ledger }: &State) -> bool {
        matches!(position.stage, Stage::Break | Stage::Play | Stage::Won(_))
            && (position.winner().is_some() || position.layout.object_balls().count() > 1)
            && position.fouls.iter().all(|&fouls| fouls <= 2)
            && ledger.offer.is_none_or(|offer| offer == Offer::BadOpening)
    }
}

fn foul(referee: &Referee) -> Option<Foul> {
    let shot = referee.shot;
    let cue_ball_reached_rail = facts::first_contact(shot).is_some_and(|(time, _)| {
        let mut later = shot.events().iter().filter(|it| it.ball == Ball::CUE && it.time >= time);
        later.any(|event| matches!(event.kind, EventKind::Cushion(_)) || event.removes_ball())
    });
    let has_opened = referee.scored().next().is_some()
        || (cue_ball_reached_rail && facts::object_balls_to_rails(shot) >= 2);
    if referee.is_break() && !has_opened {
        return Some(Foul::BadOpening);
    }
    referee.foul_or(|time| (!facts::has_rail_from(shot, time)).then_some(Foul::NoRail))
}

fn penalise(referee: &Referee, foul: Foul, after: &mut State) -> Penalty {
    let Referee { ruleset, table, before, shot, .. } = *referee;
    let shooter = before.position.shooter;
    if after.position.layout.cue().is_none()
        || foul == Foul::BehindHeadString
        || stayed_behind_string(referee)
    {
        give_in_hand(after, Area::BehindHeadString, ruleset, table);
    }
    let points = if foul == Foul::BadOpening {
        after.ledger.offer = Some(Offer::BadOpening);
        BREAKING_FOUL
    } else if before.position.fouls[shooter] < 2 {
        after.position.fouls[shooter] += 1;
        FOUL
    } else {
        after.position.fouls[shooter] = 0;
        let fresh = racked(ruleset, table, shooter, shot.fingerprint()).position;
        after.position = Position { fouls: after.position.fouls, ..fresh };
        THIRD_FOUL
    };
    after.ledger.points[shooter] -= i32::from(points);
    Penalty::Deduction(points)
}

/// Whether a cue ball from hand neither left the kitchen nor hit anything.
fn stayed_behind_string(referee: &Referee) -> bool {
    let reached = facts::furthest(referee.shot, Ball::CUE, DVec2::Y, f64::INFINITY);
    referee.before.position.in_hand.is_some()
        && reached < head_string(referee.table)
        && facts::first_contact(referee.shot).is_none()
}

/// Racks fourteen behind an empty apex, or all fifteen, and moves any ball that is in the way.
fn rack_again(referee: &Referee, after: &mut State) {
    let Referee { ruleset, table, shot, .. } = *referee;
    let (shape, layout) = (Shape::triangle(table), &mut after.position.layout);
    let is_in_rack =
        |place: DVec2| shape.places(table).any(|it| it.distance(place) < OUTLINE * table.radius());
    let is_cue_in_rack = layout.cue().is_some_and(is_in_rack);
    let kept =
        layout.object_balls().next().filter(|&(_, place)| !(is_cue_in_rack && is_in_rack(place)));

    // The ball that stays out takes the apex's place in the order, and then its own again.
    let dice = &mut SeededDice::new(shot.fingerprint());
    let others =
        shuffled(Ball::all().skip(1).filter(|&ball| kept.is_none_or(|it| it.0 != ball)), dice);
    layout.extend(shape.filled(kept.map(|it| it.0).into_iter().chain(others), table, dice).iter());
    layout.extend(kept);

    let spots = [head_spot(table), centre_spot(table)];
    match kept {
        Some((ball, place)) if is_in_rack(place) => _ = spot_on_any(layout, ball, spots, table),
        Some((_, place)) if is_cue_in_rack && place.y < head_string(table) => {
            spot_on_any(layout, Ball::CUE, spots, table);
        }
        _ if is_cue_in_rack => give_in_hand(after, Area::BehindHeadString, ruleset, table),
        _ => {}
    }
}
