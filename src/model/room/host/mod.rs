//! The tab that lets the others in, and through which everything passes.

mod admission;
mod commands;
mod parting;

use super::bulletin::Bulletin;
use super::game::Audience;
use super::limits::REACTION;
use super::message::{GuestStatus, Message, Presence};
use super::secrets::Token;
use super::state::Room;
use super::switchboard::NetworkEvent;
use super::{Ending, Game, Id, Millis, Phase, Role};
use crate::model::seat::Seat;

#[derive(Debug, Default)]
pub(super) struct Host {
    pub allows_observers: bool,
    /// The token of whoever took the second seat. It is never given to another.
    pub guest: Option<Token>,
    /// Whether it has quit, and still takes the guest's calls in order to say so.
    pub is_lingering: bool,
    members: Vec<Member>,
    posted: Bulletin,
    reacted_at: Millis,
}

/// A visitor who has been let in.
#[derive(Clone, Copy, Debug)]
struct Member {
    channel: Id,
    role: Role,
    token: Token,
}

impl Host {
    pub fn new(allows_observers: bool, guest: Option<Token>) -> Self {
        Self { allows_observers, guest, ..Self::default() }
    }

    pub fn hear(&mut self, room: &mut Room<impl Game>, news: NetworkEvent) {
        match (news, room.phase) {
            (news, _) if self.is_lingering => self.see_off(room, &news),
            (NetworkEvent::Listed, Phase::Connecting) => room.phase = Phase::Waiting,
            (NetworkEvent::Unlisted(why), Phase::Connecting) => room.finish(Phase::Failed(why)),
            (NetworkEvent::Lost(channel, _), _) => self.dismiss(room, channel),
            (NetworkEvent::Heard(channel, message), _) => {
                match self.members.iter().find(|member| member.channel == channel) {
                    Some(&member) => self.hear_member(room, member, message),
                    None => self.hear_stranger(room, channel, message),
                }
            }
            _ => {}
        }
    }

    pub fn tick<G: Game>(&mut self, room: &mut Room<G>) {
        if self.is_lingering {
            return self.linger(room);
        }
        if self.presence(room).guest == GuestStatus::Away && room.wait_left() == 0 {
            return self.end(room, Ending::Gone(Seat::Second));
        }
        // Sent by the tick and not as they happen, so a busy visitor cannot make the host flood.
        let presence = self.presence(room);
        if std::mem::replace(&mut room.presence, presence) != presence {
            self.tell_all(room, &Message::Presence(presence));
        }
        if room.board.out.since(self.reacted_at) >= REACTION {
            room.bulletin.reaction = None;
        }
        self.post_bulletin(room);
        let (_, said) = room.play(G::tick);
        self.pass_on(room, said, None);
    }

    pub fn presence(&self, room: &Room<impl Game>) -> Presence {
        let observers = self.members.iter().filter(|member| member.role == Role::Observer).count();
        let guest = match self.guest {
            None => GuestStatus::Awaited,
            Some(_) if self.members.len() > observers => GuestStatus::Here,
            Some(_) => GuestStatus::Away,
        };
        let wants_rematch = room.table.game().map(Game::wants_rematch).unwrap_or_default();
        Presence { guest, observers, wants_rematch }
    }

    /// Sends what the game said, perhaps on hearing `sender`.
    pub fn pass_on(
        &self,
        room: &mut Room<impl Game>,
        said: Vec<(Audience, String)>,
        sender: Option<Id>,
    ) {
        for (audience, text) in said {
            match (audience, sender) {
                (Audience::Sender, Some(sender)) => room.board.send(sender, &Message::Game(text)),
                _ => self.tell_all(room, &Message::Game(text)),
            }
        }
    }

    fn hear_member(&mut self, room: &mut Room<impl Game>, member: Member, message: Message) {
        match (message, member.role) {
            (Message::Ping | Message::Hello(..), _) => {}
            (Message::Game(text), _) => {
                let (heard, said) =
                    room.play(|game, context| game.hear(member.role, &text, context));
                self.pass_on(room, said, Some(member.channel));
                if let Some(Err(_)) = heard {
                    self.dismiss(room, member.channel);
                }
            }
            (Message::Command(command), Role::Guest) => self.obey(room, Seat::Second, command),
            (Message::End(_), Role::Guest) => self.end(room, Ending::Quit(Seat::Second)),
            _ => self.dismiss(room, member.channel),
        }
        if member.role == Role::Guest {
            room.hear_from(Seat::Second);
        }
    }

    fn dismiss(&mut self, room: &mut Room<impl Game>, channel: Id) {
        self.members.retain(|member| member.channel != channel);
        room.board.hang_up(channel);
    }

    fn tell_all(&self, room: &mut Room<impl Game>, message: &Message) {
        for member in &self.members {
            member.tell(room, message);
        }
    }
}

impl Member {
    fn tell(&self, room: &mut Room<impl Game>, message: &Message) {
        room.board.send(self.channel, message);
    }

    fn show_game(&self, room: &mut Room<impl Game>) {
        let lineup = room.lineup.clone().map(Message::Lineup);
        for message in lineup.into_iter().chain(room.table.snapshot().map(Message::Welcome)) {
            self.tell(room, &message);
        }
    }
}
