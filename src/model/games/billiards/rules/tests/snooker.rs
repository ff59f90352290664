use std::f64::consts::TAU;

use super::*;
use crate::model::Seat;
use crate::model::games::billiards::rules::snooker::{On, points_left, snookers_needed, spots};

const RED: Ball = Ball::RED;
const BLACK: Ball = Ball::BLACK;
const PINK: Ball = Ball::PINK;
const BLUE: Ball = Ball::COLOURS[3];
const YELLOW: Ball = Ball::YELLOW;
/// Out of the way.
const SPARE: [f64; 2] = [1.6, 3.0];

/// The colours from `lowest` up are on their spots, unless `balls` puts them elsewhere.
fn frame(lowest: Ball, balls: &[(Ball, [f64; 2])]) -> Rack {
    let racked = Rack::new(Ruleset::new(Kind::Snooker), First, 0);
    let spotted =
        spots(racked.table()).filter(|it| it.0 >= lowest).map(|(ball, spot)| (ball, spot.into()));
    game(
        Kind::Snooker,
        &spotted.chain([(Ball::CUE, BEHIND)]).chain(balls.iter().copied()).collect::<Vec<_>>(),
    )
}

fn on_colour(balls: &[(Ball, [f64; 2])]) -> Rack {
    amended(&frame(YELLOW, balls), |_, ledger| ledger.is_on_colour = true)
}

fn on(game: &Rack) -> On {
    On::of(layout(game), game.ledger())
}

fn spot_of(game: &Rack, ball: Ball) -> Option<DVec2> {
    spots(game.table()).find(|it| it.0 == ball).map(|it| it.1)
}

fn scored(points: u8) -> Verdict {
    Verdict::Legal(Play::Scored(points), Next::Same)
}

#[test]
fn a_frame_has_147_and_six_reds_have_75() {
    let left = [Kind::Snooker, Kind::SixRed].map(|kind| {
        let game = Rack::new(Ruleset::new(kind), First, 0);
        points_left(layout(&game), game.ledger())
    });
    assert_eq!(left, [147, 75]);
}

#[test]
fn from_hand_the_cue_ball_goes_in_the_d_and_may_be_played_backwards() {
    let mut game = Rack::new(Ruleset::new(Kind::Snooker), First, 0);
    for outside in [[0.889, 0.8], [0.889, 0.4], [0.55, 0.7]] {
        assert_eq!(game.apply(Action::Place(Ball::CUE, outside.into())), Err(Refusal::OutsideTheD));
    }
    let mut game =
        amended(&frame(YELLOW, &[(RED, HANGING), (Ball::CUE, [0.68, 0.68])]), |position, _| {
            position.in_hand = Some(Area::BehindHeadString);
        });
    assert_eq!(pot(&mut game, Call::Nothing), scored(1));
}

#[test]
fn a_red_leads_to_a_nominated_colour_which_is_spotted_again() {
    let mut game = frame(YELLOW, &[(RED, HANGING), (ball(17), SPARE)]);
    assert_eq!(
        (pot(&mut game, Call::Nothing), on(&game), layout(&game)[RED]),
        (scored(1), On::AnyColour, None)
    );
    let stroke = Stroke::level(0.0, 1.0);
    assert_eq!(game.preview(stroke, Call::Nothing), Err(Refusal::MustCall));
    assert_eq!(game.preview(stroke, calling(ball(17))), Err(Refusal::CannotCall(ball(17))));

    let mut game = amended(&game, |position, _| {
        position.layout.extend([(Ball::CUE, BEHIND.into()), (BLACK, HANGING.into())]);
    });
    assert_eq!(
        (pot(&mut game, Call::Pot(BLACK, Pocket::FootRight)), on(&game)),
        (scored(7), On::Reds)
    );
    assert_eq!((layout(&game)[BLACK], game.ledger().run), (spot_of(&game, BLACK), 8));
}

#[test]
fn the_colour_after_the_last_red_comes_back_and_then_colours_stay_down_in_order() {
    let mut game = on_colour(&[(YELLOW, HANGING)]);
    assert_eq!((pot(&mut game, calling(YELLOW)), on(&game)), (scored(2), On::Last(YELLOW)));
    let mut game = frame(YELLOW, &[(YELLOW, HANGING)]);
    assert_eq!((pot(&mut game, Call::Nothing), on(&game)), (scored(2), On::Last(Ball::COLOURS[1])));
}

