//! Finished games as the log of results knows them.

use super::{Board, Ending, Entry, Level, Matchup, Mode, PlayedAt, Side};
use crate::model::Name;
use crate::model::games::Variant;
use crate::model::people::People;
use crate::model::results::{self, Finished, ResultId};

impl From<Level> for crate::model::Level {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Perfect => Self::Perfect,
        }
    }
}

impl Level {
    pub(super) fn of(level: crate::model::Level) -> Option<Self> {
        Self::ALL.into_iter().find(|&it| level == it.into())
    }
}

impl From<&Side> for results::Side {
    fn from(side: &Side) -> Self {
        match side {
            Side::Human(name) => Self::Named(name.clone()),
            Side::Computer(level) => Self::Computer((*level).into()),
        }
    }
}

impl Matchup {
    pub(crate) fn finished(&self) -> Option<Finished> {
        finished(self.game, self.sides.each_ref().map(Into::into))
    }
}

impl Entry {
    /// Its id in the log if it was played between two devices, which agree on nothing else about it.
    pub(crate) fn shared_result_id(&self) -> Option<ResultId> {
        u64::from_str_radix(self.id.strip_prefix('g')?, 16).ok().map(ResultId::new)
    }

    /// The same whether the game reaches the log as it ends, or later from a backup.
    pub(crate) fn result_id(&self) -> ResultId {
        // Sheets that are made by hand all count from 1, so the id alone is not enough.
        let (moves, time) = (String::from(self.game), self.played_at.time().unwrap_or_default());
        ResultId::of(&format!("tictactoe {} {moves} {time}", self.id))
    }

    /// The record knows the computer only by its name.
    pub(crate) fn finished(&self) -> Option<Finished> {
        let side = |name: &Option<Name>| {
            let name = name.clone().unwrap_or_else(|| People::guest_name(None));
            let level = Level::ALL.into_iter().find(|&level| Side::Computer(level).name() == name);
            match (level, self.mode) {
                (_, Some(Mode::TwoPlayer)) => results::Side::Named(name),
                (Some(level), _) => results::Side::Computer(level.into()),
                (None, mode) if mode == Some(Mode::Computers) || name == Name::computer() => {
                    results::Side::Computer(crate::model::Level::Unrecorded)
                }
                (None, _) => results::Side::Named(name),
            }
        };
        finished(self.game, self.names.each_ref().map(side))
    }
}

impl PlayedAt {
    pub(crate) const fn time(&self) -> Option<i64> {
        if let Self::Time(seconds) = *self { Some(seconds) } else { None }
    }
}

fn finished(game: Board, sides: [results::Side; 2]) -> Option<Finished> {
    let winner = if let Ending::Win(seat, _) = game.ending()? { Some(seat) } else { None };
    Some(Finished::won_by(winner, Variant::TicTacToe, sides))
}
