//! Each rule of the newer games, from a position and through the real engine.

mod aids;
mod carom;
mod doubles;
mod free_for_all;
mod rotation;
mod snooker;
mod straight_pool;

use strum::IntoEnumIterator;

use super::*;
use crate::model::Seat::{First, Second};
use crate::model::Way;
use crate::model::games::billiards::physics::{Ball, DVec2, Layout, Pocket, Stroke};

/// The cue ball, and a ball that lies straight between it and the left head pocket.
const BEHIND: [f64; 2] = [0.35, 0.35];
const HANGING: [f64; 2] = [0.15, 0.15];

fn ball(number: u8) -> Ball {
    Ball::numbered(number).unwrap()
}

fn game(kind: Kind, balls: &[(Ball, [f64; 2])]) -> Rack {
    game_of(Ruleset::new(kind), balls)
}

fn among(kind: Kind, players: usize, way: Option<Way>) -> Ruleset {
    Ruleset { company: Company { players, way, ..Company::default() }, ..Ruleset::new(kind) }
}

/// The cue ball, the first of `numbers` in line for [`pot`], and the rest out of the way.
fn lined_up(ruleset: Ruleset, numbers: &[u8]) -> Rack {
    let place = |(index, &number)| {
        (ball(number), if index == 0 { HANGING } else { [0.06 * f64::from(number), 1.6] })
    };
    game_of(
        ruleset,
        &numbers.iter().enumerate().map(place).chain([(Ball::CUE, BEHIND)]).collect::<Vec<_>>(),
    )
}

/// The first seat is to shoot, in the middle of a game.
fn game_of(ruleset: Ruleset, balls: &[(Ball, [f64; 2])]) -> Rack {
    let layout = balls.iter().map(|&(ball, place)| (ball, place.into())).collect();
    let position = Position {
        layout,
        shooter: First,
        stage: Stage::Play,
        in_hand: None,
        solids: None,
        fouls: [0; 2],
    };
    Rack::resume(ruleset, position, Rack::new(ruleset, First, 1).ledger().clone()).unwrap()
}

fn amended(game: &Rack, amend: impl FnOnce(&mut Position, &mut Ledger)) -> Rack {
    let (mut position, mut ledger) = (game.position().clone(), game.ledger().clone());
    amend(&mut position, &mut ledger);
    Rack::resume(game.ruleset(), position, ledger).unwrap()
}

fn layout(game: &Rack) -> &Layout {
    &game.position().layout
}

fn towards(game: &Rack, place: [f64; 2], speed: f64) -> Stroke {
    Stroke::aimed(layout(game).cue().unwrap(), place.into(), speed)
}

/// Whatever it leads to must be a game that can be stored and opened again.
fn shoot(game: &mut Rack, stroke: Stroke, call: Call) -> Verdict {
    game.apply(Action::Shoot { stroke, call }).unwrap();
    amended(game, |_, _| ());
    game.last_outcome().unwrap().verdict
}

/// Stops the cue ball on a ball that it drives towards the left head pocket.
fn pot(game: &mut Rack, call: Call) -> Verdict {
    shoot(game, Stroke { height: -0.25, ..towards(game, [0.0; 2], 1.2) }, call)
}

/// The same, with the cue ball following it in.
fn go_in_off(game: &mut Rack, call: Call) -> Verdict {
    shoot(game, Stroke { height: 0.45, ..towards(game, [0.0; 2], 1.5) }, call)
}

/// Moves the cue ball a hair, and hits nothing.
fn tap(game: &mut Rack, call: Call) -> Verdict {
    shoot(game, Stroke::level(0.0, 0.02), call)
}

fn calling(ball: Ball) -> Call {
    Call::Pot(ball, Pocket::HeadLeft)
}

fn choose(game: &mut Rack, choice: Choice) {
    game.apply(Action::Choose { choice, seed: 1 }).unwrap();
    amended(game, |_, _| ());
}

#[test]
fn every_game_racks_its_own_balls_on_its_own_table() {
    let counts = Kind::iter().map(|kind| {
        let game = amended(&Rack::new(Ruleset::new(kind), Second, 1), |_, _| ());
        assert!(game.ruleset().is_sound() && game.position().stage == Stage::Break);
        layout(&game).iter().count()
    });
    assert!(counts.eq([16, 10, 11, 16, 22, 13, 3, 3, 16, 16]));
}

#[test]
fn every_game_can_be_practised_with_its_own_balls_and_no_others() {
    for kind in Kind::two_sided() {
        let mut game = Rack::new(Ruleset { is_practice: true, ..Ruleset::new(kind) }, First, 1);
        assert!(matches!(tap(&mut game, Call::Nothing), Verdict::Legal(_, Next::Same)));
        let balls = game.ruleset().balls();
        let stranger = if balls.contains(&Ball::RED) { Ball::EIGHT } else { Ball::RED };
        let place = DVec2::splat(0.3);
        assert_eq!(game.apply(Action::Place(stranger, place)), Err(Refusal::NotInHand(stranger)));
        game.apply(Action::Remove(balls[1])).unwrap();
        game.apply(Action::Place(balls[1], place)).unwrap();
        assert_eq!(game.apply(Action::Concede), Err(Refusal::NotOffered));
    }
}