#[test]
fn a_colour_whose_spot_is_taken_goes_on_the_highest_free_one() {
    let mut game = on_colour(&[(BLUE, HANGING), (PINK, SPARE), (RED, [0.889, 1.79])]);
    pot(&mut game, calling(BLUE));
    assert_eq!(layout(&game)[BLUE], spot_of(&game, PINK));
}

#[test]
fn with_every_spot_taken_it_goes_towards_the_top_cushion_without_touching() {
    let mut game = on_colour(&[(BLUE, HANGING), (RED, [0.889, 1.79])]);
    pot(&mut game, calling(BLUE));
    let gap = layout(&game)[BLUE].unwrap() - DVec2::new(0.889, 1.79);
    assert!(gap.x.abs() < 1e-9 && (0.0526..0.054).contains(&gap.y), "{gap}");
}

#[test]
fn a_soft_hit_needs_no_cushion() {
    let mut game = frame(YELLOW, &[(RED, [0.45, 0.35])]);
    assert_eq!(
        shoot(&mut game, Stroke::level(0.0, 0.15), Call::Nothing),
        Verdict::Legal(Play::Missed, Next::Other)
    );
}

#[test]
fn a_foul_gives_the_highest_of_four_the_ball_on_and_the_ball_involved() {
    let mut game = frame(YELLOW, &[(RED, HANGING), (ball(17), SPARE)]);
    assert_eq!(
        go_in_off(&mut game, Call::Nothing),
        Verdict::Illegal(Foul::Scratch, Penalty::Points(4))
    );
    assert_eq!((game.ledger().points, layout(&game)[RED], on(&game)), ([0, 4], None, On::Reds));
    assert_eq!(game.position().in_hand, Some(Area::BehindHeadString));

    let verdict = go_in_off(&mut on_colour(&[(PINK, HANGING)]), calling(PINK));
    assert_eq!(verdict, Verdict::Illegal(Foul::Scratch, Penalty::Points(6)));

    let mut game = frame(YELLOW, &[(BLUE, HANGING), (RED, SPARE)]);
    assert_eq!(
        pot(&mut game, Call::Nothing),
        Verdict::Illegal(Foul::WrongBall(BLUE), Penalty::Miss(5))
    );
    assert_eq!(layout(&game)[BLUE], spot_of(&game, BLUE));

    let verdict =
        pot(&mut frame(YELLOW, &[(RED, [0.25, 0.25]), (BLACK, [0.1, 0.1])]), Call::Nothing);
    assert_eq!(verdict, Verdict::Illegal(Foul::WrongPot(BLACK), Penalty::Points(7)));
    let verdict = pot(&mut on_colour(&[(YELLOW, HANGING)]), calling(BLACK));
    assert_eq!(verdict, Verdict::Illegal(Foul::WrongBall(YELLOW), Penalty::Miss(7)));
}

#[test]
fn two_reds_may_be_hit_at_once_but_not_a_red_and_a_colour() {
    let split = |other| {
        let mut game = frame(
            YELLOW,
            &[(Ball::CUE, [0.25, 1.0]), (RED, [0.21875, 1.3]), (other, [0.28125, 1.3])],
        );
        shoot(&mut game, Stroke::level(std::f64::consts::FRAC_PI_2, 0.4), Call::Nothing)
    };
    assert_eq!(split(ball(17)), Verdict::Legal(Play::Missed, Next::Other));
    assert_eq!(split(PINK), Verdict::Illegal(Foul::TwoAtOnce(PINK), Penalty::Points(6)));
}

#[test]
fn a_jump_over_a_ball_is_a_foul() {
    let mut game =
        frame(YELLOW, &[(Ball::CUE, [0.3, 1.0]), (BLUE, [0.3, 1.25]), (RED, [0.3, 2.2])]);
    let stroke = Stroke { elevation: 0.8, height: -0.3, ..towards(&game, [0.3, 2.2], 3.2) };
    assert_eq!(
        shoot(&mut game, stroke, Call::Nothing),
        Verdict::Illegal(Foul::Jump, Penalty::Points(4))
    );
}

