//! How good a position is: a rough chance of winning, from 0 to 1.

use super::free_for_all;
use super::level::Foresight;
use super::odds::{Odds, USUAL};
use super::run_out::{BestTwo, RunOut};
use super::sight::{can_see, pot_lines, targets};
use crate::model::games::billiards::physics::Style;
use crate::model::games::billiards::rules::{
    Area, Group, Kind, Offer, Outcome, Play, Question, Rack, Stage, Verdict, snooker,
};
use crate::model::{Chair, Seat};

// What it is worth to be at the table with...
const NO_BALL_IN_SIGHT: f64 = USUAL.no_ball_in_sight;
const NO_POT: f64 = USUAL.no_pot;
const THE_BREAK: f64 = 0.6;
const AN_UNSEEN_LEAVE: f64 = 0.65;
const HAND_BEHIND_STRING: f64 = 0.72;
const AFTER_A_FOUL: f64 = 0.7;
const A_SURE_POT: f64 = 0.85;
const BALL_IN_HAND: f64 = 0.88;

/// The worth of each ball fewer to pocket in eight-ball.
const A_BALL_AHEAD: f64 = 0.005;
/// The cost of none, one and two fouls in a row in nine-ball.
const FOULS: [f64; 3] = [0.0, 0.01, 0.05];
/// The worth of a point.
const A_POINT: f64 = 0.008;
/// In a carom game, what it is worth to have all three balls together, which fades over so many metres.
const GATHERED: (f64, f64) = (0.15, 0.6);

/// What `game` is worth to `player`.
pub(super) fn worth(game: &Rack, player: Chair, foresight: Foresight) -> f64 {
    let (position, looks_ahead) = (game.position(), foresight > Foresight::None);
    if game.ruleset().kind.is_free_for_all() {
        return free_for_all::worth(game, player, || match position.in_hand {
            Some(_) => HAND_BEHIND_STRING,
            None if looks_ahead => next_shot(game),
            None => AN_UNSEEN_LEAVE,
        });
    }
    let seat = game.ruleset().company.side_of(player);
    let leave =
        |game| if foresight == Foresight::WholeRack { whole_rack(game) } else { next_shot(game) };
    let turn = match (position.stage, position.in_hand) {
        (Stage::Won(winner), _) => return f64::from(winner == seat),
        _ if has_wasted_practice(game) => return 1.0 - BALL_IN_HAND,
        _ if game.table().style() == Style::Carom => AN_UNSEEN_LEAVE + gathering(game, looks_ahead),
        _ if game.ruleset().is_practice => leave(game),
        (Stage::Break, _) if game.ruleset().kind.has_points() => NO_POT,
        (Stage::Break, _) => THE_BREAK,
        _ if matches!(game.ledger().offer, Some(Offer::Foul | Offer::Miss)) => {
            leave(game).max(AFTER_A_FOUL)
        }
        (_, Some(_)) if game.table().style() == Style::Snooker => leave(game),
        (_, Some(Area::Anywhere)) if foresight == Foresight::WholeRack => {
            at_table(game, RunOut::from_hand(game))
        }
        (_, Some(Area::Anywhere)) => BALL_IN_HAND,
        (_, Some(Area::BehindHeadString)) => HAND_BEHIND_STRING,
        _ if !looks_ahead => AN_UNSEEN_LEAVE,
        (stage, _)
            if stage == Stage::Choosing(Question::PushOut) || game.ledger().offer.is_some() =>
        {
            let shooting = leave(game);
            shooting.max(1.0 - shooting)
        }
        _ => leave(game),
    };
    let turn = if position.shooter == seat { turn } else { 1.0 - turn };
    turn + handicap(game, seat.other()) - handicap(game, seat)
}

/// `worth` after a shot that has put the shooter `gain` points further ahead. Only a win is worth 1.
pub(super) fn with_points(game: &Rack, worth: f64, gain: i32) -> f64 {
    // The carom that reaches the target passes the turn, and is no worse for that.
    let is_carom = gain > 0 && game.table().style() == Style::Carom;
    let worth = if is_carom { worth.max(AN_UNSEEN_LEAVE) } else { worth };
    // The fewer points that a frame has left, the more each one matters.
    let left = snooker::points_left(&game.position().layout, game.ledger()) + gain.abs();
    let is_snooker = game.table().style() == Style::Snooker;
    let each = if is_snooker { A_POINT.max(0.5 / f64::from(left.max(1))) } else { A_POINT };
    if worth >= 1.0 { worth } else { (worth + each * f64::from(gain)).min(0.99) }
}

