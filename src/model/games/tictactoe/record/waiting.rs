//! Games that were finished while the record was full.

use std::collections::HashSet;

use super::{Entry, MAX_GAMES, Record};
use crate::model::vault::Vault;

/// They are held in memory, oldest first, until there is room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Waiting(Vec<Entry>);

impl Waiting {
    pub fn games(&self) -> &[Entry] {
        &self.0
    }

    pub fn hold(&mut self, entries: Vec<Entry>) {
        self.0.extend(entries);
    }

    pub fn release(&mut self, entries: &[Entry]) {
        let ids: HashSet<_> = entries.iter().map(|entry| &entry.id).collect();
        self.0.retain(|entry| !ids.contains(&entry.id));
    }

    /// Records as many as there is room for now. Returns those that need wait no longer.
    pub fn retry(&self, vault: &mut Vault) -> Vec<Entry> {
        let recorded = Record::read(vault).games;
        // A download of them may have been imported meanwhile.
        let ids: HashSet<_> = recorded.iter().map(|entry| &entry.id).collect();
        let (known, mut new): (Vec<_>, _) =
            self.0.iter().cloned().partition(|it| ids.contains(&it.id));
        new.truncate(MAX_GAMES.saturating_sub(recorded.len()));
        while !new.is_empty() && Record::add(vault, new.clone()).is_err() {
            new.truncate(new.len() / 2);
        }
        [known, new].concat()
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;
    use crate::model::games::tictactoe::{RecordError, csv};
    use crate::model::vault::MemoryStorage;

    #[test]
    fn games_past_the_limit_wait_and_go_in_as_room_is_made() {
        let game = csv::read(b"player_1_moves,player_2_moves\n5 1 9,2 4").unwrap().games.remove(0);
        let numbered = |number: usize| Entry { id: number.to_string(), ..game.clone() };
        let mut vault = Vault::new(Some(Box::new(MemoryStorage::default())));
        Record::import(&mut vault, &(0..MAX_GAMES).map(numbered).collect::<Vec<_>>()).unwrap();

        let (mut waiting, late) = (Waiting::default(), [MAX_GAMES, MAX_GAMES + 1].map(numbered));
        assert_eq!(Record::add(&mut vault, late.to_vec()), Err(RecordError::TooManyGames));
        waiting.hold(late.to_vec());
        assert_eq!(waiting.games(), late);

        Record::delete(&mut vault, Some("0")).unwrap();
        waiting.release(&waiting.retry(&mut vault));
        assert_eq!(Record::read(&vault).games.last(), Some(&late[0]));
        assert_eq!(waiting.games(), &late[1..]);
    }
}
