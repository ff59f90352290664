//! The newer games, from New Game to the log of results.

use super::{Action, Aim, Link, Move, Play, Series, SetUp, Terms, Visit};
use crate::model::games::Variant;
use crate::model::games::billiards::physics::{Ball, EventKind, Stroke, Style, TableSize};
use crate::model::games::billiards::player::{Level, Thinker};
use crate::model::games::billiards::rules::{self, Kind, Ledger, Position, Rack, Ruleset, Stage};
use crate::model::results::Side;
use crate::model::saved::{ReadError, Resumable};
use crate::model::{Game, Lobby, Name, Seat, Seating, Step, Turn};

fn started(ruleset: Ruleset) -> Visit {
    let mut visit = Visit::default();
    [Action::Select(ruleset), Action::Start(1)]
        .into_iter()
        .try_for_each(|it| visit.act(it, 0))
        .unwrap();
    visit
}

fn seated(game: Variant, players: u8) -> Visit {
    let sides: Vec<_> = (1..=players).map(Name::numbered).map(Side::Named).collect();
    let mut visit = Visit::default();
    visit.seat(Seating::of(game, &sides).unwrap(), 0);
    visit
}

fn play_a_turn(visit: &mut Visit, level: Level) {
    for action in Thinker::alone(visit.series().unwrap().game(), level, 1).decide() {
        visit.act(Action::Move(Move::Play(action)), 0).unwrap();
    }
}

#[test]
fn every_game_resumes_and_replays_exactly_after_each_turn() {
    let groups = [(Variant::Killer, 4), (Variant::Cutthroat, 3), (Variant::EightBall, 4)];
    let pairs = Kind::two_sided().map(|kind| started(Ruleset::new(kind)));
    for mut visit in pairs.chain(groups.map(|(game, players)| seated(game, players))) {
        for _ in 0..6 {
            play_a_turn(&mut visit, Level::Easy);
            let resumed = Visit::resume(&visit.save().unwrap()).unwrap();
            let [series, again] = [&visit, &resumed].map(|it| it.series().unwrap());
            assert_eq!(
                (again.game().position(), again.game().ledger()),
                (series.game().position(), series.game().ledger())
            );
            assert_eq!((again.terms(), again.last_shot()), (series.terms(), series.last_shot()));
            let link = Link::from_query(&series.link().unwrap().to_query()).unwrap();
            assert_eq!(link.play().unwrap(), *series.last_shot().unwrap().shot);
            if series.winner().is_some() {
                break;
            }
        }
    }
}

#[test]
fn version_2_of_the_session_and_of_the_link_still_opens() {
    let samples =
        include_str!("../../../../../tests/samples/billiards-v2.txt").lines().collect::<Vec<_>>();
    assert_eq!(samples.len(), 9);
    for sample in samples.chunks(3) {
        let visit = Visit::resume(sample[0]).unwrap();
        let link = visit.series().unwrap().link().unwrap();
        assert_eq!(Link::from_query(sample[1]).unwrap(), link);
        assert_eq!(format!("{:x}", link.play().unwrap().fingerprint()), sample[2]);
        assert_eq!(Visit::resume(&visit.save().unwrap()), Ok(visit));
    }
}

