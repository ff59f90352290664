//! The parts of messages.

use std::fmt::{self, Display};

use crate::model::games::billiards::exact::{
    read_numbers, read_stroke, write_numbers, write_stroke,
};
use crate::model::games::billiards::flow::{Aim, Declaration};
use crate::model::games::billiards::physics::{Ball, DVec2, Pocket};
use crate::model::games::billiards::protocol::play::{Play, ShotSetup};
use crate::model::games::billiards::rules::Choice;
use crate::model::vocabulary::{Words, meaning, word};

/// Comes before the number of a ball that is not pool's.
const SNOOKER: &str = "s";
const CHOICES: Words<Choice> = &[
    ("play-on", Choice::PlayOn),
    ("take-in-hand", Choice::TakeInHand),
    ("hand-back", Choice::HandBack),
    ("rerack", Choice::Rerack),
    ("rerack-for-opponent", Choice::RerackForOpponent),
];
const PLAIN_PLAYS: Words<Play> = &[
    ("concede", Play::Concede),
    ("allow-coach", Play::AllowCoach),
    ("take-hint", Play::TakeHint),
    ("rematch", Play::Rematch),
];
const POCKETS: Words<Option<Pocket>> = &[
    ("any", None),
    ("head-left", Some(Pocket::HeadLeft)),
    ("head-right", Some(Pocket::HeadRight)),
    ("side-left", Some(Pocket::SideLeft)),
    ("side-right", Some(Pocket::SideRight)),
    ("foot-left", Some(Pocket::FootLeft)),
    ("foot-right", Some(Pocket::FootRight)),
];
/// Whether a shot is a safety, and whether it is a push-out.
const INTENTS: Words<[bool; 2]> = &[
    ("pot", [false, false]),
    ("safety", [true, false]),
    ("push-out", [false, true]),
    ("both", [true, true]),
];

pub fn read_setup(text: &str) -> Option<ShotSetup> {
    let [cue_ball, stroke, ball, pocket, intent] = text.splitn(5, ' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let [is_safety, is_push_out] = meaning(INTENTS, intent)?;
    let ball = match ball.strip_prefix(SNOOKER) {
        Some(number) => Ball::numbered(number.parse().ok()?)?,
        None => Ball::new(ball.parse().ok()?)?,
    };
    let ball = Some(ball).filter(|&ball| ball != Ball::CUE);
    let declared = Declaration { ball, pocket: meaning(POCKETS, pocket)?, is_safety, is_push_out };
    let cue_ball = Some(DVec2::from_array(read_numbers(cue_ball)?)).filter(|it| it.is_finite())?;
    Some(ShotSetup { cue_ball, aim: Aim { stroke: read_stroke(stroke)?, declared } })
}

impl Display for ShotSetup {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Declaration { ball, pocket, is_safety, is_push_out } = self.aim.declared;
        write!(
            out,
            "{} {} {}{} {} {}",
            write_numbers(&self.cue_ball.to_array()),
            write_stroke(self.aim.stroke),
            if ball >= Some(Ball::RED) { SNOOKER } else { "" },
            ball.unwrap_or(Ball::CUE).number(),
            word(POCKETS, &pocket),
            word(INTENTS, &[is_safety, is_push_out]),
        )
    }
}

pub fn read_play(text: &str) -> Option<Play> {
    match text.split_once(' ') {
        Some(("shoot", setup)) => read_setup(setup).map(Play::Shoot),
        Some(("choose", choice)) => meaning(CHOICES, choice).map(Play::Choose),
        _ => meaning(PLAIN_PLAYS, text),
    }
}

impl Display for Play {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Shoot(setup) => write!(out, "shoot {setup}"),
            Self::Choose(choice) => write!(out, "choose {}", word(CHOICES, choice)),
            plain => out.write_str(word(PLAIN_PLAYS, plain)),
        }
    }
}
