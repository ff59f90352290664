use std::future::{pending, ready};

use super::{Counsel, Drill, Exercise, Fault, Review};
use crate::model::games::billiards::flow::{
    Action, Aim, Link, Move, Refusal, Series, Terms, Visit,
};
use crate::model::games::billiards::physics::{Ball, DVec2, Equipment, Pocket, Stroke};
use crate::model::games::billiards::player::{
    Advice, Chance, Level, Manner, Purpose, Sequel, ShownAim, Thinker,
};
use crate::model::games::billiards::rules::{
    self, Call, Foul, Kind, Ledger, Position, Rack, Ruleset, Stage,
};
use crate::model::saved::Resumable;
use crate::model::work::{Alone, Task, at_once};
use crate::model::{Lobby, Seat};

fn answered(drill: Drill) -> Exercise {
    let mut exercise = Exercise::of(drill).unwrap();
    [Move::TakeHint, Move::Strike].into_iter().try_for_each(|it| exercise.apply(it)).unwrap();
    exercise
}

fn drill(id: &str) -> Drill {
    Drill::all().find(|drill| drill.id == id).unwrap()
}

#[test]
fn every_drill_is_solved_by_its_answer() {
    let unsolved: Vec<_> =
        Drill::all().filter(|it| answered(it.clone()).score != Some(100)).map(|it| it.id).collect();
    assert_eq!((unsolved, Drill::all().count()), (vec![], 29));
}

#[test]
fn the_answers_do_what_their_drills_teach() {
    // How far the cue ball ends beyond the ball that it hit, along the line of the pot.
    let run_on = |id| {
        let (drill, ball) = (drill(id), drill(id).first_ball().unwrap().1);
        (drill.target().unwrap() - ball).dot((ball - drill.layout.cue().unwrap()).normalize())
            + 0.057
    };
    assert!(run_on("stop").abs() < 0.05 && run_on("long-stop").abs() < 0.08);
    assert!(run_on("follow") > 0.25 && run_on("draw") < -0.2 && run_on("long-draw") < -0.25);

    let series = answered(drill("masse")).series;
    let shot = &series.last_shot().unwrap().shot;
    let heading = |time| shot.state(Ball::CUE, time).unwrap().velocity.truncate();
    let bend = heading(1e-6).angle_to(heading(shot.cue_ball_hits().next().unwrap().0 - 1e-4));
    assert!(bend.to_degrees().abs() > 90.0, "{}", bend.to_degrees());
}

#[test]
fn a_drill_scores_its_goal_and_then_the_position_and_allows_no_moving_of_balls() {
    let mut exercise = Exercise::of(drill("draw")).unwrap();
    let placing = Move::Play(rules::Action::Place(Ball::CUE, DVec2::splat(0.4)));
    assert_eq!(exercise.apply(placing), Err(Refusal::NotNow));
    let answer = drill("draw").answer;
    let scores = [Stroke { direction: 0.0, ..answer }, Stroke { height: -0.15, ..answer }, answer]
        .map(|stroke| {
            [Move::Aim(stroke), Move::Strike]
                .into_iter()
                .try_for_each(|it| exercise.apply(it))
                .unwrap();
            let score = exercise.score.unwrap();
            assert_eq!(exercise.apply(Move::Strike), Err(Refusal::NotNow));
            exercise.apply(Move::Undo).unwrap();
            score
        });
    assert!(matches!(scores, [0, 50..90, 100]) && !exercise.is_helped, "{scores:?}");
}

#[test]
fn each_day_has_its_own_solvable_shot_which_never_changes() {
    let days: Vec<_> = (20_800..20_806).map(|day| Drill::of_the_day(day).unwrap()).collect();
    assert!(days.iter().all(|drill| answered(drill.clone()).score == Some(100)));
    assert!(days.windows(2).all(|pair| pair[0].layout != pair[1].layout));
    assert_eq!(
        format!("{:x}", answered(days[0].clone()).series.game().position().fingerprint()),
        "b85a35c709839de6"
    );
}

#[test]
#[ignore = "takes a minute; run it with --release"]
fn so_has_every_day_of_ten_years() {
    assert!(
        (20_800..24_453).all(|day| answered(Drill::of_the_day(day).unwrap()).score == Some(100))
    );
}

