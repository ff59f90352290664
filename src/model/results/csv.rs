//! The log as a spreadsheet. See `docs/household.md`.

use fnv::FnvHashMap;

use super::{Entry, Party};
use crate::model::people::People;
use crate::model::tally::Tally;
use crate::model::{calendar, spreadsheet};

const HEADER: &str = "id,played_at,game,player_1,player_2,computer_level,won,lost,tied,counts_as";

/// The file's text, with the byte-order mark that tells a spreadsheet it is UTF-8.
pub fn write(log: &[Entry], people: &People) -> String {
    let names: FnvHashMap<_, _> =
        people.all().iter().map(|it| (it.id, spreadsheet::cell(it.name.as_str()))).collect();
    let row = |entry: &Entry| {
        let [first, second] = entry.parties.map(|party| match party {
            Party::Person(id) => names.get(&id).map_or("Guest", String::as_str),
            Party::Guest => "Guest",
            Party::Computer(_) => "Computer",
        });
        let level = match entry.parties {
            [Party::Computer(level), _] | [_, Party::Computer(level)] => level.token(),
            _ => "",
        };
        let (id, game, Tally { won, lost, tied }) = (entry.id, entry.game.token(), entry.score);
        let time = entry.at.map(calendar::iso).unwrap_or_default();
        let kind = match (entry.is_total, entry.has_hints) {
            (true, _) => "total",
            (false, true) => "game with hints",
            (false, false) => "game",
        };
        format!("{id},{time},{game},{first},{second},{level},{won},{lost},{tied},{kind}\r\n")
    };
    [format!("\u{FEFF}{HEADER}\r\n")].into_iter().chain(log.iter().map(row)).collect()
}
