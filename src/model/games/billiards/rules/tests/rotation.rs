use super::*;

const ONE: [f64; 2] = [0.8, 1.6];

fn ten_ball(hanging: Ball, other: Option<Ball>) -> Rack {
    let mut balls = vec![(Ball::CUE, BEHIND), (hanging, HANGING), (Ball::TEN, [0.5, 1.0])];
    balls.truncate(if hanging == Ball::TEN { 2 } else { 3 });
    balls.extend(other.map(|ball| (ball, ONE)));
    game(Kind::TenBall, &balls)
}

#[test]
fn ten_ball_has_the_one_on_the_foot_spot_and_the_ten_in_the_centre() {
    let game = Rack::new(Ruleset::new(Kind::TenBall), First, 3);
    let offset = |ball| layout(&game)[ball].unwrap() - foot_spot(game.table());
    assert!(offset(ball(1)).length() < 1e-4);
    assert!(offset(Ball::TEN).abs_diff_eq(DVec2::new(0.0, 0.0992), 1e-3));
    assert!(!game.needs_call());
}

#[test]
fn ten_ball_calls_every_pot_and_no_safety() {
    let mut game = ten_ball(ball(1), None);
    let stroke = Stroke::level(0.0, 1.0);
    assert_eq!(game.preview(stroke, Call::Nothing), Err(Refusal::MustCall));
    assert_eq!(game.preview(stroke, Call::Safety), Err(Refusal::NoSafety));
    assert_eq!(pot(&mut game, calling(ball(1))), Verdict::Legal(Play::Potted(ball(1)), Next::Same));
}

#[test]
fn after_an_uncalled_pot_the_opponent_chooses_who_shoots() {
    let mut game = ten_ball(ball(1), None);
    let verdict = pot(&mut game, Call::Pot(ball(1), Pocket::FootLeft));
    assert_eq!(verdict, Verdict::Legal(Play::NotAsCalled, Next::Other));
    assert_eq!(
        (game.position().shooter, game.choices()),
        (Second, &[Choice::PlayOn, Choice::HandBack][..])
    );
    choose(&mut game, Choice::HandBack);
    assert_eq!((game.position().shooter, layout(&game)[ball(1)]), (First, None));
}

#[test]
fn the_ten_wins_only_last_and_as_called_and_is_otherwise_spotted() {
    assert_eq!(
        pot(&mut ten_ball(Ball::TEN, None), calling(Ball::TEN)),
        Verdict::Winning(Ball::TEN)
    );

    let uncalled = (ten_ball(Ball::TEN, None), Call::Pot(Ball::TEN, Pocket::SideLeft), Next::Other);
    let in_line =
        [(Ball::CUE, [0.4, 0.4]), (ball(1), [0.2, 0.2]), (Ball::TEN, [0.1, 0.1]), (ball(2), ONE)];
    for (mut game, call, next) in
        [uncalled, (game(Kind::TenBall, &in_line), calling(Ball::TEN), Next::Same)]
    {
        assert!(matches!(pot(&mut game, call), Verdict::Legal(_, found) if found == next));
        assert_eq!(layout(&game)[Ball::TEN], Some(foot_spot(game.table())));
    }
}

#[test]
fn ten_ball_takes_the_lowest_first_and_three_fouls_lose() {
    let mut game = ten_ball(ball(2), Some(ball(1)));
    let foul = Verdict::Illegal(Foul::WrongBall(ball(2)), Penalty::BallInHand);
    assert_eq!(
        (pot(&mut game, calling(ball(2))), game.position().in_hand),
        (foul, Some(Area::Anywhere))
    );
    let mut game = amended(&game, |position, _| position.fouls = [0, 2]);
    assert_eq!(tap(&mut game, calling(ball(1))), Verdict::Losing(Loss::ThirdFoul(Foul::NoContact)));
}

#[test]
fn a_ten_ball_break_must_be_hard_and_allows_a_push_out() {
    let racked = Rack::new(Ruleset::new(Kind::TenBall), First, 3);
    let at_rack = |speed| towards(&racked, foot_spot(racked.table()).into(), speed);
    let verdict = shoot(&mut racked.clone(), at_rack(0.6), Call::Nothing);
    assert_eq!(verdict, Verdict::Illegal(Foul::WeakBreak, Penalty::BallInHand));
    let mut game = racked.clone();
    assert!(matches!(shoot(&mut game, at_rack(6.0), Call::Nothing), Verdict::Legal(..)));
    assert_eq!(tap(&mut game, Call::PushOut), Verdict::Legal(Play::PushOut, Next::Other));
}

/// A break that pockets the 9, and moves nothing else.
fn nine_ball_break(three_ball_break: bool) -> (Rack, Verdict) {
    let balls = [(Ball::CUE, [0.3, 1.6812]), (Ball::NINE, [0.1, 1.8812])];
    let game = game(Kind::NineBall, &balls);
    let position = Position { stage: Stage::Break, ..game.position().clone() };
    let ruleset = Ruleset { three_ball_break, ..game.ruleset() };
    let mut game = Rack::resume(ruleset, position, Ledger::default()).unwrap();
    let stroke = Stroke { height: -0.25, ..towards(&game, [0.0, 1.9812], 1.2) };
    let verdict = shoot(&mut game, stroke, Call::Nothing);
    (game, verdict)
}

#[test]
fn the_three_ball_rule_spots_a_nine_and_lets_only_the_breaker_push_out() {
    assert_eq!(nine_ball_break(false).1, Verdict::Winning(Ball::NINE));
    let (mut game, verdict) = nine_ball_break(true);
    assert_eq!(verdict, Verdict::Legal(Play::SoftBreak, Next::Other));
    assert_eq!(layout(&game)[Ball::NINE], Some(foot_spot(game.table())));
    let mut accepted = game.clone();
    choose(&mut accepted, Choice::PlayOn);
    choose(&mut game, Choice::HandBack);
    let turn = |game: &Rack| (game.position().shooter, game.position().stage);
    assert_eq!([turn(&accepted), turn(&game)], [(Second, Stage::Play), (First, Stage::MayPushOut)]);
}

#[test]
fn a_hard_break_meets_the_three_ball_rule() {
    let mut game =
        Rack::new(Ruleset { three_ball_break: true, ..Ruleset::new(Kind::NineBall) }, First, 3);
    let stroke = towards(&game, foot_spot(game.table()).into(), 8.0);
    assert!(
        matches!(shoot(&mut game, stroke, Call::Nothing), Verdict::Legal(play, _) if play != Play::SoftBreak)
    );
}
