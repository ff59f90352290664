//! An evening as records: its draw, and each thing that has happened in it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Action, Attention, Evening, Placing, Played, Refusal};
use crate::model::people::PersonId;
use crate::model::records::{Kind, Put, Records};
use crate::model::results::{Entry, ResultId};
use crate::model::{calendar, checksum};

/// The evening before its first step, under its id.
#[derive(Serialize, Deserialize)]
pub struct Drawn(pub(super) Evening);

/// A match's step has the id of its result, so that they are removed together.
#[derive(Serialize, Deserialize)]
pub struct Step {
    pub(super) evening: ResultId,
    pub(super) number: u32,
    pub(super) event: Event,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Event {
    Played(Played),
    Join(PersonId),
    Leave(PersonId),
    CutShort(bool),
}

/// The evening with its id has been put away.
#[derive(Serialize, Deserialize)]
pub struct Closing {
    pub at: i64,
    /// All that an earlier release kept of it.
    pub placings: Option<Vec<Placing>>,
}

/// Which evening this device is at, and where in it.
#[derive(Serialize, Deserialize)]
pub(super) struct Attending(pub ResultId, pub Attention);

impl Kind for Drawn {
    const NAME: &'static str = "evening";

    fn is_sound(&self) -> bool {
        self.0.is_plausible()
    }
}

impl Kind for Step {
    const NAME: &'static str = "step";

    fn is_sound(&self) -> bool {
        !matches!(self.event, Event::Played(Played { at: Some(at), .. }) if !calendar::SECONDS.contains(&at))
    }
}

impl Kind for Closing {
    const NAME: &'static str = "closing";

    fn is_sound(&self) -> bool {
        calendar::SECONDS.contains(&self.at)
    }
}

impl Kind for Attending {
    const NAME: &'static str = "device.attending";
}

impl Evening {
    /// All its records, for one that has just been drawn or that an earlier release kept whole.
    pub(in crate::model) fn puts(&self, rank: u64) -> Option<Vec<Put>> {
        let drawn = Drawn(Self { played: Vec::new(), attention: Attention::Table, ..self.clone() });
        let steps = (0..).zip(&self.played).map(|(number, played)| {
            let id =
                played.result.map_or_else(|| checksum::mix(&(self.id, number)), |result| result.0);
            let event = Event::Played(played.clone());
            Put::new(id, rank, &Step { evening: self.id, number, event })
        });
        let start = [
            Put::new(self.id.0, rank, &drawn),
            Put::new(0, rank, &Attending(self.id, self.attention.clone())),
        ];
        self.is_plausible().then(|| start.into_iter().chain(steps).collect())
    }

    pub(in crate::model) fn attending(&self, records: &Records) -> Put {
        records.edit(0, &Attending(self.id, self.attention.clone()))
    }

    /// The records of `action`, whose step is to have this `id`.
    pub(in crate::model) fn acting(
        &self,
        records: &Records,
        action: Action,
        id: ResultId,
    ) -> Result<Vec<Put>, Refusal> {
        let mut after = self.clone();
        after.apply(action)?;
        let step = |event| vec![self.step(id, event)];
        let mut puts = match (action, after.played.last(), self.played.last()) {
            (Action::Skip, Some(skipped), _) => step(Event::Played(skipped.clone())),
            (Action::TakeBack, _, Some(last)) if !self.is_cut_short => {
                records.removals_of(last.step)
            }
            (Action::TakeBack | Action::CutShort, ..) => step(Event::CutShort(after.is_cut_short)),
            (Action::Join(person), ..) => step(Event::Join(person)),
            (Action::Leave(person), ..) => step(Event::Leave(person)),
            (Action::Seat | Action::Gather | Action::Skip, ..) => Vec::new(),
        };
        puts.push(after.attending(records));
        Ok(puts)
    }

    /// The records that `entry` adds to it.
    pub(in crate::model) fn hearing(&self, records: &Records, entry: &Entry) -> Vec<Put> {
        let mut after = self.clone();
        after.hear(entry);
        let played = after.played.get(self.played.len()).cloned();
        let step = played.map(|played| self.step(entry.id, Event::Played(played)));
        step.into_iter().chain((after != *self).then(|| after.attending(records))).collect()
    }

    pub(in crate::model) fn closing(&self, records: &Records, now: i64) -> Put {
        let Range { start, end } = calendar::SECONDS;
        let at = self.played_at().unwrap_or(now).clamp(start, end - 1);
        records.edit(self.id.0, &Closing { at, placings: None })
    }

    fn step(&self, id: ResultId, event: Event) -> Put {
        Put::new(id.0, 0, &Step { evening: self.id, number: self.steps, event })
    }
}

/// What removes every evening that has been put away.
pub fn removals(records: &Records) -> Vec<Put> {
    let is_closed = |id| records.value::<Closing>(id).is_some();
    let draws = records.removals(|id, _: &Drawn| is_closed(id));
    let steps = records.removals(|_, step: &Step| is_closed(step.evening.0));
    [draws, records.removals(|_, _: &Closing| true), steps].concat()
}
