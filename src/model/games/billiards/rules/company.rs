//! Who plays a rack: two, two pairs, or up to eight who each play for themselves.

use serde::{Deserialize, Serialize};

use super::book::State;
use super::{Kind, Ledger, Offer, Position, Ruleset, Stage};
use crate::model::aids::Aids;
use crate::model::results::Ranking;
use crate::model::{Chair, Chairs, Outcome, PerChair, Seat, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    pub players: usize,
    /// In doubles, where the first two chairs are one side and the next two the other.
    pub way: Option<Way>,
    pub aids: PerChair<Aids>,
    /// In Killer, the computers, who do not play on once every person is out.
    pub computers: Chairs,
}

/// Whose shot it is, where the [`Position`]'s two sides do not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turns {
    /// In doubles, whether it is the second of each pair who is to play.
    partners: [bool; 2],
    /// Where each plays for themselves, who is at the table, and in the end who has won.
    pub(super) up: Chair,
    /// Each one's lives in Killer, or spare balls in Cutthroat.
    pub lives: PerChair<u8>,
    /// How many lives each has won back in Killer.
    pub(super) revivals: PerChair<u8>,
    /// For each who is out, a number that is higher the longer they lasted.
    pub out: PerChair<Option<u8>>,
}

impl Default for Company {
    fn default() -> Self {
        Self::PAIR
    }
}

impl Company {
    pub const PAIR: Self = Self {
        players: 2,
        way: None,
        aids: PerChair::all(Aids::NONE),
        computers: Chairs::all(false),
    };

    pub(super) fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    pub fn chairs(self) -> impl Iterator<Item = Chair> + Clone {
        Chair::among(self.players)
    }

    pub fn has_partners(self) -> bool {
        self.way.is_some_and(Way::has_partners)
    }

    pub fn side_of(self, chair: Chair) -> Seat {
        let team = chair.index() / if self.has_partners() { 2 } else { 1 };
        if team == 0 { Seat::First } else { Seat::Second }
    }

    pub fn members(self, side: Seat) -> impl Iterator<Item = Chair> {
        self.chairs().filter(move |&chair| self.side_of(chair) == side)
    }

    /// Round the table. Partners never follow each other.
    pub fn after(self, chair: Chair) -> Chair {
        let next =
            if self.has_partners() { [2, 3, 1, 0][chair.index() % 4] } else { chair.index() + 1 };
        self.chairs().nth(next).unwrap_or_default()
    }

    /// Everyone once, in the order of play, ending with `chair`.
    pub fn round_after(self, chair: Chair) -> impl Iterator<Item = Chair> {
        std::iter::successors(Some(self.after(chair)), move |&it| Some(self.after(it)))
            .take(self.players)
    }

    /// A side has the longer of its partners' starts.
    pub(super) fn steps_of(self, side: Seat) -> u8 {
        self.members(side).map(|chair| self.aids[chair].start()).max().unwrap_or_default()
    }
}

impl Turns {
    pub(super) fn is_unused(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn put_out(&mut self, chair: Chair) {
        let latest = self.out.values().flatten().max();
        self.out[chair] = Some(latest.map_or(0, |number| number.saturating_add(1)));
    }
}

impl Ruleset {
    /// Who shoots or chooses next.
    pub fn player(self, position: &Position, ledger: &Ledger) -> Chair {
        if self.kind.is_free_for_all() {
            return ledger.turns.up;
        }
        let partner = usize::from(ledger.turns.partners[position.shooter]);
        self.company.members(position.shooter).nth(partner).unwrap_or_default()
    }

    /// `None` until the rack is over.
    pub fn ranking(self, position: &Position, ledger: &Ledger) -> Option<Ranking> {
        let first = if position.winner()? == Seat::First { Outcome::Won } else { Outcome::Lost };
        let Turns { up, out, lives, .. } = ledger.turns;
        Some(if self.kind.is_free_for_all() {
            Ranking::by(self.company.players, |chair| {
                (chair == up, out[chair].is_none(), out[chair], lives[chair])
            })
        } else if self.company.has_partners() {
            Ranking::of_pairs(first)
        } else {
            Ranking::of_two(first)
        })
    }

    /// What `chair`'s start comes to, in the game's own balls, lives or points.
    pub fn start_of(self, chair: Chair) -> u8 {
        self.start_by(self.company.aids[chair].start())
    }

    fn start_by(self, steps: u8) -> u8 {
        match self.kind {
            Kind::Snooker | Kind::SixRed => steps * 7,
            _ if self.target > 0 => (steps * self.target.div_ceil(10)).min(self.target - 1),
            _ => steps,
        }
    }

    /// The side that `breaker` is on, and what everyone begins with.
    pub(super) fn opening(self, breaker: Chair) -> (Seat, Ledger) {
        let (company, mut ledger) = (self.company, Ledger::default());
        if self.kind.is_free_for_all() {
            let lives = |chair| self.kind.lives() + self.start_of(chair);
            (ledger.turns.up, ledger.turns.lives) =
                (breaker, company.chairs().map(lives).collect());
            return (Seat::First, ledger);
        }
        if self.kind.has_points() {
            ledger.points = Seat::BOTH.map(|side| self.start_by(company.steps_of(side)).into());
        }
        if company.has_partners() {
            for chair in [breaker, company.after(breaker)] {
                ledger.turns.partners[company.side_of(chair)] = chair.index() % 2 == 1;
            }
        }
        (company.side_of(breaker), ledger)
    }

    /// After a shot by `side` in doubles, hands its cue to the other partner if that is due.
    pub(super) fn change_partners(self, side: Seat, after: &mut State) {
        let has_left =
            after.position.shooter != side || after.ledger.offer == Some(Offer::RespottedBlack);
        after.ledger.turns.partners[side] ^= match self.company.way {
            Some(Way::ByTurns) => has_left,
            way => way == Some(Way::AlternateShots),
        };
    }

    /// By turns, a player who is sent back to the table goes in person.
    pub(super) fn recall(self, before: &State, after: &mut State) {
        let side = after.position.shooter;
        after.ledger.turns.partners[side] ^= self.company.way == Some(Way::ByTurns)
            && side != before.position.shooter
            && before.ledger.offer != Some(Offer::RespottedBlack);
    }

    /// Whether a stored rack's turns could have arisen.
    pub(super) fn allows_turns(self, State { position, ledger }: &State) -> bool {
        let Turns { partners, up, out, .. } = ledger.turns;
        if self.kind.is_free_for_all() {
            position.shooter == Seat::First
                && up.index() < self.company.players
                && out[up].is_none()
        } else {
            self.company.has_partners() || partners == [false; 2]
        }
    }
}

impl State {
    /// Gives the table to the next who is still in. Says whether that has ended the rack.
    pub(super) fn move_on(&mut self, company: Company) -> bool {
        let turns = &mut self.ledger.turns;
        let mut left = company.round_after(turns.up).filter(|&it| turns.out[it].is_none());
        let (next, is_over) = (left.next(), left.next().is_none());
        turns.up = next.unwrap_or(turns.up);
        if is_over {
            self.position.stage = Stage::Won(Seat::First);
        }
        is_over
    }
}
