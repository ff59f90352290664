//! One rack, from the break to its end.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::book::{Calling, State};
use super::racking::racked;
use super::referee::Referee;
use super::{
    Action, Area, Call, Choice, Ledger, Offer, Position, Refusal, Ruleset, Stage, Verdict,
};
use crate::model::Chair;
use crate::model::games::billiards::physics::{Ball, BallState, DVec2, Shot, Stroke, Style, Table};
use crate::model::results::Ranking;

/// One rack of pool, frame of snooker or game of carom.
///
/// Its last shot is not serialised.
#[derive(Clone, Debug, PartialEq)]
pub struct Rack {
    ruleset: Ruleset,
    /// Shared, since the computer copies the game for every shot that it tries.
    table: Arc<Table>,
    state: State,
    last_outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub shot: Shot,
    pub verdict: Verdict,
    pub position: Position,
    pub ledger: Ledger,
}

impl Rack {
    /// Balls that press on each other can take thousands of events. A break takes about 120.
    pub(crate) const MOST_EVENTS_IN_A_TRIAL: usize = 1000;

    /// A rack, shuffled by `seed`, that waits for `breaker`.
    pub fn new(ruleset: Ruleset, breaker: impl Into<Chair>, seed: u64) -> Self {
        let (table, (side, ledger)) =
            (Arc::new(Table::new(ruleset.equipment)), ruleset.opening(breaker.into()));
        let state = State { ledger, ..racked(ruleset, &table, side, seed) };
        Self { ruleset, state, table, last_outcome: None }
    }

    /// A game that goes on from `position` and `ledger`, which need not be trusted.
    pub fn resume(ruleset: Ruleset, position: Position, ledger: Ledger) -> Result<Self, Refusal> {
        let table = Arc::new(Table::new(ruleset.equipment));
        let retry = ledger.retry.as_ref().map(|retry| &retry.layout);
        let set = ruleset.balls();
        for layout in retry.into_iter().chain([&position.layout]) {
            let balls =
                layout.iter().map(|(ball, place)| (ball, BallState::lying(place, table.radius())));
            if !table.simulate(balls)?.events().is_empty() {
                return Err(Refusal::OffTheCloth);
            }
            let has_cue_ball = layout.cue().is_some() || position.winner().is_some();
            if !(has_cue_ball && layout.iter().all(|(ball, _)| set.contains(&ball))) {
                return Err(Refusal::Impossible);
            }
        }
        let hand = position.in_hand.zip(position.layout.cue());
        let state = State { position, ledger };
        let is_coherent = hand.is_none_or(|(area, place)| area.contains(place, &table))
            && (state.position.layout.cue_ball == Ball::CUE
                || ruleset.equipment.style() == Style::Carom)
            && state.ledger.is_within_limits()
            && ruleset.allows_turns(&state)
            && ruleset.rules().allows(&state);
        is_coherent
            .then_some(Self { ruleset, table, state, last_outcome: None })
            .ok_or(Refusal::Impossible)
    }

    /// A copy for a search. It refuses a shot of very many events, and has no last shot to copy.
    pub(in crate::model::games::billiards) fn for_trials(&self) -> Self {
        let mut table = self.table.clone();
        if table.most_events != Self::MOST_EVENTS_IN_A_TRIAL {
            Arc::make_mut(&mut table).most_events = Self::MOST_EVENTS_IN_A_TRIAL;
        }
        Self { ruleset: self.ruleset, table, state: self.state.clone(), last_outcome: None }
    }

    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn position(&self) -> &Position {
        &self.state.position
    }

    pub fn ledger(&self) -> &Ledger {
        &self.state.ledger
    }

    /// Who shoots or chooses next.
    pub fn player(&self) -> Chair {
        self.ruleset.player(self.position(), self.ledger())
    }

    /// Where everyone finished, once it is over.
    pub fn ranking(&self) -> Option<Ranking> {
        self.ruleset.ranking(self.position(), self.ledger())
    }

    /// The latest shot, for showing and replaying.
    pub fn last_outcome(&self) -> Option<&Outcome> {
        self.last_outcome.as_ref()
    }

    pub fn targets(&self) -> impl Iterator<Item = Ball> {
        let rules = self.ruleset.rules();
        self.object_balls().filter(move |&ball| rules.is_target(&self.state, ball))
    }

    /// The balls that may be named in a call.
    pub(crate) fn callable(&self) -> impl Iterator<Item = Ball> {
        let rules = self.ruleset.rules();
        self.object_balls().filter(move |&ball| rules.is_callable(&self.state, ball))
    }

    fn object_balls(&self) -> impl Iterator<Item = Ball> {
        self.position().layout.object_balls().map(|(ball, _)| ball)
    }

