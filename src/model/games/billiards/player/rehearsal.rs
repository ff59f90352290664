//! Trying shots on a copy of the game, and counting them.

use std::future::pending;

use super::ideas::{Idea, ShotKind};
use super::level::{Computer, GLANCE};
use super::odds::Odds;
use super::placing;
use super::plan::Plan;
use super::search::Search;
use super::sight::PotLine;
use super::worth::{has_wasted_practice, with_points, worth};
use crate::model::games::billiards::physics::{
    Ball, DVec2, EventKind, Layout, Pocket, Shot, Stroke,
};
use crate::model::games::billiards::rules::{Call, Calling, Rack, Stage};
use crate::model::work::{Alone, at_once};

#[derive(Clone, Debug)]
pub(super) struct Rehearsal {
    game: Rack,
    computer: Computer,
    pub shots: usize,
}

impl Rehearsal {
    pub fn new(game: &Rack, computer: Computer) -> Self {
        Self { game: game.for_trials(), computer, shots: 0 }
    }

    /// What `plan` is worth to the shooter, if it is struck exactly so. Nothing, if it is refused.
    pub fn judge(&mut self, plan: Plan) -> f64 {
        let shooter = self.game.position().shooter;
        let Some(after) = self.play(plan) else { return 0.0 };
        let gain = after.ledger().lead(shooter) - self.game.ledger().lead(shooter);
        with_points(&after, self.worth(&after), gain)
    }

    /// How much more it is worth than that, by a short search for whoever pots next.
    pub fn look_further(&mut self, plan: Plan) -> f64 {
        let Some(after) = self.play(plan).filter(is_plain) else { return 0.0 };
        let mut next = Search::new(&after, self.computer, 0);
        at_once(next.run(&[ShotKind::Pots], &GLANCE, &Alone, pending()));
        self.shots += next.shots;
        let Some(best) = next.best else { return 0.0 };
        let found = best.worth().max(Odds::of(&after).no_pot);
        let is_ours = after.position().shooter == self.game.position().shooter;
        (if is_ours { found } else { 1.0 - found }) - self.worth(&after)
    }

    fn worth(&self, after: &Rack) -> f64 {
        worth(after, self.game.player(), self.computer.skill(&self.game).foresight)
    }

    /// Corrects the aim of a pot, or calls what any other shot turns out to pocket or to hit.
    pub fn refine(&mut self, Idea { mut plan, line }: Idea) -> Plan {
        if let Some(line) = line {
            plan.stroke = true_aim(&self.game, plan.from, plan.stroke, &line);
        } else if self.game.needs_call() && plan.call != Call::PushOut {
            let targets: Vec<_> = self.game.targets().collect();
            let is_nomination = self.game.calling() == Calling::Ball;
            let pot = self.play(plan).and_then(|after| {
                let shot = &after.last_outcome()?.shot;
                let first = shot.cue_ball_hits().next().filter(|_| is_nomination);
                let first = first.map(|(_, ball)| (ball, Pocket::HeadLeft));
                first.into_iter().chain(shot.pocketed()).find(|(ball, _)| targets.contains(ball))
            });
            plan.call = pot.map_or(plan.call, |(ball, pocket)| Call::Pot(ball, pocket));
        }
        plan
    }

    fn play(&mut self, plan: Plan) -> Option<Rack> {
        self.shots += 1;
        plan.play(&self.game)
    }
}

/// Whether one of two sides has simply to shoot from where the cue ball lies.
fn is_plain(game: &Rack) -> bool {
    game.position().stage == Stage::Play
        && game.choices().is_empty()
        && placing::in_hand(game).is_none()
        && !game.ruleset().kind.is_free_for_all()
        && !has_wasted_practice(game)
}

/// `stroke`, turned to allow for squirt, swerve and throw. They are tried with just the two balls.
pub(super) fn true_aim(game: &Rack, from: DVec2, mut stroke: Stroke, line: &PotLine) -> Stroke {
    let (table, mut layout) = (game.table(), game.position().layout.clone());
    layout[Ball::CUE] = Some(from);
    let pair: Layout = [(Ball::CUE, from), (line.ball, line.start)].into_iter().collect();
    // With side spin, the first try only shows how the cue ball strays.
    for _ in 0..if stroke.side == 0.0 { 1 } else { 2 } {
        let shot = table.strike(&pair, table.clearing(&layout, stroke)).ok();
        stroke.direction += shot.and_then(|shot| turn_needed(&shot, from, line)).unwrap_or(0.0);
    }
    stroke
}

/// From where the cue ball went to where it should have.
fn turn_needed(shot: &Shot, from: DVec2, line: &PotLine) -> Option<f64> {
    let heading = undo_throw(shot, line).map_or(line.heading, |undo| undo.rotate(line.heading));
    let wanted = line.start - heading * line.diameter - from;
    let went = match shot.cue_ball_hits().next() {
        Some((time, _)) if time > 0.0 => shot.state(Ball::CUE, time)?.position.truncate() - from,
        _ => shot.state(Ball::CUE, 0.0)?.velocity.truncate(),
    };
    Some(libm::atan2(went.perp_dot(wanted), went.dot(wanted)))
}

/// The rotation from the way that the object ball set off to the line of centres.
fn undo_throw(shot: &Shot, line: &PotLine) -> Option<DVec2> {
    let hit = shot.events().iter().find(|event| matches!(event.kind, EventKind::Collision(_)))?;
    let (cue, object) = (hit.state(), hit.state_of(line.ball)?);
    let centres = (object.position - cue.position).truncate().try_normalize()?;
    let departure = object.velocity.truncate().try_normalize()?;
    Some(DVec2::new(departure.dot(centres), departure.perp_dot(centres)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seat;
    use crate::model::games::billiards::physics::{Equipment, TableSize};
    use crate::model::games::billiards::player::Level;
    use crate::model::games::billiards::rules::{Kind, Ledger, Position, Ruleset};

    #[test]
    fn a_trial_that_wedges_balls_in_the_jaws_is_cut_short() {
        let from = DVec2::new(0.939_388, 1.747_476);
        let balls = [from, DVec2::new(0.939_388, 1.967_476), DVec2::new(0.881_029, 1.890_140)];
        let layout: Layout = Ball::all().zip(balls).collect();
        let options = Ruleset {
            is_practice: true,
            equipment: Equipment::Unfitted(TableSize::SevenFoot),
            ..Ruleset::new(Kind::EightBall)
        };
        let racked = Rack::new(options, Seat::First, 0).position().clone();
        let game = Rack::resume(options, Position { layout, ..racked }, Ledger::default()).unwrap();
        let plan = Plan::new(&game, from, Stroke::level(1.790_453, 0.7));
        let events = plan.play(&game).unwrap().last_outcome().unwrap().shot.events().len();
        assert!(events > 2 * Rack::MOST_EVENTS_IN_A_TRIAL, "{events}");

        assert!(Rehearsal::new(&game, Level::Expert.into()).play(plan).is_none());
    }
}