#[test]
fn a_touching_ball_that_is_on_counts_as_hit_and_must_not_be_moved() {
    let touching = |ball| frame(YELLOW, &[(RED, SPARE), (ball, [0.35 - 0.052_55, 0.35])]);
    assert_eq!(
        tap(&mut touching(ball(17)), Call::Nothing),
        Verdict::Legal(Play::Missed, Next::Other)
    );
    assert!(matches!(
        tap(&mut touching(BLUE), Call::Nothing),
        Verdict::Illegal(Foul::NoContact, _)
    ));
    let verdict =
        shoot(&mut touching(ball(17)), Stroke::level(std::f64::consts::PI, 0.2), Call::Nothing);
    assert_eq!(verdict, Verdict::Illegal(Foul::Push(ball(17)), Penalty::Points(4)));
}

/// The blue hides the only red, and the first seat has just missed it.
fn with_free_ball() -> Rack {
    let mut game =
        frame(YELLOW, &[(Ball::CUE, [0.345, 0.35]), (BLUE, HANGING), (RED, [0.06, 0.07])]);
    tap(&mut game, Call::Nothing);
    game
}

#[test]
fn a_foul_that_leaves_a_snooker_gives_a_free_ball_which_lapses_if_handed_back() {
    let mut game = with_free_ball();
    assert!(game.ledger().has_free_ball);
    choose(&mut game, Choice::HandBack);
    assert_eq!((game.position().shooter, game.ledger().has_free_ball), (First, false));

    let mut in_view = frame(YELLOW, &[(RED, HANGING), (ball(17), [0.06, 0.07])]);
    tap(&mut in_view, Call::Nothing);
    assert!(!in_view.ledger().has_free_ball);
}

#[test]
fn a_free_ball_scores_as_the_ball_on_and_is_spotted() {
    let free = |game| amended(&game, |_, ledger| ledger.has_free_ball = true);
    let mut game = free(frame(YELLOW, &[(BLUE, HANGING), (RED, SPARE)]));
    assert_eq!((pot(&mut game, calling(BLUE)), on(&game)), (scored(1), On::AnyColour));
    assert_eq!(layout(&game)[BLUE], spot_of(&game, BLUE));
    let mut game = free(frame(BLUE, &[(BLACK, HANGING)]));
    assert_eq!((pot(&mut game, calling(BLACK)), on(&game)), (scored(5), On::Last(BLUE)));
}

#[test]
fn a_snooker_behind_the_free_ball_is_a_foul_until_only_pink_and_black_are_left() {
    let roll_up = |lowest| {
        let game = frame(lowest, &[(BLACK, [0.45, 0.35]), (lowest, [1.5, 0.35])]);
        let mut game = amended(&game, |_, ledger| ledger.has_free_ball = true);
        shoot(&mut game, Stroke::level(0.0, 0.15), calling(BLACK))
    };
    assert_eq!(roll_up(BLUE), Verdict::Illegal(Foul::BehindFreeBall, Penalty::Points(5)));
    assert_eq!(roll_up(PINK), Verdict::Legal(Play::Missed, Next::Other));
}

#[test]
fn only_the_nearest_ball_in_the_way_of_every_ball_on_is_the_one_that_snookers() {
    let roll_up = |others: &[_]| {
        let game = frame(BLUE, &[&[(BLACK, [0.45, 0.35])], others].concat());
        let mut game = amended(&game, |_, ledger| ledger.has_free_ball = true);
        shoot(&mut game, Stroke::level(0.0, 0.15), calling(BLACK))
    };
    let (foul, fair) = (
        Verdict::Illegal(Foul::BehindFreeBall, Penalty::Points(5)),
        Verdict::Legal(Play::Missed, Next::Other),
    );
    assert_eq!(roll_up(&[(BLUE, [1.5, 0.35]), (PINK, [1.2, 0.35])]), foul);
    // The pink is beside the cue ball's path, and hides an edge of the blue before the black does.
    assert_eq!(roll_up(&[(BLUE, [1.5, 0.40]), (PINK, [0.43, 0.404])]), fair);
    // Each red is behind a ball of its own.
    assert_eq!(roll_up(&[(RED, [1.5, 0.35]), (ball(17), [0.4, 1.5]), (PINK, [0.4, 0.9])]), fair);
}