/// Balls that lie together make a straight-rail carom easy. Three cushions need room.
fn gathering(game: &Rack, looks_ahead: bool) -> f64 {
    let (layout, (most, fading)) = (&game.position().layout, GATHERED);
    let cue = layout.cue().unwrap_or_default();
    let spread: f64 = layout.object_balls().map(|(_, place)| place.distance(cue)).sum();
    let matters = looks_ahead && game.ruleset().kind == Kind::StraightRail;
    if matters { most * fading / (fading + spread) } else { 0.0 }
}

/// Practice has no turn to lose, so a shot that scores nothing is told by its verdict.
pub(super) fn has_wasted_practice(game: &Rack) -> bool {
    game.ruleset().is_practice && game.last_outcome().is_some_and(|outcome| !has_scored(outcome))
}

pub(crate) fn has_scored(Outcome { verdict, shot, .. }: &Outcome) -> bool {
    match verdict {
        Verdict::Legal(Play::Missed | Play::NoCarom | Play::TooFewCushions(_), _)
        | Verdict::Illegal(..)
        | Verdict::Losing(_) => false,
        Verdict::Legal(_, next) => !next.is_setback() && shot.rest().cue().is_some(),
        Verdict::Winning(_) => true,
    }
}

/// Roughly the chance that `player` wins, by the table and the score.
pub(crate) fn prospects(game: &Rack, player: Chair) -> f64 {
    let seat = game.ruleset().company.side_of(player);
    let (table, ledger) = (worth(game, player, Foresight::WholeRack), game.ledger());
    let to_play_for = match game.table().style() {
        _ if game.position().winner().is_some() || !game.ruleset().kind.has_points() => {
            return table.clamp(0.0, 1.0);
        }
        Style::Snooker => snooker::points_left(&game.position().layout, ledger),
        _ => ledger.goal(game.ruleset()) - ledger.points[0].min(ledger.points[1]),
    };
    let lead = f64::from(ledger.lead(seat)) / f64::from(to_play_for.max(1));
    (0.25 + 0.5 * table + 0.5 * lead).clamp(0.02, 0.98)
}

/// What the lie of the balls is worth to a shooter who means to clear them.
fn whole_rack(game: &Rack) -> f64 {
    let Some(cue) = game.position().layout.cue() else { return NO_POT };
    let run_out = RunOut::from(game, cue);
    let has_sight =
        run_out.first_pot > 0.0 || targets(game).any(|target| can_see(game, cue, target));
    if has_sight { at_table(game, run_out) } else { Odds::of(game).no_ball_in_sight }
}

fn at_table(game: &Rack, RunOut { first_pot, all }: RunOut) -> f64 {
    let odds = Odds::of(game);
    odds.no_pot + odds.first_pot * first_pot + odds.run_out * all
}

/// The same to one who thinks only of the next pot.
fn next_shot(game: &Rack) -> f64 {
    let layout = &game.position().layout;
    let Some(cue) = layout.cue() else { return NO_POT };
    let mut pots = BestTwo::default();
    pot_lines(game).filter_map(|line| line.ease(layout, cue)).for_each(|ease| pots.add(ease));
    if pots.together() > 0.0 || targets(game).any(|target| can_see(game, cue, target)) {
        NO_POT + (A_SURE_POT - NO_POT) * pots.together()
    } else {
        NO_BALL_IN_SIGHT
    }
}

/// The cost to `seat` of its fouls, and of the balls of its group that are left.
fn handicap(game: &Rack, seat: Seat) -> f64 {
    let position = game.position();
    let balls = position.group(seat).map_or(0.0, |group| {
        let own = position.layout.iter().filter(|&(ball, _)| Group::of(ball) == Some(group));
        own.map(|_| A_BALL_AHEAD).sum()
    });
    balls + FOULS.get(usize::from(position.fouls[seat])).unwrap_or(&0.0)
}
