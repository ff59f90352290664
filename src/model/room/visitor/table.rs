//! A visitor's copy of the match. It checks all that the host passes on.

use super::Visitor;
use crate::model::Model;
use crate::model::game::History;
use crate::model::name::Name;
use crate::model::room::message::ToHost;
use crate::model::room::record::Batch;
use crate::model::room::replica::{Private, Replica};
use crate::model::room::shared_match::SharedMatch;
use crate::model::room::state::Room;
use crate::model::room::{Bulletin, Culprit};
use crate::model::seat::Seat;

impl Visitor {
    /// Adds this device's own share, and sends what the host lacks.
    pub fn follow_up(&mut self, room: &mut Room) {
        let Some(table) = &mut room.table else { return };
        table.settle(&mut room.entropy, room.board.out.now);
        let Some(sent) = self.sent.filter(|_| self.is_in()) else { return };
        let (record, own) = (&table.current.record, table.private.own);
        let counts = record.counts();
        let known = Seat::BOTH.map(|seat| if own[seat] { sent[seat] } else { counts[seat] });
        if Seat::BOTH.into_iter().any(|seat| known[seat] < counts[seat]) {
            for batch in record.batches(table.current.id(), known) {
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

    /// A seat that has gone takes its unsent entries with it. One that has come waits for the record.
    pub(super) fn follow_seats(&mut self, room: &mut Room, before: &Bulletin) {
        let (now, device) = (&room.bulletin, self.device());
        let (seats, lineup) = (now.seats_at(device), now.lineup.as_ref());
        let has_lost = before.names_at(device).any(|name| now.holder(name) != device);
        if has_lost {
            self.claimed
                .extend(before.names_at(device).filter(|it| now.holder(it) == device).cloned());
        }
        self.claimed.retain(|name| now.holder(name) != device || now.seat_of(name).is_some());
        self.agreed.take_if(|&mut id| {
            has_lost || (lineup.is_some_and(|it| it.id == id) && seats == [false; 2])
        });
        room.table.take_if(|table| {
            let is_on = now.has_match && lineup == Some(table.current.lineup());
            !is_on || Seat::BOTH.into_iter().any(|seat| table.private.own[seat] && !seats[seat])
        });
        if let Some(table) = room.table.as_mut().filter(|table| !table.private.is_settled) {
            table.private.cheat = table.private.cheat.or(now.cheat.map(Culprit::Seat));
        }
        if room.table.as_ref().is_none_or(|table| table.private.own != seats) {
            self.sent = None;
        }
    }

    /// A match that this device is to play must start as the rules say, not as the host likes.
    pub(super) fn start(&mut self, room: &mut Room, history: &History) -> Option<()> {
        let (lineup, seats) =
            (room.bulletin.lineup.as_ref()?, room.bulletin.seats_at(self.device()));
        let mut next = SharedMatch::new(lineup, history.clone())?;
        self.sent = None;
        let expected = match &room.table {
            Some(table) if table.current.history() == history => return Some(()),
            // An earlier release's copies may start from different snapshots. A shot that still fits stands.
            Some(table)
                if table.current.history().is_migrated && table.current.id() == next.id() =>
            {
                for entry in table.current.record.0.iter().filter(|(seat, _)| seats[*seat]) {
                    let _ = next.apply(entry.clone());
                }
                Some(history.clone())
            }
            Some(table) if table.private.own.contains(&true) => Some(table.current.sequel()),
            _ => {
                let is_agreed = self.agreed.take_if(|id| *id == lineup.id).is_some();
                let is_due = |seat| seats[seat] && !self.has_claimed(&lineup.names[seat]);
                (is_agreed || Seat::BOTH.into_iter().any(is_due))
                    .then(|| History { snapshot: history.snapshot.clone(), ..History::default() })
            }
        };
        let table = room.table.insert(Replica::new(next, Private::default()));
        if let Some(expected) = expected {
            table.hold(seats);
            table.private.cheat = (expected != *history).then_some(Culprit::Host);
        }
        Some(())
    }

    pub(super) fn take_in(&mut self, room: &mut Room, batch: Batch) {
        let seats = room.bulletin.seats_at(self.device());
        let Some(table) = room.table.as_mut().filter(|table| table.current.id() == batch.table)
        else {
            return;
        };
        for (seat, number, entry) in batch.entries {
            let is_forged =
                table.private.own[seat] && number >= table.current.record.counts()[seat];
            let is_lawful = table.private.cheat.is_none()
                && !is_forged
                && table.current.merge(seat, number, entry).is_ok();
            if !is_lawful && !table.private.is_settled {
                table.private.cheat = Some(Culprit::Host);
            }
        }
        let counts = table.current.record.counts();
        if self.sent.is_none()
            && Seat::BOTH.into_iter().all(|seat| counts[seat] >= batch.counts[seat])
        {
            self.sent = Some(batch.counts);
            self.sit_down(table, seats);
        }
        room.conclude(batch.counts);
    }

    /// A seat that comes unasked is one that the host has been playing from.
    fn sit_down(&mut self, table: &mut Replica, seats: [bool; 2]) {
        for seat in Seat::BOTH.into_iter().filter(|&seat| seats[seat]) {
            let name = &table.current.lineup().names[seat];
            if !table.private.own[seat] && !self.has_claimed(name) {
                table.private.cheat = Some(Culprit::Host);
            }
            self.claimed.retain(|claimed| claimed.key() != name.key());
        }
        table.hold(seats);
    }

    fn has_claimed(&self, name: &Name) -> bool {
        self.claimed.iter().any(|claimed| claimed.key() == name.key())
    }
}
