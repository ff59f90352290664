//! The shots that geometry suggests, before any is tried.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use super::level::{Round, Skill};
use super::plan::Plan;
use super::sight::{PotLine, can_see, contact, pot_lines, targets};
use super::slip::either_way;
use super::{placing, tricks};
use crate::model::Dice;
use crate::model::games::billiards::physics::{DVec2, Stroke, Style};
use crate::model::games::billiards::rules::{Call, Kind, Rack, Stage};

/// How far to either side of the middle a break may start, as a share of the table's width.
const BREAK_SPREAD: f64 = 0.3;
const BREAK_SPEED: f64 = 7.0;
/// About how many radians the cue ball strays for a radius of side.
const SQUIRT: f64 = 0.078;
/// From a full hit to a thin one, on both sides.
const CUTS: [f64; 9] = [0.0, 0.25, -0.25, 0.5, -0.5, 0.7, -0.7, 0.9, -0.9];
/// One reaches a cushion and comes back, and the other goes round the table.
const KICK_SPEEDS: [f64; 2] = [1.1, 2.2];
const PUSH_SPEEDS: [f64; 2] = [0.25, 0.5];
/// One carom in this many is sought by way of a cushion first.
const CUSHION_FIRST: u32 = 5;
/// Turns of this size cover the compass evenly, however soon they are cut short.
const GOLDEN_ANGLE: f64 = TAU * 0.381_966;

/// A first draft of a plan.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Idea {
    pub plan: Plan,
    /// The pot that it is meant to make, if any.
    pub line: Option<PotLine>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum ShotKind {
    Breaks,
    /// Straight into a pocket.
    Pots,
    /// Straight at a ball, which finds safeties, banks and combinations.
    Contacts,
    /// In every direction, which finds the ways round by the cushions.
    Kicks,
    Banks,
    Jumps,
    PushOuts,
    /// At either ball or at a cushion, with any speed and spin.
    Caroms,
}

impl ShotKind {
    /// The kinds that suit the position, the most promising first.
    pub fn suited_to(game: &Rack) -> &'static [Self] {
        match game.position().stage {
            _ if game.check_turn().is_err() => &[],
            _ if game.table().style() == Style::Carom => &[Self::Caroms],
            Stage::Break if game.ruleset().kind.has_points() => &[Self::Contacts],
            Stage::Break => &[Self::Breaks],
            Stage::MayPushOut => {
                &[Self::Pots, Self::Banks, Self::Contacts, Self::Jumps, Self::PushOuts, Self::Kicks]
            }
            _ => &[Self::Pots, Self::Banks, Self::Contacts, Self::Jumps, Self::Kicks],
        }
    }

    pub fn rounds(self, skill: &Skill) -> &'static [Round] {
        match self {
            Self::Pots => skill.rounds.pots,
            Self::Breaks => skill.rounds.breaks,
            _ => skill.rounds.others,
        }
    }

    /// The ideas of this kind, the most natural first.
    pub fn ideas(self, game: &Rack, skill: &Skill, dice: &mut dyn Dice) -> Vec<Idea> {
        let plans = match (self, placing::for_contact(game)) {
            (Self::Pots, _) => return pots(game, skill),
            (Self::Breaks, _) => {
                let opening = if skill.knows_tricks { studied_opening } else { opening };
                (0..skill.breaks).filter_map(|_| opening(game, dice)).collect()
            }
            (Self::Banks | Self::Jumps, _) if !skill.knows_tricks => Vec::new(),
            (Self::Banks, Some(from)) => tricks::banks(game, from),
            (Self::Jumps, Some(from)) => tricks::jumps(game, from),
            (Self::Contacts, Some(from)) => contacts(game, skill, from),
            (Self::Kicks, Some(from)) => sweep(skill, KICK_SPEEDS, dice)
                .map(|stroke| Plan::new(game, from, stroke))
                .collect(),
            (Self::PushOuts, Some(from)) => sweep(skill, PUSH_SPEEDS, dice)
                .map(|stroke| Plan { from, stroke, call: Call::PushOut })
                .collect(),
            (Self::Caroms, Some(from)) => {
                (0..skill.caroms).filter_map(|_| carom(game, skill, from, dice)).collect()
            }
            (_, None) => Vec::new(),
        };
        plans.into_iter().map(|plan| Idea { plan, line: None }).collect()
    }
}

/// A full hit on the front of the rack.
fn opening(game: &Rack, dice: &mut dyn Dice) -> Option<Plan> {
    let from = placing::for_break(game, BREAK_SPREAD * either_way(dice))?;
    Some(Plan::new(game, from, Stroke::aimed(from, apex(game, from)?, BREAK_SPEED)))
}

