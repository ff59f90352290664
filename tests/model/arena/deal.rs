use crate::scripted_dice::ScriptedDice;
use parlour::model::games::arena::Ability::{Constitution, Dexterity, Strength};
use parlour::model::games::arena::{Abilities, Ability, Fight, Fighter, Item, Kind, Size, Weapon};
use parlour::model::{Seat, SeededDice};

use super::{average, fighter};
use crate::english;
use crate::portable::test;

fn item(kind: Kind, effects: [i8; 4]) -> Item {
    Item { kind, effects }
}

fn equip(dealt: &[Item]) -> Fighter {
    Fighter::equip(average(), dealt, Weapon::Axe)
}

#[test]
fn an_ability_is_the_best_three_of_four_dice_without_ones() {
    let faces = [[2, 2, 2, 2], [6, 6, 6, 6], [5, 2, 6, 3], [4, 4, 6, 4]];
    let mut dice = ScriptedDice::new(faces.as_flattened().iter().map(|face| face - 2));
    assert_eq!(Some(Abilities::roll(&mut dice)), Abilities::bare([6, 18, 14, 14]));
}

#[test]
fn bare_scores_are_from_6_to_18() {
    assert_eq!(Abilities::bare([5, 10, 10, 10]), None);
    assert_eq!(Abilities::bare([10, 10, 10, 19]), None);
}

#[test]
fn gear_changes_abilities_and_health_but_never_below_1() {
    let curse = item(Kind::Potion, [-4, 0, 0, 0]);
    let belt = item(Kind::Belt(Size::Small), [1, 0, 3, 0]);
    let fighter = equip(&[curse, curse, curse, belt]);
    assert_eq!(Ability::ALL.map(|ability| fighter.abilities()[ability]), [1, 10, 13, 10]);
    assert_eq!(fighter.abilities().health(), 34);
    assert_eq!(fighter.bare(), average());
}

#[test]
fn the_first_helmet_and_boots_stay_on_even_if_cursed() {
    let helmets = [-1, 3].map(|effect| item(Kind::Headgear, [0, effect, 0, 0]));
    let boots = [-2, 3].map(|effect| item(Kind::Footwear, [0, 0, effect, 0]));
    let fighter = equip(&[boots, helmets].concat());
    assert_eq!(fighter.gear(), [helmets[0], boots[0]]);
    assert_eq!(fighter.unused(), [(helmets[1], 0), (boots[1], 0)]);
    assert_eq!([fighter.abilities()[Constitution], fighter.abilities()[Dexterity]], [9, 8]);
}

#[test]
fn a_smaller_belt_still_fits_after_a_larger_one_did_not() {
    let [small, medium, large] =
        [Size::Small, Size::Medium, Size::Large].map(|size| item(Kind::Belt(size), [1, 1, 0, 0]));
    let fighter = equip(&[large, large, large, small, medium, small, small]);
    assert_eq!(fighter.gear(), [large, large, small, small]);
    assert_eq!(fighter.unused(), [(large, 2), (medium, 1), (small, 0)]);
}

#[test]
fn gear_is_listed_by_kind_and_then_alphabetically() {
    let fighter = equip(&[
        item(Kind::Footwear, [0, 0, 1, 0]),
        item(Kind::Belt(Size::Small), [1, 0, 1, 0]),
        item(Kind::Potion, [0, 0, 2, 0]),
        item(Kind::Belt(Size::Large), [0, -1, -1, 0]),
        item(Kind::Potion, [0, 0, 0, 2]),
        item(Kind::Headgear, [0, 1, 0, 0]),
    ]);
    let names: Vec<_> = fighter.gear().iter().map(english).collect();
    assert_eq!(
        names.join("; "),
        "Tin cap; Charm potion; Speed potion; Badger belt, large; Tiger belt, small; Clogs"
    );
}

#[test]
fn weapons_roll_as_the_rules_say() {
    let rolls = |weapon: Weapon, strength, dexterity| {
        weapon.rolls(fighter([strength, 10, dexterity, 10], weapon).abilities())
    };
    let mut two_blades: Vec<u32> = (4..=6).flat_map(|one| (4..=6).map(move |b| one + b)).collect();
    two_blades.sort_unstable();
    let (full, halved) = ([8, 9, 10, 11, 12], [8, 9, 10, 11, 12].map(|roll| roll / 2));

    assert_eq!(rolls(Weapon::Katanas, 1, 1), two_blades);
    assert_eq!(rolls(Weapon::Broadsword, 1, 1), [6, 7, 8, 9, 10]);
    assert_eq!(rolls(Weapon::Axe, 1, 1), [6, 7, 8, 9, 10]);
    assert_eq!(rolls(Weapon::Fists, 30, 30), [1]);
    assert_eq!(rolls(Weapon::TwoHandedSword, 15, 1), full);
    assert_eq!(rolls(Weapon::TwoHandedSword, 14, 30), halved);
    assert_eq!(rolls(Weapon::Flail, 1, 15), full);
    assert_eq!(rolls(Weapon::Flail, 30, 14), halved);
    assert_eq!(Weapon::TwoHandedSword.lacking(average()), Some(Strength));
}

#[test]
fn both_get_the_same_weapon_only_if_the_armoury_holds_two() {
    let deal = |extra_katanas| {
        let mut dice = ScriptedDice::new([extra_katanas, 0, 0, 0, 0, 0, extra_katanas, 0]);
        let fight = Fight::deal([average(); 2], &mut dice);
        Seat::BOTH.map(|seat| fight.fighter(seat).weapon() == Weapon::Katanas)
    };
    assert_eq!(deal(0), [true, false]);
    assert_eq!(deal(1), [true, true]);
}

#[test]
fn every_weapon_is_drawn_about_as_often() {
    let mut dice = SeededDice::new(1);
    let mut counts = [0_u32; 6];
    for _ in 0..600 {
        let fight = Fight::deal([average(); 2], &mut dice);
        for seat in Seat::BOTH {
            counts[fight.fighter(seat).weapon() as usize] += 1;
        }
    }
    assert!(counts.iter().all(|count| count.abs_diff(200) < 50), "{counts:?}");
}
