//! What bringing a file's games into the record would do.

mod difference;
mod look_alike;
mod matching;

pub use difference::Choices;
pub(crate) use difference::{Choice, Difference, Field};

use self::look_alike::FreshIds;
use self::matching::Found;
use super::Entry;

/// What adding some games to the record would do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merge {
    /// The new games, each with an id of its own.
    pub added: Vec<Entry>,
    /// The recorded games that change, as they will be.
    pub(super) updates: Vec<Entry>,
    /// The games that have the id of a recorded one, but say something else.
    pub(crate) differences: Vec<Difference>,
    counts: Counts,
}

/// What became of a file's games. Each is counted once, but for the `renumbered` among the `added`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub added: usize,
    /// They came with the id of a different game, and get another.
    pub renumbered: usize,
    pub updated: usize,
    /// They differ from the record's, which stay as they are.
    pub kept: usize,
    pub same: usize,
    /// They repeat an earlier one of the file.
    pub repeated: usize,
}

impl Merge {
    /// Compares `incoming` games with the `existing` ones, given the player's answers for those that differ.
    pub fn plan(existing: &[Entry], incoming: &[Entry], choices: &Choices) -> Self {
        let mut ids = FreshIds::avoiding(existing.iter().chain(incoming));
        let mut merge = Self::default();
        for (entry, found) in incoming.iter().zip(matching::find(existing, incoming)) {
            if found == Found::New {
                merge.added.push(entry.clone());
            } else if merge.needs_new_id(found, choices) {
                merge.counts.renumbered += usize::from(!entry.id.is_empty());
                merge.added.push(Entry { id: ids.make(entry), ..entry.clone() });
            }
        }
        merge
    }

    pub const fn counts(&self) -> Counts {
        Counts { added: self.added.len(), updated: self.updates.len(), ..self.counts }
    }

    /// Accounts for a game that is not added, or says that it is to be.
    fn needs_new_id(&mut self, found: Found, choices: &Choices) -> bool {
        match found {
            Found::New | Found::WithoutOwnId => return true,
            Found::Known => self.counts.same += 1,
            Found::Repeated => self.counts.repeated += 1,
            Found::Differs(difference) => {
                let choice = choices.get(&difference);
                self.counts.kept += usize::from(choice == Choice::Keep);
                self.updates.extend((choice == Choice::Update).then(|| difference.corrected()));
                self.differences.push(*difference);
                return choice == Choice::Add;
            }
        }
        false
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
