use crate::scripted_dice::ScriptedDice;
use parlour::model::games::arena::{
    Abilities, Action, Arena, Bout, Ending, Fight, Item, Kind, Weapon, fill_bag,
};
use parlour::model::saved::Resumable;
use parlour::model::{Lobby, Seat, SeededDice};
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use super::{average, fight, join};

fn is_belt(item: Item) -> bool {
    matches!(item.kind, Kind::Belt(_))
}

fn count(items: &[Item], kind: Kind) -> usize {
    items.iter().filter(|item| item.kind == kind).count()
}

fn side() -> impl Strategy<Value = ([i8; 4], Weapon)> {
    (prop::array::uniform4(1..32_i8), select(Weapon::VARIANTS))
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        1 => select(vec![Action::AskNames, Action::NewFighters]),
        4 => select(vec!["Ada", "ADA", "Bo"]).prop_map(join),
        3 => any::<u64>().prop_map(Action::Roll),
        3 => any::<u64>().prop_map(Action::Deal),
        4 => select(vec![Action::Step, Action::Skip]),
    ]
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_bag_holds_what_the_rules_say(seed: u64) {
        let bag = fill_bag(&mut SeededDice::new(seed));
        prop_assert!((5..=10).contains(&count(&bag, Kind::Headgear)));
        prop_assert!((15..=25).contains(&count(&bag, Kind::Potion)));
        prop_assert!((15..=25).contains(&bag.iter().filter(|&&item| is_belt(item)).count()));
        prop_assert!((5..=10).contains(&count(&bag, Kind::Footwear)));
        prop_assert_eq!(bag.iter().filter(|item| item.is_cursed()).count(), bag.len().div_ceil(4));
        for item in bag {
            let sizes = item.effects.map(|effect| if item.is_cursed() { -effect } else { effect });
            let changed = sizes.iter().filter(|&&size| size != 0).count();
            prop_assert!(sizes.iter().all(|size| (0..=4).contains(size)));
            let holds = match item.kind {
                Kind::Headgear => matches!(sizes, [0, 1..=3, 0, 0]),
                Kind::Potion => changed == 1,
                Kind::Belt(_) => changed == 2,
                Kind::Footwear => matches!(sizes, [0, 0, 1..=3, 0]),
            };
            prop_assert!(holds);
        }
    }

    #[test]
    fn twenty_items_are_dealt_and_only_what_does_not_fit_is_left(seed: u64) {
        let fight = Fight::deal([average(); 2], &mut SeededDice::new(seed));
        for fighter in Seat::BOTH.map(|seat| fight.fighter(seat)) {
            let gear = fighter.gear();
            let units: u32 = gear.iter().filter(|&&item| is_belt(item)).map(|b| b.kind.units()).sum();
            prop_assert_eq!(gear.len() + fighter.unused().len(), 20);
            prop_assert!(units <= 10);
            prop_assert!(count(gear, Kind::Headgear) <= 1 && count(gear, Kind::Footwear) <= 1);
            for (item, _) in fighter.unused() {
                let holds = match item.kind {
                    Kind::Potion => false,
                    Kind::Belt(_) => units + item.kind.units() > 10,
                    kind => count(gear, kind) == 1,
                };
                prop_assert!(holds);
            }
        }
    }

    #[test]
    fn a_draw_is_exactly_when_the_luckiest_attacks_do_nothing(first in side(), second in side()) {
        let can_hurt = |(attacker, weapon): ([i8; 4], Weapon), defender: [i8; 4]| {
            let highest = match weapon {
                Weapon::Fists => 1,
                Weapon::Axe | Weapon::Broadsword => 10,
                Weapon::TwoHandedSword if attacker[0] < 15 => 6,
                Weapon::Flail if attacker[2] < 15 => 6,
                _ => 12,
            };
            attacker[0] + 10 > defender[2] + 1 && attacker[0] + highest > defender[1]
        };
        let hurts = [can_hurt(first, second.0), can_hurt(second, first.0)];
        let mut fight = fight(first, second);
        prop_assert_eq!(matches!(fight.ending(), Some(Ending::Draw(_))), hurts == [false; 2]);
        prop_assert_eq!(Seat::BOTH.map(|seat| fight.obstacle(seat).is_none()), hurts);

        for _ in 0..250 {
            fight.step(&mut ScriptedDice::new([9, 0, u32::MAX]));
        }
        prop_assert!(fight.ending().is_some());
    }

    #[test]
    fn every_fight_ends_in_a_way_that_had_a_chance(seed: u64) {
        let mut dice = SeededDice::new(!seed);
        let mut bout = Bout::new(Seat::BOTH.map(|_| Abilities::roll(&mut dice)), seed);
        let chances = bout.fight().chances();
        bout.play(1_000_000);
        let holds = match bout.fight().ending() {
            Some(Ending::Won(seat)) => chances[seat] > 0.0,
            Some(Ending::Draw(_)) => bout.fight().turns() == 0,
            None => false,
        };
        prop_assert!(holds);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, ..crate::seeded() })]

    #[test]
    fn refusals_change_nothing_and_every_state_resumes(
        actions in prop::collection::vec(action(), 0..80),
    ) {
        let mut arena = Arena::default();
        for action in actions {
            let before = arena.clone();
            if arena.act(action, 0).is_err() {
                prop_assert_eq!(&arena, &before);
            } else if let Some(text) = arena.save() {
                prop_assert_eq!(Arena::resume(&text), Ok(arena.clone()));
            }
        }
    }
}
