use crate::scripted_dice::ScriptedDice;
use parlour::model::{Dice, SeededDice, fair_below};

use crate::portable::test;

fn below(bound: u32, draws: &[u32]) -> Result<u32, &'static str> {
    let mut draws = draws.iter().copied();
    fair_below(bound, || draws.next().ok_or("dry"))
}

#[test]
fn the_uneven_top_of_the_range_is_drawn_again() {
    // 2³² leaves 1 over when divided by 5, and 4 over when divided by 6.
    assert_eq!(below(5, &[u32::MAX, 7]), Ok(2));
    assert_eq!(below(5, &[u32::MAX - 1]), Ok(4));
    assert_eq!(below(6, &[u32::MAX - 3, 7]), Ok(1));
    assert_eq!(below(6, &[u32::MAX - 4]), Ok(5));
}

#[test]
fn a_power_of_two_uses_every_draw() {
    assert_eq!(below(4, &[u32::MAX]), Ok(3));
}

#[test]
fn a_failing_source_is_reported() {
    assert_eq!(below(5, &[u32::MAX]), Err("dry"));
}

/// Links and saves hold seeds, so a new version of the generator must not change these.
#[test]
fn a_seed_always_rolls_the_same() {
    let mut dice = SeededDice::new(1);
    assert_eq!([(); 6].map(|()| dice.below(1000)), [574, 214, 417, 984, 235, 480]);
}

#[test]
fn scripted_dice_follow_their_script() {
    let dice: &mut dyn Dice = &mut ScriptedDice::new([2, 99, 1]);
    assert_eq!([dice.between(1, 6), dice.between(1, 6)], [3, 6]);
    assert_eq!(dice.choose(&['a', 'b']), Some(&'b'));
    assert_eq!(dice.choose::<char>(&[]), None);
}
