//! The addresses of drills and of other tables that stand beside the game. None of them is stored.

use crate::model::games::GameId;
use crate::model::games::billiards::coach::{Drill, Exercise};
use crate::model::games::billiards::flow::Link;
use crate::model::household::Change;
use crate::model::people::{Edit, Person, PersonId};
use crate::model::query;
use crate::store::{Route, State};

#[derive(Clone, PartialEq)]
pub enum Aside {
    /// The list, with this person's bests.
    Drills(Option<PersonId>),
    Drill(String, Option<PersonId>),
    /// Days count from the start of 1970, in UTC.
    Daily(u32),
    TryAgain(Box<Link>),
}

impl Aside {
    pub fn route(&self) -> Route {
        let who = |who: &Option<PersonId>| who.map(|id| format!("who={id}")).unwrap_or_default();
        let (path, query) = match self {
            Self::Drills(person) => ("drills", who(person)),
            Self::Drill(id, person) => ("drill", format!("id={id}&{}", who(person))),
            Self::Daily(day) => ("daily", format!("day={day}")),
            Self::TryAgain(link) => ("try", link.to_query()),
        };
        Route::page_of(GameId::Billiards, path).with_query(query)
    }

    pub fn at(route: &Route) -> Option<Self> {
        let part = |key| query::find_bare(route.query(), key);
        let who = part("who").and_then(|id| id.parse().ok());
        match route.game().filter(|&it| it == GameId::Billiards).map(|_| route.page())? {
            "drills" => Some(Self::Drills(who)),
            "drill" => Some(Self::Drill(query::find(route.query(), "id")?, who)),
            "daily" => Some(Self::Daily(part("day")?.parse().ok()?)),
            "try" => {
                Link::from_query(route.query()).ok().map(|link| Self::TryAgain(Box::new(link)))
            }
            _ => None,
        }
    }

    pub(super) fn exercise(self) -> Option<Exercise> {
        match self {
            Self::Drills(_) => None,
            Self::Drill(id, _) => Exercise::of(Drill::all().find(|drill| drill.id == id)?),
            Self::Daily(day) => Exercise::of(Drill::of_the_day(day)?),
            Self::TryAgain(link) => Exercise::before(*link),
        }
    }
}

impl State {
    /// Whoever is doing the drills, unless it is a guest.
    pub fn pupil(&self) -> Option<&Person> {
        let (Aside::Drills(who) | Aside::Drill(_, who)) = Aside::at(self.route())? else {
            return None;
        };
        self.household.people.get(who?)
    }

    pub(super) fn keep_best(&mut self) {
        let Some(Exercise {
            drill: Some((drill, _)), score: Some(score), is_helped: false, ..
        }) = self.games.billiards.exercise.as_deref()
        else {
            return;
        };
        let is_best = |person: &&Person| person.bests.get(drill.id).is_none_or(|best| best < score);
        if let Some(person) = self.pupil().filter(is_best) {
            self.change_household(Change::Edit(person.id, Edit::Best(drill.id.to_owned(), *score)));
        }
    }
}
