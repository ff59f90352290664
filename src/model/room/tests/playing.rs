use super::Event;
use super::world::{
    ARENA, DRAFT, DUEL, FAIR_FIGHT, GUEST, HOST, Kind, OBSERVER, PLAYERS, SAW, SPOCK, TICTACTOE,
    World,
};
use crate::model::dice::Dice;
use crate::model::game::{Game, Turn};
use crate::model::games::arena::{Arena, Stage};
use crate::model::hand::Weapon::{Lizard, Paper, Rock, Saw};
use crate::model::room::Move;
use crate::model::room::Session;
use crate::model::seat::Seat;
use crate::model::tally::{Outcome, Tally};

const GAMES: usize = 1_000;
const SAVED: &str = include_str!("../../../../tests/samples/room-v1.jsonl");

/// Makes one thing happen. Says whether it lost the messages that were on their way.
fn stir(world: &mut World) -> bool {
    let (tab, lot) = (world.dice.below(3) as usize, world.dice.below(60));
    match lot {
        0 | 1 => {
            if lot == 0 {
                world.cut(tab);
            } else {
                world.reload(tab);
            }
            world.try_move(tab % 2);
            world.wait(9_000);
        }
        2..8 => {
            let texts = world.net.mail.iter().filter(|mail| matches!(mail.1, Event::Text(..)));
            world.net.mail.extend(texts.take(2).cloned().collect::<Vec<_>>());
        }
        8..24 => {
            // One tab's mail is held up while the others' goes through.
            world.tabs[tab].is_running = false;
            world.deliver();
            world.tabs[tab].is_running = true;
        }
        24..32 => _ = world.deliver_one(),
        _ => world.try_move(usize::from(lot % 2 == 0)),
    }
    lot < 2
}

/// Plays to the end while messages are delayed and repeated, and lost with their link or their tab.
fn survives_a_bad_network(kind: Kind, games: usize) {
    let mut mishaps = 0;
    for seed in 0..games {
        let mut world = World::playing(kind, seed as u64);
        let is_over = |world: &World| (0..3).all(|tab| !world.view(tab).results.is_empty());
        let mut rounds = 0..1_000;
        while !is_over(&world) {
            assert!(rounds.next().is_some(), "seed {seed} is stuck");
            mishaps += (0..8).filter(|_| stir(&mut world)).count();
        }
        world.wait(0);
        world.assert_agreed();
    }
    assert!(mishaps > games / 10, "{mishaps}");
}

#[test]
fn a_thousand_games_of_saw_end_alike_everywhere() {
    survives_a_bad_network(SAW, GAMES);
}

#[test]
fn a_thousand_duels_end_alike_everywhere() {
    survives_a_bad_network(DUEL, GAMES);
}

#[test]
fn a_thousand_games_of_lizard_spock_end_alike_everywhere() {
    survives_a_bad_network(SPOCK, GAMES);
}

#[test]
fn a_thousand_games_of_tictactoe_end_alike_everywhere() {
    survives_a_bad_network(TICTACTOE, GAMES);
}

#[test]
fn a_thousand_fights_end_alike_everywhere() {
    survives_a_bad_network(ARENA, GAMES);
}

#[test]
fn fair_fights_and_drafts_end_alike_everywhere() {
    survives_a_bad_network(FAIR_FIGHT, 20);
    survives_a_bad_network(DRAFT, 20);
}

#[test]
fn a_drafted_fights_dice_are_rolled_only_after_the_last_pick() {
    let mut world = World::playing(DRAFT, 1);
    for tab in PLAYERS {
        world.try_move(tab);
    }
    world.deliver();
    while let Turn::Seat(seat) = world.view(HOST).game.waits_for() {
        world.try_move(seat as usize);
        world.deliver();
    }
    let view = world.view(GUEST);
    assert!(view.game.waits_for() == Turn::Chance && view.results.is_empty());
    world.play_out();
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
    assert_eq!(view.game.rounds(Seat::First), [Outcome::Won, Outcome::Lost, Outcome::Won]);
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
    world.tell(HOST, Event::Move(Move::Again));
    world.deliver();
    assert_eq!((world.view(GUEST).id, world.view(GUEST).wants_again), (first.id, [true, false]));
    world.tell(GUEST, Event::Move(Move::Again));
    world.reload(GUEST);
    world.wait(2_000);
    world.assert_agreed();
    let second = world.view(GUEST);
    assert_ne!(second.id, first.id);
    assert_eq!((second.score.won, second.game.waits_for()), (1, Turn::Seat(Seat::Second)));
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
            world.tell(tab, Event::Move(Move::Again));
        }
        world.deliver();
        series
    });
    assert_eq!(first.bare(), second.bare());
    assert_ne!(first.link(), second.link());
    assert_eq!(world.view(GUEST).score.total(), 2);
}

#[test]
fn stored_tabs_find_each_other_and_open_their_picks() {
    let mut world = World { tabs: Vec::new(), ..World::hosting(DUEL, 2) };
    world.net.cut(HOST);
    for (seed, line) in (0..).zip(SAVED.lines()) {
        world.add(Session::resume(line, "", seed, 0).unwrap());
    }
    world.wait(0);
    world.assert_agreed();
    assert_eq!(world.view(OBSERVER).game.rounds(Seat::First), [Outcome::Won]);
}
