//! Results as records, and the log that is read from them.

use std::ops::Not;

use fnv::FnvHashMap;
use serde::{Deserialize, Serialize};

use super::{Entry, Party, ResultId};
use crate::model::calendar;
use crate::model::games::Variant;
use crate::model::level::Level;
use crate::model::people::{self, People, Person, PersonId};
use crate::model::records::{self, Kind, Put, Records};
use crate::model::tally::Tally;

/// Under the result's id. A list instead of an object, since there may be 100,000.
#[derive(Serialize, Deserialize)]
pub struct Logged(
    Option<i64>,
    /// Orders the results of one second.
    u64,
    Variant,
    [Option<PersonId>; 2],
    /// Whoever is no person is this computer, or else a guest.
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
    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes it so")]
    fn are_none(&self) -> bool {
        *self == Self::default()
    }
}

impl Logged {
    /// With the ids that its people had where it was played.
    pub fn entry(&self, id: u64) -> Entry {
        let Self(
            at,
            _,
            game,
            people,
            level,
            [won, lost, tied],
            Marks { is_total, has_hints, note },
        ) = *self;
        let parties = people
            .map(|it| it.map(Party::Person).or(level.map(Party::Computer)).unwrap_or(Party::Guest));
        Entry {
            id: ResultId(id),
            at,
            game,
            parties,
            score: Tally { won, lost, tied },
            is_total,
            has_hints,
            note,
        }
    }
}

impl Entry {
    /// Of two devices' accounts of one game, that which knows more of its players stays.
    pub fn put(&self, order: u64) -> Put {
        let Self { id, at, game, parties, score, is_total, has_hints, note } = *self;
        let level = parties
            .iter()
            .find_map(|party| if let Party::Computer(level) = party { Some(*level) } else { None });
        let marks = Marks { is_total, has_hints, note };
        let logged = Logged(
            at,
            order,
            game,
            parties.map(Party::person),
            level,
            [score.won, score.lost, score.tied],
            marks,
        );
        Put::new(id.0, self.people().count() as u64 + score.total(), &logged)
    }

    /// Its player, if it could be a part of their [`Opening`] at `game`.
    fn opener(&self, game: Variant) -> Option<PersonId> {
        let [Party::Person(player), Party::Computer(_)] = self.parties else { return None };
        (self.note.is_none() && self.game == game).then_some(player)
    }
}

/// The results that it `keeps`, oldest first. Whoever is not among `players` is a guest in them.
pub fn read(records: &Records, players: &[Person], keeps: fn(&Entry) -> bool) -> Vec<Entry> {
    let ids: FnvHashMap<_, _> = players
        .iter()
        .flat_map(|person| person.ids().into_iter().map(|id| (id, person.id)))
        .collect();
    let (mut log, mut openings) =
        (Vec::with_capacity(records.count::<Logged>()), FnvHashMap::default());
    for pairing in players.iter().flat_map(|person| &person.pairings) {
        if let Some(opening) =
            people::latest::<Opening>(records, pairing).and_then(|it| it.value.as_ref())
        {
            openings.extend(pairing.iter().map(|&id| (id, log.len())));
            let ([won, lost, tied], level) =
                ([opening.rounds.won, opening.rounds.lost, opening.rounds.tied], Level::Unrecorded);
            let marks = Marks { is_total: true, ..Marks::default() };
            let total = Logged(
                None,
                0,
                opening.game,
                [Some(pairing[0]), None],
                Some(level),
                [won, lost, tied],
                marks,
            );
            log.push((total.entry(pairing[0].0), 0));
        }
    }
    for (id, logged) in records.values::<Logged>() {
        let entry = logged.entry(id);
        if let Some(&place) = entry.parties[0].person().and_then(|player| openings.get(&player)) {
            let opening = &mut log[place].0;
            if entry.opener(opening.game).is_some() {
                opening.score = opening.score.less(entry.score);
            }
        }
        log.extend(keeps(&entry).then_some((entry, logged.1)));
    }
    // Sorting these moves far less memory than sorting the entries would.
    let mut order: Vec<_> = log
        .iter()
        .zip(0..)
        .map(|((entry, order), place)| (entry.at.unwrap_or(i64::MIN), *order, place))
        .collect();
    order.sort_unstable();
    let entries = order
        .into_iter()
        .map(|(.., place): (_, _, usize)| log[place].0.with_people(|id| ids.get(&id).copied()));
    entries
        .filter(|entry| keeps(entry) && entry.people().next().is_some() && entry.score.total() > 0)
        .collect()
}

/// What removes a result, and all else that has its id: its step in an evening, and any game's own record of it.
pub fn removal(records: &Records, people: &People, id: ResultId) -> Option<Vec<Put>> {
    let entry = records.value::<Logged>(id.0)?.entry(id.0);
    let lowered = || {
        let player = entry.parties[0].person()?;
        let pairing = people.anyone(player)?.pairings.iter().find(|ids| ids.contains(&player))?;
        let record = people::latest::<Opening>(records, pairing)?;
        let Opening { game, rounds } =
            *record.value.as_ref().filter(|it| entry.opener(it.game).is_some())?;
        Some(Put::new(
            record.id,
            records::above(record.rank),
            &Opening { game, rounds: rounds.less(entry.score) },
        ))
    };
    Some(records.removals_of(id.0).into_iter().chain(lowered()).collect())
}
