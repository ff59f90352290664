//! A visitor's copy of the match. It checks all that the host passes on.

use super::Visitor;
use crate::model::room::message::ToHost;
use crate::model::room::record::Batch;
use crate::model::room::replica::{Private, Replica};
use crate::model::room::shared_match::SharedMatch;
use crate::model::room::state::Room;
use crate::model::room::{Bulletin, Culprit};
use crate::model::{Chair, Chairs, History, Name, PerChair};

impl Visitor {
    /// Adds this device's own share, and sends what the host lacks.
    pub fn follow_up(&mut self, room: &mut Room) {
        let Some(table) = &mut room.table else { return };
        table.settle(&mut room.entropy, room.board.out.now);
        let Some(sent) = self.sent.filter(|_| self.is_in()) else { return };
        let (counts, own) = (table.current.record.counts(), table.private.own);
        let known = PerChair::from_fn(|chair| if own[chair] { sent[chair] } else { counts[chair] });
        if Chair::ALL.into_iter().any(|chair| known[chair] < counts[chair]) {
            for batch in table.current.batches(known) {
                self.tell(room, &ToHost::Entries(batch));
            }
        }
        self.sent = Some(counts);
    }

    pub(super) fn send_preview(&self, room: &mut Room) {
        let table = room.table.as_mut().filter(|table| table.is_turn_of(table.private.own));
        if let Some(preview) = table.and_then(Replica::new_preview) {
            self.tell(room, &ToHost::Preview(preview));
        }
    }

    /// A chair that has gone takes its unsent entries with it. One that has come waits for the record.
    pub(super) fn follow_chairs(&mut self, room: &mut Room, before: &Bulletin) {
        let (now, device) = (&room.bulletin, self.device());
        let (chairs, lineup) = (now.chairs_at(device), now.lineup.as_ref());
        let has_lost = before.names_at(device).any(|name| now.holder(name) != device);
        if has_lost {
            self.claimed
                .extend(before.names_at(device).filter(|it| now.holder(it) == device).cloned());
        }
        self.claimed.retain(|name| now.holder(name) != device || now.chair_of(name).is_some());
        self.agreed.take_if(|&mut id| {
            has_lost || (lineup.is_some_and(|it| it.id == id) && chairs.is_blank())
        });
        room.table.take_if(|table| {
            let is_on = now.has_match && lineup == Some(table.current.lineup());
            !is_on || table.private.own.members().any(|chair| !chairs[chair])
        });
        if let Some(table) = room.table.as_mut().filter(|table| !table.private.is_settled) {
            table.private.cheat = table.private.cheat.or(now.cheat.map(Culprit::Chair));
        }
        if room.table.as_ref().is_none_or(|table| table.private.own != chairs) {
            self.sent = None;
        }
    }

    /// A match that this device is to play must start as the rules say, not as the host likes.
    pub(super) fn start(&mut self, room: &mut Room, history: &History) -> Option<()> {
        let lineup = room.bulletin.lineup.as_ref()?;
        let chairs = room.bulletin.chairs_at(self.device());
        let mut next = SharedMatch::new(lineup, history.clone())?;
        self.sent = None;
        let expected = match &room.table {
            Some(table) if table.current.history() == history => return Some(()),
            // An earlier release's copies may start from different snapshots. A shot that still fits stands.
            Some(table)
                if table.current.history().is_migrated && table.current.id() == next.id() =>
            {
                for (chair, entry) in table.current.record.0.iter().filter(|it| chairs[it.0]) {
                    let _ = next.enter(*chair, entry.clone());
                }
                Some(history.clone())
            }
            Some(table) if !table.private.own.is_blank() => Some(table.current.sequel()),
            _ => {
                let is_agreed = self.agreed.take_if(|id| *id == lineup.id).is_some();
                let is_due = |(chair, name)| chairs[chair] && !self.has_claimed(name);
                (is_agreed || lineup.names.seated().any(is_due))
                    .then(|| History { snapshot: history.snapshot.clone(), ..History::default() })
            }
        };
        let table = room.table.insert(Replica::new(next, Private::default()));
        if let Some(expected) = expected {
            table.hold(chairs);
            table.private.cheat = (expected != *history).then_some(Culprit::Host);
        }
        Some(())
    }

    pub(super) fn take_in(&mut self, room: &mut Room, batch: Batch) {
        let chairs = room.bulletin.chairs_at(self.device());
        let Some(table) = room.table.as_mut().filter(|table| table.current.id() == batch.table)
        else {
            return;
        };
        for (chair, number, entry) in batch.entries {
            let is_forged =
                table.private.own[chair] && number >= table.current.record.counts()[chair];
            let is_lawful = table.private.cheat.is_none()
                && !is_forged
                && table.current.merge(chair, number, entry).is_ok();
            if !is_lawful && !table.private.is_settled {
                table.private.cheat = Some(Culprit::Host);
            }
        }
        let counts = table.current.record.counts();
        let has_caught_up = Chair::ALL.into_iter().all(|it| counts[it] >= batch.counts[it]);
        if self.sent.is_none() && has_caught_up {
            self.sent = Some(batch.counts);
            self.sit_down(table, chairs);
        }
        room.conclude(batch.counts);
    }

    /// A chair that comes unasked is one that the host has been playing from.
    fn sit_down(&mut self, table: &mut Replica, chairs: Chairs) {
        for (chair, name) in table.current.lineup().names.seated().filter(|&(it, _)| chairs[it]) {
            if !table.private.own[chair] && !self.has_claimed(name) {
                table.private.cheat = Some(Culprit::Host);
            }
            self.claimed.retain(|claimed| claimed.key() != name.key());
        }
        table.hold(chairs);
    }

    fn has_claimed(&self, name: &Name) -> bool {
        self.claimed.iter().any(|claimed| claimed.key() == name.key())
    }
}
