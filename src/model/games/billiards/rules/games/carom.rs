//! Three-cushion and straight rail: a point for hitting both other balls with one's own.

use crate::model::games::billiards::physics::{Ball, DVec2, Event, EventKind, Layout, Shot, Table};
use crate::model::games::billiards::rules::book::{Rules, State};
use crate::model::games::billiards::rules::referee::Referee;
use crate::model::games::billiards::rules::spotting::spot_on_any;
use crate::model::games::billiards::rules::{
    Choice, Foul, Kind, Ledger, Next, Offer, Penalty, Play, Position, Ruleset, Stage, Verdict,
    centre_spot, facts, foot_spot, head_spot,
};
use crate::model::{Dice, Seat};

/// From the head spot to the opener's.
const START: DVec2 = DVec2::new(0.1825, 0.0);
/// The legs of the triangle in each corner, out of which straight rail makes one ball be driven.
const CORNER: DVec2 = DVec2::new(0.355, 0.71);
/// A ball that is pressed to a cushion taps it. Taps less than this many seconds apart count once.
const ONE_CONTACT: f64 = 0.05;

/// The opener has the white, and the other player the yellow.
pub struct Carom {
    /// How many the cue ball must meet before the second ball.
    pub cushions: u8,
}

impl Rules for Carom {
    fn rack(&self, table: &Table, _: &mut dyn Dice) -> Layout {
        opening(Ball::CUE, table)
    }

    fn is_target(&self, state: &State, ball: Ball) -> bool {
        ball == Ball::RED || state.position.stage != Stage::Break
    }

    fn judge(&self, referee: &Referee) -> (Verdict, State) {
        let Referee { ruleset, table, before, shot, .. } = *referee;
        let mut after = referee.as_it_lies();
        let corner = corner_of(&before.position.layout, table).filter(|_| self.cushions == 0);
        let stayed_in = corner.is_some() && corner == corner_of(&after.position.layout, table);
        let foul =
            foul(referee).or((stayed_in && before.ledger.is_cornered).then_some(Foul::Cornered));
        let play = self.play(shot);
        let has_scored = foul.is_none() && matches!(play, Play::Scored(_));
        after.ledger.count(before.position.shooter, has_scored.into());
        after.ledger.is_cornered = has_scored && stayed_in;
        let next = go_on(&mut after, has_scored, ruleset, table);
        if after.position.stage == Stage::Play {
            self.tidy(&mut after, table);
        }
        (
            foul.map_or(Verdict::Legal(play, next), |it| Verdict::Illegal(it, Penalty::TurnEnds)),
            after,
        )
    }

    fn answer(&self, _: Ruleset, table: &Table, state: &mut State, choice: Choice, _: u64) {
        state.ledger.offer = None;
        if choice == Choice::Rerack {
            let layout = &mut state.position.layout;
            for ball in facts::touching(layout, table).into_iter().chain([layout.cue_ball]) {
                layout[ball] = None;
            }
            spot_missing(layout, table);
        }
    }

    fn allows(&self, state: &State) -> bool {
        let State { position, ledger } = state;
        [Ball::CUE, Ball::YELLOW, Ball::RED].into_iter().all(|ball| state.still_has(ball))
            && matches!(position.stage, Stage::Break | Stage::Play | Stage::Won(_))
            && position.layout.cue_ball != Ball::RED
            && position.in_hand.is_none()
            && ledger.offer.is_none_or(|offer| offer == Offer::Frozen)
    }
}

impl Carom {
    fn play(&self, shot: &Shot) -> Play {
        let count = cushions(shot).take(self.cushions.into()).map(|_| 1).sum();
        match second_ball(shot) {
            None => Play::NoCarom,
            Some(_) if count < self.cushions => Play::TooFewCushions(count),
            Some(_) => Play::Scored(1),
        }
    }

    /// Deals with a ball that has left the table, and with a cue ball that touches another.
    fn tidy(&self, state: &mut State, table: &Table) {
        let layout = &mut state.position.layout;
        let is_frozen = !facts::touching(layout, table).is_empty();
        if self.cushions > 0 {
            spot_missing(layout, table);
            state.ledger.offer = is_frozen.then_some(Offer::Frozen);
        } else if is_frozen || layout.iter().count() < 3 {
            open_again(state, table);
        }
    }
}

/// What `shot` would have done in `kind`, if that is a carom game.
pub(super) fn play(kind: Kind, shot: &Shot) -> Option<Play> {
    match kind {
        Kind::ThreeCushion => Some(Carom { cushions: 3 }.play(shot)),
        Kind::StraightRail => Some(Carom { cushions: 0 }.play(shot)),
        _ => None,
    }
}

/// Each time that the cue ball met a cushion before it had hit both balls.
pub(crate) fn cushions(shot: &Shot) -> impl Iterator<Item = &Event> {
    let until = second_ball(shot).unwrap_or(f64::INFINITY);
    let mut last: Option<&Event> = None;
    let met = shot.rebounds(shot.cue_ball).map(|(event, _)| event);
    met.take_while(move |event| event.time <= until).filter(move |&event| {
        last.replace(event)
            .is_none_or(|last| last.kind != event.kind || event.time - last.time > ONE_CONTACT)
    })
}

