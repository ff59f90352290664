//! Results as records, and the log that is read from them.

use std::ops::Not;

use fnv::FnvHashMap;
use serde::{Deserialize, Serialize};

use super::{Entry, Party, Ranking, ResultId};
use crate::model::games::Variant;
use crate::model::people::{self, People, Person, PersonId};
use crate::model::records::{self, Kind, Put, Records};
use crate::model::{Level, PerChair, Seat, Several, Tally, calendar};

/// Under the result's id. A list instead of an object, since there may be 100,000.
#[derive(Serialize, Deserialize)]
pub struct Logged(
    Option<i64>,
    /// Orders the results of one second.
    u64,
    Variant,
    Several<Option<PersonId>>,
    /// Of two, whoever is no person is this computer, or else a guest.
    Option<Level>,
    [u32; 3],
    #[serde(default, skip_serializing_if = "Marks::are_none")] Marks,
);

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Marks {
    #[serde(skip_serializing_if = "Not::not")]
    is_total: bool,
    #[serde(skip_serializing_if = "Not::not")]
    has_hints: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<u8>,
    #[serde(skip_serializing_if = "Not::not")]
    has_aids: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    ranking: Option<Ranking>,
    /// Those of a group.
    #[serde(skip_serializing_if = "PerChair::is_blank")]
    computers: PerChair<Option<Level>>,
}

/// A total against the computer that an earlier release kept, under its player's id.
///
/// That release may have logged some of the same rounds, all without a note. They count once.
#[derive(Serialize, Deserialize)]
pub struct Opening {
    pub game: Variant,
    pub rounds: Tally,
}

impl Kind for Logged {
    const NAME: &'static str = "result";

    fn is_sound(&self) -> bool {
        self.0.is_none_or(|at| calendar::SECONDS.contains(&at))
    }
}

impl Kind for Opening {
    const NAME: &'static str = "opening";
}

impl Marks {
    fn are_none(&self) -> bool {
        *self == Self::default()
    }
}

impl Logged {
    /// With the ids that its people had where it was played.
    pub fn entry(&self, id: u64) -> Entry {
        let Self(at, _, game, ref people, level, [won, lost, tied], marks) = *self;
        let Marks { is_total, has_hints, note, has_aids, ranking, computers } = marks;
        let parties = people.map_seated(|chair, person| {
            let computer = computers[chair].or(level).map(Party::Computer);
            person.map(Party::Person).or(computer).unwrap_or(Party::Guest)
        });
        let (id, score) = (ResultId(id), Tally { won, lost, tied });
        Entry { id, at, game, parties, score, ranking, is_total, has_hints, has_aids, note }
    }
}

impl Opening {
    fn entry(&self, player: PersonId) -> Entry {
        let Self { game, rounds: Tally { won, lost, tied } } = *self;
        let (people, level) = ([Some(player), None].into(), Some(Level::Unrecorded));
        let marks = Marks { is_total: true, ..Marks::default() };
        Logged(None, 0, game, people, level, [won, lost, tied], marks).entry(player.0)
    }
}

impl Entry {
    /// Of two devices' accounts of one game, that which knows more of its players stays.
    pub fn put(&self, order: u64) -> Put {
        let Self { id, at, game, score, ranking, is_total, has_hints, has_aids, note, .. } = *self;
        let levels = self.parties.iter().map(|party| party.level());
        let (level, computers) = if self.parties.is_group() {
            (None, levels.collect())
        } else {
            (levels.flatten().next(), PerChair::default())
        };
        let marks = Marks { is_total, has_hints, note, has_aids, ranking, computers };
        let people = self.parties.map(|party| party.person());
        let logged =
            Logged(at, order, game, people, level, [score.won, score.lost, score.tied], marks);
        Put::new(id.0, self.people().count() as u64 + score.total(), &logged)
    }

    /// Whether it could be a part of its player's [`Opening`] at `game`.
    fn is_in_opening(&self, game: Variant) -> bool {
        let is_against_computer = matches!(*self.parties, [Party::Person(_), Party::Computer(_)]);
        is_against_computer && self.note.is_none() && self.game == game
    }
}

/// The results that it `keeps`, oldest first. Whoever is not among `players` is a guest in them.
pub fn read(records: &Records, players: &[Person], keeps: fn(&Entry) -> bool) -> Vec<Entry> {
    let mut log = Vec::with_capacity(records.count::<Logged>());
    let (mut ids, mut openings) = (FnvHashMap::default(), FnvHashMap::default());
    for person in players {
        for pairing in &person.pairings {
            ids.extend(pairing.iter().map(|&id| (id, person.id)));
            if let Some(opening) = people::latest_value::<Opening>(records, pairing) {
                openings.extend(pairing.iter().map(|&id| (id, log.len())));
                log.push((opening.entry(pairing[0]), 0));
            }
        }
    }
    for (id, logged) in records.values::<Logged>() {
        let entry = logged.entry(id);
        let first = entry.parties[Seat::First].person();
        if let Some(&place) = first.and_then(|player| openings.get(&player)) {
            let opening = &mut log[place].0;
            if entry.is_in_opening(opening.game) {
                opening.score = opening.score.less(entry.score);
            }
        }
        log.extend(keeps(&entry).then_some((entry, logged.1)));
    }
    // This moves far less memory than sorting the entries themselves would.
    log.sort_by_cached_key(|(entry, order)| (entry.at.unwrap_or(i64::MIN), *order));
    let entries = log.into_iter().map(|(entry, _)| entry.with_people(|id| ids.get(&id).copied()));
    entries.filter(|entry| keeps(entry) && entry.is_worth_keeping()).collect()
}

/// What removes a result, and all else that has its id: its step in an evening, and any game's own record of it.
pub fn removal(records: &Records, people: &People, id: ResultId) -> Option<Vec<Put>> {
    let entry = records.value::<Logged>(id.0)?.entry(id.0);
    let lowered = || {
        let player = entry.parties[Seat::First].person()?;
        let pairing = people.anyone(player)?.pairings.iter().find(|ids| ids.contains(&player))?;
        let record = people::latest::<Opening>(records, pairing)?;
        let opening = record.value.as_ref().filter(|it| entry.is_in_opening(it.game))?;
        let lowered = Opening { rounds: opening.rounds.less(entry.score), ..*opening };
        Some(Put::new(record.id, records::above(record.rank), &lowered))
    };
    Some(records.removals_of(id.0).into_iter().chain(lowered()).collect())
}
