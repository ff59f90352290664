//! Each rule is tried with a real shot, from a position that makes its result certain.

mod breaks;
mod eight_ball;
mod fouls;
mod in_hand;
mod nine_ball;
mod racks;
mod whole_games;

use parlour::model::Seat;
use parlour::model::games::billiards::physics::{Ball, Equipment, Pocket, Stroke, TableSize};
use parlour::model::games::billiards::rules::{
    Action, Call, Choice, Company, Kind, Ledger, Position, Rack, Refusal, Ruleset, Stage, Verdict,
};
pub use whole_games::next_action;

use super::{UP, layout};

pub type Placed = (u8, f64, f64);

/// On the table whose constants are pooltool's, for which these shots were worked out.
pub const EIGHT_BALL: Ruleset = Ruleset {
    kind: Kind::EightBall,
    is_practice: false,
    equipment: Equipment::Unfitted(TableSize::SevenFoot),
    call_every_shot: false,
    three_ball_break: false,
    target: 0,
    company: Company::PAIR,
};
pub const NINE_BALL: Ruleset = Ruleset { kind: Kind::NineBall, ..EIGHT_BALL };
pub const PRACTICE: Ruleset = Ruleset { is_practice: true, ..EIGHT_BALL };

pub fn on(size: TableSize, game: Ruleset) -> Ruleset {
    Ruleset { equipment: Equipment::Unfitted(size), ..game }
}

/// The cue ball, lined up with [`lined_up`] and [`POCKET`].
const CUE: Placed = (0, 0.3, 0.3);
const POCKET: Pocket = Pocket::HeadLeft;
const AT_POCKET: f64 = 2.5 * UP;
/// Pockets the lined-up ball, and draws the cue ball back a little.
const POT: Stroke = Stroke { height: -0.3, ..Stroke::level(AT_POCKET, 0.8) };
/// Pockets the lined-up ball, and follows it in.
const POT_AND_SCRATCH: Stroke = Stroke { height: 0.4, ..POT };
/// Touches the lined-up ball so softly that nothing reaches a rail.
const NUDGE: Stroke = Stroke::level(AT_POCKET, 0.14);
/// Drives the lined-up ball to a rail.
const MISS: Stroke = Stroke::level(AT_POCKET + 0.2, 0.4);
/// Hits nothing.
const WHIFF: Stroke = Stroke::level(0.0, 0.1);

const fn lined_up(number: u8) -> Placed {
    (number, 0.2, 0.2)
}

/// Between the lined-up ball and the pocket.
const fn hanging(number: u8) -> Placed {
    (number, 0.06, 0.06)
}

/// Out of the way, at the foot of the table.
fn parked(number: u8) -> Placed {
    (number, 0.06 * f64::from(number), 1.85)
}

/// The first seat is to shoot.
pub fn position(balls: &[Placed]) -> Position {
    Position {
        layout: layout(balls),
        shooter: Seat::First,
        stage: Stage::Play,
        in_hand: None,
        solids: None,
        fouls: [0; 2],
    }
}

pub fn game(options: Ruleset, balls: &[Placed]) -> Rack {
    Rack::resume(options, position(balls), Ledger::default()).unwrap()
}

pub fn calling(options: Ruleset) -> Ruleset {
    Ruleset { call_every_shot: true, ..options }
}

fn shoot(game: &mut Rack, stroke: Stroke) -> Verdict {
    announce(game, stroke, Call::Nothing)
}

fn announce(game: &mut Rack, stroke: Stroke, call: Call) -> Verdict {
    game.apply(Action::Shoot { stroke, call }).unwrap();
    game.last_outcome().unwrap().verdict
}

fn choose(game: &Rack, choice: Choice) -> Position {
    let mut game = game.clone();
    game.apply(Action::Choose { choice, seed: 1 }).unwrap();
    game.position().clone()
}

/// Also checks that the refusal changes nothing.
#[track_caller]
fn refusal(game: &Rack, action: Action) -> Refusal {
    let mut tried = game.clone();
    let refusal = tried.apply(action).unwrap_err();
    assert_eq!(&tried, game);
    refusal
}

/// Two balls, and a stroke that sends the numbered one off the table but not the cue ball.
fn launch(number: u8) -> ([Placed; 2], Stroke) {
    let balls = [(0, 0.5, 0.7), (number, 0.78, 0.7)];
    let mut options = (0..400).map(|step| Stroke {
        elevation: 0.05 + 0.001 * f64::from(step),
        ..Stroke::level(0.0, 6.0)
    });
    let is_sure = |&stroke: &Stroke| {
        let shot = super::table().strike(&layout(&balls), stroke).unwrap();
        shot.off_table().map(Ball::number).eq([number]) && shot.rest()[Ball::CUE].is_some()
    };
    (balls, options.find(is_sure).unwrap())
}
