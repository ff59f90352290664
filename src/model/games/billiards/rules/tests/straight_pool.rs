use super::*;

const IN_RACK: [f64; 2] = [0.4953, 1.6];
const BESIDE_RACK: [f64; 2] = [0.2, 1.5];
const IN_KITCHEN: [f64; 2] = [0.8, 0.2];

fn with_others(others: &[[f64; 2]]) -> Rack {
    let others = (2..).zip(others).map(|(number, &place)| (ball(number), place));
    game(
        Kind::StraightPool,
        &[(Ball::CUE, BEHIND), (ball(1), HANGING)].into_iter().chain(others).collect::<Vec<_>>(),
    )
}

fn mid_rack() -> Rack {
    with_others(&[BESIDE_RACK, IN_KITCHEN])
}

#[test]
fn a_called_ball_scores_for_each_that_drops_and_the_target_wins() {
    let mut game = mid_rack();
    assert_eq!(pot(&mut game, calling(ball(1))), Verdict::Legal(Play::Scored(1), Next::Same));
    assert_eq!((game.ledger().points, game.ledger().run), ([1, 0], 1));

    let mut game =
        amended(&with_others(&[[0.05, 0.05], BESIDE_RACK]), |_, ledger| ledger.points = [23, 0]);
    let stroke = towards(&game, [0.0; 2], 1.2);
    game = amended(&game, |position, _| position.layout[ball(2)] = Some(DVec2::splat(0.016)));
    let verdict = shoot(&mut game, Stroke { height: -0.2, ..stroke }, calling(ball(2)));
    assert_eq!(
        (verdict, game.position().stage),
        (Verdict::Legal(Play::Scored(2), Next::Same), Stage::Won(First))
    );
}

#[test]
fn a_ball_that_drops_uncalled_or_on_a_safety_is_spotted() {
    for (call, play) in [(calling(ball(2)), Play::NotAsCalled), (Call::Safety, Play::Safety)] {
        let mut game = mid_rack();
        assert_eq!(pot(&mut game, call), Verdict::Legal(play, Next::Other));
        assert_eq!(
            (layout(&game)[ball(1)], game.ledger().points),
            (Some(foot_spot(game.table())), [0; 2])
        );
    }
}

#[test]
fn a_foul_costs_one_and_only_a_lost_cue_ball_is_in_hand() {
    let mut game = mid_rack();
    assert_eq!(
        tap(&mut game, Call::Safety),
        Verdict::Illegal(Foul::NoContact, Penalty::Deduction(1))
    );
    assert_eq!((game.ledger().points, game.position().in_hand), ([-1, 0], None));
    assert_eq!(
        go_in_off(&mut game, calling(ball(1))),
        Verdict::Illegal(Foul::Scratch, Penalty::Deduction(1))
    );
    assert_eq!(
        (game.ledger().points, game.position().in_hand),
        ([-1, -1], Some(Area::BehindHeadString))
    );
    assert!(layout(&game)[ball(1)].is_some());
}

#[test]
fn a_third_foul_costs_fifteen_more_and_the_offender_breaks_a_new_rack() {
    let mut game = amended(&mid_rack(), |position, _| position.fouls = [2, 1]);
    assert_eq!(
        tap(&mut game, Call::Safety),
        Verdict::Illegal(Foul::NoContact, Penalty::Deduction(16))
    );
    let Position { shooter, stage, fouls, .. } = *game.position();
    assert_eq!(
        (shooter, stage, fouls, layout(&game).iter().count()),
        (First, Stage::Break, [0, 1], 16)
    );
    assert_eq!(game.ledger().points, [-16, 0]);
}

