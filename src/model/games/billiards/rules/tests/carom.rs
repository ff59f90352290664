use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::*;
use crate::model::Seat;
use crate::model::games::billiards::rules::carom;

const SCORED: Verdict = Verdict::Legal(Play::Scored(1), Next::Same);

/// Straight up the table, the cue ball clips one ball on to the other.
fn easy(kind: Kind) -> Rack {
    game(kind, &[(Ball::CUE, [0.7, 1.2]), (Ball::RED, [0.75, 1.4]), (Ball::YELLOW, [0.63, 1.52])])
}

fn up(game: &mut Rack) -> Verdict {
    shoot(game, Stroke::level(FRAC_PI_2, 0.5), Call::Nothing)
}

/// The first stroke, of many all round, that `is_wanted`.
fn found(game: &Rack, is_wanted: impl Fn(&Outcome) -> bool) -> Stroke {
    let strokes = (0..4000)
        .map(|step| Stroke { side: 0.3, ..Stroke::level(TAU * f64::from(step) / 4000.0, 2.0) });
    let mut strokes =
        strokes.clone().chain(strokes.map(|it| Stroke { height: 0.2, speed: 2.6, ..it }));
    strokes.find(|&stroke| is_wanted(&game.preview(stroke, Call::Nothing).unwrap())).unwrap()
}

fn turn(game: &Rack) -> (Seat, Ball, Stage) {
    (game.position().shooter, layout(game).cue_ball, game.position().stage)
}

#[test]
fn both_balls_score_in_straight_rail_but_three_cushion_wants_its_cushions_first() {
    assert_eq!(up(&mut easy(Kind::StraightRail)), SCORED);
    let game = easy(Kind::ThreeCushion);
    assert_eq!(up(&mut game.clone()), Verdict::Legal(Play::TooFewCushions(0), Next::Other));
    let after = |count| {
        found(&game, |it| {
            carom::cushions(&it.shot).count() == count
                && it.shot.cue_ball_hits().any(|hit| hit.1 == Ball::RED)
                && it.shot.cue_ball_hits().any(|hit| hit.1 == Ball::YELLOW)
        })
    };
    let verdicts = [2, 3].map(|count| shoot(&mut game.clone(), after(count), Call::Nothing));
    assert_eq!(verdicts, [Verdict::Legal(Play::TooFewCushions(2), Next::Other), SCORED]);
}

#[test]
fn each_player_strikes_their_own_ball_and_innings_make_the_average() {
    let mut game = easy(Kind::StraightRail);
    up(&mut game);
    assert_eq!(tap(&mut game, Call::Nothing), Verdict::Legal(Play::NoCarom, Next::Other));
    assert_eq!(turn(&game), (Second, Ball::YELLOW, Stage::Play));
    let before = layout(&game).clone();
    tap(&mut game, Call::Nothing);
    assert!(
        layout(&game)[Ball::CUE] == before[Ball::CUE]
            && layout(&game)[Ball::YELLOW] != before[Ball::YELLOW]
    );
    tap(&mut game, Call::Nothing);
    assert_eq!(
        (game.ledger().innings, game.ledger().average(First).to_string()),
        ([2, 1], "0.5".into())
    );
}

#[test]
fn the_opening_shot_must_go_straight_to_the_red() {
    let game = Rack::new(Ruleset::new(Kind::ThreeCushion), First, 0);
    let verdict = shoot(&mut game.clone(), Stroke::level(PI, 1.0), Call::Nothing);
    assert_eq!(verdict, Verdict::Illegal(Foul::NotRedFirst, Penalty::TurnEnds));
    let stroke = found(&game, |it| it.verdict == SCORED);
    assert_eq!(
        game.preview(stroke, Call::Nothing).unwrap().shot.cue_ball_hits().next().unwrap().1,
        Ball::RED
    );
}

