//! What a game supplies in order to be played in a room.

use super::{Lineup, Millis, Role, View};
use crate::model::dice::{Dice, SeededDice};

/// One tab's copy of a game. The room carries its messages, and stores it through a reload.
pub trait Game: Sized {
    /// What the player at this tab can do.
    type Move;
    /// What this tab's screen may know.
    type View;

    fn plays(lineup: &Lineup) -> bool;

    /// Starts it at the host. It may keep the house rules of the `last` game.
    fn begin(lineup: &Lineup, last: Option<&Self>, seed: u64) -> Option<Self>;

    /// A visitor's copy, from the host's snapshot and what it knew before.
    fn welcomed(own: Option<&Self>, snapshot: &str, context: &mut Context) -> Result<Self, Fault>;

    /// A copy that this tab stored.
    fn resume(snapshot: &str, private: Option<&str>, context: &Context) -> Option<Self>;

    fn lineup(&self) -> Lineup;

    /// All that anyone in the room may know.
    fn snapshot(&self) -> String;

    /// What else this tab needs after a reload. It is never sent.
    fn private(&self) -> Option<String>;

    /// Changes whenever something must be stored before a peer is told of it.
    fn progress(&self) -> (u32, usize);

    fn make(&mut self, next: Self::Move, context: &mut Context);

    fn hear(&mut self, from: Role, text: &str, context: &mut Context) -> Result<(), Fault>;

    fn tick(&mut self, context: &mut Context);

    /// Whether its result is known, and only a rematch can follow.
    fn is_over(&self) -> bool;

    fn wants_rematch(&self) -> [bool; 2];

    fn view(&self, room: &View) -> Self::View;
}

/// Why a message costs its channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// No honest peer would send it.
    Nonsense,
    /// It shows that a copy of this tab has played on in its seat.
    Superseded,
}

/// What a game knows of the room, and its way to speak there.
#[derive(Debug)]
pub struct Context<'a> {
    pub role: Role,
    /// Whether both seats are taken.
    pub is_playing: bool,
    pub now: Millis,
    /// A room that was stored in the first format has none, until its game is read.
    pub lineup: Option<&'a Lineup>,
    pub(super) dice: &'a mut SeededDice,
    pub(super) said: Vec<(Audience, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Audience {
    Everyone,
    Sender,
}

impl Context<'_> {
    /// The host tells every visitor, and a visitor the host.
    pub fn tell(&mut self, message: &impl ToString) {
        self.said.push((Audience::Everyone, message.to_string()));
    }

    /// Answers whoever is being heard.
    pub fn reply(&mut self, message: &impl ToString) {
        self.said.push((Audience::Sender, message.to_string()));
    }

    /// Chance that this tab alone decides.
    pub fn draw(&mut self) -> u64 {
        draw(self.dice)
    }
}

pub(super) fn draw(dice: &mut SeededDice) -> u64 {
    u64::from(dice.below(u32::MAX)) << 32 | u64::from(dice.below(u32::MAX))
}