fn nine_ball(balls: &[(u8, f64, f64)]) -> Rack {
    let layout = balls
        .iter()
        .map(|&(number, x, y)| (Ball::new(number).unwrap(), DVec2::new(x, y)))
        .collect();
    let position = Position {
        layout,
        shooter: Seat::First,
        stage: Stage::Play,
        in_hand: None,
        solids: None,
        fouls: [0; 2],
    };
    Rack::resume(Ruleset::new(Kind::NineBall), position, Ledger::default()).unwrap()
}

fn advice(game: &Rack) -> Advice {
    Thinker::alone(game, Level::Expert, 0).advice().unwrap()
}

fn review(series: &Series) -> Review {
    at_once(Review::with(&Alone, series, |_| pending()))
}

#[test]
fn advice_says_what_its_stroke_does_and_a_miss_is_told_its_fault() {
    let game = nine_ball(&[(0, 0.35, 0.8), (1, 0.25, 0.25), (9, 0.8, 1.7)]);
    let better = advice(&game);
    let (ball, sequel) = (Ball::new(1).unwrap(), Sequel::Next(Ball::NINE));
    assert_eq!(
        better.purpose,
        Purpose::Pot { ball, pocket: Pocket::HeadLeft, manner: Manner::Direct, sequel }
    );
    assert!(Chance::of_computer(&game, &better, Level::Expert.into()).run() >= 90);

    let plain = Stroke::level(263.4_f64.to_radians(), 0.7);
    let turned =
        |degrees: f64| Stroke { direction: plain.direction + degrees.to_radians(), ..plain };
    let strokes = [
        turned(-1.6),
        turned(1.5),
        turned(90.0),
        Stroke::level(1.1, 0.7),
        Stroke { speed: 0.42, ..plain },
    ];
    let faults = strokes.map(|stroke| {
        Fault::find(&game, stroke, &game.preview(stroke, Call::Nothing).unwrap(), &better)
    });
    assert_eq!(
        faults,
        [
            Fault::TooThick,
            Fault::TooThin,
            Fault::Foul(Foul::NoContact),
            Fault::Foul(Foul::WrongBall(Ball::NINE)),
            Fault::Foul(Foul::NoRail)
        ]
    );
}

#[test]
fn a_nomination_follows_the_cue_to_another_colour_but_not_to_a_cushion_or_a_new_speed() {
    let mut series = Series::new(Terms::of(Ruleset::new(Kind::Snooker)), 1).unwrap();
    let mut ledger = Ledger::default();
    ledger.is_on_colour = true;
    let mut position =
        Position { stage: Stage::Play, in_hand: None, ..series.game().position().clone() };
    position.layout[Ball::CUE] = Some(DVec2::new(0.3, 1.3));
    let game = Rack::resume(series.game().ruleset(), position, ledger).unwrap();
    let (layout, [yellow, green, ..]) = (game.position().layout.clone(), Ball::COLOURS);
    let at = |ball| Stroke::aimed(layout.cue().unwrap(), layout[ball].unwrap(), 1.0);
    series.replace_game(game);
    let black = Aim::announcing(at(yellow), Call::Pot(Ball::BLACK, Pocket::HeadLeft)).declared;
    for (next, nominated) in [
        (Move::Aim(at(yellow)), yellow),
        (Move::Declare(black), Ball::BLACK),
        (Move::Aim(Stroke { speed: 2.0, ..at(yellow) }), Ball::BLACK),
        (Move::Aim(Stroke::level(-1.5, 2.0)), Ball::BLACK),
        (Move::Aim(at(green)), green),
    ] {
        series.apply(next).unwrap();
        assert!(
            matches!(series.aim().call(series.game()), Call::Pot(ball, _) if ball == nominated),
            "{next:?}"
        );
    }
}

#[test]
fn the_expert_jumps_a_ball_that_hides_a_sure_pot() {
    let wall = [(6, 0.5, 0.62), (7, 0.56, 0.56), (8, 0.62, 0.5)];
    let game = nine_ball(
        &[
            &[(0, 0.75, 0.75), (1, 0.12, 0.12), (2, 0.035, 0.3), (3, 0.3, 0.035), (9, 0.9, 1.8)],
            &wall[..],
        ]
        .concat(),
    );
    assert!(matches!(advice(&game).purpose, Purpose::Pot { manner: Manner::Jump, .. }));
}