#[test]
fn the_second_player_gets_a_last_inning_and_a_tie_is_played_off() {
    let near = |points| amended(&easy(Kind::StraightRail), |_, ledger| ledger.points = points);
    let mut game = near([9, 3]);
    assert_eq!(up(&mut game), Verdict::Legal(Play::Scored(1), Next::LastInning));
    assert_eq!(turn(&game), (Second, Ball::YELLOW, Stage::Break));
    tap(&mut game, Call::Nothing);
    assert_eq!(game.position().winner(), Some(First));

    let with_yellow = |points| {
        amended(&near(points), |position, _| {
            let layout = &mut position.layout;
            (layout[Ball::CUE], layout[Ball::YELLOW], layout.cue_ball) =
                (layout[Ball::YELLOW], layout[Ball::CUE], Ball::YELLOW);
        })
    };
    let (mut won, mut tied) = (with_yellow([9, 9]), with_yellow([9, 10]));
    let levelled = Verdict::Legal(Play::Scored(1), Next::OneMorePoint);
    assert_eq!([up(&mut won), up(&mut tied)], [SCORED, levelled]);
    assert_eq!(won.position().winner(), Some(First));
    assert_eq!(
        (turn(&tied), tied.ledger().goal(tied.ruleset())),
        ((Second, Ball::CUE, Stage::Break), 11)
    );
}

#[test]
fn playing_into_a_frozen_ball_or_cushion_only_ends_the_turn() {
    let mut game = game(
        Kind::ThreeCushion,
        &[
            (Ball::CUE, [0.030_76, 1.0]),
            (Ball::RED, [0.030_76, 1.061_55]),
            (Ball::YELLOW, [1.0, 2.0]),
        ],
    );
    assert_eq!(up(&mut game.clone()), Verdict::Illegal(Foul::Push(Ball::RED), Penalty::TurnEnds));
    assert_eq!(
        shoot(&mut game, Stroke::level(-2.5, 1.0), Call::Nothing),
        Verdict::Illegal(Foul::IntoCushion, Penalty::TurnEnds)
    );
    assert_eq!(game.ledger().points, [0; 2]);
}

#[test]
fn a_frozen_cue_ball_may_be_spotted_in_three_cushion_and_reopens_straight_rail() {
    let frozen = |kind| {
        let mut game = game(
            kind,
            &[(Ball::CUE, [0.3, 0.3]), (Ball::RED, [1.0, 1.061_55]), (Ball::YELLOW, [1.0, 1.0])],
        );
        tap(&mut game, Call::Nothing);
        game
    };
    assert_eq!(turn(&frozen(Kind::StraightRail)), (Second, Ball::YELLOW, Stage::Break));
    let mut game = frozen(Kind::ThreeCushion);
    assert_eq!(game.choices(), [Choice::PlayOn, Choice::Rerack]);
    choose(&mut game, Choice::Rerack);
    let spots = [foot_spot(game.table()), head_spot(game.table())];
    assert_eq!([Ball::RED, Ball::YELLOW].map(|ball| layout(&game)[ball].unwrap()), spots);
}

#[test]
fn a_ball_that_leaves_the_table_is_spotted_or_reopens_the_game() {
    let [three_cushion, straight_rail] = [Kind::ThreeCushion, Kind::StraightRail].map(|kind| {
        let mut game = easy(kind);
        let verdict =
            shoot(&mut game, Stroke { elevation: 0.7, ..Stroke::level(0.0, 7.0) }, Call::Nothing);
        assert_eq!(verdict, Verdict::Illegal(Foul::OffTable(Ball::CUE), Penalty::TurnEnds));
        game
    });
    // The red is on the centre spot, so the white takes the red's.
    assert_eq!(layout(&three_cushion)[Ball::CUE], Some(foot_spot(three_cushion.table())));
    assert_eq!(turn(&straight_rail), (Second, Ball::YELLOW, Stage::Break));
}

#[test]
fn straight_rail_allows_one_carom_in_a_corner_before_a_ball_must_leave_it() {
    let mut game = game(
        Kind::StraightRail,
        &[(Ball::CUE, [0.1, 0.25]), (Ball::RED, [0.065, 0.18]), (Ball::YELLOW, [0.136, 0.18])],
    );
    let nudge = Stroke::level(-FRAC_PI_2, 0.05);
    let again = amended(&game, |_, ledger| ledger.is_cornered = true)
        .preview(nudge, Call::Nothing)
        .unwrap();
    assert_eq!((shoot(&mut game, nudge, Call::Nothing), game.ledger().is_cornered), (SCORED, true));
    assert_eq!(again.verdict, Verdict::Illegal(Foul::Cornered, Penalty::TurnEnds));
}
