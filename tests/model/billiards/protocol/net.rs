//! A broker and WebRTC in miniature, which carry out effects as a browser would.
//!
//! The tests of `model::room` use it too.

use serde_json::{Value, json};

use super::{Candidate, Effect, Event, Id, Millis};

/// A tab's number, and one of its sockets or channels.
pub type End = (usize, Id);

#[derive(Default)]
pub struct Net {
    pub is_broker_down: bool,
    pub blocks_channels: bool,
    /// What each tab has yet to be told, in order.
    pub mail: Vec<(usize, Event)>,
    /// Each socket's name and token.
    pub sockets: Vec<(End, String, String)>,
    /// Every message sent on a channel, with its sender.
    pub said: Vec<(usize, String)>,
    /// Messages for names that nobody holds.
    held: Vec<(Millis, Value)>,
    /// A description is an index into this list.
    described: Vec<Option<End>>,
    pipes: Vec<[End; 2]>,
}

impl Net {
    pub fn perform(&mut self, tab: usize, effect: Effect, now: Millis) {
        match effect {
            Effect::Register(id, address) => self.register((tab, id), &address),
            Effect::Offer(id) | Effect::Answer(id, _) => {
                self.mail.push((tab, Event::Described(id, self.described.len().to_string())));
                self.mail.push((tab, Event::Found(id, Candidate::default())));
                self.described.push(Some((tab, id)));
            }
            Effect::Accept(id, description) => {
                let far = self.described[description.parse::<usize>().unwrap()];
                if let Some(far) = far.filter(|_| !self.blocks_channels) {
                    self.pipes.push([(tab, id), far]);
                    self.mail.extend([(far.0, Event::Opened(far.1)), (tab, Event::Opened(id))]);
                }
            }
            Effect::Send(id, text) => self.send((tab, id), text, now),
            Effect::Close(id) => {
                self.mail.extend(self.far_end((tab, id)).map(|(far, id)| (far, Event::Closed(id))));
                self.forget(|end| end == (tab, id));
            }
            Effect::Try(..) | Effect::Save(_) => {}
        }
    }

    /// Sends `text` on each of the tab's channels, behind its session's back.
    pub fn forge(&mut self, tab: usize, text: &str) {
        for end in self.pipes.concat().into_iter().filter(|end| end.0 == tab) {
            self.send(end, text.to_owned(), 0);
        }
    }

    /// Ends the tab's sockets and channels, and all that is on its way there, telling nobody.
    pub fn cut(&mut self, tab: usize) {
        self.forget(|end| end.0 == tab);
        self.mail.retain(|&(to, _)| to != tab);
    }

    pub fn drop_sockets(&mut self, is_dropped: impl Fn(usize) -> bool) {
        let dropped = self.sockets.extract_if(.., |(end, ..)| is_dropped(end.0));
        self.mail.extend(dropped.map(|((tab, id), ..)| (tab, Event::Closed(id))));
    }

    pub fn has_channel(&self, tab: usize) -> bool {
        self.pipes.concat().iter().any(|end| end.0 == tab)
    }

    pub fn expire(&mut self, now: Millis) {
        let expired: Vec<_> = self.held.extract_if(.., |(since, _)| now - *since > 5_000).collect();
        for (_, message) in expired {
            self.relay(&json!({ "type": "EXPIRE", "src": message["dst"], "dst": message["src"] }));
        }
    }

    fn register(&mut self, (tab, id): End, address: &str) {
        if self.is_broker_down {
            return self.mail.push((tab, Event::Closed(id)));
        }
        let part =
            |key| address.split('&').find_map(|part| part.strip_prefix(key)).unwrap().to_owned();
        let (name, token) = (part("id="), part("token="));
        let say = |kind| (tab, Event::Text(id, json!({ "type": kind }).to_string()));
        self.mail.push((tab, Event::Opened(id)));
        match self.sockets.iter_mut().find(|socket| socket.1 == name) {
            Some(socket) if socket.2 == token => socket.0 = (tab, id),
            Some(_) => return self.mail.extend([say("ID-TAKEN"), (tab, Event::Closed(id))]),
            None => {
                self.sockets.push(((tab, id), name.clone(), token));
                self.mail.push(say("OPEN"));
            }
        }
        let waiting: Vec<_> = self.held.extract_if(.., |(_, held)| held["dst"] == name).collect();
        for (_, message) in waiting {
            self.relay(&message);
        }
    }

    fn send(&mut self, from: End, text: String, now: Millis) {
        if let Some((_, name, _)) = self.sockets.iter().find(|socket| socket.0 == from) {
            let mut message: Value = serde_json::from_str(&text).unwrap();
            message["src"] = json!(name);
            if message["type"] != "HEARTBEAT" && !self.relay(&message) {
                self.held.push((now, message));
            }
        } else if let Some((far, id)) = self.far_end(from) {
            self.said.push((from.0, text.clone()));
            self.mail.push((far, Event::Text(id, text)));
        }
    }

    pub fn relay(&mut self, message: &Value) -> bool {
        let found = self.sockets.iter().find(|socket| message["dst"] == socket.1);
        self.mail.extend(found.map(|&((tab, id), ..)| (tab, Event::Text(id, message.to_string()))));
        found.is_some()
    }

    fn far_end(&self, near: End) -> Option<End> {
        self.pipes
            .iter()
            .find(|pipe| pipe.contains(&near))?
            .iter()
            .copied()
            .find(|&end| end != near)
    }

    fn forget(&mut self, is_gone: impl Fn(End) -> bool) {
        self.sockets.retain(|socket| !is_gone(socket.0));
        self.pipes.retain(|pipe| !pipe.iter().any(|&end| is_gone(end)));
        for end in &mut self.described {
            end.take_if(|end| is_gone(*end));
        }
    }
}
