//! Closing the room, and making sure that the guest hears of it.

use super::{Host, Member};
use crate::model::room::Ending;
use crate::model::room::message::{Hello, Message};
use crate::model::room::state::Room;
use crate::model::room::switchboard::NetworkEvent;
use crate::model::seat::Seat;

const FAREWELL: Message = Message::End(Ending::Quit(Seat::First));

impl Host {
    pub fn quit(&mut self, room: &mut Room) {
        self.tell_all(room, &FAREWELL);
        room.end(Ending::Left);
        // A link can be dead for seconds before that shows.
        if let Some(guest) = self.guest {
            self.is_lingering = true;
            room.board.listen(&guest.broker_name(), room.token, true);
        }
    }

    pub(super) fn end(&mut self, room: &mut Room, ending: Ending) {
        self.tell_all(room, &Message::End(ending));
        room.end(ending);
    }

    /// Only the guest knows the name that is still listed.
    pub(super) fn see_off(&mut self, room: &mut Room, news: &NetworkEvent) {
        if let &NetworkEvent::Heard(channel, Message::Hello(Hello { role, token, .. })) = news {
            let guest = Member { channel, role, token };
            // The game goes first, since it may have ended while they were away.
            guest.tell(room, &Message::Presence(self.presence()));
            guest.show_game(room);
            guest.tell(room, &FAREWELL);
            self.stop_lingering(room);
        }
    }

    pub(super) fn linger(&mut self, room: &mut Room) {
        if room.wait_left() == 0 {
            self.stop_lingering(room);
        }
    }

    fn stop_lingering(&mut self, room: &mut Room) {
        self.is_lingering = false;
        room.board.close_all();
    }
}
