//! What is open and held on this device. None of it is part of the game, and none is stored.

use crate::model::games::billiards::coach::Hint;
use crate::model::games::billiards::flow::Series;
use crate::model::games::billiards::scene::View;

#[derive(Clone, Copy, Default, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is on or off by itself")]
pub struct Viewing {
    pub view: View,
    /// Whether the view from overhead closes in on the play.
    pub follows: bool,
    pub shows_wheel: bool,
    /// The coach's shot, which the table shows in place of the player's own.
    pub hint: Option<Hint>,
    pub sheet: Option<Sheet>,
    pub leaving: Option<Leaving>,
    pub pull: Option<Pull>,
    /// The turn of the latest shot that has been watched or skipped.
    pub seen: Option<u32>,
    /// Whether the computer has stopped thinking, and is showing its aim.
    pub computer_has_decided: bool,
    /// Whether a field shows a value that was refused. A strike would play another, so none is made.
    pub is_mistyped: bool,
}

/// A card of controls over a corner of the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Spin,
    Numbers,
    Call,
    SetUps,
    Coach,
}

/// A way out of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    NewGame,
    Quit,
    Concede,
}

/// The cue while it is held. Nothing reaches the series until it is let go.
#[derive(Clone, Copy, PartialEq)]
pub enum Pull {
    /// By a finger or mouse, far enough back to strike at this speed, if any.
    Hand(Option<f64>),
    /// By the space bar, at the speed that is set.
    Key,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ViewingAction {
    Look(View),
    Follow(bool),
    ShowWheel(bool),
    Hint(Option<Hint>),
    Open(Option<Sheet>),
    AskToLeave(Option<Leaving>),
    Pull(Option<Pull>),
    /// The shot of this turn has been watched or skipped.
    Seen(u32),
    ComputerDecided(bool),
    Mistyped(bool),
}

impl Viewing {
    /// With no shot left to watch.
    pub(super) fn arriving_at(series: Option<&Series>) -> Self {
        Self { seen: series.and_then(Series::last_shot).map(|it| it.turn), ..Self::default() }
    }

    pub(super) fn apply(&mut self, action: ViewingAction) {
        match action {
            ViewingAction::Look(view) => self.view = view,
            ViewingAction::Follow(follows) => self.follows = follows,
            ViewingAction::ShowWheel(shows) => self.shows_wheel = shows,
            ViewingAction::Hint(hint) => self.hint = hint,
            ViewingAction::Open(sheet) => self.sheet = sheet,
            ViewingAction::AskToLeave(leaving) => self.leaving = leaving,
            ViewingAction::Pull(pull) => self.pull = pull,
            ViewingAction::Seen(turn) => self.seen = Some(turn),
            ViewingAction::ComputerDecided(has) => self.computer_has_decided = has,
            ViewingAction::Mistyped(is) => self.is_mistyped = is,
        }
    }
}
