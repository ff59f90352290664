//! The judging that the games share.

use super::book::{Calling, State};
use super::spotting::head_string;
use super::{Area, Call, Foul, Ledger, Next, Play, Position, Ruleset, Stage, Verdict, facts};
use crate::model::Chair;
use crate::model::aids::Calls;
use crate::model::games::billiards::physics::{Ball, DVec2, Pocket, Shot, Table};

/// How many object balls a break that pockets nothing must drive to rails.
const BALLS_TO_RAILS: usize = 4;

/// One shot, and all that is needed to judge it.
pub(super) struct Referee<'a> {
    pub ruleset: Ruleset,
    pub table: &'a Table,
    pub before: &'a State,
    pub call: Call,
    pub shot: &'a Shot,
}

impl Referee<'_> {
    pub fn is_break(&self) -> bool {
        self.before.position.stage == Stage::Break
    }

    /// The state with the balls where they stopped, and no ruling carried out yet.
    pub fn as_it_lies(&self) -> State {
        let State { position, ledger } = self.before;
        State {
            position: Position {
                layout: self.shot.rest(),
                stage: Stage::Play,
                in_hand: None,
                ..*position
            },
            ledger: Ledger { retry: None, ..*ledger },
        }
    }

    /// The object balls that dropped or left the table.
    pub fn lost(&self) -> impl Iterator<Item = Ball> {
        self.shot.potted().chain(self.shot.off_table().filter(|&ball| ball != Ball::CUE))
    }

    pub fn pocket_of(&self, ball: Ball) -> Option<Pocket> {
        self.shot.pocketed().find(|&(dropped, _)| dropped == ball).map(|(_, pocket)| pocket)
    }

    /// The balls that dropped and count for the shooter, given what was called.
    pub fn scored(&self) -> impl Iterator<Item = Ball> {
        let needs_call = self.needs_call();
        self.shot.pocketed().filter_map(move |(ball, pocket)| {
            let counts = !needs_call || self.call == Call::Pot(ball, pocket);
            (counts && ball != Ball::CUE).then_some(ball)
        })
    }

    fn needs_call(&self) -> bool {
        self.ruleset.calling(self.before) != Calling::Nothing
    }

    pub fn player(&self) -> Chair {
        self.ruleset.player(&self.before.position, &self.before.ledger)
    }

    /// Whether the player's aids let any pocket do.
    pub fn is_excused_from_calls(&self) -> bool {
        self.ruleset.company.aids[self.player()].calls == Calls::Never
    }

    /// The verdict on a legal shot that scored nothing.
    pub fn turn_passes(&self) -> Verdict {
        let play = match self.shot.potted().next() {
            _ if self.call == Call::Safety => Play::Safety,
            None => Play::Missed,
            Some(_) if self.needs_call() => Play::NotAsCalled,
            Some(_) => Play::OpponentsBall,
        };
        Verdict::Legal(play, Next::Other)
    }

    pub fn is_weak_break(&self) -> bool {
        self.shot.potted().next().is_none()
            && facts::object_balls_to_rails(self.shot) < BALLS_TO_RAILS
    }

    /// The foul by the rules of pool, where a break must be a hard one.
    pub fn foul(&self) -> Option<Foul> {
        self.foul_or(|time| {
            if self.is_break() {
                self.is_weak_break().then_some(Foul::WeakBreak)
            } else {
                (!facts::has_rail_from(self.shot, time)).then_some(Foul::NoRail)
            }
        })
    }

    /// `after_contact` judges what follows a good hit, given its time.
    pub fn foul_or(&self, after_contact: impl FnOnce(f64) -> Option<Foul>) -> Option<Foul> {
        if self.pocket_of(Ball::CUE).is_some() {
            return Some(Foul::Scratch);
        }
        if let Some(ball) = self.shot.off_table().next() {
            return Some(Foul::OffTable(ball));
        }
        if self.call == Call::PushOut {
            return None;
        }
        let Some((time, mut hit)) = facts::first_contact(self.shot) else {
            return Some(Foul::NoContact);
        };
        let is_target = |&ball: &Ball| self.ruleset.rules().is_target(self.before, ball);
        let Some(target) = hit.clone().find(is_target) else {
            return hit.next().map(Foul::WrongBall);
        };
        if self.is_played_behind_head_string(target, time) {
            Some(Foul::BehindHeadString)
        } else {
            after_contact(time)
        }
    }

    fn is_played_behind_head_string(&self, hit: Ball, time: f64) -> bool {
        let string = head_string(self.table);
        self.before.position.in_hand == Some(Area::BehindHeadString)
            && self.before.position.layout[hit].is_some_and(|place| place.y < string)
            && facts::furthest(self.shot, Ball::CUE, DVec2::Y, time) < string
    }
}
