//! One tab's copy of a bout, with the secret that only this tab holds.

use serde::{Deserialize, Serialize};

use super::board::{Board, History};
use super::bout::{Bout, Deed, Record, Refusal};
use super::seal::{Secret, mix};
use crate::model::dice::Salt;
use crate::model::games::tictactoe::Square;
use crate::model::hand::Weapon;
use crate::model::results::Finished;
use crate::model::room::{self, Context, Fault, Game, Lineup, Millis, Role};
use crate::model::seat::Seat;
use crate::model::tally::Tally;
use crate::model::{Model, json};

/// A device opens its secret as soon as it can, so one that takes this long is named.
const OVERDUE: Millis = 5_000;
/// Starts the game's only message, which is the whole record. A repeat therefore does no harm.
const RECORD: &str = "record ";

#[derive(Clone, Debug)]
pub struct Table {
    bout: Bout,
    private: Private,
    /// Since when both have been locked in.
    locked_in_at: Option<Millis>,
    is_overdue: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Private {
    /// What this seat sealed last.
    secret: Option<Secret>,
    /// Who has tried to change what they had done.
    turncoat: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Locks in a weapon, or for the Arena only the chance.
    Seal(Option<Weapon>, Salt),
    Place(Square),
    /// Takes the lot at this place in a draft.
    Pick(u8),
    Again,
}

/// It has no field for the other seat's pick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// Tells this game from every other, and is the same on every device.
    pub id: u64,
    pub seat: Option<Seat>,
    pub board: Board,
    /// The host's games against the guest, with this one if it is over.
    pub score: Tally,
    pub is_sealed: [bool; 2],
    pub own_pick: Option<Weapon>,
    /// Whose secret is due, and has not been opened.
    pub withholder: Option<Seat>,
    pub is_overdue: bool,
    /// Whose secret was not the one that they had sealed.
    pub cheat: Option<Seat>,
    pub wants_again: [bool; 2],
    /// Once the game is over, each with an id that is the same on both devices.
    pub results: Vec<(u64, Finished)>,
}

impl Table {
    fn new(bout: Bout) -> Self {
        Self { bout, private: Private::default(), locked_in_at: None, is_overdue: false }
    }

    /// Takes in the other device's record, and does whatever is then due.
    fn take_in(&mut self, text: &str, context: &mut Context) -> Result<(), Fault> {
        let theirs: Record = serde_json::from_str(text).map_err(|_| Fault::Nonsense)?;
        let (own, ours) = (context.role.seat(), &self.bout.record);
        let is_past = theirs.lineup != ours.lineup || theirs.history.games < ours.history.games;
        if is_past || self.private.turncoat.is_some() {
            return Ok(());
        }
        let before = self.progress();
        if theirs.history != ours.history {
            *self = Self::new(self.later_bout(&theirs, context.role)?);
        }
        match self.bout.merged(&theirs, own) {
            Ok(merged) => self.bout = merged,
            Err(Refusal::Differs(seat)) if Some(seat) == own => return Err(Fault::Superseded),
            Err(Refusal::Differs(seat)) if !self.bout.board.is_over() => {
                self.private.turncoat = Some(seat);
            }
            Err(_) => return Err(Fault::Nonsense),
        }
        self.settle(context.role);
        let count = |record: &Record| record.deeds_of(Seat::Second).count();
        let has_news = match context.role {
            Role::Host => self.progress() != before,
            Role::Guest => count(&self.bout.record) > count(&theirs),
            Role::Observer => false,
        };
        if has_news {
            self.announce(context);
        }
        Ok(())
    }

    /// The host starts a rematch. The guest must have asked for it, and works out its terms too.
    fn later_bout(&self, theirs: &Record, role: Role) -> Result<Bout, Fault> {
        match role {
            Role::Host => Err(Fault::Nonsense),
            Role::Guest if !self.bout.wants_again[Seat::Second] => Err(Fault::Superseded),
            Role::Guest => (self.bout.rematch())
                .filter(|next| next.record.history == theirs.history)
                .ok_or(Fault::Superseded),
            Role::Observer => Bout::new(&self.bout.lineup, theirs.history).ok_or(Fault::Nonsense),
        }
    }

    fn settle(&mut self, role: Role) {
        if let (Some(seat), Some(secret), None) =
            (role.seat(), &self.private.secret, self.private.turncoat)
        {
            // The bout refuses this until both are locked in.
            let _ = self.bout.apply((seat, Deed::Open(secret.clone())));
        }
        if !self.bout.is_locked_in() {
            (self.locked_in_at, self.is_overdue) = (None, false);
        }
        if role == Role::Host
            && self.bout.wants_again == [true; 2]
            && let Some(next) = self.bout.rematch()
        {
            *self = Self::new(next);
        }
    }

