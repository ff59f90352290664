//! The coach's shot, as the table shows it and the cue takes it over.

use crate::model::Model;
use crate::model::games::billiards::flow::{Aim, Move};
use crate::model::games::billiards::physics::{Ball, DVec2};
use crate::model::games::billiards::player::Advice;
use crate::model::games::billiards::rules::{Action, Rack};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// Where the cue ball is to be put, if not where it lies.
    pub place: Option<DVec2>,
    pub aim: Aim,
}

impl Hint {
    pub fn new(game: &Rack, advice: &Advice) -> Self {
        let mut placed = game.clone();
        let place = Some(advice.from).filter(|&from| {
            game.position().layout.cue() != Some(from)
                && placed.apply(Action::Place(Ball::CUE, from)).is_ok()
        });
        Self { place, aim: Aim::advised(&placed, advice.stroke, advice.call) }
    }

    /// What makes it the player's own shot.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        let placing = self.place.map(|place| Move::Play(Action::Place(Ball::CUE, place)));
        placing.into_iter().chain([Move::Aim(self.aim.stroke), Move::Declare(self.aim.declared)])
    }
}
