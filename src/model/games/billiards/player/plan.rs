//! A shot that the computer might play.

use serde::{Deserialize, Serialize};

use super::sight::PotLine;
use super::slip::Slip;
use crate::model::games::billiards::physics::{Ball, DVec2, Pocket, Stroke};
use crate::model::games::billiards::rules::{Action, Call, Calling, Rack};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Plan {
    /// Where the cue ball is struck from.
    pub from: DVec2,
    pub stroke: Stroke,
    pub call: Call,
}

impl Plan {
    /// A plan that announces no more than the rules demand, since it expects nothing to drop.
    pub fn new(game: &Rack, from: DVec2, stroke: Stroke) -> Self {
        let call = match (game.calling(), game.targets().next()) {
            (Calling::Nothing, _) | (_, None) => Call::Nothing,
            (Calling::PotOrSafety, _) => Call::Safety,
            (Calling::Pot | Calling::Ball, Some(ball)) => {
                Call::Pot(ball, nearest_pocket(game, ball))
            }
        };
        Self { from, stroke, call }
    }

    /// A plan to pocket the ball of `line`, which is called if it must be to count.
    pub fn pot(game: &Rack, from: DVec2, stroke: Stroke, line: &PotLine) -> Self {
        // On an open table the game asks for no call, yet an uncalled 8 loses.
        let is_for_rack = game.ruleset().is_eight_ball() && line.ball == Ball::EIGHT;
        let is_called = is_for_rack || game.needs_call();
        let call = if is_called { Call::Pot(line.ball, line.pocket) } else { Call::Nothing };
        Self { from, stroke, call }
    }

    pub fn with_slip(self, slip: Slip) -> Self {
        Self { stroke: slip.spoil(self.stroke), ..self }
    }

    pub fn actions(self, game: &Rack) -> impl Iterator<Item = Action> + use<> {
        let is_moved = game.position().layout.cue() != Some(self.from);
        let place = is_moved.then_some(Action::Place(Ball::CUE, self.from));
        place.into_iter().chain([Action::Shoot { stroke: self.stroke, call: self.call }])
    }

    /// The game after this shot, unless it is refused.
    pub fn play(self, game: &Rack) -> Option<Rack> {
        let mut after = game.clone();
        self.actions(game).try_for_each(|action| after.apply(action)).ok()?;
        Some(after)
    }
}

fn nearest_pocket(game: &Rack, ball: Ball) -> Pocket {
    let place = game.position().layout[ball].unwrap_or_default();
    let distance = |pocket| game.table().hole(pocket).centre.distance(place);
    let nearest =
        Pocket::ALL.into_iter().min_by(|&one, &other| distance(one).total_cmp(&distance(other)));
    nearest.unwrap_or(Pocket::HeadLeft)
}
