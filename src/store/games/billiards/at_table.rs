//! The game as the playing screen sees it, whether it is kept in this tab or in a room.

use std::rc::Rc;

use super::{Aside, Pull, Sheet, Viewing};
use crate::model::aids::Guide;
use crate::model::games::GameId;
use crate::model::games::billiards::coach::{Drill, Exercise};
use crate::model::games::billiards::flow::{Aim, Played, Refusal, Series};
use crate::model::games::billiards::physics::{Ball, Pocket, Stroke};
use crate::model::games::billiards::rules::{Call, Choice, Ledger, Position};
use crate::model::room::Role;
use crate::model::{Chair, Chairs, Game, Turn};
use crate::store::{Route, State};

#[derive(Clone, PartialEq)]
pub struct AtTable {
    pub series: Rc<Series>,
    /// The chairs that this device plays for, by hand or by computer.
    pub chairs: Chairs,
    /// This tab's part, if the game is in a room.
    pub role: Option<Role>,
    /// Why the last move was refused.
    pub refusal: Option<Refusal>,
    pub shows_guide: bool,
    pub viewing: Viewing,
    /// The exercise that the series belongs to, if it is not a game.
    pub exercise: Option<Rc<Exercise>>,
    /// Whether another screen has taken the table's place.
    is_hidden: bool,
}

#[cfg(target_arch = "wasm32")]
impl yew::html::ImplicitClone for AtTable {}

/// A screen below the table, with an address of its own so that Back leads to the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Rules,
    Series,
    Replay,
    Review,
}

impl Page {
    /// Where a shot's link leads. It plays beside any game, and never touches it.
    pub const LINKED_SHOT: &str = "shot";

    pub fn route(self) -> Route {
        let path = match self {
            Self::Rules => "rules",
            Self::Series => "series",
            Self::Replay => "replay",
            Self::Review => "review",
        };
        Route::page_of(GameId::Billiards, path)
    }

    pub fn at(route: &Route) -> Option<Self> {
        let pages = [Self::Rules, Self::Series, Self::Replay, Self::Review];
        pages.into_iter().find(|page| page.route().is_same_screen(route))
    }
}

impl State {
    /// The game of billiards that is under way, if one is.
    pub fn at_table(&self) -> Option<AtTable> {
        let (billiards, route) = (&self.games.billiards, self.route());
        let (series, room) = (self.billiards_series()?, self.shared_table());
        let plays_for = |chair| {
            room.is_none_or(|room| room.own[chair] && room.game.waits_for() != Turn::Chance)
        };
        let is_covered = route.game() != Some(GameId::Billiards)
            || route.asked_role().is_some()
            || self.room.panel.is_some()
            || matches!(Aside::at(route), Some(Aside::Drills(_)));
        Some(AtTable {
            series: Rc::new(series.clone()),
            chairs: series.terms().players.chairs().map(plays_for).collect(),
            role: room.and(self.room.view()).map(|room| room.role),
            refusal: billiards.refusal.clone(),
            shows_guide: billiards.visit.shows_guide(),
            viewing: billiards.viewing,
            exercise: billiards.exercise.clone().filter(|_| room.is_none()),
            is_hidden: is_covered || route.page() == Page::LINKED_SHOT || Page::at(route).is_some(),
        })
    }
}

impl AtTable {
    /// The shot that is still rolling on this screen, though the series is already past it.
    pub fn playing(&self) -> Option<&Played> {
        self.series.last_shot().filter(|played| Some(played.turn) != self.viewing.seen)
    }

    /// The position as far as the players have seen it.
    pub fn position(&self) -> &Position {
        self.playing().map_or(self.series.game().position(), |played| &played.before)
    }

    pub fn ledger(&self) -> &Ledger {
        self.playing().map_or(self.series.game().ledger(), |played| &played.ledger)
    }

    /// Who is at the table in that position.
    pub fn player(&self) -> Chair {
        self.series.terms().options.player(self.position(), self.ledger())
    }

