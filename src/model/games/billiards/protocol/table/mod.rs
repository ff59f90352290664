//! One tab's copy of the table.

mod turns;

use super::View;
use super::message::{Message, read_play};
use super::play::{Play, ShotSetup};
use crate::model::games::billiards::flow::{Move, Refusal, Series, Terms};
use crate::model::games::billiards::rules::{Kind, Ruleset};
use crate::model::room::{self, Context, Fault, Game, Lineup, Role};
use crate::model::seat::Seat;

#[derive(Clone, Debug)]
pub struct Table {
    pub(super) series: Series,
    /// What this player has asked to end the turn with. It is asked again after a lost link.
    pub(super) pending: Option<Play>,
    /// Why this player's last move was refused, and how many in a row have been.
    pub(super) refusal: Option<(Refusal, u32)>,
    /// Whether the host's table has been asked for, and has yet to come.
    pub(super) differs: bool,
    /// The turn in which the host's table last had to replace this one.
    pub(super) corrected_in: Option<u32>,
    has_new_setup: bool,
    guest_wants_rematch: bool,
}

impl Table {
    pub fn awaiting_guest(mut terms: Terms) -> Result<Self, Refusal> {
        terms.options.is_practice = false;
        let host = terms.players[Seat::First].name.clone();
        for (player, name) in terms.players.iter_mut().zip(Lineup::opening(0, None, host).names) {
            (player.name, player.computer) = (name, None);
        }
        Series::new(terms, 0).map(Self::new)
    }

    const fn new(series: Series) -> Self {
        Self {
            series,
            pending: None,
            refusal: None,
            differs: false,
            corrected_in: None,
            has_new_setup: false,
            guest_wants_rematch: false,
        }
    }
}

impl Game for Table {
    type Move = Move;
    type View = View;

    fn plays(lineup: &Lineup) -> bool {
        lineup.game.and_then(Kind::of).is_some()
    }

    fn begin(lineup: &Lineup, last: Option<&Self>, seed: u64) -> Option<Self> {
        let kind = Kind::of(lineup.game?)?;
        let usual = || Terms::of(Ruleset::new(kind));
        let mut terms = last.map_or_else(usual, |last| last.series.terms().clone());
        if terms.options.kind != kind {
            terms.options = terms.options.for_game(kind);
        }
        for (player, name) in terms.players.iter_mut().zip(&lineup.names) {
            player.name = name.clone();
        }
        Series::new(Terms { breaker: lineup.starter, ..terms }, seed).ok().map(Self::new)
    }

    fn welcomed(own: Option<&Self>, snapshot: &str, context: &mut Context) -> Result<Self, Fault> {
        let series = open_series(snapshot)?;
        let mut table = own.cloned().unwrap_or_else(|| Self::new(series.clone()));
        table.set_series(series);
        table.differs = false;
        table.ask(context);
        Ok(table)
    }

    fn resume(snapshot: &str, private: Option<&str>, context: &Context) -> Option<Self> {
        let mut table = Self::new(open_series(snapshot).ok()?);
        if let Some(text) = private {
            let (seat, play) = (context.role.seat()?, read_play(text)?);
            // The host's shots and choices are made at once, so they are never pending.
            let can_wait = context.role == Role::Guest || play == Play::Rematch;
            table.pending =
                Some((can_wait && play.is_open_to(seat, &table.series)).then_some(play)?);
        }
        Some(table)
    }

    fn lineup(&self) -> Lineup {
        let terms = self.series.terms();
        let game = terms.options.kind.logged_as();
        let names = Seat::BOTH.map(|seat| terms.name(seat));
        Lineup { id: 0, game: Some(game), is_side_by_side: false, names, starter: terms.breaker }
    }

    fn snapshot(&self) -> String {
        self.series.snapshot()
    }

    fn private(&self) -> Option<String> {
        self.pending.map(|play| play.to_string())
    }

    fn progress(&self) -> (u32, usize) {
        (self.series.turn(), self.pending.is_some().into())
    }

    fn make(&mut self, next: Move, context: &mut Context) {
        let in_a_row = self.refusal.as_ref().map_or(0, |(_, count)| count.wrapping_add(1));
        self.refusal = self.attempt(next, context).err().map(|refusal| (refusal, in_a_row));
    }

    fn hear(&mut self, from: Role, text: &str, context: &mut Context) -> Result<(), Fault> {
        match (Message::read(text).ok_or(Fault::Nonsense)?, from) {
            (Message::Aim(turn, setup), Role::Guest) => {
                self.has_new_setup |= self.take_setup(Seat::Second, turn, setup, context);
            }
            (Message::Ask(turn, play), Role::Guest) => self.answer(turn, play, context),
            (Message::Differs, Role::Guest | Role::Observer) => self.correct(context),
            (Message::Aim(turn, setup), Role::Host) => {
                // The host sends a guest's own aim back too, by when the guest has a newer one.
                self.take_setup(Seat::First, turn, setup, context);
                if context.role == Role::Observer {
                    self.take_setup(Seat::Second, turn, setup, context);
                }
            }
            (Message::Played { turn, play, seed, hash }, Role::Host) => {
                self.follow(turn, play, seed, hash, context);
            }
            (Message::Correction(snapshot), Role::Host) => {
                self.set_series(open_series(&snapshot)?);
                self.pending.take_if(|&mut play| play != Play::Rematch);
                (self.corrected_in, self.differs) = (Some(self.series.turn()), false);
            }
            _ => return Err(Fault::Nonsense),
        }
        Ok(())
    }

    fn tick(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.has_new_setup) {
            context.tell(&Message::Aim(self.series.turn(), ShotSetup::of(&self.series)));
        }
    }

    fn is_over(&self) -> bool {
        self.series.winner().is_some()
    }

    fn wants_rematch(&self) -> [bool; 2] {
        [self.pending == Some(Play::Rematch), self.guest_wants_rematch]
    }

    fn view(&self, room: &room::View) -> View {
        View::new(room, Some(self))
    }
}

/// Opens a table that another device or an earlier page wrote. Only two people can share one.
fn open_series(snapshot: &str) -> Result<Series, Fault> {
    let is_shared = |series: &Series| {
        let terms = series.terms();
        !terms.is_practice() && terms.players.iter().all(|player| player.computer.is_none())
    };
    Series::from_snapshot(snapshot).ok().filter(is_shared).ok_or(Fault::Nonsense)
}
