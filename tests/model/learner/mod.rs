mod habits;
mod play;
#[cfg(not(target_arch = "wasm32"))]
mod properties;
mod stored;

use parlour::model::games::{saw, spock};
use parlour::model::hand::Weapon::{Paper, Rock, Scissors};
use parlour::model::hand::{Rule, Ruleset, Weapon};
use parlour::model::learner::{Memory, choose};
use parlour::model::{Dice, SeededDice};

const PLAIN: Ruleset = Ruleset {
    weapons: &[Rock, Paper, Scissors],
    rules: &[beats(Rock, Scissors), beats(Paper, Rock), beats(Scissors, Paper)],
};
const TABLES: [&Ruleset; 3] = [&PLAIN, &saw::TABLE, &spock::TABLE];

const fn beats(winner: Weapon, loser: Weapon) -> Rule {
    Rule { winner, loser }
}

fn any(table: &Ruleset, dice: &mut dyn Dice) -> Weapon {
    *dice.choose(table.weapons).unwrap()
}

fn reply(memory: &Memory, table: &Ruleset, dice: &mut dyn Dice) -> Weapon {
    choose(std::slice::from_ref(memory), table, dice)
}

/// The memory of someone who repeats `pattern` against the random opponent.
pub fn repeating(table: &Ruleset, pattern: &[Weapon], rounds: usize) -> Memory {
    let (mut memory, mut dice) = (Memory::default(), SeededDice::new(1));
    for &pick in pattern.iter().cycle().take(rounds) {
        memory.learn(table, pick, any(table, &mut dice));
    }
    memory
}