#[test]
fn a_stored_game_on_the_wrong_table_or_with_a_wild_score_is_damaged() {
    let mut visit = started(Ruleset::new(Kind::Snooker));
    play_a_turn(&mut visit, Level::Easy);
    let text = visit.save().unwrap();
    for (right, wrong) in [
        (r#"{"tracked":"snooker"}"#, r#"{"tracked":"carom"}"#),
        (r#"\"run\":0"#, r#"\"run\":4294967295"#),
    ] {
        assert_eq!(Visit::resume(&text.replace(right, wrong)), Err(ReadError::Damaged));
    }
}

#[test]
fn a_conceded_game_is_a_result_of_its_own_kind() {
    let mut series = Series::new(Terms::of(Ruleset::new(Kind::SixRed)), 1).unwrap();
    series.apply(Move::Play(rules::Action::Concede)).unwrap();
    assert_eq!((series.winner(), series.is_race_over()), (Some(Seat::Second), true));
    assert_eq!(Kind::of(series.finished().unwrap().game), Some(Kind::SixRed));
    assert_eq!(Series::from_snapshot(&series.snapshot()).unwrap(), series);
}

#[test]
fn each_lesson_pockets_the_one_on_the_fitted_tables() {
    for size in [TableSize::SevenFoot, TableSize::NineFoot] {
        let ruleset = Ruleset {
            is_practice: true,
            equipment: Style::Pool(size).equipment(),
            ..Ruleset::new(Kind::EightBall)
        };
        for set_up in [SetUp::Draw, SetUp::Follow, SetUp::Masse, SetUp::Jump] {
            let mut series = Series::new(Terms::of(ruleset), 1).unwrap();
            [Move::SetUp(set_up, 0), Move::Strike]
                .into_iter()
                .try_for_each(|it| series.apply(it))
                .unwrap();
            let shot = &series.last_shot().unwrap().shot;
            assert!(shot.cue_ball_hits().all(|(_, ball)| ball != Ball::EIGHT), "{set_up:?}");
            assert_eq!(
                shot.pocketed().map(|it| it.0.number()).collect::<Vec<_>>(),
                [1],
                "{set_up:?}"
            );
        }
    }
}

#[test]
fn the_expert_beats_easy_at_the_games_of_points_even_as_the_opener() {
    for (kind, target) in
        [(Kind::StraightRail, 2), (Kind::ThreeCushion, 1), (Kind::StraightPool, 2)]
    {
        let mut visit = started(Ruleset { target, ..Ruleset::new(kind) });
        let position = |visit: &Visit| visit.series().unwrap().game().position().clone();
        while position(&visit).winner().is_none() {
            let level = [Level::Expert, Level::Easy][position(&visit).shooter];
            play_a_turn(&mut visit, level);
        }
        assert_eq!(position(&visit).winner(), Some(Seat::First), "{kind:?}");
    }
}

#[test]
fn version_3_opens() {
    let sample = include_str!("../../../../../tests/samples/billiards-session-v3.json").trim();
    let visit = Visit::resume(sample).unwrap();
    assert_eq!(visit.series().unwrap().turn(), 1);
}

#[test]
fn a_new_frame_of_snooker_is_aimed_at_a_red_and_the_blue_would_be_wrong() {
    let visit = started(Ruleset::new(Kind::Snooker));
    let series = visit.series().unwrap();
    let (game, aim) = (series.game(), series.aim());
    let layout = &game.position().layout;
    let shot = game.table().strike(layout, aim.stroke).unwrap();
    let first = shot.events().iter().find(|event| matches!(event.kind, EventKind::Collision(_)));
    assert!(first.unwrap().after().any(|(ball, _)| ball.is_red()));
    assert_eq!(aim.wrong_ball(game), None);

    let blue = Ball::numbered(34).unwrap();
    let stroke = Stroke::aimed(layout.cue().unwrap(), layout[blue].unwrap(), 1.0);
    assert_eq!(Aim { stroke, ..aim }.wrong_ball(game), Some(blue));
}

#[test]
fn in_a_room_the_lot_for_a_respotted_black_is_drawn_by_the_seals() {
    let mut series = Series::new(Terms::of(Ruleset::new(Kind::Snooker)), 1).unwrap();
    let layout =
        [(Ball::CUE, [0.35; 2].into()), (Ball::BLACK, [0.15; 2].into())].into_iter().collect();
    let position =
        Position { layout, stage: Stage::Play, in_hand: None, ..series.game().position().clone() };
    let mut ledger = Ledger::default();
    ledger.points[Seat::Second] = 7;
    series.replace_game(Rack::resume(series.game().ruleset(), position, ledger).unwrap());
    series
        .apply(Move::Aim(Stroke {
            height: -0.25,
            ..Stroke::aimed([0.35; 2].into(), [0.0; 2].into(), 1.2)
        }))
        .unwrap();
    series.play(Step::One(Play::shot(&series))).unwrap();
    assert_eq!(series.waits_for(), Turn::Chance);
    for (seed, winner) in (0..).zip(Seat::BOTH) {
        let mut drawn = series.clone();
        drawn.play(Step::Chance(seed)).unwrap();
        assert_eq!(drawn.waits_for(), Turn::of(winner));
    }
}