    /// That player's own, unless the table's is switched off.
    pub fn guide(&self) -> Guide {
        let own = self.series.terms().options.company.aids[self.player()].guide;
        if self.shows_guide { own } else { Guide::Off }
    }

    /// The shot that is being got ready, or the coach's while that is shown.
    pub fn aim(&self) -> Aim {
        self.viewing.hint.map_or(self.series.aim(), |hint| hint.aim)
    }

    pub fn stroke(&self) -> Stroke {
        let set = self.aim().stroke;
        match (self.playing(), self.viewing.pull) {
            (Some(played), _) => played.stroke,
            (None, Some(Pull::Hand(Some(speed)))) => Stroke { speed, ..set },
            (None, _) => set,
        }
    }

    pub fn call(&self) -> Call {
        let game = self.series.game();
        match self.playing().map_or_else(|| self.aim().call(game), |played| played.call) {
            // The computer may name a pot that the rules do not ask for.
            Call::Pot(..) if self.playing().is_none() && !game.needs_call() => Call::Nothing,
            call => call,
        }
    }

    /// The ball that the guide warns of.
    pub fn wrong_ball(&self) -> Option<Ball> {
        let is_guided =
            self.guide() != Guide::Off && self.can_shoot() && self.viewing.hint.is_none();
        self.aim().wrong_ball(self.series.game()).filter(|_| is_guided)
    }

    /// Snooker names only a ball.
    pub fn called_pocket(&self) -> Option<Pocket> {
        let Call::Pot(_, pocket) = self.call() else { return None };
        self.series.terms().options.equipment.pool_size().and(Some(pocket))
    }

    pub fn drill(&self) -> Option<&Drill> {
        self.exercise.as_ref()?.drill.as_ref().map(|(drill, _)| drill)
    }

    /// What the drill's attempt scored, once it has been watched.
    pub fn score(&self) -> Option<u8> {
        self.exercise.as_ref()?.score.filter(|_| self.playing().is_none())
    }

    /// Once a rack is over, two people at one device are both there to want it.
    pub fn can_review(&self) -> bool {
        let series = &self.series;
        series.winner().is_some()
            && !series.terms().options.kind.is_free_for_all()
            && !series.log().steps.is_empty()
            && (series.may_coach() || self.role.is_none())
    }

    /// Whether letting go would strike.
    pub fn is_drawn(&self) -> bool {
        matches!(self.viewing.pull, Some(Pull::Key | Pull::Hand(Some(_))))
    }

    /// Whether the table is in view, with no dialog over it.
    pub fn is_in_view(&self) -> bool {
        !self.is_hidden && self.viewing.leaving.is_none()
    }

    /// Whether the balls are still, and this device has the next move.
    pub fn has_turn(&self) -> bool {
        self.is_in_view() && self.playing().is_none() && self.chairs[self.player()]
    }

    pub fn awaits_shot(&self) -> bool {
        self.playing().is_none()
            && self.series.game().check_turn().is_ok()
            && self.score().is_none()
    }

    pub fn can_shoot(&self) -> bool {
        self.is_persons_turn() && self.awaits_shot()
    }

    /// Whether `ball` may be dragged, or placed by typing.
    pub fn can_move(&self, ball: Ball) -> bool {
        (self.series.terms().is_practice() && self.drill().is_none())
            || (ball == Ball::CUE
                && self.position().in_hand.is_some()
                && !self.series.terms().is_practice())
    }

    /// What a person at this device must choose among, if anything.
    pub fn choices(&self) -> &'static [Choice] {
        if self.is_persons_turn() { self.series.game().choices() } else { &[] }
    }

    /// The sheet that is in view. It waits out the other player's turn unseen.
    pub fn sheet(&self) -> Option<Sheet> {
        let has_use = |&sheet: &Sheet| sheet != Sheet::Call || self.series.game().needs_call();
        self.viewing.sheet.filter(|_| self.can_shoot()).filter(has_use)
    }

    pub fn is_persons_turn(&self) -> bool {
        self.has_turn() && self.series.computer_to_act().is_none()
    }
}
