mod roster;
mod rules;

use parlour::model::games::spock::{NAME_RULE, Roster, Round};
use parlour::model::hand::Weapon::{Lizard, Paper, Rock};
use parlour::model::name::Name;
use parlour::model::vault::Vault;

pub fn name(typed: &str) -> Name {
    NAME_RULE.parse(typed).unwrap()
}

/// Plays a round for each letter: W wins with paper, L loses with lizard, T ties with rock.
pub fn play(vault: &mut Vault, player: &str, letters: &str) {
    use std::sync::atomic::{AtomicU32, Ordering};
    static NEXT_ID: AtomicU32 = AtomicU32::new(4_000_000_000);

    for letter in letters.chars() {
        let pick = [Paper, Lizard, Rock]["WLT".find(letter).unwrap()];
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        Roster::record(vault, &name(player), Round { id, pick, computer: Rock });
    }
}

/// Wins, losses and ties.
pub fn total(vault: &Vault, player: &str) -> [u32; 3] {
    let rounds = Roster::profile(vault, &name(player)).rounds();
    [rounds.won, rounds.lost, rounds.tied]
}
