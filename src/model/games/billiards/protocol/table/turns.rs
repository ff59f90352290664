//! How a turn ends: the shooter asks, the host plays it, and every visitor follows.

use super::Table;
use crate::model::Model;
use crate::model::games::billiards::flow::{Move, Refusal, Series};
use crate::model::games::billiards::protocol::message::Message;
use crate::model::games::billiards::protocol::play::{Play, ShotSetup, has_table, hash};
use crate::model::games::billiards::rules::Action;
use crate::model::room::{Context, Role};
use crate::model::seat::Seat;

impl Table {
    /// Aims at once. A move that ends the turn is checked here, and made by the host.
    pub(super) fn attempt(&mut self, next: Move, context: &mut Context) -> Result<(), Refusal> {
        let is_free = context.is_playing && self.pending.is_none() && !self.differs;
        let seat = context.role.seat().filter(|_| is_free).ok_or(Refusal::NotNow)?;
        let play = match next {
            Move::Strike => Play::Shoot(ShotSetup::of(&self.series)),
            Move::Play(Action::Choose { choice, .. }) => Play::Choose(choice),
            Move::Play(Action::Concede) => Play::Concede,
            Move::AllowCoach(by) if by == seat => Play::AllowCoach,
            Move::TakeHint => Play::TakeHint,
            Move::Rematch(_) => Play::Rematch,
            Move::Aim(_) | Move::Turn(_) | Move::Declare(_) | Move::Play(Action::Place(..))
                if has_table(seat, &self.series) =>
            {
                self.series.apply(next)?;
                self.has_new_setup = true;
                return Ok(());
            }
            _ => return Err(Refusal::NotNow),
        };
        if !play.is_open_to(seat, &self.series) {
            return Err(Refusal::NotNow);
        }
        play.made(&self.series, 0)?;
        self.pending = Some(play);
        if context.role == Role::Host {
            self.play(play, context);
        } else {
            self.ask(context);
        }
        Ok(())
    }

    /// Asks the host for the pending play, if there is one.
    pub(super) fn ask(&self, context: &mut Context) {
        if let Some(play) = self.pending {
            context.tell(&Message::Ask(self.series.turn(), play));
        }
    }

    pub(super) fn answer(&mut self, turn: u32, play: Play, context: &mut Context) {
        // An earlier turn's is a repeat, and its outcome is already on the way.
        if turn < self.series.turn() {
            return;
        }
        let is_open = self.is_at(turn, context) && play.is_open_to(Seat::Second, &self.series);
        self.guest_wants_rematch |= is_open && play == Play::Rematch;
        if !(is_open && self.play(play, context)) {
            self.correct(context);
        }
    }

    pub(super) fn correct(&self, context: &mut Context) {
        context.reply(&Message::Correction(self.series.snapshot()));
    }

    pub(super) fn follow(
        &mut self,
        turn: u32,
        play: Play,
        seed: u64,
        expected: u64,
        context: &mut Context,
    ) {
        if self.differs || turn < self.series.turn() {
            return;
        }
        let next = self.is_at(turn, context).then(|| play.made(&self.series, seed).ok()).flatten();
        if let Some(next) = next.filter(|next| hash(next) == expected) {
            self.set_series(next);
        } else {
            self.differs = true;
            context.tell(&Message::Differs);
        }
    }

    /// Shows how `seat` stands, if that is allowed. Says whether it was.
    pub(super) fn take_setup(
        &mut self,
        seat: Seat,
        turn: u32,
        setup: ShotSetup,
        context: &Context,
    ) -> bool {
        let is_allowed = self.is_at(turn, context) && has_table(seat, &self.series);
        let next = is_allowed.then(|| setup.taken(&self.series).ok()).flatten();
        next.map(|next| self.series = next).is_some()
    }

    pub(super) fn set_series(&mut self, series: Series) {
        if self.series.turn() != series.turn() {
            (self.pending, self.has_new_setup) = (None, false);
        }
        self.series = series;
    }

    /// Makes a play of either seat's, at the host. Says whether the rules allowed it.
    fn play(&mut self, play: Play, context: &mut Context) -> bool {
        let is_agreed = self.guest_wants_rematch && self.pending == Some(Play::Rematch);
        if play == Play::Rematch && !is_agreed {
            return true;
        }
        let seed = context.draw();
        let Ok(next) = play.made(&self.series, seed) else { return false };
        context.tell(&Message::Played { turn: self.series.turn(), play, seed, hash: hash(&next) });
        self.guest_wants_rematch = false;
        self.set_series(next);
        true
    }

    /// Whether a message about `turn` is about the present.
    fn is_at(&self, turn: u32, context: &Context) -> bool {
        context.is_playing && self.series.turn() == turn
    }
}