    fn announce(&self, context: &mut Context) {
        context.tell(&format!("{RECORD}{}", self.snapshot()));
    }
}

impl Game for Table {
    type Move = Move;
    type View = View;

    fn plays(lineup: &Lineup) -> bool {
        Board::new(lineup, History::default()).is_some()
    }

    /// It has no use for the host's own chance.
    fn begin(lineup: &Lineup, _: Option<&Self>, _: u64) -> Option<Self> {
        Bout::new(lineup, History::default()).map(Self::new)
    }

    fn welcomed(own: Option<&Self>, snapshot: &str, context: &mut Context) -> Result<Self, Fault> {
        let fresh = || Self::begin(context.lineup?, None, 0);
        let mut table = own.cloned().or_else(fresh).ok_or(Fault::Nonsense)?;
        table.take_in(snapshot, context).map(|()| table)
    }

    fn resume(snapshot: &str, private: Option<&str>, context: &Context) -> Option<Self> {
        let bout = Bout::replay(context.lineup?, &serde_json::from_str(snapshot).ok()?)?;
        Some(Self { private: serde_json::from_str(private?).ok()?, ..Self::new(bout) })
    }

    fn lineup(&self) -> Lineup {
        self.bout.lineup.clone()
    }

    fn snapshot(&self) -> String {
        json::to_string(&self.bout.record)
    }

    fn private(&self) -> Option<String> {
        Some(json::to_string(&self.private))
    }

    fn progress(&self) -> (u32, usize) {
        (self.bout.record.history.games, self.bout.record.deeds.len())
    }

    fn make(&mut self, next: Move, context: &mut Context) {
        let is_free = context.is_playing && self.private.turncoat.is_none();
        let Some(seat) = context.role.seat().filter(|_| is_free) else { return };
        let (deed, secret) = match next {
            Move::Seal(weapon, salt) => {
                let secret = Secret { pick: weapon.map(|it| it.token().to_owned()), salt };
                if !self.bout.board.allows(secret.pick.as_deref()) {
                    return;
                }
                (Deed::Seal(self.bout.seal(seat, &secret)), Some(secret))
            }
            Move::Place(square) => (Deed::Place(square.number()), None),
            Move::Pick(place) => (Deed::Place(place), None),
            Move::Again => (Deed::Again, None),
        };
        if self.bout.apply((seat, deed)).is_ok() {
            self.private.secret = secret;
            self.settle(context.role);
            self.announce(context);
        }
    }

    fn hear(&mut self, from: Role, text: &str, context: &mut Context) -> Result<(), Fault> {
        let record = text.strip_prefix(RECORD).filter(|_| from != Role::Observer);
        self.take_in(record.ok_or(Fault::Nonsense)?, context)
    }

    fn tick(&mut self, context: &mut Context) {
        if self.bout.is_locked_in() {
            let since = *self.locked_in_at.get_or_insert(context.now);
            self.is_overdue = context.now.abs_diff(since) >= OVERDUE;
        }
    }

    fn is_over(&self) -> bool {
        self.bout.board.is_over()
    }

    /// The record says so already.
    fn wants_rematch(&self) -> [bool; 2] {
        [false; 2]
    }

    fn view(&self, room: &room::View) -> View {
        let (bout, seat) = (&self.bout, room.role.seat());
        let id = mix(&(bout.record.lineup, bout.record.history.games));
        let mut score = bout.record.history.score;
        bout.board.outcome().into_iter().for_each(|outcome| score.record(outcome));
        let is_sealed = bout.seals.map(|seal| seal.is_some());
        let secret = self.private.secret.as_ref().filter(|_| seat.is_some_and(|it| is_sealed[it]));
        let whoever =
            |is_meant: &dyn Fn(Seat) -> bool| Seat::BOTH.into_iter().find(|&it| is_meant(it));
        View {
            id,
            seat,
            board: bout.board.clone(),
            score,
            is_sealed,
            own_pick: secret.and_then(|secret| bout.board.weapon(secret.pick.as_deref())),
            withholder: whoever(&|seat| bout.is_locked_in() && bout.opened[seat].is_none()),
            is_overdue: self.is_overdue,
            cheat: self.private.turncoat.or(whoever(&|seat| bout.has_cheated[seat])),
            wants_again: bout.wants_again,
            results: (0..).map(|index: u8| mix(&(id, index))).zip(bout.board.results()).collect(),
        }
    }
}