#[test]
fn from_hand_the_cue_ball_must_leave_the_kitchen() {
    let from_hand =
        amended(&mid_rack(), |position, _| position.in_hand = Some(Area::BehindHeadString));
    let (mut hit, mut missed) = (from_hand.clone(), from_hand);
    assert_eq!(
        pot(&mut hit, calling(ball(1))),
        Verdict::Illegal(Foul::BehindHeadString, Penalty::Deduction(1))
    );
    tap(&mut missed, Call::Safety);
    assert_eq!(
        [hit, missed].map(|game| game.position().in_hand),
        [Some(Area::BehindHeadString); 2]
    );
}

#[test]
fn a_bad_opening_costs_two_and_may_be_asked_for_again() {
    let mut game = Rack::new(Ruleset::new(Kind::StraightPool), First, 1);
    let stroke = towards(&game, foot_spot(game.table()).into(), 0.6);
    assert_eq!(
        shoot(&mut game, stroke, Call::Safety),
        Verdict::Illegal(Foul::BadOpening, Penalty::Deduction(2))
    );
    choose(&mut game, Choice::RerackForOpponent);
    let Position { shooter, stage, fouls, .. } = *game.position();
    assert_eq!(
        (shooter, stage, fouls, game.ledger().points),
        (First, Stage::Break, [0; 2], [-2, 0])
    );

    game.apply(Action::Place(Ball::CUE, DVec2::new(0.8, 0.45))).unwrap();
    let stroke = towards(&game, [0.648, 1.684], 2.0);
    assert_eq!(shoot(&mut game, stroke, Call::Safety), Verdict::Legal(Play::Safety, Next::Other));
}

/// Pockets the last ball but one, and gives where that one and the cue ball then lie.
fn racked_again(last: [f64; 2], is_cue_in_rack: bool) -> (Rack, [DVec2; 2]) {
    let mut game = with_others(&[last]);
    if is_cue_in_rack {
        // Straight at the left foot pocket, from the rack's edge.
        let (pocket, ghost) = (DVec2::new(0.02, 1.9612), DVec2::new(0.4, 1.66));
        let along = (pocket - ghost).normalize();
        game = amended(&game, |position, _| {
            position
                .layout
                .extend([(Ball::CUE, ghost - along * 0.01), (ball(1), ghost + along * 0.0572)]);
        });
        let stroke = towards(&game, pocket.into(), 0.8);
        shoot(&mut game, stroke, Call::Pot(ball(1), Pocket::FootLeft));
    } else {
        pot(&mut game, calling(ball(1)));
    }
    assert_eq!((game.ledger().run, layout(&game).iter().count()), (1, 16));
    let places = [ball(2), Ball::CUE].map(|ball| layout(&game)[ball].unwrap());
    (game, places)
}

#[test]
fn fourteen_are_racked_around_an_empty_apex() {
    let (game, [last, _]) = racked_again(BESIDE_RACK, false);
    assert_eq!((last, game.position().in_hand), (BESIDE_RACK.into(), None));
    assert_eq!(layout(&game).within(0.05, Ball::CUE, foot_spot(game.table())), None);
}

#[test]
fn a_last_ball_in_the_rack_goes_to_the_head_spot() {
    let (game, [last, _]) = racked_again(IN_RACK, false);
    assert_eq!(last, head_spot(game.table()));
}

#[test]
fn a_cue_ball_in_the_rack_is_in_hand_unless_the_last_ball_is_in_the_kitchen() {
    assert_eq!(racked_again(BESIDE_RACK, true).0.position().in_hand, Some(Area::BehindHeadString));
    let (game, [_, cue]) = racked_again(IN_KITCHEN, true);
    assert_eq!((cue, game.position().in_hand), (head_spot(game.table()), None));
}

#[test]
fn with_both_in_the_rack_all_fifteen_are_racked() {
    let (game, [last, _]) = racked_again([0.6, 1.68], true);
    assert!(last.distance(foot_spot(game.table())) < 0.25);
    assert!(layout(&game).within(0.001, Ball::CUE, foot_spot(game.table())).is_some());
    assert_eq!(game.position().in_hand, Some(Area::BehindHeadString));
}
