//! Racks as the log of results knows them.

use super::{Player, Series, Terms};
use crate::model::games::Variant;
use crate::model::games::billiards::player::Level;
use crate::model::games::billiards::rules::Kind;
use crate::model::results::{Finished, Seating, Side};
use crate::model::seat::Seat;

impl From<Level> for crate::model::level::Level {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Expert => Self::Expert,
        }
    }
}

/// Each cue game, with its name in the log.
const GAMES: [(Kind, Variant); 8] = [
    (Kind::EightBall, Variant::EightBall),
    (Kind::NineBall, Variant::NineBall),
    (Kind::TenBall, Variant::TenBall),
    (Kind::StraightPool, Variant::StraightPool),
    (Kind::Snooker, Variant::Snooker),
    (Kind::SixRed, Variant::SixRed),
    (Kind::ThreeCushion, Variant::ThreeCushion),
    (Kind::StraightRail, Variant::StraightRail),
];

impl Kind {
    pub(crate) fn of(game: Variant) -> Option<Self> {
        GAMES.into_iter().find_map(|(kind, it)| (it == game).then_some(kind))
    }

    pub fn logged_as(self) -> Variant {
        GAMES
            .into_iter()
            .find_map(|(it, game)| (it == self).then_some(game))
            .unwrap_or(Variant::EightBall)
    }
}

impl Terms {
    pub(crate) fn side(&self, seat: Seat) -> Side {
        let person = || Side::Named(self.name(seat));
        self.computer(seat).map_or_else(person, |level| Side::Computer(level.into()))
    }

    /// One rack for whoever is being seated, on the table and by the calls of these terms.
    pub(crate) fn for_seating(&self, seating: &Seating) -> Self {
        let mut terms =
            Self::of(self.options.for_game(Kind::of(seating.game).unwrap_or(Kind::EightBall)));
        let [first, Player { name, computer }] = &mut terms.players;
        first.name = seating.first.clone();
        match &seating.second {
            Side::Named(second) => *name = second.clone(),
            Side::Computer(level) => {
                *computer = Level::ALL.into_iter().find(|&it| *level == it.into());
            }
        }
        terms
    }
}

impl Series {
    /// The rack, once it is over. Practice has no such thing.
    pub(crate) fn finished(&self) -> Option<Finished> {
        let (game, sides) =
            (self.terms.options.kind.logged_as(), Seat::BOTH.map(|it| self.terms.side(it)));
        Some(Finished {
            has_hints: self.coaching.has_hinted,
            ..Finished::won_by(Some(self.winner()?), game, sides)
        })
    }
}
