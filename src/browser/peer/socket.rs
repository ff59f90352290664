//! A WebSocket to the broker.
//!
//! gloo's is a stream with no word of its opening, and a session wants the events of a data channel.

use gloo::events::EventListener;
use web_sys::WebSocket;
use yew::Callback;

use crate::model::network::{Event, Id};

pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    pub fn open(id: Id, address: &str, report: &Callback<Event>) -> Option<Self> {
        let socket = WebSocket::new(address).ok()?;
        Some(Self { _listeners: super::listen(&socket, id, report), socket })
    }

    pub fn send(&self, text: &str) -> Option<()> {
        (self.socket.ready_state() == WebSocket::OPEN)
            .then(|| self.socket.send_with_str(text).ok())?
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}
