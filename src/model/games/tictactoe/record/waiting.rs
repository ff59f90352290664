//! Games that were finished while the record was full.

use std::collections::HashSet;

use super::{Entry, MAX_GAMES, Record, RecordError};
use crate::model::vault::Vault;

/// They are held in memory, oldest first, until there is room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Waiting(Vec<Entry>);

impl Waiting {
    pub fn games(&self) -> &[Entry] {
        &self.0
    }

    /// Records games that were just played, or holds them and says why.
    pub fn record(&mut self, vault: &mut Vault, entries: Vec<Entry>) -> Result<(), RecordError> {
        Record::add(vault, entries.clone()).inspect_err(|_| self.0.extend(entries))
    }

    /// Records as many as there is room for now.
    pub fn retry(&mut self, vault: &mut Vault) {
        if self.0.is_empty() {
            return;
        }
        let recorded = Record::read(vault).games;
        // A download of them may have been imported meanwhile.
        let ids: HashSet<_> = recorded.iter().map(|entry| &entry.id).collect();
        self.0.retain(|entry| !ids.contains(&entry.id));
        let mut count = self.0.len().min(MAX_GAMES.saturating_sub(recorded.len()));
        while count > 0 && Record::add(vault, self.0[..count].to_vec()).is_err() {
            count /= 2;
        }
        self.0.drain(..count);
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;
    use crate::model::games::tictactoe::csv;
    use crate::model::vault::MemoryStorage;

    #[test]
    fn games_past_the_limit_wait_and_go_in_as_room_is_made() {
        let game = csv::read(b"player_1_moves,player_2_moves\n5 1 9,2 4").unwrap().games.remove(0);
        let numbered = |number: usize| Entry { id: number.to_string(), ..game.clone() };
        let mut vault = Vault::new(Some(Box::new(MemoryStorage::default())));
        Record::import(&mut vault, &(0..MAX_GAMES).map(numbered).collect::<Vec<_>>()).unwrap();

        let (mut waiting, late) = (Waiting::default(), [MAX_GAMES, MAX_GAMES + 1].map(numbered));
        assert_eq!(waiting.record(&mut vault, late.to_vec()), Err(RecordError::TooManyGames));
        assert_eq!(waiting.games(), late);

        Record::delete(&mut vault, Some("0")).unwrap();
        waiting.retry(&mut vault);
        assert_eq!(Record::read(&vault).games.last(), Some(&late[0]));
        assert_eq!(waiting.games(), &late[1..]);
    }
}
