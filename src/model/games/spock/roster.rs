//! All the saved players, and the changes that can be made to them.

use std::cmp::Ordering;
use std::rc::Rc;

use super::stored::{KEY_PREFIX, key};
use super::{Profile, Round};
use crate::model::learner::{Memory, Opponent};
use crate::model::name::Name;
use crate::model::saved::Unreadable;
use crate::model::vault::{StorageError, Vault};

/// The most players that are kept. `docs/saved-data.md` has the sum behind it.
pub const MAX_PLAYERS: usize = 1100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum RosterError {
    Full,
    Taken,
    Missing,
    #[from]
    Storage(StorageError),
}

/// Everyone in a [`Vault`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// Best first: by most wins, then fewest losses, then name.
    pub players: Vec<Profile>,
    /// The saves that could not be opened.
    pub unreadable: Vec<Unreadable>,
}

impl Roster {
    /// Reads every save. One that is unreadable does not hide the others.
    pub fn read(vault: &Vault) -> Self {
        let mut roster = Self::default();
        for key in vault.keys(KEY_PREFIX) {
            let Some(text) = vault.get(&key) else { continue };
            let opened = Profile::from_json(&key, &text);
            if let Some(error) = vault.obstacle(&key).or(opened.as_ref().err().copied()) {
                roster.unreadable.push(Unreadable { key, error });
            }
            roster.players.extend(opened.ok());
        }
        roster.players.sort_by(|one, other| rank(one).cmp(&rank(other)));
        roster
    }

    /// The first `count` players, with those who are level in the order of this `alphabet`.
    pub fn leaders(
        &self,
        count: usize,
        alphabet: impl Fn(&Name, &Name) -> Ordering,
    ) -> Vec<&Profile> {
        let score = |it: &Profile| (it.rounds.won, it.rounds.lost);
        let levels = self.players.chunk_by(|one, other| score(one) == score(other));
        let in_order = levels.flat_map(|level| {
            let mut level: Vec<_> = level.iter().collect();
            level.sort_by(|one, other| alphabet(&one.name, &other.name));
            level
        });
        in_order.take(count).collect()
    }

    /// The player with this name, or a new one if there is no readable save.
    pub fn profile(vault: &Vault, name: &Name) -> Profile {
        Self::find(vault, name).unwrap_or_else(|| Profile::new(name.clone()))
    }

    /// Whether there is anything under this name. Another tab may have renamed or deleted it.
    pub fn has(vault: &Vault, name: &Name) -> bool {
        vault.get(&key(name)).is_some()
    }

    /// Whether the player's total would outlive this page.
    pub fn is_saved(vault: &Vault, name: &Name) -> bool {
        vault.is_saved(&key(name)) && Self::find(vault, name).is_some()
    }

    /// Makes a save for `name`, unless there is one.
    pub fn enrol(vault: &mut Vault, name: &Name) -> Result<(), RosterError> {
        Self::check_room(vault, name)?;
        if Self::find(vault, name).is_none() {
            update(vault, name, |_| ());
        }
        Ok(())
    }

    /// Whether `name` has a save, or could be given one.
    pub(crate) fn check_room(vault: &Vault, name: &Name) -> Result<(), RosterError> {
        let has_room = Self::has(vault, name) || Self::count(vault) < MAX_PLAYERS;
        has_room.then_some(()).ok_or(RosterError::Full)
    }

    /// Adds a round to the player's total.
    pub fn record(vault: &mut Vault, name: &Name, round: Round) {
        update(vault, name, move |profile| profile.record(round));
    }

    /// Turns "Are you sure?" on or off for the player.
    pub fn set_confirms(vault: &mut Vault, name: &Name, confirms: bool) {
        update_once(vault, name, move |profile| profile.confirms = confirms);
    }

    pub fn set_opponent(vault: &mut Vault, name: &Name, opponent: Opponent) {
        update_once(vault, name, move |profile| profile.opponent = opponent);
    }

    /// Empties the Mind Reader's memory of the player. The totals stay.
    pub fn forget(vault: &mut Vault, name: &Name) {
        if Self::has(vault, name) {
            update_once(vault, name, |profile| *profile.memory = Memory::default());
        }
    }

    /// Moves a save to a name that is free, or respells its own.
    pub fn rename(vault: &mut Vault, from: &Name, to: Name) -> Result<(), RosterError> {
        let profile = Self::find(vault, from).ok_or(RosterError::Missing)?;
        let (old_key, new_key) = (key(from), key(&to));
        if vault.obstacle(&old_key).is_some() {
            return Err(RosterError::Missing);
        }
        if new_key != old_key && vault.get(&new_key).is_some() {
            return Err(RosterError::Taken);
        }
        // The new copy is written first, so that there is never a moment with none.
        let removal = (new_key != old_key).then_some((old_key, None));
        let mut changes = vec![(new_key, Some(Profile { name: to, ..profile }.to_json()))];
        changes.extend(removal);
        Ok(vault.commit(&changes)?)
    }

    pub fn delete(vault: &mut Vault, name: &Name) -> Result<(), RosterError> {
        let key = key(name);
        // Only the unsaved play goes when it sits over a save that cannot be read.
        let kept = vault.obstacle(&key).and_then(|_| vault.stored(&key));
        Ok(vault.commit(&[(key, kept)])?)
    }

    pub(in crate::model) fn count(vault: &Vault) -> usize {
        vault.keys(KEY_PREFIX).len()
    }

    pub(in crate::model) fn find(vault: &Vault, name: &Name) -> Option<Profile> {
        let key = key(name);
        Profile::from_json(&key, &vault.get(&key)?).ok()
    }
}

fn rank(profile: &Profile) -> impl Ord {
    (std::cmp::Reverse(profile.rounds.won), profile.rounds.lost, profile.name.as_str())
}

/// For a change that, repeated after another tab's, would undo what came later.
fn update_once(vault: &mut Vault, name: &Name, change: impl Fn(&mut Profile) + 'static) {
    update(vault, name, change);
    vault.settle();
}

fn update(vault: &mut Vault, name: &Name, change: impl Fn(&mut Profile) + 'static) {
    let (name, key) = (name.clone(), key(name));
    let edit = {
        let key = key.clone();
        move |text: Option<&str>| {
            let stored = text.map(|text| Profile::from_json(&key, text)).transpose()?;
            let mut profile = stored.unwrap_or_else(|| Profile::new(name.clone()));
            change(&mut profile);
            Ok(profile.to_json())
        }
    };
    vault.edit(key, Rc::new(edit));
}
