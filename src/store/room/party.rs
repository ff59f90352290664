//! The host's people and evening, as the room's other devices show them.

use std::rc::Rc;

use crate::model::Lineup;
use crate::model::evening::{Attention, Evening};
use crate::model::games::Variant;
use crate::model::people::{People, PersonId};
use crate::model::room::{Party, Role};
use crate::store::{Journey, Route, State};

impl State {
    /// The host's evening, at any other device that is in the room.
    fn hosts_evening(&self) -> Option<&Evening> {
        let view =
            self.room.view().filter(|view| view.role != Role::Host && view.phase.is_open())?;
        view.party.evening.as_ref()
    }

    /// Whether the screen is the room's own, or the evening that is played in it.
    pub fn follows_room(&self) -> bool {
        let is_shared = self.room.view().is_some_and(|view| view.party.evening.is_some());
        self.is_at_room() || (is_shared && *self.route() == Route::Evening)
    }

    /// The evening that the screen on show belongs to.
    pub fn evening(&self) -> Option<&Evening> {
        if self.is_visiting() { self.hosts_evening() } else { self.household.evening.as_ref() }
    }

    /// The people whom it shows. In a room everyone looks as they do at the host.
    pub fn company(&self) -> &People {
        self.room.company.as_ref().filter(|_| self.is_visiting()).unwrap_or(&self.household.people)
    }

    /// Whether these people are in the middle of this game in the room.
    pub fn is_on_in_room(&self, game: Variant, players: &[PersonId]) -> bool {
        let lineup = self.room.playing().and_then(|view| view.lineup());
        let is_theirs = |lineup: &Lineup| {
            lineup.game == Some(game) && self.company().are_among(players, lineup.names.iter())
        };
        self.room.is_mid_game() && lineup.is_some_and(is_theirs)
    }

    pub fn is_visiting(&self) -> bool {
        self.room.company.is_some() && self.follows_room()
    }

    /// Keeps up with what the host shares, which was the party `before`.
    pub(super) fn follow_party(&mut self, before: Option<&Rc<Party>>) {
        let view = self.room.view().filter(|view| view.role != Role::Host && view.phase.is_open());
        let Some(party) = view.map(|view| view.party.clone()) else {
            self.room.company = None;
            return;
        };
        if self.room.company.is_none() || before != Some(&party) {
            self.room.company = Some(Rc::new(party.people()));
        }
        let at_table = |party: &Party| {
            let evening = party.evening.as_ref().filter(|it| it.attention == Attention::Table);
            evening.map(|evening| (evening.id, evening.played().len()))
        };
        let has_gathered =
            at_table(&party).is_some() && at_table(&party) != before.and_then(|it| at_table(it));
        let has_ended = party.evening.is_none() && before.is_some_and(|it| it.evening.is_some());
        if has_gathered && self.is_at_room() && self.is_between_matches() {
            self.navigation.journey = Some(Journey::To(Route::Evening));
        } else if has_ended && *self.route() == Route::Evening {
            self.go_to_room();
        }
    }

    /// Whether a visitor has nothing to do or to watch in the room itself.
    pub(super) fn is_between_matches(&self) -> bool {
        let view = self.room.view();
        let is_playing = view.is_some_and(|view| view.bulletin.has_chair_at(view.device));
        let is_needed = is_playing && (self.room.is_mid_game() || self.room.current().is_none());
        view.is_some_and(|view| !view.is_nameless()) && !is_needed
    }
}
