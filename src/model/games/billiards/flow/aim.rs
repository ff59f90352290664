//! The shot that a person is getting ready.

use serde::{Deserialize, Serialize};

use crate::model::games::billiards::physics::{Ball, DVec2, Pocket, Stroke};
use crate::model::games::billiards::rules::{Call, Calling, Rack, Refusal, Stage};

/// Cue speeds in metres a second, with which a first try does something worth watching.
const BREAK_SPEED: f64 = 6.5;
const USUAL_SPEED: f64 = 1.5;
/// How far from a ball's centre to aim, in radii: full, and then ever thinner.
const CONTACTS: [f64; 7] = [0.0, 1.0, -1.0, 1.5, -1.5, 1.9, -1.9];
/// In radians. A steeper cue may jump or curve round what it points at.
const JUMPING_ELEVATION: f64 = 0.3;

/// The next stroke, and what has been said about it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aim {
    /// It always passes [`Stroke::check`].
    pub stroke: Stroke,
    #[serde(flatten)]
    pub declared: Declaration,
}

/// What a shooter announces. A ball or pocket that is left out is read from the aim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Declaration {
    pub ball: Option<Ball>,
    pub pocket: Option<Pocket>,
    #[serde(rename = "safety")]
    pub is_safety: bool,
    #[serde(rename = "push_out")]
    pub is_push_out: bool,
}

impl Aim {
    /// A level cue that points at the nearest legal ball in sight. `speed` is kept unless this is a break.
    pub(super) fn fresh(game: &Rack, speed: Option<f64>) -> Self {
        let position = game.position();
        let cue = position.layout.cue().unwrap_or_default();
        let is_break = position.stage == Stage::Break;
        let is_hard = is_break && !game.ruleset().kind.has_points();
        // A careful opening clips a back corner of the rack.
        let remoteness =
            |place: &DVec2| place.distance(cue) * if is_break && !is_hard { -1.0 } else { 1.0 };
        let mut places: Vec<_> = game.targets().filter_map(|ball| position.layout[ball]).collect();
        places.sort_by(|one, other| remoteness(one).total_cmp(&remoteness(other)));
        let speed = if is_hard { BREAK_SPEED } else { speed.unwrap_or(USUAL_SPEED) };
        let at = |place| Self::of(Stroke::aimed(cue, place, speed));
        let aside = |radii: f64| {
            let across = move |place: DVec2| {
                (place - cue).normalize_or_zero().perp() * game.table().radius()
            };
            places.iter().map(move |&place| at(place + across(place) * radii))
        };
        let clear = CONTACTS.into_iter().flat_map(aside).find(|aim| aim.wrong_ball(game).is_none());
        clear.unwrap_or_else(|| at(places.first().copied().unwrap_or(cue + DVec2::Y)))
    }

    /// The ball that the cue points at, if to hit it first would be a foul.
    pub fn wrong_ball(&self, game: &Rack) -> Option<Ball> {
        let balls = game.position().layout.object_balls();
        let on_line =
            balls.filter_map(|(ball, _)| Some((ball, travel_to(game, ball, self.stroke)?)));
        let (first, _) = on_line.min_by(|one, other| one.1.total_cmp(&other.1))?;
        let is_excused = self.declared.is_push_out || self.stroke.elevation > JUMPING_ELEVATION;
        (!is_excused && game.targets().all(|ball| ball != first)).then_some(first)
    }

    /// The aim of a shooter who will play `stroke` and announce `call`.
    pub fn announcing(stroke: Stroke, call: Call) -> Self {
        let (ball, pocket) =
            if let Call::Pot(ball, pocket) = call { Some((ball, pocket)) } else { None }.unzip();
        let (is_safety, is_push_out) = (call == Call::Safety, call == Call::PushOut);
        Self { stroke, declared: Declaration { ball, pocket, is_safety, is_push_out } }
    }

    /// The same, but a call that the aim makes by itself is left to follow the aim.
    pub fn advised(game: &Rack, stroke: Stroke, call: Call) -> Self {
        let plain = Self::of(stroke);
        if plain.call(game) == call { plain } else { Self::announcing(stroke, call) }
    }

