//! How likely the shooter is to clear the table, judged by geometry alone.
//!
//! It takes a pot from where the cue ball lies, a way on from that pot to the next, and a pocket for
//! every ball that must follow. So a shot that opens a cluster, or takes an awkward ball early, gains.

use super::odds::Odds;
use super::sight::{PotLine, lines_from};
use crate::model::games::billiards::physics::{Ball, DVec2};
use crate::model::games::billiards::rules::{Group, Kind, Rack};

/// The chance of getting through a ball that has a good pocket.
const OPEN: f64 = 0.975;
/// Where a pot is looked at from, in metres: straight behind it, and back and to either side.
const BEHIND: f64 = 0.08;
const ANGLED: DVec2 = DVec2::new(0.25, 0.15);
/// How much a second way of going on makes up for what the best one lacks.
const SECOND_WAY: f64 = 0.4;
/// The part of a run's chance that does not depend on a natural way to the next ball.
const WITHOUT_A_LEAD: f64 = 0.84;

#[derive(Clone, Copy, Debug)]
pub(super) struct RunOut {
    pub first_pot: f64,
    pub all: f64,
}

/// A ball that the shooter will need, and its clear ways to the pockets.
struct Needed {
    ball: Ball,
    lines: Vec<PotLine>,
    openness: f64,
}

impl RunOut {
    pub fn from(game: &Rack, cue: DVec2) -> Self {
        let (layout, needed) = (&game.position().layout, needed(game));
        let (mut pots, mut runs) = (BestTwo::default(), BestTwo::default());
        for first in game.targets().filter_map(|ball| needed.iter().find(|it| it.ball == ball)) {
            let rest = rest(game, first.ball, &needed);
            for line in &first.lines {
                let Some(ease) = line.ease(layout, cue) else { continue };
                pots.add(ease);
                runs.add_within(ease * lead(game, line, cue, &needed), rest);
            }
        }
        Self { first_pot: pots.together(), all: runs.together() }
    }

    pub fn from_hand(game: &Rack) -> Self {
        let needed = needed(game);
        let firsts = game.targets().filter_map(|ball| needed.iter().find(|it| it.ball == ball));
        let runs = firsts.map(|it| {
            rest(game, it.ball, &needed)
                * if it.lines.is_empty() { Odds::of(game).tied_up } else { 1.0 }
        });
        Self { first_pot: 1.0, all: runs.fold(0.0, f64::max) }
    }
}

fn needed(game: &Rack) -> Vec<Needed> {
    let position = game.position();
    let is_theirs = |ball| {
        position.solids.is_some() && Group::of(ball) == position.group(position.shooter.other())
    };
    let survey = |(ball, place)| {
        let lines: Vec<_> = lines_from(game, (ball, place)).collect();
        let tied_up = Odds::of(game).tied_up;
        Needed { ball, openness: tied_up + (OPEN - tied_up) * access(game, &lines), lines }
    };
    position.layout.object_balls().filter(|&(ball, _)| !is_theirs(ball)).map(survey).collect()
}

/// How easy it is to get on one of a ball's pots, from 0 to 1. The weights are fitted with [`Odds`].
fn access(game: &Rack, lines: &[PotLine]) -> f64 {
    let (layout, size) = (&game.position().layout, game.table().size());
    let (mut straight, mut no_angle) = (BestTwo::default(), 1.0);
    for line in lines {
        let ease = |from| line.ease(layout, from).unwrap_or(0.0);
        let behind = line.ghost() - line.heading * BEHIND;
        straight.add(ease(behind.clamp(DVec2::splat(line.diameter), size - line.diameter)));
        for way in [ANGLED, ANGLED.with_y(-ANGLED.y)] {
            let from = line.ghost() - line.heading.rotate(way);
            if from.cmpgt(DVec2::ZERO).all() && from.cmplt(size).all() {
                no_angle *= 1.0 - 0.87 * ease(from);
            }
        }
    }
    let lack = (0.74 * (1.0 - straight.together()) + 0.26 * no_angle).sqrt();
    1.0 - lack * lack.sqrt()
}

/// The chance of getting through every ball that must follow `first`.
fn rest(game: &Rack, first: Ball, needed: &[Needed]) -> f64 {
    let later = needed.iter().filter(|it| it.ball != first).map(|it| (it.ball, it.openness));
    match game.ruleset().kind {
        _ if game.ruleset().is_eight_ball() => {
            let own = later
                .filter(|&(ball, _)| ball == Ball::EIGHT || Group::of(ball) == Group::of(first));
            let (all, count) = own.fold((1.0, 0.0), |(all, count), it| (all * it.1, count + 1.0));
            1.0 - (1.0 - all) / (1.0 + Odds::of(game).respite * f64::max(count - 1.0, 0.0))
        }
        Kind::NineBall | Kind::TenBall => later.map(|it| it.1).product(),
        // These games have more balls than one visit needs, so it is how many are open that counts.
        _ => {
            let (sum, count) =
                later.fold((OPEN, 1.0), |(sum, count), it| (sum + it.1, count + 1.0));
            sum / count
        }
    }
}

/// How naturally the pot along `line` leads to another. The cue ball leaves along the tangent.
fn lead(game: &Rack, line: &PotLine, cue: DVec2, needed: &[Needed]) -> f64 {
    let approach = (line.ghost() - cue).normalize_or_zero();
    let stops =
        [0.0, 1.0].map(|far| line.ghost() + approach.reject_from_normalized(line.heading) * far);
    let margin = DVec2::splat(line.diameter);
    let stops = stops.map(|stop| stop.clamp(margin, game.table().size() - margin));
    let mut next =
        needed.iter().filter(|it| may_follow(game, line.ball, it.ball, needed)).peekable();
    if next.peek().is_none() {
        return 1.0;
    }
    let eases = next
        .flat_map(|it| &it.lines)
        .flat_map(|line| stops.map(|stop| line.ease_in_the_open(stop)));
    WITHOUT_A_LEAD + (1.0 - WITHOUT_A_LEAD) * eases.flatten().fold(0.0, f64::max)
}

fn may_follow(game: &Rack, first: Ball, next: Ball, needed: &[Needed]) -> bool {
    let mut others = needed.iter().map(|it| it.ball).filter(|&ball| ball != first);
    match game.ruleset().kind {
        _ if next == first => false,
        _ if game.ruleset().is_practice => true,
        Kind::EightBall if next == Ball::EIGHT => {
            others.all(|ball| Group::of(ball) != Group::of(first))
        }
        Kind::EightBall => Group::of(next) == Group::of(first),
        Kind::Snooker | Kind::SixRed if others.clone().any(Ball::is_red) || first.is_red() => {
            next.is_red() != first.is_red()
        }
        Kind::StraightPool => true,
        _ => others.next() == Some(next),
    }
}

/// The chance that one of several ways works, going by the best two.
#[derive(Default)]
pub(super) struct BestTwo {
    /// Each with the most that it could have been.
    best: (f64, f64),
    second: f64,
}

impl BestTwo {
    pub fn add(&mut self, chance: f64) {
        self.add_within(chance, 1.0);
    }

    /// The chance is a `share` of `most`.
    fn add_within(&mut self, share: f64, most: f64) {
        let chance = share * most;
        self.second = self.second.max(chance.min(self.best.0));
        if chance > self.best.0 {
            self.best = (chance, most);
        }
    }

    pub fn together(&self) -> f64 {
        let (best, most) = self.best;
        if best > 0.0 { best + (1.0 - best / most) * self.second * SECOND_WAY } else { 0.0 }
    }
}
