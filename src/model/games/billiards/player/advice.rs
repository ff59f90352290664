//! A shot that the computer would play, with its reasons.

use std::rc::Rc;

use super::plan::Plan;
use super::sight::{is_in_sight, pot_lines};
use super::worth::has_scored;
use crate::model::games::billiards::physics::{
    Ball, Cushion, DVec2, Event, Pocket, Shot, Stroke, Table,
};
use crate::model::games::billiards::rules::{Call, Kind, Outcome, Rack, Stage, Verdict, carom};

/// A safety has worked if the opponent's best pot is less easy than this.
const A_FAIR_POT: f64 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Where the cue ball is struck from.
    pub from: DVec2,
    /// With no error in it.
    pub stroke: Stroke,
    pub call: Call,
    pub(crate) purpose: Purpose,
    pub(crate) shot: Rc<Shot>,
    /// The shooter's prospects after it.
    pub(crate) prospects: f64,
}

/// Read from what the stroke does, never from the kind of idea that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Break,
    Pot {
        ball: Ball,
        pocket: Pocket,
        manner: Manner,
        sequel: Sequel,
    },
    Carom {
        first: Ball,
        cushions: usize,
    },
    /// It leaves no ball in sight, or else no easy pot.
    Safety {
        is_snooker: bool,
    },
    /// Nothing better is on than to avoid a foul.
    Hit,
    PushOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Manner {
    Direct,
    Bank,
    Kick,
    Jump,
    Masse,
    Combination,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    Wins,
    /// This ball had no pocket, and now has.
    Frees(Ball),
    Next(Ball),
    /// A life, in Killer.
    Spares,
    Nothing,
}

impl Advice {
    pub(super) fn new(before: &Rack, plan: Plan) -> Option<Self> {
        let (after, Plan { from, stroke, call }) = (plan.play(before)?, plan);
        Some(Self {
            from,
            stroke,
            call,
            purpose: purpose(before, &after, plan)?,
            shot: Rc::new(after.last_outcome()?.shot.clone()),
            prospects: super::prospects(&after, before.player()),
        })
    }

    /// Whether the shot that led to `after` did what this one is for.
    pub fn has_worked(&self, after: &Rack) -> bool {
        let Some(outcome) = after.last_outcome() else { return false };
        let is_legal = matches!(outcome.verdict, Verdict::Legal(..) | Verdict::Winning(_));
        match self.purpose {
            Purpose::Break | Purpose::Pot { .. } | Purpose::Carom { .. } => has_scored(outcome),
            Purpose::Safety { .. } => is_legal && (has_scored(outcome) || is_safe(after)),
            Purpose::Hit | Purpose::PushOut => is_legal,
        }
    }
}

fn purpose(before: &Rack, after: &Rack, plan: Plan) -> Option<Purpose> {
    let outcome @ Outcome { shot, .. } = after.last_outcome()?;
    let is_hard_break =
        before.position().stage == Stage::Break && !before.ruleset().kind.has_points();
    let is_wanted = |&(ball, _): &(Ball, Pocket)| before.callable().any(|it| it == ball);
    Some(match (has_scored(outcome), shot.pocketed().find(is_wanted)) {
        _ if is_hard_break => Purpose::Break,
        _ if plan.call == Call::PushOut => Purpose::PushOut,
        (true, Some((ball, pocket))) => Purpose::Pot {
            ball,
            pocket,
            manner: Manner::of(shot, ball, plan.stroke, before.table()),
            sequel: sequel(before, after),
        },
        (true, None) => Purpose::Carom {
            first: shot.cue_ball_hits().next()?.1,
            cushions: carom::cushions(shot).count(),
        },
        _ if before.table().mouths.is_empty() || !is_safe(after) => Purpose::Hit,
        _ => Purpose::Safety { is_snooker: !after.targets().any(|ball| is_in_sight(after, ball)) },
    })
}

impl Manner {
    pub fn of(shot: &Shot, potted: Ball, stroke: Stroke, table: &Table) -> Self {
        let Some((time, first)) = shot.cue_ball_hits().next() else { return Self::Direct };
        // Rattling in the jaws, or brushing the rail on the way there, is no bank.
        let is_square = |(event, cushion): (&Event, Cushion)| {
            let (place, velocity) = (event.state().position, event.state().velocity);
            table.mouths.iter().all(|mouth| mouth.middle.distance(place.truncate()) > mouth.reach)
                && velocity.truncate().normalize_or_zero().dot(cushion.normal()) > 0.25
        };
        if stroke.elevation > 0.3 {
            if stroke.side.abs() > 0.2 { Self::Masse } else { Self::Jump }
        } else if shot.rebounds(shot.cue_ball).any(|(event, _)| event.time < time) {
            Self::Kick
        } else if first != potted {
            Self::Combination
        } else if shot.rebounds(potted).any(is_square) {
            Self::Bank
        } else {
            Self::Direct
        }
    }
}

fn sequel(before: &Rack, after: &Rack) -> Sequel {
    let has_moved = |ball| before.position().layout[ball] != after.position().layout[ball];
    let was_tied_up = |ball| {
        before.targets().any(|it| it == ball) && pot_lines(before).all(|line| line.ball != ball)
    };
    match pot_lines(after).find(|line| has_moved(line.ball) && was_tied_up(line.ball)) {
        _ if after.ranking().is_some_and(|it| it.is_first(before.player())) => Sequel::Wins,
        _ if after.ruleset().kind == Kind::Killer => Sequel::Spares,
        Some(line) => Sequel::Frees(line.ball),
        None => easiest_pot(after).map_or(Sequel::Nothing, |(ball, _)| Sequel::Next(ball)),
    }
}

fn is_safe(after: &Rack) -> bool {
    easiest_pot(after).is_none_or(|(_, ease)| ease < A_FAIR_POT)
}

fn easiest_pot(game: &Rack) -> Option<(Ball, f64)> {
    let layout = &game.position().layout;
    let pots =
        pot_lines(game).filter_map(|line| Some((line.ball, line.ease(layout, layout.cue()?)?)));
    pots.max_by(|one, other| one.1.total_cmp(&other.1))
}
