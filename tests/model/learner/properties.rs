use parlour::model::SeededDice;
use parlour::model::learner::Memory;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{TABLES, repeating, reply};

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn the_save_is_the_whole_state(
        table in select(&TABLES),
        rounds in prop::collection::vec(any::<(Index, Index)>(), 0..30),
    ) {
        let mut memory = Memory::default();
        for (person, computer) in rounds {
            memory.learn(table, *person.get(table.weapons), *computer.get(table.weapons));
        }
        let text = memory.save();
        prop_assert!(text.bytes().all(|byte| byte.is_ascii_graphic() && !b"\"\\".contains(&byte)));
        prop_assert_eq!(Memory::restore(&text, table), Ok(memory));
    }

    #[test]
    fn altered_text_is_refused_or_playable(
        table in select(&TABLES),
        changes in prop::collection::vec((any::<Index>(), b' '..=b'~'), 1..20),
    ) {
        let mut bytes = repeating(table, table.weapons, 11).save().into_bytes();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(mut memory) = Memory::restore(str::from_utf8(&bytes).unwrap(), table) {
            let pick = reply(&memory, table, &mut SeededDice::new(1));
            prop_assert!(table.allows(&[pick]));
            prop_assert!(memory.habits(table).len() <= 3);
            memory.learn(table, pick, pick);
            prop_assert_eq!(Memory::restore(&memory.save(), table), Ok(memory));
        }
    }
}
