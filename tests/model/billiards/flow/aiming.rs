use parlour::model::Seat;
use parlour::model::games::billiards::flow::{
    Aim, Declaration, Dial, Move, TypingError, decimal, pull_of_speed, speed_of_pull, typed_place,
};
use parlour::model::games::billiards::physics::{Ball, DVec2, Pocket, Stroke, StrokeError};
use parlour::model::games::billiards::rules::{self, Call, Ledger, Position, Rack, Stage};

use super::{racked, refusal};
use crate::billiards::rules::{EIGHT_BALL, NINE_BALL, PRACTICE};
use crate::billiards::{UP, assert_near, layout};
use crate::portable::test;

const PLAIN: Stroke = Stroke::level(UP, 1.0);

#[test]
fn values_are_kept_until_the_strike_and_then_spin_and_elevation_reset() {
    let mut series = racked(PRACTICE);
    let stroke = Stroke { side: 0.2, height: -0.1, elevation: 0.1, ..PLAIN };
    series.apply(Move::Aim(stroke)).unwrap();
    series.apply(Move::Play(rules::Action::Place(Ball::CUE, DVec2::splat(0.3)))).unwrap();
    assert_eq!(
        refusal(&series, Move::Aim(Stroke { side: 0.5, ..stroke })),
        StrokeError::Miscue.into()
    );
    assert_eq!(refusal(&series, Move::Turn(f64::NAN)), StrokeError::NotFinite.into());
    series.apply(Move::Strike).unwrap();
    assert_eq!(series.last_shot().unwrap().stroke, stroke);
    let next = series.aim().stroke;
    assert_eq!(next, Stroke::level(next.direction, stroke.speed));
}

#[test]
fn a_call_is_read_from_the_aim_unless_it_is_declared() {
    let position = Position {
        layout: layout(&[(0, 0.5, 0.5), (8, 0.2, 0.2), (9, 0.5, 1.5)]),
        shooter: Seat::First,
        stage: Stage::Play,
        in_hand: None,
        solids: Some(Seat::First),
        fouls: [0, 0],
    };
    let game = Rack::resume(EIGHT_BALL, position, Ledger::default()).unwrap();
    let mut aim = Aim::announcing(Stroke::level(225_f64.to_radians(), 1.0), Call::Nothing);
    assert_eq!(aim.call(&game), Call::Pot(Ball::EIGHT, Pocket::HeadLeft));
    aim.declared.pocket = Some(Pocket::SideRight);
    assert_eq!(aim.call(&game), Call::Pot(Ball::EIGHT, Pocket::SideRight));
}

#[test]
fn what_the_referee_would_refuse_cannot_be_declared() {
    let series = racked(NINE_BALL);
    let nothing = Declaration::default();
    for (declared, reason) in [
        (Declaration { is_push_out: true, ..nothing }, rules::Refusal::NoPushOut),
        (Declaration { is_safety: true, ..nothing }, rules::Refusal::NoSafety),
        (Declaration { ball: Some(Ball::CUE), ..nothing }, rules::Refusal::CannotCall(Ball::CUE)),
    ] {
        assert_eq!(refusal(&series, Move::Declare(declared)), reason.into());
    }
}

#[test]
fn typed_values_are_read_generously_and_refused_with_the_reason() {
    for (dial, typed, shown) in [
        (Dial::Direction, " −90° ", "270"),
        (Dial::Direction, "359.999", "0"),
        (Dial::Power, "2,5", "2.5"),
        (Dial::Side, "-0", "0"),
        (Dial::Height, "-.25", "-0.25"),
        (Dial::Elevation, "90", "90"),
    ] {
        assert_eq!(decimal(dial.rounded(dial.typed(PLAIN, typed).unwrap())), shown);
    }
    for (dial, typed, reason) in [
        (Dial::Power, "", TypingError::NotANumber),
        (Dial::Power, "inf", TypingError::NotANumber),
        (Dial::Direction, "361", TypingError::Direction),
        (Dial::Power, "9.1", StrokeError::Speed.into()),
        (Dial::Side, "0.6", StrokeError::Miscue.into()),
        (Dial::Elevation, "-1", StrokeError::Elevation.into()),
    ] {
        assert_eq!(dial.typed(PLAIN, typed), Err(reason));
    }
    assert_eq!(typed_place("50, 25"), Ok(DVec2::new(0.5, 0.25)));
    assert_eq!(typed_place("50"), Err(TypingError::NotAPlace));
}

#[test]
fn sliding_and_pulling_stop_at_what_can_be_played() {
    for dial in Dial::ALL {
        for value in [-1000.0, -0.7, 0.0, 0.43, 1000.0] {
            assert_eq!(
                dial.slide(Stroke { side: 0.3, height: 0.4, ..PLAIN }, value).check(),
                Ok(())
            );
        }
    }
    assert_eq!(speed_of_pull(0.0)..=speed_of_pull(1.5), Stroke::SPEEDS);
    assert_near(speed_of_pull(pull_of_speed(2.0)), 2.0, 1e-12);
}

#[test]
fn decimals_are_written_and_read_as_the_standard_library_would() {
    for hundredths in -36_000..36_000 {
        let number = f64::from(hundredths) / 100.0;
        assert_eq!(decimal(number), number.to_string());
        assert_eq!(
            typed_place(&format!("{number} 0")).unwrap().x.to_bits(),
            (number / 100.0).to_bits()
        );
    }
    assert_eq!(decimal(-0.004), "0");
    for text in ["", "-", ".", "1.2.3", "--1", "inf", "1 2", &"9".repeat(400)] {
        assert_eq!(Dial::Power.typed(PLAIN, text), Err(TypingError::NotANumber), "{text}");
    }
}
