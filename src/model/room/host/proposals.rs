//! Moving on to another game.

use super::Host;
use crate::model::room::limits::GRACE;
use crate::model::room::replica::Replica;
use crate::model::room::state::Room;
use crate::model::room::{DeviceId, Notice, Proposal};
use crate::model::{Lineup, Name};

impl Host {
    pub(super) fn propose(&mut self, room: &mut Room, device: DeviceId, lineup: Lineup) {
        let bulletin = &mut room.bulletin;
        let is_new = bulletin.lineup.as_ref().is_some_and(|now| now.id != lineup.id)
            && !self.past.contains(&lineup.id);
        if bulletin.proposal.as_ref().is_some_and(|proposal| proposal.lineup == lineup) {
            self.votes.retain(|&voter| voter != device);
            self.votes.push(device);
        } else if is_new
            && lineup.is_sound()
            && let Some(by) = bulletin.speaker(device, Some(&lineup))
        {
            bulletin.proposal = Some(Proposal { by, from: device, lineup, awaited: Vec::new() });
            self.votes = vec![device];
            bulletin.notice = None;
        }
    }

    pub(super) fn decline(&mut self, room: &mut Room, device: DeviceId) {
        let Some(Proposal { from, lineup, .. }) = room.bulletin.proposal.take() else { return };
        let other = room.bulletin.speaker(device, Some(&lineup)).filter(|_| from != device);
        if let Some(name) = other {
            self.announce(room, Notice::Declined(name));
        }
    }

    /// It takes those who are to play, and any who are playing, so that nobody escapes a losing game.
    pub(super) fn count_votes(&mut self, room: &mut Room) {
        let bulletin = &room.bulletin;
        let Some(Proposal { lineup, .. }) = bulletin.proposal.clone() else { return };
        let is_under_way = room.table.as_ref().is_some_and(Replica::is_under_way);
        let playing = bulletin.seated().filter(|_| is_under_way);
        let is_gone = |name| {
            let lost_at = self.lost_at.get(&bulletin.holder(name));
            lost_at.is_some_and(|&at| room.board.out.since(at) >= GRACE)
        };
        let mut awaited: Vec<Name> = Vec::new();
        for name in lineup.people_names().chain(playing.filter(|&it| !is_gone(it))) {
            let device = bulletin.holder(name);
            let is_asked = awaited.iter().any(|other| bulletin.holder(other) == device);
            if !self.votes.contains(&device) && !is_asked {
                awaited.push(name.clone());
            }
        }
        match &mut room.bulletin.proposal {
            Some(proposal) if !awaited.is_empty() => proposal.awaited = awaited,
            _ => self.begin(room, lineup),
        }
    }
}