#[test]
fn no_miss_is_called_when_no_hit_is_possible() {
    let penalty = |balls: &[_]| match tap(&mut frame(YELLOW, balls), Call::Nothing) {
        Verdict::Illegal(_, penalty) => penalty,
        verdict => panic!("{verdict:?}"),
    };
    let ring = |centre: [f64; 2], radius: f64| -> Vec<_> {
        let place =
            |at: u8| DVec2::from(centre) + DVec2::from_angle(f64::from(at) * TAU / 6.0) * radius;
        Ball::COLOURS.into_iter().zip((0..).map(|at| place(at).into())).collect()
    };
    for (centre, radius, expected) in [
        (BEHIND, 0.1, Penalty::Points(4)),
        (BEHIND, 0.11, Penalty::Miss(4)),
        (SPARE, 0.06, Penalty::Points(4)),
        (SPARE, 0.11, Penalty::Miss(4)),
        ([0.9, 1.5], 0.06, Penalty::Miss(4)),
    ] {
        assert_eq!(penalty(&[ring(centre, radius), vec![(RED, SPARE)]].concat()), expected);
    }
    let in_a_corner = [(Ball::CUE, [0.07, 0.07]), (RED, SPARE), (BLUE, [0.16, 0.07])];
    assert_eq!(penalty(&in_a_corner), Penalty::Miss(4));
    let shut = [(PINK, [0.14, 0.14]), (BLACK, [0.07, 0.16])];
    assert_eq!(penalty(&[&in_a_corner[..], &shut].concat()), Penalty::Points(4));
}

#[test]
fn after_a_miss_the_balls_can_be_put_back_and_the_points_stay() {
    let before = on_colour(&[(YELLOW, HANGING), (RED, SPARE)]);
    let mut game = before.clone();
    pot(&mut game, calling(BLACK));
    assert_eq!(game.choices(), [Choice::PlayOn, Choice::HandBack, Choice::RerackForOpponent]);
    choose(&mut game, Choice::RerackForOpponent);
    assert_eq!((layout(&game), on(&game)), (layout(&before), On::AnyColour));
    assert_eq!((game.position().shooter, game.ledger().points), (First, [0, 7]));
}

#[test]
fn the_third_miss_of_a_full_ball_loses_the_frame_but_a_snookered_player_may_go_on() {
    let three_misses = |mut game: Rack| {
        for _ in 0..2 {
            tap(&mut game, Call::Nothing);
            choose(&mut game, Choice::RerackForOpponent);
        }
        tap(&mut game, Call::Nothing)
    };
    assert_eq!(three_misses(frame(YELLOW, &[(RED, HANGING)])), Verdict::Losing(Loss::ThirdMiss));
    let verdict = three_misses(frame(YELLOW, &[(BLUE, HANGING), (RED, [0.06, 0.07])]));
    assert_eq!(verdict, Verdict::Illegal(Foul::NoContact, Penalty::Miss(4)));
}

#[test]
fn no_miss_is_called_when_someone_needs_snookers() {
    let mut game = amended(&frame(PINK, &[]), |_, ledger| ledger.points = [30, 10]);
    assert_eq!(Seat::BOTH.map(|seat| snookers_needed(layout(&game), game.ledger(), seat)), [0, 2]);
    assert_eq!(
        tap(&mut game, Call::Nothing),
        Verdict::Illegal(Foul::NoContact, Penalty::Points(6))
    );
    assert_eq!(game.choices(), [Choice::PlayOn, Choice::HandBack]);
}

#[test]
fn a_pot_or_a_foul_on_the_last_black_ends_the_frame_unless_the_scores_are_level() {
    let last_black =
        |points| amended(&frame(BLACK, &[(BLACK, HANGING)]), |_, ledger| ledger.points = points);
    let [mut won, mut lost, mut fouled, mut level] =
        [[1, 7], [0, 8], [6, 0], [0, 7]].map(last_black);
    for game in [&mut won, &mut lost, &mut level] {
        pot(game, Call::Nothing);
    }
    tap(&mut fouled, Call::Nothing);
    assert_eq!(
        [won, lost, fouled].map(|game| game.position().winner()),
        [First, Second, Second].map(Some)
    );
    assert_eq!(
        (layout(&level)[BLACK], level.ledger().offer),
        (spot_of(&level, BLACK), Some(Offer::RespottedBlack))
    );

    choose(&mut level, Choice::HandBack);
    assert_eq!(level.position().in_hand, Some(Area::BehindHeadString));
    let shooter = level.position().shooter;
    tap(&mut level, Call::Nothing);
    assert_eq!(level.position().winner(), Some(shooter.other()));
}

#[test]
fn a_frame_can_be_conceded() {
    let mut game = frame(PINK, &[]);
    game.apply(Action::Concede).unwrap();
    assert_eq!(
        (game.position().winner(), game.apply(Action::Concede)),
        (Some(Second), Err(Refusal::NotOffered))
    );
}
