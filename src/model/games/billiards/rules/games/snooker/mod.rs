//! Snooker, with fifteen reds or six: a red and a colour in turn, and then the colours in order.

mod fouls;
mod on;
mod sight;
mod spots;

pub(crate) use on::{On, points_left, snookers_needed};
pub(crate) use spots::spots;

use self::fouls::Attempt;
use crate::model::games::billiards::physics::{Ball, DVec2, Layout, Table};
use crate::model::games::billiards::rules::book::{Calling, Rules, State};
use crate::model::games::billiards::rules::ledger::Retry;
use crate::model::games::billiards::rules::racking::Shape;
use crate::model::games::billiards::rules::referee::Referee;
use crate::model::games::billiards::rules::spotting::give_in_hand;
use crate::model::games::billiards::rules::{
    Area, Choice, Foul, Loss, Next, Offer, Penalty, Play, Position, Ruleset, Stage, Verdict, facts,
    foot_spot,
};
use crate::model::{Dice, Seat};

/// Between the pink and the first red.
const GAP: f64 = 0.002;

pub struct Snooker {
    /// Of the triangle of reds.
    pub rows: &'static [i32],
}

impl Rules for Snooker {
    fn rack(&self, table: &Table, dice: &mut dyn Dice) -> Layout {
        let spot = foot_spot(table) + DVec2::Y * (2.0 * table.radius() + GAP);
        let mut layout =
            Shape { rows: self.rows, on_spot: 0, spot }.filled(Ball::reds(), table, dice);
        layout.extend(spots(table));
        layout
    }

    fn is_target(&self, State { position, ledger }: &State, ball: Ball) -> bool {
        ledger.has_free_ball || On::of(&position.layout, ledger).includes(ball)
    }

    fn calling(&self, _: Ruleset, State { ledger, .. }: &State) -> Calling {
        if ledger.is_on_colour || ledger.has_free_ball { Calling::Ball } else { Calling::Nothing }
    }

    fn judge(&self, referee: &Referee) -> (Verdict, State) {
        let (attempt, mut after) = (Attempt::new(referee), referee.as_it_lies());
        (after.ledger.is_on_colour, after.ledger.has_free_ball) = (false, false);
        let foul = attempt.worst_foul();
        let points = if foul.is_some() { 0 } else { attempt.points() };
        let stays_down = |ball| points > 0 && attempt.on == On::Last(ball);
        let returning = referee.lost().filter(|&ball| !ball.is_red() && !stays_down(ball));
        spots::respot(&mut after.position.layout, &returning.collect::<Vec<_>>(), referee.table);
        after.ledger.count(after.position.shooter, points);

        let foul = foul.or_else(|| attempt.hides_behind_free_ball(&after, points));
        let verdict = match foul {
            Some((foul, value)) => penalise(&attempt, foul, value, &mut after),
            None if points > 0 => {
                after.ledger.is_on_colour = attempt.on == On::Reds;
                Verdict::Legal(Play::Scored(points), Next::Same)
            }
            None => {
                after.pass_turn();
                Verdict::Legal(Play::Missed, Next::Other)
            }
        };
        if after.ledger.retry.is_none() {
            after.position.fouls = [0; 2];
        }
        let ends_frame = attempt.on == On::Last(Ball::BLACK) && (points > 0 || foul.is_some());
        if ends_frame && after.position.winner().is_none() {
            end_frame(referee, &mut after);
        }
        (verdict, after)
    }

    fn answer(&self, _: Ruleset, _: &Table, state: &mut State, choice: Choice, _: u64) {
        let retry = state.ledger.retry.take().filter(|_| choice == Choice::RerackForOpponent);
        state.ledger.offer = None;
        if choice != Choice::PlayOn {
            state.pass_turn();
            state.ledger.has_free_ball = false;
        }
        let Some(retry) = retry else {
            state.position.fouls = [0; 2];
            return;
        };
        state.position.layout = retry.layout;
        state.position.in_hand = retry.was_in_hand.then_some(Area::BehindHeadString);
        (state.ledger.is_on_colour, state.ledger.has_free_ball) =
            (retry.was_on_colour, retry.had_free_ball);
    }

    fn allows(&self, state: &State) -> bool {
        let State { position, ledger } = state;
        state.still_has(Ball::BLACK)
            && matches!(position.stage, Stage::Break | Stage::Play | Stage::Won(_))
            && position.in_hand != Some(Area::Anywhere)
            && position.fouls.iter().all(|&misses| misses <= 2)
            && ledger
                .offer
                .is_none_or(|it| matches!(it, Offer::Foul | Offer::Miss | Offer::RespottedBlack))
            && ledger.retry.is_some() == (ledger.offer == Some(Offer::Miss))
    }
}

/// The ball that the cue ball touches, and must be played away from.
pub(crate) fn touching_ball(layout: &Layout, table: &Table) -> Option<Ball> {
    facts::touching(layout, table).first().copied()
}

fn penalise(attempt: &Attempt, foul: Foul, value: u8, after: &mut State) -> Verdict {
    let Referee { ruleset, table, before, .. } = *attempt.referee;
    let Position { shooter, in_hand, ref layout, fouls, .. } = before.position;
    after.ledger.points[shooter.other()] += i32::from(value);
    after.pass_turn();
    if after.position.layout.cue().is_none() {
        give_in_hand(after, Area::BehindHeadString, ruleset, table);
    }
    after.ledger.has_free_ball = sight::is_snookered(after, table);

    let is_open = |state: &State| {
        state.ledger.lead(shooter).abs() < points_left(&state.position.layout, &state.ledger)
    };
    let had_full_ball = attempt.had_full_ball();
    let is_repeat = had_full_ball && fouls[shooter] > 0;
    let is_miss = attempt.has_missed()
        && (is_repeat || (is_open(before) && is_open(after)))
        && sight::is_hit_possible(before, table);
    if !is_miss {
        after.ledger.offer = Some(Offer::Foul);
        return Verdict::Illegal(foul, Penalty::Points(value));
    }
    if is_repeat && fouls[shooter] >= 2 {
        after.position.stage = Stage::Won(shooter.other());
        return Verdict::Losing(Loss::ThirdMiss);
    }
    after.position.fouls[shooter] += u8::from(had_full_ball);
    after.ledger.offer = Some(Offer::Miss);
    after.ledger.retry = Some(Box::new(Retry {
        layout: layout.clone(),
        was_in_hand: in_hand.is_some(),
        was_on_colour: before.ledger.is_on_colour,
        had_free_ball: before.ledger.has_free_ball,
    }));
    Verdict::Illegal(foul, Penalty::Miss(value))
}

/// After the last black. On level scores it is spotted again, and the two draw lots.
fn end_frame(referee: &Referee, after: &mut State) {
    let Referee { ruleset, table, shot, .. } = *referee;
    (after.ledger.offer, after.ledger.retry, after.position.fouls) = (None, None, [0; 2]);
    let lead = after.ledger.lead(Seat::First);
    if lead != 0 {
        after.position.stage = Stage::Won(if lead > 0 { Seat::First } else { Seat::Second });
        return;
    }
    after.position.layout = spots(table).filter(|&(ball, _)| ball == Ball::BLACK).collect();
    give_in_hand(after, Area::BehindHeadString, ruleset, table);
    // No finger can steer a hash of the shot. A program could, so a room draws again.
    after.position.shooter = Seat::BOTH[usize::from(shot.fingerprint().count_ones() % 2 == 1)];
    (after.ledger.offer, after.ledger.run) = (Some(Offer::RespottedBlack), 0);
}