/// From a survey of breaks. A hit from the side on a triangle's third row, with outside spin, drops
/// a ball four times in five and leaves few clusters. The rotation games must hit the front ball.
fn studied_opening(game: &Rack, dice: &mut dyn Dice) -> Option<Plan> {
    let [side, width, cut, height, spin] = [(); 5].map(|()| either_way(dice));
    let side = side.signum();
    let from = placing::for_break(game, (0.37 + 0.04 * width) * side)?;
    let (apex, diameter) = (apex(game, from)?, 2.0 * game.table().radius());
    let stroke = if game.ruleset().kind == Kind::EightBall {
        let third = apex + DVec2::new(side, 3_f64.sqrt()) * diameter;
        let aim = contact(game, from, third, (0.375 + 0.03 * cut) * side);
        let (plain, spin) = (Stroke::aimed(from, aim, 8.85), (0.27 + 0.03 * spin) * side);
        let direction = plain.direction - SQUIRT * spin;
        Stroke { direction, side: spin, height: 0.12 + 0.03 * height, ..plain }
    } else {
        let aim = contact(game, from, apex, (0.1 + 0.1 * cut) * side);
        Stroke { height: 0.04 + 0.08 * height, ..Stroke::aimed(from, aim, 8.85) }
    };
    Some(Plan::new(game, from, stroke))
}

fn apex(game: &Rack, from: DVec2) -> Option<DVec2> {
    targets(game)
        .map(|(_, place)| place)
        .min_by(|one, other| one.distance(from).total_cmp(&other.distance(from)))
}

fn pots(game: &Rack, skill: &Skill) -> Vec<Idea> {
    let layout = &game.position().layout;
    let mut pots = Vec::new();
    for line in pot_lines(game) {
        let places = placing::for_pot(game, &line).into_iter();
        pots.extend(places.filter_map(|from| Some((line.ease(layout, from)?, from, line))));
    }
    let count = skill.pots * if placing::in_hand(game).is_some() { 2 } else { 1 };
    pots.sort_by(|(one, ..), (other, ..)| other.total_cmp(one));
    pots.truncate(count);

    let mut ideas = Vec::new();
    for (_, from, line) in pots {
        for &[side, height] in skill.tips {
            ideas.extend(skill.speeds.iter().map(|&speed| {
                let stroke = Stroke { side, height, ..Stroke::aimed(from, line.ghost(), speed) };
                Idea { plan: Plan::pot(game, from, stroke, &line), line: Some(line) }
            }));
        }
    }
    ideas
}

fn contacts(game: &Rack, skill: &Skill, from: DVec2) -> Vec<Plan> {
    let mut seen: Vec<_> = targets(game).filter(|&target| can_see(game, from, target)).collect();
    if game.position().stage == Stage::Break {
        // A careful opening clips the back of the rack.
        seen.sort_by(|(_, one), (_, other)| other.y.total_cmp(&one.y));
    }
    let aims =
        seen.into_iter().flat_map(|(_, place)| CUTS.map(|cut| contact(game, from, place, cut)));
    aims.flat_map(|aim| skill.speeds.iter().map(move |&speed| Stroke::aimed(from, aim, speed)))
        .map(|stroke| Plan::new(game, from, stroke))
        .collect()
}

/// Nothing suggests a carom as a clear line suggests a pot, so strokes are drawn at random.
fn carom(game: &Rack, skill: &Skill, from: DVec2, dice: &mut dyn Dice) -> Option<Plan> {
    let &(_, place) = dice.choose(&targets(game).collect::<Vec<_>>())?;
    let &[side, height] = dice.choose(skill.tips)?;
    let speed = dice.choose(skill.speeds)? * (1.2 + 0.2 * either_way(dice));
    let stroke = if dice.below(CUSHION_FIRST) == 0 {
        Stroke::level(TAU * either_way(dice), speed)
    } else {
        Stroke::aimed(from, contact(game, from, place, either_way(dice)), speed)
    };
    Some(Plan::new(game, from, Stroke { side, height, ..stroke }))
}

/// Strokes all round the compass. It starts anywhere, so that a second try finds new ways.
fn sweep(skill: &Skill, speeds: [f64; 2], dice: &mut dyn Dice) -> impl Iterator<Item = Stroke> {
    let start = TAU * either_way(dice);
    (0..skill.directions).flat_map(move |index| {
        speeds.map(|speed| Stroke::level(start + GOLDEN_ANGLE * f64::from(index), speed))
    })
}
