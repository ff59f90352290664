use super::world::{ARENA, DRAFT, DUEL, GUEST, HOST, OBSERVER, PLAYERS, TICTACTOE, World};
use crate::model::games::arena::{Arena, Stage};
use crate::model::hand::Weapon::{Lizard, Paper, Rock, Saw};
use crate::model::room::Move;
use crate::model::{Chair, Chairs, Game, Outcome, Tally, Turn};

#[test]
fn a_drafted_fights_dice_are_rolled_only_after_the_last_pick() {
    let mut world = World::playing(DRAFT, 1);
    let seals = |world: &World| {
        world.net.said.iter().filter(|said| said.0 == GUEST && said.1.contains("seal")).count()
    };
    while let Turn::Chair(seat) = world.view(HOST).game.waits_for() {
        assert_eq!(seals(&world), 1);
        world.try_move(seat as usize);
        world.deliver();
    }
    assert_eq!((seals(&world), world.view(GUEST).results.len()), (2, 1));
    world.assert_agreed();
}

#[test]
fn a_duel_is_judged_by_its_own_rules_and_a_pick_is_final() {
    let mut world = World::playing(DUEL, 1);
    for [host, guest] in [[Saw, Paper], [Saw, Rock], [Paper, Rock]] {
        for weapon in [Lizard, host, guest] {
            world.pick(HOST, weapon);
        }
        world.pick(GUEST, guest);
        world.deliver();
    }
    let view = world.view(OBSERVER);
    assert_eq!(view.game.outcomes(Chair::First), [Outcome::Won, Outcome::Lost, Outcome::Won]);
    assert_eq!(view.score, Tally { won: 1, lost: 0, tied: 0 });
}

#[test]
fn a_rematch_needs_both_keeps_the_score_and_swaps_the_marks() {
    let mut world = World::playing(TICTACTOE, 1);
    for (tab, square) in PLAYERS.into_iter().cycle().zip([1, 4, 2, 5, 3]) {
        world.place(tab, square);
        world.deliver();
    }
    let first = world.view(HOST);
    world.make(HOST, Move::Again);
    world.deliver();
    assert_eq!(
        (world.view(GUEST).id, world.view(GUEST).wants_again),
        (first.id, Chairs::of([Chair::First]))
    );
    world.make(GUEST, Move::Again);
    world.reload(GUEST);
    world.wait(2_000);
    world.assert_agreed();
    let second = world.view(GUEST);
    assert_ne!(second.id, first.id);
    assert_eq!((second.score.won, second.game.waits_for()), (1, Turn::Chair(Chair::Second)));
}

#[test]
fn the_arena_keeps_its_fighters_for_a_rematch_and_deals_afresh() {
    let mut world = World::playing(ARENA, 1);
    let [first, second] = [(); 2].map(|()| {
        world.play_out();
        world.assert_agreed();
        let game = world.view(GUEST).game;
        let arena = game.get().and_then(Arena::watching).unwrap();
        let Stage::Series(series) = arena.stage().clone() else { panic!() };
        for tab in PLAYERS {
            world.make(tab, Move::Again);
        }
        series
    });
    assert_eq!(first.bare(), second.bare());
    assert_ne!(first.link(), second.link());
    assert_eq!(world.room(GUEST).results.len(), 2);
}
