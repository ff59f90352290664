//! What earlier releases stored and downloaded, made into records. See `docs/saved-data.md`.

pub(super) mod family;
mod migration;
mod people;
pub(super) mod saves;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use self::family::Family;
use self::people::Roll;
use self::saves::Player;
use crate::model::evening::kinds::Closing;
use crate::model::games::spock::kinds::Learnt;
use crate::model::games::{Variant, tictactoe};
use crate::model::people::PersonId;
use crate::model::records::{Put, Records};
use crate::model::results::Entry;
use crate::model::results::log::Opening;
use crate::model::{Name, Tally, checksum};

pub use migration::{Due, HEAD, Stores, is_saves_key};

#[derive(Default)]
pub(super) struct Earlier {
    pub family: Family,
    pub log: Vec<Entry>,
    pub players: Vec<Player>,
    pub games: Vec<tictactoe::Entry>,
    /// The names that were last typed.
    pub recent: Vec<Name>,
}

impl Earlier {
    /// An id that was made from a name proves nothing, so each is mixed with a `salt`.
    /// What could have been edited gets this `rank`.
    pub fn records(&self, salt: u64, rank: u64) -> Records {
        let mut roll = Roll::new(&self.family.people, salt);
        let played = self.results_of_games(&mut roll);
        let new_id = |id| Some(Roll::salted(salt, id));
        let log = self.log.iter().map(|entry| entry.clone().with_people(new_id)).chain(played);
        let log = log.filter(Entry::is_worth_keeping);
        let mut puts: Vec<_> = log.zip(0..).map(|(entry, order)| entry.put(order)).collect();
        puts.extend(self.saves(&mut roll, rank));
        puts.extend(roll.puts(rank));
        puts.extend(tictactoe::Record::puts(&self.games, rank));
        let evening =
            self.family.evening.as_ref().map(|it| it.with_people(&|id| Roll::salted(salt, id)));
        puts.extend(evening.and_then(|evening| evening.puts(rank)).unwrap_or_default());
        for podium in self.family.podiums.iter().map(|podium| podium.with_people(new_id)) {
            let closing = Closing { at: podium.at, placings: Some(podium.placings) };
            puts.push(Put::new(podium.id.0, rank, &closing));
        }
        let mut records = Records::default();
        records.put(&puts);
        records
    }

    /// With it one file gives the same ids on every device, however an editor has laid it out.
    pub fn own_salt(&self) -> u64 {
        let people: Vec<_> = self.family.people.iter().map(|it| &it.name).collect();
        let players: Vec<_> =
            self.players.iter().map(|it| (&it.name, it.rounds, it.figures)).collect();
        let last = self.log.last().map(|entry| entry.id);
        checksum::mix(&(people, players, self.log.len(), last, &self.games))
    }

    /// The first release had no people and no log, so they are made of its saves. The recent names come
    /// first, and then whoever has played most, until the household is full.
    fn results_of_games(&self, roll: &mut Roll) -> Vec<Entry> {
        if self.family.has_carried_over {
            return Vec::new();
        }
        // A game between devices has another id in the log.
        let logged: BTreeSet<_> = self.log.iter().map(|entry| entry.id).collect();
        let is_logged = |id| logged.contains(&id);
        let games = self.games.iter().filter(|it| !it.shared_result_id().is_some_and(is_logged));
        let games: Vec<_> = games.filter_map(|game| Some((game, game.finished()?))).collect();
        let sides = games.iter().flat_map(|(_, finished)| finished.sides.iter());
        let names = sides.filter_map(|side| Some((side.name()?, 1)));
        let players = self.players.iter().map(|it| (&it.name, it.rounds.total()));
        let mut counts = BTreeMap::new();
        for (name, count) in names.chain(players) {
            counts.entry(name.as_str()).or_insert((name, 0)).1 += count;
        }
        let mut active: Vec<_> = counts.into_values().collect();
        active.sort_by_key(|&(_, count)| Reverse(count));
        self.recent.iter().for_each(|name| roll.list(name, true));
        for (name, _) in active {
            roll.list(name, false);
        }
        let entries = games.iter().map(|(game, finished)| {
            Entry::new(game.result_id(), game.played_at.time(), finished, |name| roll.find(name))
        });
        entries.collect()
    }

    /// Someone who was merged with another may have two saves.
    fn saves(&self, roll: &mut Roll, rank: u64) -> Vec<Put> {
        let (mut puts, mut totals) = (Vec::new(), BTreeMap::<_, Tally>::new());
        for player in &self.players {
            let (PersonId(id), length) = (roll.enrol(&player.name), player.rounds.total());
            totals.entry(id).or_default().add(player.rounds);
            let learnt = Learnt { memory: player.memory.clone(), last_round: None };
            puts.extend([
                Put::new(id, rank, &player.choices),
                Put::new(id, length, &player.figures),
                Put::new(id, length, &learnt),
            ]);
        }
        let opening = |(id, rounds): (u64, Tally)| {
            Put::new(id, rounds.total(), &Opening { game: Variant::Spock, rounds })
        };
        puts.into_iter().chain(totals.into_iter().map(opening)).collect()
    }
}
