//! Working evenings out from their records, whichever devices they were played on.

use std::collections::BTreeMap;

use super::kinds::{Attending, Closing, Drawn, Event, Step};
use super::{Action, Attention, Entrant, Evening, Fixture, Format, Played, Podium};
use crate::model::people::{People, PersonId};
use crate::model::records::Records;
use crate::model::results::ResultId;

/// Far more than any evening has. Each step looks back over all the others.
const MOST_STEPS: usize = 2000;

/// By evening and number. Where two devices each took a step, a skip gives way to a game.
type Steps = BTreeMap<(ResultId, u32, bool, u64), Event>;

/// The evening that this device is at, or else any that has not been put away.
pub fn current(records: &Records, people: &People) -> Option<Evening> {
    let attending = records.value::<Attending>(0);
    let open = records.values::<Drawn>().filter(|&(id, _)| records.value::<Closing>(id).is_none());
    let (_, Drawn(drawn)) = open.min_by_key(|&(id, _)| attending.is_none_or(|it| it.0.0 != id))?;
    let mut evening = drawn.replayed(&steps(records, Some(drawn.id)), people);
    evening.attention = match attending.filter(|it| it.0 == drawn.id) {
        Some(Attending(_, Attention::Match(fixture))) => {
            let fixture = fixture.with_people(&|id| identity(people, id));
            let is_on = evening.is_due(&fixture) && evening.can_seat(&fixture);
            if is_on { Attention::Match(fixture) } else { Attention::Table }
        }
        Some(Attending(_, attention)) => attention.clone(),
        None => Attention::Table,
    };
    Some(evening)
}

/// Oldest first.
pub fn podiums(records: &Records, people: &People) -> Vec<Podium> {
    let steps = steps(records, None);
    let podium = |(id, Closing { at, placings }): (u64, &Closing)| {
        let evening = records.value(id).map(|Drawn(drawn)| drawn.replayed(&steps, people));
        let played = evening.as_ref().map(|it| it.played.clone()).unwrap_or_default();
        let placings = placings
            .clone()
            .or_else(|| evening.filter(Evening::has_results).map(|it| it.placings()))?;
        let podium = Podium { id: ResultId(id), at: *at, placings, played }
            .with_people(|id| Some(people.get(id)?.id));
        (!podium.placings.is_empty()).then_some(podium)
    };
    let mut podiums: Vec<_> = records.values().filter_map(podium).collect();
    podiums.sort_by_key(|podium| podium.at);
    podiums
}

fn steps(records: &Records, only: Option<ResultId>) -> Steps {
    let mut steps = Steps::new();
    for (id, &Step { evening, number, ref event }) in records.values() {
        if only.is_none_or(|wanted| wanted == evening) {
            let is_skip = matches!(event, Event::Played(Played { result: None, .. }));
            steps.insert((evening, number, is_skip, id), event.clone());
        }
    }
    steps
}

fn identity(people: &People, id: PersonId) -> PersonId {
    people.anyone(id).or_else(|| people.get(id)).map_or(id, |person| person.id)
}

impl Evening {
    /// The same evening where people have other ids. Two who have become one enter once.
    pub(in crate::model) fn with_people(&self, new_id: &dyn Fn(PersonId) -> PersonId) -> Self {
        let played = self.played.iter().map(|played| played.with_people(new_id)).collect();
        let mut evening = Self { entrants: Vec::new(), played, ..self.clone() };
        for entrant in self.entrants.iter().map(|it| Entrant { person: new_id(it.person), ..*it }) {
            if !evening.has(entrant.person) {
                evening.entrants.push(entrant);
            }
        }
        if let Attention::Match(fixture) = &mut evening.attention {
            *fixture = fixture.with_people(new_id);
        }
        evening
    }

    fn replayed(&self, steps: &Steps, people: &People) -> Self {
        let new_id = |id| identity(people, id);
        let mut evening = self.with_people(&new_id);
        let own = steps.range((self.id, 0, false, 0)..).take_while(|((id, ..), _)| *id == self.id);
        for (&(_, number, _, step), event) in own.take(MOST_STEPS) {
            evening.steps = number.saturating_add(1);
            match *event {
                Event::Played(ref played) => {
                    let played = Played { step, ..played.with_people(&new_id) };
                    evening.played.extend(evening.is_due(&played.fixture).then_some(played));
                }
                Event::Join(person) => _ = evening.apply(Action::Join(new_id(person))),
                Event::Leave(person) => _ = evening.apply(Action::Leave(new_id(person))),
                Event::CutShort(is_cut_short) => evening.is_cut_short = is_cut_short,
            }
        }
        // Another device may have removed them.
        for entrant in evening.entrants.iter_mut().filter(|it| people.get(it.person).is_none()) {
            entrant.is_present = false;
        }
        evening
    }

    /// A match that two devices have each played counts once here, and twice in the standings.
    fn is_due(&self, fixture: &Fixture) -> bool {
        let pair = fixture.pair().filter(|[one, other]| one != other);
        match (self.format, pair, fixture.round) {
            (Format::RoundRobin, Some(pair), _) => self.meetings(pair).count() < self.legs.into(),
            (Format::Knockout, Some(pair), _) => !pair.iter().any(|&it| self.is_knocked_out(it)),
            (Format::Party, _, Some(round)) => {
                !fixture.players.iter().any(|&player| self.has_sat(player, round))
            }
            _ => false,
        }
    }
}

impl Fixture {
    fn with_people(&self, new_id: &dyn Fn(PersonId) -> PersonId) -> Self {
        Self { players: self.players.iter().copied().map(new_id).collect(), ..*self }
    }
}

impl Played {
    fn with_people(&self, new_id: &dyn Fn(PersonId) -> PersonId) -> Self {
        let fixture = self.fixture.with_people(new_id);
        Self { fixture, winner: self.winner.map(new_id), ..self.clone() }
    }
}
