//! What a teacher asks of the record: both marks at once, a range of dates, and everyone's results.

pub mod export;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

use std::cmp::Reverse;

use fnv::FnvHashMap;
use serde::{Deserialize, Serialize};

use super::{Analysis, Entry, Filter};
use crate::model::calendar::{self, DAY};
use crate::model::{Name, Seat, Tally};

/// What narrows or widens a [`Filter`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scope {
    /// Whether games as X and as O count together.
    pub has_both_marks: bool,
    /// The first and the last day, as `2026-03-14`. Empty for no limit.
    pub days: [String; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub analysis: Analysis,
    /// How many games that counted. With both marks, one may be in it twice.
    pub games: usize,
    /// How many were left out for having no date.
    pub undated: usize,
    /// Everyone's games with either mark, the most wins first. The name in the filter does not apply.
    pub people: Vec<(Name, Tally)>,
}

impl Findings {
    /// `zone` gives the seconds by which the reader's clock was ahead of UTC at a time.
    pub fn of(games: &[Entry], filter: &Filter, scope: &Scope, zone: impl Fn(i64) -> i64) -> Self {
        let [first_day, last_day] = scope.days.each_ref().map(|day| read_day(day));
        let seats: &[Seat] = if scope.has_both_marks { &Seat::BOTH } else { &[filter.seat] };
        let wanted = filter.name.as_ref().map(Name::key);
        let is_wanted =
            |name: &Option<Name>| wanted.is_none() || name.as_ref().map(Name::key) == wanted;
        let (mut findings, mut by_spelling) =
            (Self::default(), FnvHashMap::<&str, (&Name, Tally)>::default());
        for entry in games.iter().filter(|entry| filter.has_mode(entry)) {
            if first_day.or(last_day).is_some() {
                let Some(time) = entry.played_at.time() else {
                    findings.undated += 1;
                    continue;
                };
                // A date that came with no time is that day in every zone.
                let local = if time % DAY == 0 { time } else { time + zone(time) };
                if first_day.is_some_and(|day| local < day)
                    || last_day.is_some_and(|day| local >= day + DAY)
                {
                    continue;
                }
            }
            let mut counted = seats.iter().filter(|&&it| is_wanted(&entry.names[it])).peekable();
            findings.games += usize::from(counted.peek().is_some());
            counted.for_each(|&seat| findings.analysis.count(entry.game, seat));
            for (seat, name) in Seat::BOTH.into_iter().zip(&entry.names) {
                if let Some((name, ending)) = name.as_ref().zip(entry.game.ending()) {
                    let (_, games) =
                        by_spelling.entry(name.as_str()).or_insert((name, Tally::default()));
                    games.record(ending.outcome(seat));
                }
            }
        }
        Self { people: by_person(by_spelling.into_values().collect()), ..findings }
    }
}

/// Joins the spellings of each name under its commonest. Folding the case is slow, so it comes last.
fn by_person(mut spellings: Vec<(&Name, Tally)>) -> Vec<(Name, Tally)> {
    spellings.sort_by_key(|&(name, games)| (Reverse(games.total()), name.as_str()));
    let mut people = FnvHashMap::<String, (Name, Tally)>::default();
    for (name, games) in spellings {
        people.entry(name.key()).or_insert_with(|| (name.clone(), Tally::default())).1.add(games);
    }
    let mut people: Vec<_> = people.into_iter().collect();
    people.sort_by(|(key, (_, one)), (other_key, (_, other))| {
        (other.won, one.lost, key).cmp(&(one.won, other.lost, other_key))
    });
    people.into_iter().map(|(_, person)| person).collect()
}

fn read_day(text: &str) -> Option<i64> {
    calendar::start_of(text.parse().ok()?)
}
