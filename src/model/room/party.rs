//! What the host shows of its household, so that every device has the same faces and the same table.

use serde::{Deserialize, Serialize};

use super::View;
use super::limits::{COMPANY, EVENING_MATCHES};
use crate::model::Name;
use crate::model::aids::Aids;
use crate::model::evening::Evening;
use crate::model::household::Household;
use crate::model::people::{Look, People, Person, PersonId};
use crate::model::results::ResultId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    people: Vec<(PersonId, Name, Look, Aids)>,
    pub evening: Option<Evening>,
    /// The room's results that the host has taken back.
    pub withdrawn: Vec<ResultId>,
}

impl Party {
    pub fn of(household: &Household, room: &View) -> Self {
        let evening = household.evening.clone().filter(|it| it.played().len() <= EVENING_MATCHES);
        let players = room.bulletin.players.iter().map(|it| &it.name).chain(room.bulletin.seated());
        let players: Vec<_> =
            players.filter_map(|name| household.people.find(name)).map(|it| it.id).collect();
        let takes_part = |it: &Person| {
            players.contains(&it.id) || evening.as_ref().is_some_and(|on| on.has(it.id))
        };
        let mut people: Vec<_> = household.people.all().iter().collect();
        people.sort_by_key(|person| (!takes_part(person), !person.is_here));
        let results = room.results.iter().map(|&(id, _)| id);
        let withdrawn = results.filter(|&id| household.has_removed(id)).collect();
        let shown = |it: &Person| (it.id, it.name.clone(), it.look(), it.aids);
        Self { people: people.into_iter().take(COMPANY).map(shown).collect(), evening, withdrawn }
    }

    pub fn people(&self) -> People {
        People::of_portraits(self.people.iter().cloned())
    }

    pub(super) fn is_sound(&self) -> bool {
        self.people.len() <= COMPANY && self.evening.as_ref().is_none_or(Evening::is_plausible)
    }
}