fn second_ball(shot: &Shot) -> Option<f64> {
    let mut hits = shot.cue_ball_hits();
    let (_, first) = hits.next()?;
    hits.find(|&(_, ball)| ball != first).map(|(time, _)| time)
}

fn foul(referee: &Referee) -> Option<Foul> {
    let Referee { table, before, shot, .. } = *referee;
    let (first_cushion, first_hit) = (cushions(shot).next(), shot.cue_ball_hits().next());
    let is_into_cushion = first_cushion.is_some_and(|event| {
        let is_frozen =
            matches!(event.kind, EventKind::Cushion(it) if facts::stayed_frozen(shot, event, &it));
        is_frozen && facts::is_at_once(shot, event.time)
    });
    let is_red_first = first_hit.is_some_and(|(time, ball)| {
        ball == Ball::RED && first_cushion.is_none_or(|it| it.time > time)
    });
    (shot.off_table().next().map(Foul::OffTable))
        .or(facts::pushed(shot, &facts::touching(&before.position.layout, table)).map(Foul::Push))
        .or(is_into_cushion.then_some(Foul::IntoCushion))
        .or((referee.is_break() && !is_red_first).then_some(Foul::NotRedFirst))
}

/// Passes the turn or ends the game. Both players get as many innings, and a tie adds a point.
fn go_on(state: &mut State, has_scored: bool, ruleset: Ruleset, table: &Table) -> Next {
    let (shooter, is_opener) =
        (state.position.shooter, state.position.layout.cue_ball == Ball::CUE);
    let goal = state.ledger.goal(ruleset);
    let [is_out, is_other_out] =
        [shooter, shooter.other()].map(|seat| state.ledger.points[seat] >= goal);
    match (is_out, is_other_out) {
        (true, false) if !is_opener => state.position.stage = Stage::Won(shooter),
        (true, is_level) => {
            state.ledger.extra_points = state.ledger.extra_points.saturating_add(is_level.into());
            change_ends(state);
            open_again(state, table);
            return if is_level { Next::OneMorePoint } else { Next::LastInning };
        }
        (false, _) if has_scored => {}
        (false, true) => state.position.stage = Stage::Won(shooter.other()),
        (false, false) => change_ends(state),
    }
    if has_scored { Next::Same } else { Next::Other }
}

/// Whether the opener has reached the target, and the other is trying to draw level.
pub(crate) fn is_last_inning(ruleset: Ruleset, position: &Position, ledger: &Ledger) -> bool {
    position.winner().is_none() && ledger.points[position.shooter.other()] >= ledger.goal(ruleset)
}

fn change_ends(state: &mut State) {
    state.pass_turn();
    state.position.layout.cue_ball = other_cue_ball(state.position.layout.cue_ball);
}

pub(crate) fn ball_of(position: &Position, seat: Seat) -> Ball {
    let at_table = position.layout.cue_ball;
    if seat == position.shooter { at_table } else { other_cue_ball(at_table) }
}

fn other_cue_ball(ball: Ball) -> Ball {
    if ball == Ball::CUE { Ball::YELLOW } else { Ball::CUE }
}

fn opening(cue_ball: Ball, table: &Table) -> Layout {
    let mut layout = Layout::from_iter([
        (cue_ball, head_spot(table) + START),
        (other_cue_ball(cue_ball), head_spot(table)),
        (Ball::RED, foot_spot(table)),
    ]);
    layout.cue_ball = cue_ball;
    layout
}

fn open_again(state: &mut State, table: &Table) {
    state.position.layout = opening(state.position.layout.cue_ball, table);
    (state.position.stage, state.ledger.is_cornered) = (Stage::Break, false);
}

/// A ball whose own spot is taken goes on the spot of the ball that has taken it.
fn spot_missing(layout: &mut Layout, table: &Table) {
    let spots = [
        (Ball::RED, foot_spot(table)),
        (layout.cue_ball, head_spot(table)),
        (other_cue_ball(layout.cue_ball), centre_spot(table)),
    ];
    for (ball, own) in spots {
        if layout[ball].is_none() {
            let blocker = layout.within(3.0 * table.radius(), ball, own);
            let blockers = spots.into_iter().filter(|&(it, _)| Some(it) == blocker);
            let others = blockers.chain(spots).map(|(_, spot)| spot);
            spot_on_any(layout, ball, [own].into_iter().chain(others), table);
        }
    }
}

/// The corner whose triangle holds both object balls.
fn corner_of(layout: &Layout, table: &Table) -> Option<DVec2> {
    let corners = [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE].map(|corner| corner * table.size());
    corners.into_iter().find(|&corner| {
        layout
            .object_balls()
            .all(|(_, place)| ((place - corner).abs() / CORNER).element_sum() <= 1.0)
    })
}
