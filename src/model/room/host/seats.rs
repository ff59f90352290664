//! Which device each person plays at.

use super::Host;
use crate::model::network::Failure;
use crate::model::room::message::ToVisitor;
use crate::model::room::replica::Replica;
use crate::model::room::state::Room;
use crate::model::room::{DeviceId, Notice, Player};
use crate::model::{Lineup, NAME_RULE, Name};

impl Host {
    pub(super) fn claim(&mut self, room: &mut Room, device: DeviceId, name: Name) {
        let is_playing = room.bulletin.chair_of(&name).is_some()
            && room.table.as_ref().is_some_and(Replica::is_under_way);
        let is_in_use = is_playing || room.bulletin.player(&name).is_some();
        if room.bulletin.holder(&name) == device || NAME_RULE.admit(&name, None).is_err() {
            return;
        }
        if is_in_use && device != DeviceId::HOST {
            room.bulletin.claims.retain(|earlier| earlier.device != device);
            room.bulletin.claims.push(Player { name, device });
        } else {
            self.move_chair(room, Player { name, device });
        }
    }

    pub(super) fn answer_claim(&mut self, room: &mut Room, is_allowed: bool) {
        let claims = &mut room.bulletin.claims;
        match (!claims.is_empty()).then(|| claims.remove(0)) {
            Some(claim) if is_allowed => self.move_chair(room, claim),
            Some(claim) => self.refuse(room, claim.device, Failure::SeatKept),
            None => {}
        }
    }

    /// A device has left for good. Its chairs go to the host's device, where a group plays on.
    /// A match for two ends, as does one whose secret it has taken along.
    pub(super) fn release(&mut self, room: &mut Room, device: DeviceId) {
        let names: Vec<_> = room.bulletin.names_at(device).cloned().collect();
        let Some(first) = names.first() else { return };
        self.announce(room, Notice::Quit(first.clone()));
        self.endings.remove(&device);
        room.bulletin.proposal.take_if(|it| {
            it.from == device || it.lineup.names.iter().any(|name| names.contains(name))
        });
        let chairs = room.bulletin.chairs_at(device);
        let goes_on = room.table.as_ref().is_some_and(|Replica { current, .. }| {
            current.lineup().names.is_group() && !chairs.members().any(|it| current.is_unopened(it))
        });
        for name in names {
            enrol(room, Player { name, device: DeviceId::HOST });
        }
        if !chairs.is_blank() && !goes_on {
            (room.table, room.bulletin.has_match) = (None, false);
            // In an empty room the game waits for the next to come.
            let has_others = room.bulletin.is_playing();
            if let Some(lineup) = room.bulletin.lineup.as_mut().filter(|_| has_others) {
                (lineup.game, lineup.is_side_by_side) = (None, false);
            }
        }
    }

    fn move_chair(&mut self, room: &mut Room, player: Player) {
        let Some(host) = room.bulletin.host().cloned() else { return };
        let Some(lineup) = room.bulletin.lineup.clone() else { return };
        if room.bulletin.player(&player.name).is_none() && room.bulletin.is_full() {
            return self.refuse(room, player.device, Failure::Full);
        }
        let devices = [room.bulletin.holder(&player.name), player.device];
        let was_waiting = !room.bulletin.is_playing();
        let chair = room.table.as_ref().zip(room.bulletin.chair_of(&player.name));
        let is_stuck = chair.is_some_and(|(table, chair)| table.current.is_unopened(chair));
        let next = Lineup { id: lineup.id.wrapping_add(1), ..lineup };
        let first = next.between([host, player.name.clone()]);
        room.bulletin.notice.take_if(|it| *it == Notice::Quit(player.name.clone()));
        enrol(room, player);
        self.take_roll(room);
        if was_waiting && first.is_sound() {
            self.begin(room, first);
        } else if was_waiting {
            self.begin(room, Lineup { game: None, is_side_by_side: false, ..next });
        } else if is_stuck {
            self.begin(room, next);
        } else {
            self.post(room);
            for member in self.members.iter().filter(|member| devices.contains(&member.device)) {
                member.show_match(room);
            }
        }
    }

    fn refuse(&self, room: &mut Room, device: DeviceId, why: Failure) {
        if let Some(member) = self.members.iter().find(|member| member.device == device) {
            room.board.send(member.channel, &ToVisitor::Refused(why));
        }
    }
}

/// Of those at the host's device, only whoever opened the room is listed.
fn enrol(room: &mut Room, player: Player) {
    let players = &mut room.bulletin.players;
    match players.iter().position(|listed| listed.name.key() == player.name.key()) {
        Some(place) if place > 0 && player.device == DeviceId::HOST => _ = players.remove(place),
        Some(place) => players[place].device = player.device,
        None => players.push(player),
    }
}