#[test]
fn between_people_the_coach_takes_both_and_a_hint_marks_one_rack() {
    let mut series = Series::new(Terms::of(Ruleset::new(Kind::StraightRail)), 1).unwrap();
    for seat in Seat::BOTH {
        assert_eq!(series.apply(Move::TakeHint), Err(Refusal::NotNow));
        series.apply(Move::AllowCoach(seat.into())).unwrap();
    }
    let marks = [Move::TakeHint, Move::Rematch(1)].map(|first| {
        [first, Move::Play(rules::Action::Concede)]
            .into_iter()
            .try_for_each(|it| series.apply(it))
            .unwrap();
        Series::from_snapshot(&series.snapshot()).unwrap().finished().unwrap().has_hints
    });
    assert_eq!(marks, [true, false]);
}

#[test]
fn a_review_blames_a_foul_but_not_the_same_stroke_as_a_push_out() {
    let faults = [Call::Nothing, Call::PushOut].map(|call| {
        let mut series = Series::new(Terms::of(Ruleset::new(Kind::NineBall)), 1).unwrap();
        let game = nine_ball(&[(0, 0.35, 0.8), (1, 0.25, 0.25), (9, 0.8, 1.7)]);
        let position = Position { stage: Stage::MayPushOut, ..game.position().clone() };
        series.replace_game(Rack::resume(game.ruleset(), position, Ledger::default()).unwrap());
        let stroke = Stroke::level(0.0, 0.05);
        series.apply(Move::Play(rules::Action::Shoot { stroke, call })).unwrap();
        review(&series).lessons.iter().map(|lesson| lesson.fault).collect::<Vec<_>>()
    });
    assert_eq!(faults, [vec![Fault::Foul(Foul::NoContact)], vec![]]);
}

#[test]
fn a_review_survives_a_reload_and_its_lessons_can_be_tried_again() {
    let mut visit = Visit::default();
    let misses = [Move::Aim(Stroke::level(0.0, 0.1)), Move::Strike].map(Action::Move);
    let actions = [Action::Select(Ruleset::new(Kind::StraightRail)), Action::Start(1)]
        .into_iter()
        .chain(misses.clone())
        .chain(misses);
    actions.into_iter().try_for_each(|it| visit.act(it, 0)).unwrap();
    let review = review(Visit::resume(&visit.save().unwrap()).unwrap().series().unwrap());
    assert_eq!((review.course.len(), review.lessons.len()), (3, 2));
    for lesson in &review.lessons {
        assert!(matches!(lesson.fault, Fault::NoHit | Fault::Foul(Foul::NotRedFirst)));
        let mut again =
            Exercise::before(Link::from_query(&lesson.link().to_query()).unwrap()).unwrap();
        again.apply(Move::Strike).unwrap();
        assert_eq!(
            again.series.last_shot().unwrap().shot.rest().cue(),
            lesson.better.advice.shot.rest().cue()
        );
    }
}

/// What the coach tells someone who has played four tries at one pot, each this many degrees off.
fn chance_after(degrees: f64, is_helped: bool) -> Option<u8> {
    let mut series = Series::new(Terms::of(Ruleset::new(Kind::NineBall)), 1).unwrap();
    let game = nine_ball(&[(0, 0.7, 0.7), (1, 0.3, 0.3), (9, 0.8, 1.7)]);
    for seat in Seat::BOTH {
        series.apply(Move::AllowCoach(seat.into())).unwrap();
    }
    for off in [degrees, -degrees].repeat(2) {
        series.replace_game(game.clone());
        let aim = Move::Aim(Stroke::level((225.0 + off).to_radians(), 1.0));
        let moves = is_helped.then_some(Move::TakeHint).into_iter().chain([aim, Move::Strike]);
        moves.for_each(|it| series.apply(it).unwrap());
    }
    let series = Series::from_snapshot(&series.snapshot()).unwrap();
    assert_eq!(series.shown_aim(Seat::Second.into()), ShownAim::default());
    let counsel = Counsel::with(&Alone, &game, series.shown_aim(Seat::First.into()), ready(()));
    at_once(counsel).unwrap().percent
}

#[test]
fn the_chance_is_the_askers_own_and_a_shot_that_was_shown_does_not_count() {
    let chances = [(0.05, false), (0.5, false), (3.0, false), (0.05, true)];
    let chances = chances.map(|(degrees, is_helped)| chance_after(degrees, is_helped));
    assert!(matches!(chances, [Some(95..), Some(25..80), Some(..20), None]), "{chances:?}");
}
