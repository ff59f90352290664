//! The log as a spreadsheet. See `docs/family.md`.

use fnv::FnvHashMap;

use super::{Entry, Level, Party};
use crate::model::people::People;
use crate::model::{Tally, calendar, spreadsheet};

const HEADER: &str = "id,played_at,game,player_1,player_2,computer_level,won,lost,tied,counts_as";

/// The file's text, with the byte-order mark that tells a spreadsheet it is UTF-8.
pub fn write(log: &[Entry], people: &People) -> String {
    let names: FnvHashMap<_, _> =
        people.all().iter().map(|it| (it.id, spreadsheet::cell(it.name.as_str()))).collect();
    let rows = |entry: &Entry| {
        let name = |party| match party {
            Party::Person(id) => names.get(&id).map_or("Guest", String::as_str),
            Party::Guest => "Guest",
            Party::Computer(_) => "Computer",
        };
        let (id, game, kind) = (entry.id, entry.game.token(), kind(entry));
        let time = entry.at.map(calendar::iso).unwrap_or_default();
        let row = |(pair, Tally { won, lost, tied }): ([Party; 2], Tally)| {
            let [first, second] = pair.map(name);
            let level = pair.into_iter().find_map(Party::level).map_or("", Level::token);
            format!("{id},{time},{game},{first},{second},{level},{won},{lost},{tied},{kind}\r\n")
        };
        meetings(entry).into_iter().map(row).collect::<String>()
    };
    [format!("\u{FEFF}{HEADER}\r\n")].into_iter().chain(log.iter().map(rows)).collect()
}

/// A group's result is a row for each two rivals, so that the columns stay as they are.
fn meetings(entry: &Entry) -> Vec<([Party; 2], Tally)> {
    let Some(ranking) = entry.ranking else { return vec![(entry.parties.pair(), entry.score)] };
    let from = |(chair, &party)| {
        let later = ranking.rivals(chair).filter(move |&(rival, _)| rival > chair);
        later.filter_map(move |(rival, outcome)| {
            Some(([party, *entry.parties.at(rival)?], Tally::from_iter([outcome])))
        })
    };
    entry.parties.seated().flat_map(from).collect()
}

fn kind(entry: &Entry) -> String {
    let what = match entry.ranking {
        _ if entry.is_total => "total",
        None => "game",
        Some(ranking) if ranking.team_size() > 1 => "doubles",
        Some(_) => "group game",
    };
    let help = match (entry.has_hints, entry.has_aids) {
        (false, false) => "",
        (true, false) => " with hints",
        (false, true) => " with aids",
        (true, true) => " with hints and aids",
    };
    [what, help].concat()
}
