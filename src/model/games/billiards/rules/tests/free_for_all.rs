use super::*;
use crate::model::Chair;

fn lives(game: &Rack) -> Vec<u8> {
    game.ruleset().company.chairs().map(|chair| game.ledger().turns.lives[chair]).collect()
}

fn places(game: &Rack) -> Vec<u8> {
    game.ruleset().company.chairs().map(|chair| game.ranking().unwrap().place(chair)).collect()
}

fn on_table(game: &Rack) -> Vec<u8> {
    layout(game).object_balls().map(|(ball, _)| ball.number()).collect()
}

fn killer(numbers: &[u8], first_lives: u8) -> Rack {
    let game = lined_up(among(Kind::Killer, 3, None), numbers);
    amended(&game, |_, ledger| ledger.turns.lives[Chair::First] = first_lives)
}

fn cutthroat(numbers: &[u8]) -> Rack {
    lined_up(Ruleset::new(Kind::Cutthroat), numbers)
}

#[test]
fn in_killer_a_pot_is_one_shot_and_a_miss_or_a_foul_costs_a_life() {
    let mut game = killer(&[3, 4], 3);
    assert_eq!(pot(&mut game, Call::Nothing), Verdict::Legal(Play::Potted(ball(3)), Next::Spared));
    assert_eq!((game.player(), lives(&game)), (Chair::Second, vec![3, 3, 3]));

    let mut game = killer(&[3, 4], 3);
    let nudge = towards(&game, HANGING, 0.2);
    assert_eq!(
        shoot(&mut game, nudge, Call::Nothing),
        Verdict::Legal(Play::Missed, Next::LifeLost)
    );
    assert_eq!((game.player(), lives(&game)), (Chair::Second, vec![2, 3, 3]));

    let mut game = killer(&[8, 4], 2);
    assert_eq!(go_in_off(&mut game, Call::Nothing), Verdict::Illegal(Foul::Scratch, Penalty::Life));
    assert_eq!(
        (lives(&game), game.position().in_hand),
        (vec![1, 3, 3], Some(Area::BehindHeadString))
    );
}

#[test]
fn the_black_wins_back_a_life_that_was_lost() {
    for (before, after, next) in [(1, 2, Next::LifeBack), (3, 3, Next::Spared)] {
        let mut game = killer(&[8, 4], before);
        assert_eq!(pot(&mut game, Call::Nothing), Verdict::Legal(Play::Potted(Ball::EIGHT), next));
        assert_eq!(lives(&game)[0], after);
    }
}

#[test]
fn it_does_so_three_times_at_most() {
    for (revivals, after) in [(2, 2), (3, 1)] {
        let mut game =
            amended(&killer(&[8, 4], 1), |_, ledger| ledger.turns.revivals[First] = revivals);
        pot(&mut game, Call::Nothing);
        assert_eq!(lives(&game)[0], after);
    }
}

#[test]
fn computers_do_not_play_on_once_every_person_is_out() {
    let mut ruleset = among(Kind::Killer, 4, None);
    ruleset.company.computers = [false, true, true, true].into_iter().collect();
    let mut game = amended(&lined_up(ruleset, &[3]), |_, ledger| {
        ledger.turns.lives = [1, 2, 3, 1].into_iter().collect();
    });
    tap(&mut game, Call::Nothing);
    assert_eq!(places(&game), [4, 2, 1, 3]);
}

#[test]
fn a_cleared_table_is_racked_again_and_a_dry_break_is_free() {
    let mut game = killer(&[3], 2);
    pot(&mut game, Call::Nothing);
    assert_eq!((on_table(&game).len(), game.position().stage), (15, Stage::Break));
    let gentle = towards(&game, foot_spot(game.table()).into(), 1.0);
    assert_eq!(shoot(&mut game, gentle, Call::Nothing), Verdict::Legal(Play::Missed, Next::Same));
    assert_eq!((game.player(), lives(&game)), (Chair::Second, vec![2, 3, 3]));
}

#[test]
fn killer_passes_over_those_who_are_out_and_places_them_as_they_went() {
    let mut game = amended(&killer(&[3], 1), |_, ledger| ledger.turns.lives[Chair::Third] = 2);
    let mut order = Vec::new();
    while game.ranking().is_none() {
        order.push(game.player().index());
        tap(&mut game, Call::Nothing);
    }
    assert_eq!((order, places(&game)), (vec![0, 1, 2, 1, 2], vec![3, 1, 2]));
}

#[test]
fn cutthroat_deals_five_balls_each_to_three_and_three_each_to_five() {
    for (players, own) in [(3, 6..=10), (5, 4..=6)] {
        let game = Rack::new(among(Kind::Cutthroat, players, None), Chair::Second, 1);
        assert_eq!(game.targets().count(), 15);
        let game = amended(&game, |position, _| position.stage = Stage::Play);
        assert!(game.targets().map(Ball::number).eq((1..=15).filter(|it| !own.contains(it))));
    }
}

#[test]
fn in_cutthroat_a_pot_goes_on_and_the_last_with_a_ball_wins() {
    let mut game = cutthroat(&[6, 1, 11]);
    assert_eq!(pot(&mut game, Call::Nothing), Verdict::Legal(Play::Potted(ball(6)), Next::Same));
    assert_eq!((game.player(), game.ranking()), (Chair::First, None));
    let mut game = amended(&game, |position, _| {
        (position.layout[Ball::CUE], position.layout[ball(11)]) =
            (Some(BEHIND.into()), Some(HANGING.into()));
    });
    pot(&mut game, Call::Nothing);
    assert_eq!(places(&game), [1, 3, 2]);
}

#[test]
fn a_foul_brings_back_one_ball_of_each_opponent_even_of_one_who_was_out() {
    let mut game = cutthroat(&[6, 1, 12]);
    pot(&mut game, Call::Nothing);
    assert_eq!(
        tap(&mut game, Call::Nothing),
        Verdict::Illegal(Foul::NoContact, Penalty::BallsBack)
    );
    assert_eq!((on_table(&game), game.player()), (vec![1, 6, 11, 12], Chair::Second));

    let mut game = cutthroat(&[8, 1, 12]);
    go_in_off(&mut game, Call::Nothing);
    assert_eq!(
        (on_table(&game), game.position().in_hand),
        (vec![1, 6, 8, 11, 12], Some(Area::BehindHeadString))
    );
}

#[test]
fn ones_own_ball_is_a_foul_to_hit_first_and_stays_down() {
    let mut game = cutthroat(&[1, 6, 11]);
    assert_eq!(
        pot(&mut game, Call::Nothing),
        Verdict::Illegal(Foul::WrongBall(ball(1)), Penalty::BallsBack)
    );
    assert_eq!(
        (on_table(&game), game.ledger().turns.out[Chair::First]),
        (vec![6, 7, 11, 12], Some(0))
    );
}

#[test]
fn a_stored_game_cannot_wait_for_somebody_who_is_not_in_it() {
    let game = killer(&[3], 3);
    let mut ledger = game.ledger().clone();
    ledger.turns.up = Chair::Fourth;
    assert_eq!(
        Rack::resume(game.ruleset(), game.position().clone(), ledger),
        Err(Refusal::Impossible)
    );
}