    /// With another stroke. In snooker, to turn the cue on to a ball is to nominate it.
    pub(super) fn with(self, stroke: Stroke, game: &Rack) -> Self {
        let is_on_line = |ball| travel_to(game, ball, stroke).is_some();
        let is_turned = stroke.direction.to_bits() != self.stroke.direction.to_bits();
        if game.calling() == Calling::Ball && is_turned && game.targets().any(is_on_line) {
            Self::of(stroke)
        } else {
            Self { stroke, ..self }
        }
    }

    pub(super) fn of(stroke: Stroke) -> Self {
        Self { stroke, declared: Declaration::default() }
    }

    pub fn call(&self, game: &Rack) -> Call {
        let obvious = || game.needs_call().then(|| self.pot(game)).flatten();
        self.declared.call().or_else(obvious).unwrap_or_default()
    }

    /// The obvious pot: the ball that the cue points at, in the pocket that it would head for.
    fn pot(&self, game: &Rack) -> Option<Call> {
        let layout = &game.position().layout;
        let cue = layout.cue()?;
        let heading = self.stroke.heading();
        let offset = |ball: Ball| layout[ball].unwrap_or(cue) - cue;
        // A ball on the line comes before any that is off it.
        let rank = |&ball: &Ball| match travel_to(game, ball, self.stroke) {
            Some(travel) => (false, travel),
            None => (true, -offset(ball).normalize_or_zero().dot(heading)),
        };
        let aimed_at = || {
            game.targets().min_by(|one, other| {
                let (one, other) = (rank(one), rank(other));
                one.0.cmp(&other.0).then(one.1.total_cmp(&other.1))
            })
        };
        let ball = self.declared.ball.or_else(aimed_at)?;

        let departure = travel_to(game, ball, self.stroke)
            .map_or(heading, |travel| offset(ball) - heading * travel);
        let alignment = |&pocket: &Pocket| {
            (game.table().hole(pocket).centre - cue - offset(ball))
                .normalize_or_zero()
                .dot(departure)
        };
        let ahead = || {
            Pocket::ALL.into_iter().max_by(|one, other| alignment(one).total_cmp(&alignment(other)))
        };
        Some(Call::Pot(ball, self.declared.pocket.or_else(ahead)?))
    }
}

impl Declaration {
    pub fn callable(game: &Rack) -> Vec<Ball> {
        game.callable().collect()
    }

    /// The call, if none of it is left to the aim.
    pub(super) const fn call(self) -> Option<Call> {
        match self {
            Self { is_push_out: true, .. } => Some(Call::PushOut),
            Self { is_safety: true, .. } => Some(Call::Safety),
            Self { ball: Some(ball), pocket: Some(pocket), .. } => Some(Call::Pot(ball, pocket)),
            _ => None,
        }
    }

    /// Refuses now what the referee would refuse at the strike.
    pub(super) fn check(self, game: &Rack) -> Result<(), Refusal> {
        let calls = [
            self.is_push_out.then_some(Call::PushOut),
            self.is_safety.then_some(Call::Safety),
            self.ball.map(|ball| Call::Pot(ball, self.pocket.unwrap_or(Pocket::HeadLeft))),
        ];
        calls.into_iter().flatten().try_for_each(|call| game.check_call(call))
    }
}

/// How far the cue ball goes along the line of `stroke` before it touches `ball`, if it does.
fn travel_to(game: &Rack, ball: Ball, stroke: Stroke) -> Option<f64> {
    let (layout, radius, heading) =
        (&game.position().layout, game.table().radius(), stroke.heading());
    let offset = layout[ball]? - layout.cue()?;
    let (along, aside) = (heading.dot(offset), heading.perp_dot(offset));
    let depth_squared = 4.0 * radius * radius - aside * aside;
    (along > 0.0 && depth_squared >= 0.0).then(|| along - depth_squared.sqrt())
}
