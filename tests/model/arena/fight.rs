use crate::scripted_dice::ScriptedDice;
use parlour::model::Seat::{self, First, Second};
use parlour::model::SeededDice;
use parlour::model::games::arena::Weapon::{Axe, Fists, Katanas};
use parlour::model::games::arena::{Blow, Ending, Fight, Obstacle, Turn};

use super::fight;
use crate::portable::test;

/// Forces the d10, the d6, and which of the weapon's rolls comes up.
fn attack(fight: &mut Fight, d10: u32, d6: u32, roll_index: u32) -> Turn {
    fight.step(&mut ScriptedDice::new([d10 - 1, d6 - 1, roll_index])).unwrap()
}

#[test]
fn higher_charisma_opens_and_the_first_seat_wins_a_tie() {
    let opener = |charisma| fight(([10; 4], Axe), ([10, 10, 10, charisma], Axe)).opener();
    assert_eq!([9, 10, 11].map(opener), [First, First, Second]);
}

#[test]
fn turns_alternate_from_the_opener() {
    let mut fight = fight(([10; 4], Axe), ([10, 10, 10, 11], Axe));
    let turns = [(); 3].map(|()| attack(&mut fight, 1, 6, 0));
    assert_eq!(
        turns.map(|turn| (turn.number, turn.attacker)),
        [(1, Second), (2, First), (3, Second)]
    );
}

#[test]
fn an_attack_must_beat_the_defence_not_equal_it() {
    let start = fight(([12, 10, 10, 10], Axe), ([10, 10, 14, 10], Axe));
    let tied = attack(&mut start.clone(), 5, 3, 0);
    assert_eq!((tied.attack.attack_roll, tied.attack.defence_roll), (5, 3));
    assert_eq!((tied.attack.blow, tied.health), (Blow::Evaded, 44));
    let beaten = attack(&mut start.clone(), 6, 3, 0);
    assert_eq!((beaten.attack.blow, beaten.health), (Blow::Wound { roll: 6, damage: 8 }, 36));
}

#[test]
fn the_armour_holds_at_no_damage_or_less() {
    let start = fight(([10; 4], Axe), ([10, 17, 10, 10], Axe));
    let blows = [0, 1, 2].map(|index| attack(&mut start.clone(), 10, 1, index));
    assert_eq!(
        blows.map(|turn| (turn.attack.blow, turn.health)),
        [
            (Blow::Blocked { roll: 6 }, 47),
            (Blow::Blocked { roll: 7 }, 47),
            (Blow::Wound { roll: 8, damage: 1 }, 46)
        ]
    );
}

#[test]
fn a_fighter_at_no_health_loses_and_nothing_follows() {
    let mut fight = fight(([1, 1, 1, 1], Axe), ([30, 10, 10, 10], Axe));
    assert_eq!(fight.ending(), None);
    assert_eq!(attack(&mut fight, 10, 1, 0).health, 0);
    assert_eq!(fight.ending(), Some(Ending::Won(Second)));
    assert_eq!(fight.step(&mut SeededDice::new(1)), None);
}

#[test]
fn the_sides_of_a_draw_may_fail_for_different_reasons() {
    let mut fight = fight(([10, 10, 30, 10], Fists), ([15, 20, 10, 10], Axe));
    let reasons = [
        Obstacle::NeverWounds { best_blow: 11, armour: 20 },
        Obstacle::NeverHits { best_attack: 25, worst_defence: 31 },
    ];
    assert_eq!(fight.ending(), Some(Ending::Draw(reasons)));
    assert_eq!(fight.step(&mut SeededDice::new(1)), None);
}

#[test]
fn the_slimmest_hope_is_no_draw_and_ends_however_long_it_takes() {
    // One attack in 540 does 1 damage.
    let mut fight = fight(([40, 100, 100, 10], Katanas), ([1, 51, 48, 100], Fists));
    assert_eq!(Seat::BOTH.map(|seat| fight.obstacle(seat).is_some()), [false, true]);
    let mut dice = SeededDice::new(1);
    while fight.step(&mut dice).is_some() {}
    assert_eq!(fight.ending(), Some(Ending::Won(First)));
    assert!(fight.turns() > 100_000);
    let logged: Vec<_> = fight.log().iter().map(|turn| turn.number).collect();
    assert_eq!(logged, (fight.turns() - 99..=fight.turns()).collect::<Vec<_>>());
}
