//! What restoring a backup would change, worked out before anything is changed.

use super::Backup;
use crate::model::games::spock::{MAX_PLAYERS, Profile, Roster};
use crate::model::games::tictactoe::Choice;
use crate::model::games::tictactoe::{Choices, Merge, Record, RecordError};
use crate::model::name::Name;
use crate::model::vault::{Change, StorageError, Vault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// There is no such player here yet.
    Added,
    /// The save here is the same already.
    Same,
    /// The backup's save replaces the one here.
    Replaced,
    /// The save here stays.
    Kept,
    /// The save here cannot be read, so it is not overwritten.
    Obstructed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerPlan {
    pub name: Name,
    /// The rounds in the save here, if there is one.
    pub rounds_here: Option<u64>,
    pub rounds_in_file: u64,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum RestoreError {
    TooManyPlayers,
    #[from]
    Storage(StorageError),
    #[from]
    Record(RecordError),
}

/// The changes that a backup would make to a vault as it is now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restore {
    pub players: Vec<PlayerPlan>,
    /// The backup's tic-tac-toe games. Those that are missing are added to the record.
    pub games: Merge,
    /// How many entries were unreadable when the backup was made, and are left out.
    pub left_out: usize,
    changes: Vec<Change>,
    obstacle: Option<RestoreError>,
}

/// What the player has decided about the saves that differ.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    /// The players for whom the other save has been chosen.
    pub flipped: Vec<Name>,
    pub(crate) games: Choices,
}

impl Answers {
    /// A backup is more often older than a correction than newer.
    pub fn suggested(plan: &Restore) -> Self {
        Self {
            flipped: Vec::new(),
            games: Choices::suggested(&plan.games.differences, Choice::Keep),
        }
    }
}

impl Restore {
    /// Of two different saves the one with more rounds is kept, except for the names in `flipped`.
    pub fn plan(backup: &Backup, vault: &Vault, flipped: &[Name]) -> Self {
        Self::plan_choosing(
            backup,
            vault,
            &Answers { flipped: flipped.to_vec(), ..Answers::default() },
        )
    }

    /// The same, with the player's answers for the games that differ from the record's.
    pub(crate) fn plan_choosing(
        backup: &Backup,
        vault: &Vault,
        Answers { flipped, games: choices }: &Answers,
    ) -> Self {
        let mut plan = Self { left_out: backup.unreadable.len(), ..Self::default() };
        if !backup.pages.is_empty() {
            let record = Record::read(vault);
            let pages: Vec<_> = backup.pages.iter().map(Vec::as_slice).collect();
            plan.games = Merge::plan_choosing(&record.games, &pages, choices);
            match record.changes_for(vault, &plan.games) {
                Ok(changes) => plan.changes = changes,
                Err(error) => plan.obstacle = Some(error.into()),
            }
        }
        for profile in &backup.players {
            let player = plan_player(profile, vault, flipped.contains(profile.name()));
            let change = (profile.key(), Some(profile.to_json()));
            match player.fate {
                // New keys go first: they are the likeliest to fail, and the easiest to undo.
                Fate::Added => plan.changes.insert(0, change),
                Fate::Replaced => plan.changes.push(change),
                Fate::Same | Fate::Kept | Fate::Obstructed => {}
            }
            plan.players.push(player);
        }
        let added = plan.count(Fate::Added);
        if added > 0 && Roster::count(vault) + added > MAX_PLAYERS {
            plan.obstacle = Some(RestoreError::TooManyPlayers);
        }
        plan
    }

    pub fn count(&self, fate: Fate) -> usize {
        self.players.iter().filter(|player| player.fate == fate).count()
    }

    pub fn changes_nothing(&self) -> bool {
        self.changes.is_empty() && self.obstacle.is_none()
    }

    /// The limit that the changes would pass, if any.
    pub fn obstacle(&self) -> Option<RestoreError> {
        self.obstacle
    }

    pub fn carry_out(&self, vault: &mut Vault) -> Result<(), RestoreError> {
        self.obstacle.map_or(Ok(()), Err)?;
        Ok(vault.commit(&self.changes)?)
    }
}

fn plan_player(profile: &Profile, vault: &Vault, is_flipped: bool) -> PlayerPlan {
    let (key, here) = (profile.key(), Roster::find(vault, profile.name()));
    let rounds_in_file = profile.rounds().total();
    let fate = match &here {
        _ if vault.obstacle(&key).is_some() => Fate::Obstructed,
        None if vault.get(&key).is_some() => Fate::Obstructed,
        None => Fate::Added,
        Some(here) if here == profile => Fate::Same,
        Some(here) if (rounds_in_file > here.rounds().total()) != is_flipped => Fate::Replaced,
        Some(_) => Fate::Kept,
    };
    let rounds_here = here.map(|here| here.rounds().total());
    PlayerPlan { name: profile.name().clone(), rounds_here, rounds_in_file, fate }
}
