//! The host's copy of the match, which decides what each device is sent.

use super::{Host, Member};
use crate::model::room::limits::RESULTS;
use crate::model::room::message::ToVisitor;
use crate::model::room::record::Batch;
use crate::model::room::replica::{Private, Replica};
use crate::model::room::shared_match::{Refusal, SharedMatch};
use crate::model::room::state::Room;
use crate::model::room::{Culprit, DeviceId};
use crate::model::{Chairs, History, Lineup, PerChair};

impl Host {
    pub(super) fn begin(&mut self, room: &mut Room, mut lineup: Lineup) {
        lineup.aids = room.party.people().aids_of(lineup.names.iter());
        (room.bulletin.proposal, room.bulletin.notice) = (None, None);
        self.past.push_front(lineup.id);
        self.past.truncate(RESULTS);
        let history = History { snapshot: self.house_rules.clone(), ..History::default() };
        self.lay_table(room, lineup, history);
    }

    /// Adds the host's own share, passes on what is new, and goes on to a rematch that all want.
    pub(super) fn keep_table(&mut self, room: &mut Room) {
        let Some(table) = &mut room.table else { return };
        table.hold(room.bulletin.chairs_at(DeviceId::HOST));
        table.settle(&mut room.entropy, room.board.out.now);
        if let Some(Culprit::Chair(chair)) = table.private.cheat {
            room.bulletin.cheat = Some(chair);
        }
        let counts = table.current.record.counts();
        let known = std::mem::replace(&mut self.relayed, counts);
        if known == counts {
            return;
        }
        let current = table.current.clone();
        for batch in current.batches(known) {
            self.tell_audience(room, &ToVisitor::Entries(batch));
        }
        if room.conclude(counts) {
            let devices = current.lineup().names.map(|name| room.bulletin.holder(name));
            for device in devices.iter().copied().filter(|&device| device != DeviceId::HOST) {
                self.endings.insert(device, (current.id(), current.record.clone()));
            }
        }
        if current.is_wanted_again() {
            self.lay_table(room, current.lineup().clone(), current.sequel());
        }
    }

    fn lay_table(&mut self, room: &mut Room, lineup: Lineup, history: History) {
        room.table =
            SharedMatch::new(&lineup, history).map(|it| Replica::new(it, Private::default()));
        (room.bulletin.lineup, room.bulletin.has_match) = (Some(lineup), room.table.is_some());
        self.relayed = PerChair::default();
        room.bulletin.cheat = None;
        self.post(room);
        for member in &self.members {
            member.show_match(room);
        }
        self.keep_table(room);
    }
}

/// What is late or unlawful changes nothing. A chair may have moved while its entry was on the way.
pub(super) fn take_in(table: &mut Replica, batch: Batch, chairs: Chairs) {
    if batch.table != table.current.id() {
        return;
    }
    for (chair, number, entry) in batch.entries.into_iter().filter(|&(chair, ..)| chairs[chair]) {
        let is_open = table.is_under_way();
        if table.private.cheat.is_none()
            && table.current.merge(chair, number, entry) == Err(Refusal::Differs)
            && is_open
        {
            table.private.cheat = Some(Culprit::Chair(chair));
        }
    }
}

impl Member {
    pub(super) fn show_match(&self, room: &mut Room) {
        let Some(table) = room.table.as_ref().filter(|_| self.may_watch(&room.bulletin)) else {
            return;
        };
        room.board.send(self.channel, &ToVisitor::Start(table.current.history().clone()));
        for batch in table.current.batches(PerChair::default()) {
            room.board.send(self.channel, &ToVisitor::Entries(batch));
        }
        if let Some(preview) = table.preview() {
            room.board.send(self.channel, &ToVisitor::Preview(preview));
        }
    }
}
