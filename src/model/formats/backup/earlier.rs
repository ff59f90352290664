//! Making people and results of the saves that the games kept before there were any.

use std::rc::Rc;

use fnv::{FnvHashMap, FnvHashSet};

use crate::model::games::Variant;
use crate::model::games::spock::Profile;
use crate::model::games::spock::Roster;
use crate::model::games::tictactoe;
use crate::model::games::tictactoe::Record;
use crate::model::household::Household;
use crate::model::level::Level;
use crate::model::name::Name;
use crate::model::people::{Edit, People};
use crate::model::results::{Entry, Finished, ResultId, Side};
use crate::model::vault::Vault;

impl Household {
    pub fn of_vault(log: &[Entry], recent: &[Name], vault: &Vault) -> Self {
        Self::of_saves(log, recent, &Roster::read(vault).players, Record::read(vault).games.iter())
    }

    /// The `recent` names come first, and then whoever has played most, until the household is full.
    ///
    /// A game between devices that is in this `log` already is left out, since its id there is another.
    pub fn of_saves<'a>(
        log: &[Entry],
        recent: &[Name],
        players: &[Profile],
        games: impl Iterator<Item = &'a tictactoe::Entry>,
    ) -> Self {
        let totals = players.iter().map(|player| {
            let sides = [Side::Named(player.name().clone()), Side::Computer(Level::Unrecorded)];
            let id = ResultId::of(&format!("spock {}", player.name().key()));
            (id, None, Finished::new(Variant::Spock, sides, player.rounds()))
        });
        let logged: FnvHashSet<_> = log.iter().map(|entry| entry.id).collect();
        let games = games.filter(|it| it.shared_result_id().is_none_or(|id| !logged.contains(&id)));
        let games =
            games.filter_map(|it| Some((it.result_id(), it.played_at.time(), it.finished()?)));
        let results: Vec<_> = totals.chain(games).collect();

        let mut people = People::default();
        for name in recent {
            let _ = people.meet(name).and_then(|id| people.edit(id, Edit::Here(true)));
        }
        for name in most_active(results.iter().map(|(.., finished)| finished)) {
            let _ = people.meet(name);
        }
        let played = results.iter().filter(|(.., finished)| finished.score.total() > 0);
        let log = played.map(|(id, at, finished)| Entry {
            is_total: finished.game == Variant::Spock,
            ..Entry::new(*id, *at, finished, &people)
        });
        let mut household = Self::default();
        (household.log, household.people) = (Rc::new(log.collect()), people);
        household
    }
}

fn most_active<'a>(results: impl Iterator<Item = &'a Finished>) -> Vec<&'a Name> {
    let mut counts = FnvHashMap::default();
    for finished in results {
        for side in &finished.sides {
            if let Side::Named(name) = side {
                counts.entry(name.as_str()).or_insert((name, 0)).1 += finished.score.total();
            }
        }
    }
    let mut names: Vec<_> = counts.into_values().collect();
    names.sort_by_key(|&(name, count)| (!count, name.as_str()));
    names.into_iter().map(|(name, _)| name).collect()
}
