//! Racks as the log of results knows them.

use strum::IntoEnumIterator;

use super::{Player, Series, Terms};
use crate::model::games::Variant;
use crate::model::games::billiards::player::Level;
use crate::model::games::billiards::rules::{Company, Kind};
use crate::model::results::{Finished, Side};
use crate::model::{Chair, Chairs, Lineup, Name, Several};

impl From<Level> for crate::model::Level {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Expert => Self::Expert,
        }
    }
}

impl Kind {
    pub(crate) fn of(game: Variant) -> Option<Self> {
        Self::iter().find(|kind| kind.logged_as() == game)
    }

    pub const fn logged_as(self) -> Variant {
        match self {
            Self::EightBall => Variant::EightBall,
            Self::NineBall => Variant::NineBall,
            Self::TenBall => Variant::TenBall,
            Self::StraightPool => Variant::StraightPool,
            Self::Snooker => Variant::Snooker,
            Self::SixRed => Variant::SixRed,
            Self::ThreeCushion => Variant::ThreeCushion,
            Self::StraightRail => Variant::StraightRail,
            Self::Killer => Variant::Killer,
            Self::Cutthroat => Variant::Cutthroat,
        }
    }
}

impl Terms {
    fn sides(&self) -> Several<Side> {
        self.players.map_seated(|chair, player| {
            let person = || Side::Named(player.name.clone());
            self.computer(chair).map_or_else(person, |level| Side::Computer(level.into()))
        })
    }

    pub(crate) fn lineup(&self, id: u64) -> Lineup {
        let Company { way, aids, .. } = self.options.company;
        let game = self.options.kind.logged_as();
        Lineup { starter: self.breaker, way, aids, ..Lineup::new(id, game, self.sides()) }
    }

    /// The game and the players of `lineup`, with as many of these house rules as suit them.
    pub(crate) fn for_lineup(&self, lineup: &Lineup) -> Option<Self> {
        let (game, count) = (lineup.game?, lineup.names.len());
        let mut options = self.options.for_game(Kind::of(game)?);
        let computers =
            Chairs::from_fn(|it| options.kind == Kind::Killer && lineup.computers[it].is_some());
        options.company = Company {
            players: count,
            way: game.way_for(count, lineup.way),
            aids: lineup.aids,
            computers,
        };
        // A chair has a person's name too, for when the computer gives it up.
        let spare_name = |chair: Chair| {
            let numbers = (1..=u8::MAX).skip(chair.index()).step_by(count);
            numbers.map(Name::numbered).find(|name| lineup.chair_of(name).is_none())
        };
        let players = lineup.names.map_seated(|chair, name| {
            let computer =
                Level::ALL.into_iter().find(|&it| lineup.computers[chair] == Some(it.into()));
            let spare = computer.and_then(|_| spare_name(chair));
            Player { name: spare.unwrap_or_else(|| name.clone()), computer }
        });
        let race = if options.kind.is_free_for_all() { 1 } else { self.race };
        Some(Self { options, players, breaker: lineup.starter, race, ..*self })
    }
}

impl Series {
    /// The rack, once it is over. Practice has no such thing.
    pub(crate) fn finished(&self) -> Option<Finished> {
        let (options, ranking) = (self.terms.options, self.game.ranking()?);
        Some(Finished {
            has_hints: self.coaching.has_hinted,
            has_aids: !options.company.aids.is_blank(),
            ..Finished::ranked(options.kind.logged_as(), self.terms.sides(), ranking)
        })
    }
}
