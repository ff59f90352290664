//! Reactions, and moving on to another game.

use super::Host;
use crate::model::game::Game;
use crate::model::room::message::{GuestStatus, Message};
use crate::model::room::state::Room;
use crate::model::room::{Command, Lineup, Phase};
use crate::model::seat::Seat;

impl Host {
    pub fn obey(&mut self, room: &mut Room, seat: Seat, command: Command) {
        match command {
            Command::Aside(is_aside) => room.bulletin.aside[seat] = is_aside,
            Command::Elsewhere(is_elsewhere) => room.bulletin.elsewhere[seat] = is_elsewhere,
            _ if room.phase != Phase::Playing => {}
            Command::Propose(lineup) => self.propose(room, seat, lineup),
            Command::Decline => room.bulletin.proposal = None,
            Command::React(reaction) => {
                room.bulletin.reaction = Some((seat, reaction));
                self.reacted_at = room.board.out.now;
            }
        }
    }

    pub fn post_bulletin(&mut self, room: &mut Room) {
        if self.posted != room.bulletin {
            self.posted = room.bulletin.clone();
            self.tell_all(room, &Message::Bulletin(self.posted.clone()));
        }
    }

    pub(super) fn begin(&mut self, room: &mut Room, lineup: Lineup) {
        // It may keep the house rules of the last game.
        let (seed, last) = (room.draw(), room.table.as_ref());
        let snapshot = last.and_then(|last| last.current.game().sequel(Some(&lineup), seed));
        (room.lineup, room.bulletin.proposal) = (Some(lineup), None);
        room.lay_table(snapshot);
        self.post_bulletin(room);
        for member in &self.members {
            member.show_game(room);
        }
    }

    /// It takes both, so that nobody can escape from a game that is going badly.
    fn propose(&mut self, room: &mut Room, seat: Seat, wanted: Lineup) {
        let other = seat.other();
        let is_agreed =
            room.bulletin.proposal.as_ref().is_some_and(|(by, it)| *by == other && *it == wanted);
        let follows = |now: &Lineup| now.id != wanted.id && now.names[other] == wanted.names[other];
        if !is_agreed && wanted.is_sound() && room.lineup.as_ref().is_some_and(follows) {
            room.bulletin.proposal = Some((seat, wanted));
        // A guest who is away may not have seen how this game ended.
        } else if is_agreed && self.presence().guest == GuestStatus::Here {
            self.begin(room, wanted);
        }
    }
}
