//! One game, as the log of what each seat has done.

use serde::{Deserialize, Serialize};

use super::board::{Board, History};
use super::seal::{Seal, Secret, mix};
use crate::model::Model;
use crate::model::games::arena::{Arena, Choice, Format};
use crate::model::room::Lineup;
use crate::model::seat::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Seal(Seal),
    /// Allowed only once both have sealed.
    Open(Secret),
    /// A square's number, or a lot's place in a draft.
    Place(u8),
    Again,
}

/// A bout as it is sent and stored. Two devices may have the seats' deeds in a different order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(rename = "programme")]
    pub lineup: u64,
    pub history: History,
    pub deeds: Vec<(Seat, Deed)>,
}

#[derive(Clone, Debug)]
pub struct Bout {
    pub lineup: Lineup,
    pub record: Record,
    pub board: Board,
    pub seals: [Option<Seal>; 2],
    pub opened: [Option<Secret>; 2],
    /// Who has opened something other than what they sealed. The game then goes no further.
    pub has_cheated: [bool; 2],
    pub wants_again: [bool; 2],
    /// Both seats' chance, from the first secrets that were opened.
    chance: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AgainstRules,
    /// Another record has this seat do other than this one has, or more than it can have done.
    Differs(Seat),
}

impl Bout {
    pub fn new(lineup: &Lineup, history: History) -> Option<Self> {
        Some(Self {
            lineup: lineup.clone(),
            record: Record { lineup: lineup.id, history, deeds: Vec::new() },
            board: Board::new(lineup, history)?,
            seals: [None; 2],
            opened: [None, None],
            has_cheated: [false; 2],
            wants_again: [false; 2],
            chance: None,
        })
    }

    /// Takes `record` on trust, as far as the rules allow it.
    pub fn replay(lineup: &Lineup, record: &Record) -> Option<Self> {
        let bout = Self::new(lineup, record.history).filter(|_| record.lineup == lineup.id)?;
        bout.merged(record, None).ok()
    }

    /// With what `other` adds. It cannot speak for the `own` seat, or change what was done.
    pub fn merged(&self, other: &Record, own: Option<Seat>) -> Result<Self, Refusal> {
        let (mut merged, mut known) = (self.clone(), Seat::BOTH.map(|it| self.record.deeds_of(it)));
        for &(seat, ref deed) in &other.deeds {
            match known[seat].next() {
                Some(known) if known == deed => {}
                None if Some(seat) != own => merged.apply((seat, deed.clone()))?,
                _ => return Err(Refusal::Differs(seat)),
            }
        }
        Ok(merged)
    }

    pub fn rematch(&self) -> Option<Self> {
        let History { games, mut score, fighters } = self.record.history;
        self.board.outcome().into_iter().for_each(|outcome| score.record(outcome));
        let history =
            History { games: games.checked_add(1)?, score, fighters: fighters.or(self.chance) };
        Self::new(&self.lineup, history)
    }

    pub fn seal(&self, seat: Seat, secret: &Secret) -> Seal {
        let round = self.board.rounds(seat).len();
        secret.seal(&(self.record.lineup, self.record.history.games, round, seat))
    }

    pub fn is_locked_in(&self) -> bool {
        self.seals.iter().all(Option::is_some)
    }

    fn open(&mut self, seat: Seat, secret: &Secret) -> Option<()> {
        let is_true = self.seals[seat] == Some(self.seal(seat, secret));
        self.has_cheated[seat] = !is_true || !self.board.allows(secret.pick.as_deref());
        self.opened[seat] = Some(secret.clone());
        let ([Some(first), Some(second)], [false, false]) = (&self.opened, self.has_cheated) else {
            return Some(());
        };
        let chance = mix(&[first.salt, second.salt]);
        if let Board::Arena(Some(drafted)) = &mut self.board {
            drafted.choose(Choice::Fight(chance)).ok()?;
        } else if let Board::Arena(arena) = &mut self.board {
            let History { score, fighters, .. } = self.record.history;
            let (names, format) = (self.lineup.names.clone(), Format::of(self.lineup.game?)?);
            *arena =
                Some(Arena::dealt(names, format, [fighters.unwrap_or(chance), !chance], score));
        } else {
            let [first, second] = [first, second].map(|it| self.board.weapon(it.pick.as_deref()));
            self.board.throw([first?, second?], chance)?;
        }
        (self.seals, self.opened, self.chance) =
            ([None; 2], [None, None], self.chance.or(Some(chance)));
        Some(())
    }

    fn carry_out(&mut self, seat: Seat, deed: &Deed) -> Option<()> {
        match deed {
            Deed::Seal(hash) if self.board.awaits_secrets() && self.seals[seat].is_none() => {
                self.seals[seat] = Some(*hash);
            }
            Deed::Open(secret) if self.is_locked_in() && self.opened[seat].is_none() => {
                self.open(seat, secret)?;
            }
            Deed::Place(number) => self.board.place(seat, *number)?,
            Deed::Again if self.board.is_over() && !self.wants_again[seat] => {
                self.wants_again[seat] = true;
            }
            _ => return None,
        }
        Some(())
    }
}

impl Model for Bout {
    type Action = (Seat, Deed);
    type Refusal = Refusal;

    fn apply(&mut self, (seat, deed): (Seat, Deed)) -> Result<(), Refusal> {
        self.carry_out(seat, &deed).ok_or(Refusal::AgainstRules)?;
        self.record.deeds.push((seat, deed));
        Ok(())
    }
}

impl Record {
    pub fn deeds_of(&self, seat: Seat) -> impl Iterator<Item = &Deed> {
        self.deeds.iter().filter(move |(by, _)| *by == seat).map(|(_, deed)| deed)
    }
}
