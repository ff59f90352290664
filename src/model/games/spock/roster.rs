//! All the players, as the household's results show them, and the changes that can be made to them.

use std::cmp::{Ordering, Reverse};
use std::rc::Rc;

use fnv::{FnvHashMap, FnvHashSet};

use super::kinds::{Choices, Figures, Learnt};
use super::{Profile, Round, TABLE};
use crate::model::games::Variant;
use crate::model::household::Household;
use crate::model::people::{Person, PersonId};
use crate::model::records::{Put, Records};
use crate::model::results::log::{self, Logged, Opening};
use crate::model::results::{Entry, Party};
use crate::model::{Name, Seat};

pub const MAX_PLAYERS: usize = 1100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RosterFull;

#[derive(Debug)]
pub struct Roster {
    /// Best first: by most wins, then fewest losses, then name.
    pub players: Vec<Profile>,
}

impl Roster {
    pub fn of(household: &Household) -> Rc<Self> {
        household.view(Self::read)
    }

    fn read(household: &Household) -> Self {
        let (records, players) = (household.records(), household.people.players());
        let mut results = FnvHashMap::<_, Vec<_>>::default();
        for entry in log::read(records, players, is_round) {
            results.entry(entry.parties[Seat::First]).or_default().push(entry);
        }
        let profile = |player: &Person| {
            let own = results.get(&Party::Person(player.id));
            Profile::read(records, player, own.map_or(&[], Vec::as_slice))
        };
        let mut players: Vec<_> = players.iter().filter_map(profile).collect();
        players.sort_by(|one, other| rank(one).cmp(&rank(other)));
        Self { players }
    }

    /// How many rounds they have played in all.
    pub fn rounds(&self) -> u64 {
        self.players.iter().map(|profile| profile.rounds.total()).sum()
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

    /// The save of whoever has this name, or once had it.
    pub fn find(household: &Household, name: &Name) -> Option<Profile> {
        let name = &household.people.player(name)?.name;
        Self::of(household).players.iter().find(|profile| profile.name == *name).cloned()
    }

    /// The same, or else a new player.
    pub fn profile(household: &Household, name: &Name) -> Profile {
        Self::find(household, name).unwrap_or_else(|| Profile::new(name.clone()))
    }

    /// Whether `name` has a save, or could be given one.
    pub fn check_room(household: &Household, name: &Name) -> Result<(), RosterFull> {
        let has_room = Self::of(household).players.len() < MAX_PLAYERS
            || Self::find(household, name).is_some();
        has_room.then_some(()).ok_or(RosterFull)
    }

    /// What gives `player` a save. It ranks low, so that it never replaces choices that are not known yet.
    pub fn enrolling(records: &Records, player: &Person) -> Put {
        let rank = player.rank::<Choices>(records);
        Put::new(player.id.0, rank + u64::from(rank > 0), &Choices::default())
    }

    pub fn choosing(records: &Records, player: &Person, choices: Choices) -> Put {
        player.edit(records, &choices)
    }

    /// What the Mind Reader learns from `round`.
    pub fn learning(records: &Records, player: &Person, round: Round) -> Put {
        let Learnt { mut memory, .. } = player.own(records).cloned().unwrap_or_default();
        memory.learn(&TABLE, round.pick, round.computer);
        let rank = player.rank::<Learnt>(records).saturating_add(1);
        Put::new(player.id.0, rank, &Learnt { memory, last_round: Some(round.id) })
    }

    /// What empties the Mind Reader's memory of `player`. The totals stay.
    pub fn forgetting(records: &Records, player: &Person) -> Put {
        player.edit(records, &Learnt::default())
    }

    /// What deletes the save of `player`, and its rounds from the standings.
    pub fn deleting(household: &Household, player: &Person) -> Vec<Put> {
        let (records, ids) = (household.records(), player.ids());
        let is_theirs = |id| ids.contains(&PersonId(id));
        [
            records.removals(|id, logged: &Logged| is_round_of(&logged.entry(id), &ids)),
            records.removals(|id, _: &Opening| is_theirs(id)),
            records.removals(|id, _: &Choices| is_theirs(id)),
            records.removals(|id, _: &Learnt| is_theirs(id)),
            records.removals(|id, _: &Figures| is_theirs(id)),
            if player.is_listed() { Vec::new() } else { household.people.remove(player) },
        ]
        .concat()
    }

    /// The records of `player` and their save, and no others.
    pub fn save_of(household: &Household, player: &Person) -> Records {
        let (records, own) = (household.records(), player.ids());
        let rounds =
            records.values::<Logged>().filter(|(id, logged)| is_round_of(&logged.entry(*id), &own));
        let ids: FnvHashSet<_> =
            rounds.map(|(id, _)| id).chain(household.people.record_ids(player)).collect();
        records.select(|_, id| ids.contains(&id))
    }
}

fn is_round(entry: &Entry) -> bool {
    entry.game == Variant::Spock && matches!(*entry.parties, [_, Party::Computer(_)])
}

fn is_round_of(entry: &Entry, ids: &[PersonId]) -> bool {
    is_round(entry) && entry.parties[Seat::First].person().is_some_and(|id| ids.contains(&id))
}

fn rank(profile: &Profile) -> impl Ord {
    (Reverse(profile.rounds.won), profile.rounds.lost, profile.name.as_str())
}