    /// What the shooter must choose among before anyone shoots. Mostly there is nothing.
    pub fn choices(&self) -> &'static [Choice] {
        match self.position().stage {
            Stage::Choosing(question) => question.choices(),
            Stage::Won(_) => &[],
            _ => self.ledger().offer.map_or(&[], Offer::choices),
        }
    }

    pub(crate) fn calling(&self) -> Calling {
        let calling = |()| self.ruleset.calling(&self.state);
        self.check_turn().map_or(Calling::Nothing, calling)
    }

    /// Whether the next shot would be refused with [`Call::Nothing`].
    pub fn needs_call(&self) -> bool {
        self.calling() != Calling::Nothing
    }

    pub(crate) fn can_concede(&self) -> bool {
        let Ruleset { kind, is_practice, .. } = self.ruleset;
        kind.has_points() && !is_practice && self.position().winner().is_none()
    }

    /// What a shot would lead to, without playing it.
    pub fn preview(&self, stroke: Stroke, call: Call) -> Result<Outcome, Refusal> {
        self.check_turn()?;
        self.check_call(call)?;
        let Self { ruleset, ref table, state: ref before, .. } = *self;
        let shot = table.strike(&before.position.layout, stroke)?;
        let referee = Referee { ruleset, table, before, call, shot: &shot };
        let (verdict, mut after) = ruleset.rules().judge(&referee);
        ruleset.change_partners(before.position.shooter, &mut after);
        Ok(Outcome { shot, verdict, position: after.position, ledger: after.ledger })
    }

    pub(crate) fn check_turn(&self) -> Result<(), Refusal> {
        match self.position().winner() {
            Some(_) => Err(Refusal::Over),
            None if self.choices().is_empty() => Ok(()),
            None => Err(Refusal::MustChoose),
        }
    }

    pub(crate) fn check_call(&self, call: Call) -> Result<(), Refusal> {
        match call {
            Call::Nothing if self.needs_call() => Err(Refusal::MustCall),
            Call::Pot(ball, _) if self.callable().all(|it| it != ball) => {
                Err(Refusal::CannotCall(ball))
            }
            Call::Safety if self.calling() != Calling::PotOrSafety => Err(Refusal::NoSafety),
            Call::PushOut if self.position().stage != Stage::MayPushOut => Err(Refusal::NoPushOut),
            _ => Ok(()),
        }
    }

    fn place(&mut self, ball: Ball, place: DVec2) -> Result<(), Refusal> {
        self.check_turn()?;
        let Position { in_hand, ref mut layout, .. } = self.state.position;
        let is_free = || layout[ball].is_some() || self.ruleset.balls().contains(&ball);
        let area = match in_hand {
            _ if self.ruleset.is_practice && is_free() => Area::Anywhere,
            Some(area) if ball == layout.cue_ball => area,
            _ => return Err(Refusal::NotInHand(ball)),
        };
        if !self.table.has_room_at(place) {
            return Err(Refusal::OffTheCloth);
        }
        if !area.contains(place, &self.table) {
            let has_d = self.ruleset.equipment.style() == Style::Snooker;
            return Err(if has_d { Refusal::OutsideTheD } else { Refusal::PastHeadString });
        }
        if let Some(other) = self.table.obstacle(layout, ball, place) {
            return Err(Refusal::Occupied(other));
        }
        layout[ball] = Some(place);
        Ok(())
    }

    fn remove(&mut self, ball: Ball) -> Result<(), Refusal> {
        if !self.ruleset.is_practice {
            return Err(Refusal::NotInHand(ball));
        }
        if ball == Ball::CUE {
            return Err(Refusal::CueBallNeeded);
        }
        self.state.position.layout[ball] = None;
        Ok(())
    }
}

impl Serialize for Rack {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (self.ruleset, self.position(), self.ledger()).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Rack {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (ruleset, position, ledger) = Deserialize::deserialize(from)?;
        Self::resume(ruleset, position, ledger).map_err(|_| D::Error::custom("no such position"))
    }
}

impl Rack {
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Place(ball, place) => self.place(ball, place)?,
            Action::Remove(ball) => self.remove(ball)?,
            Action::Choose { choice, seed } if self.choices().contains(&choice) => {
                let (ruleset, before) = (self.ruleset, self.state.clone());
                ruleset.rules().answer(ruleset, &self.table, &mut self.state, choice, seed);
                ruleset.recall(&before, &mut self.state);
            }
            Action::Concede if self.can_concede() => {
                self.state.position.stage = Stage::Won(self.position().shooter.other());
                self.state.ledger.was_conceded = true;
            }
            Action::WinLot(seat) if self.ledger().offer == Some(Offer::RespottedBlack) => {
                self.state.position.shooter = seat;
            }
            Action::Choose { .. } | Action::WinLot(_) | Action::Concede => {
                return Err(Refusal::NotOffered);
            }
            Action::Shoot { stroke, call } => {
                let outcome = self.preview(stroke, call)?;
                self.state =
                    State { position: outcome.position.clone(), ledger: outcome.ledger.clone() };
                self.last_outcome = Some(outcome);
            }
        }
        Ok(())
    }
}
