//! The coach's shot, as the table shows it and the cue takes it over.

use crate::model::games::billiards::flow::{Aim, Move};
use crate::model::games::billiards::physics::{Ball, DVec2, Pocket};
use crate::model::games::billiards::player::{Advice, Purpose};
use crate::model::games::billiards::rules::{Action, Rack};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// Where the cue ball is to be put, if not where it lies.
    pub place: Option<DVec2>,
    pub aim: Aim,
    /// What it is meant to pot, and where.
    pub pot: Option<(Ball, Pocket)>,
}

impl Hint {
    pub fn new(game: &Rack, advice: &Advice) -> Self {
        let mut placed = game.clone();
        let place = Some(advice.from).filter(|&from| {
            game.position().layout.cue() != Some(from)
                && placed.apply(Action::Place(Ball::CUE, from)).is_ok()
        });
        let pot = if let Purpose::Pot { ball, pocket, .. } = advice.purpose {
            Some((ball, pocket))
        } else {
            None
        };
        Self { place, aim: Aim::advised(&placed, advice.stroke, advice.call), pot }
    }

    /// What makes it the player's own shot.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        let placing = self.place.map(|place| Move::Play(Action::Place(Ball::CUE, place)));
        placing.into_iter().chain([Move::Aim(self.aim.stroke), Move::Declare(self.aim.declared)])
    }
}
