//! What a stroke scored or cost.

use super::on::{LEAST_PENALTY, On};
use super::sight::is_snookered_by;
use crate::model::games::billiards::physics::{Ball, EventKind};
use crate::model::games::billiards::rules::book::State;
use crate::model::games::billiards::rules::referee::Referee;
use crate::model::games::billiards::rules::{Call, Foul, facts};

/// One stroke, and what it had to hit.
pub(super) struct Attempt<'a> {
    pub referee: &'a Referee<'a>,
    pub on: On,
    nominated: Option<Ball>,
    /// The nominated ball, if it stands in for the ball on.
    free_ball: Option<Ball>,
    touching: Vec<Ball>,
}

impl<'a> Attempt<'a> {
    pub fn new(referee: &'a Referee<'a>) -> Self {
        let State { position, ledger } = referee.before;
        let on = On::of(&position.layout, ledger);
        let nominated = if let Call::Pot(ball, _) = referee.call { Some(ball) } else { None };
        let free_ball = nominated.filter(|&ball| !on.includes(ball));
        let touching = facts::touching(&position.layout, referee.table);
        Self { referee, on, nominated, free_ball, touching }
    }

    fn value(&self) -> u8 {
        match self.on {
            On::Reds => 1,
            On::AnyColour => self.nominated.unwrap_or(Ball::BLACK).value(),
            On::Last(ball) => ball.value(),
        }
    }

    fn may_drop(&self, ball: Ball) -> bool {
        Some(ball) == self.nominated || (self.on != On::AnyColour && self.on.includes(ball))
    }

    fn may_be_first(&self, ball: Ball) -> bool {
        self.free_ball.map_or(self.may_drop(ball), |free| ball == free)
    }

    /// If it was no foul. A free ball and a colour that drop together score once.
    pub fn points(&self) -> u8 {
        let each = self.referee.shot.potted().map(|_| self.value());
        if self.on == On::Reds { each.sum() } else { each.max().unwrap_or(0) }
    }

    /// Playing away from a touching ball counts as hitting it.
    fn first_hit(&self) -> Vec<Ball> {
        let touched: Vec<_> =
            self.touching.iter().copied().filter(|&it| self.may_be_first(it)).collect();
        let hit = facts::first_contact(self.referee.shot).into_iter().flat_map(|(_, balls)| balls);
        if touched.is_empty() { hit.collect() } else { touched }
    }

    pub fn has_missed(&self) -> bool {
        !self.first_hit().into_iter().any(|ball| self.may_be_first(ball))
    }

    /// The foul that costs most, and its penalty. Of equals, the first in this list is named.
    pub fn worst_foul(&self) -> Option<(Foul, u8)> {
        let (shot, hit) = (self.referee.shot, self.first_hit());
        let stray = hit.iter().copied().filter(|&ball| !self.may_drop(ball) || self.has_missed());
        let misjudged = if self.has_missed() { Foul::WrongBall } else { Foul::TwoAtOnce };
        let scratch = self.referee.pocket_of(Ball::CUE).map(|_| (Foul::Scratch, Ball::CUE));
        let wrong_pots = shot.potted().filter(|&ball| !self.may_drop(ball));
        let fouls = (scratch.into_iter())
            .chain(shot.off_table().map(|ball| (Foul::OffTable(ball), ball)))
            .chain(facts::pushed(shot, &self.touching).map(|ball| (Foul::Push(ball), ball)))
            .chain(hit.is_empty().then_some((Foul::NoContact, Ball::CUE)))
            .chain(stray.map(|ball| (misjudged(ball), ball)))
            .chain(wrong_pots.map(|ball| (Foul::WrongPot(ball), ball)))
            .chain(self.has_jumped().then_some((Foul::Jump, Ball::CUE)));
        let valued = fouls.map(|(foul, ball)| (foul, self.penalty(ball)));
        valued.reduce(|worst, next| if next.1 > worst.1 { next } else { worst })
    }

    /// A free ball has the value of the ball that it stands for.
    fn penalty(&self, involved: Ball) -> u8 {
        let own = if Some(involved) == self.free_ball { 0 } else { involved.value() };
        own.max(self.value()).max(LEAST_PENALTY)
    }

    /// Whether the cue ball passed over any part of a ball before it hit one.
    fn has_jumped(&self) -> bool {
        const SAMPLES: u8 = 64;
        let Referee { shot, before, table, .. } = *self.referee;
        let until = shot.cue_ball_hits().next().map_or(f64::INFINITY, |(time, _)| time);
        let landings =
            shot.events().iter().filter(|it| it.ball == Ball::CUE && it.kind == EventKind::Slate);
        let Some(landed) = landings.map(|event| event.time).take_while(|&time| time < until).last()
        else {
            return false;
        };
        (1..SAMPLES)
            .filter_map(|step| shot.state(Ball::CUE, landed * f64::from(step) / f64::from(SAMPLES)))
            .map(|cue| cue.position.truncate())
            .any(|place| table.obstacle(&before.position.layout, Ball::CUE, place).is_some())
    }

    /// Whether the middle of a ball on could be reached in a straight line.
    pub fn had_full_ball(&self) -> bool {
        let (layout, reach) =
            (&self.referee.before.position.layout, 2.0 * self.referee.table.radius());
        let from = layout.cue().unwrap_or_default();
        layout.object_balls().filter(|&(ball, _)| self.may_be_first(ball)).any(|(_, place)| {
            layout.is_clear([from, place.move_towards(from, reach)], reach, |ball| {
                !self.may_be_first(ball)
            })
        })
    }

    /// It is allowed once only the pink and the black are left.
    pub fn hides_behind_free_ball(&self, after: &State, points: u8) -> Option<(Foul, u8)> {
        let free = self.free_ball.filter(|_| points == 0 && self.on != On::Last(Ball::PINK))?;
        is_snookered_by(free, after, self.referee.table)
            .then(|| (Foul::BehindFreeBall, self.penalty(free)))
    }
}
