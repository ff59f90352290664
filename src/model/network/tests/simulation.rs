//! A broker and WebRTC in miniature, which carry out effects as a browser would.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::model::network::{
    Address, Candidate, Effect, Endpoint, Event, Id, Key, Millis, Purpose, Servers,
};

const STEP: Millis = 1_000;

/// Made once, since that is slow.
pub static ADDRESS: LazyLock<Address> = LazyLock::new(|| {
    let servers = Servers { broker: "localhost".parse().unwrap(), relay: None };
    Address::new(servers, "7K3QM-X0D1F".parse().unwrap(), Purpose::Room)
});

pub fn key(seed: u64) -> Key {
    Key([0; 32]).sign(&seed)
}

/// Tabs that share a [`Net`] and a clock.
pub struct Simulation<E> {
    pub net: Net,
    pub tabs: Vec<Tab<E>>,
    pub now: Millis,
}

pub struct Tab<E> {
    pub endpoint: E,
    pub saved: Option<String>,
    /// A tab that is asleep or closed is told nothing.
    pub is_running: bool,
    /// A hidden tab gets its messages, but no ticks.
    pub has_timers: bool,
}

impl<E: Endpoint> Simulation<E> {
    pub fn new() -> Self {
        Self { net: Net::default(), tabs: Vec::new(), now: 0 }
    }

    pub fn add(&mut self, endpoint: E) -> usize {
        self.tabs.push(Tab { endpoint, saved: None, is_running: true, has_timers: true });
        self.tabs.len() - 1
    }

    pub fn tell(&mut self, tab: usize, event: Event) {
        let effects = self.tabs[tab].endpoint.handle(event, self.now);
        self.perform(tab, effects);
    }

    pub fn ask(&mut self, tab: usize, request: E::Request) {
        let effects = self.tabs[tab].endpoint.request(request, self.now);
        self.perform(tab, effects);
    }

    /// Delivers the oldest piece of mail that can be. Says whether there was one.
    pub fn deliver_one(&mut self) -> bool {
        let next = self.net.mail.iter().position(|&(tab, _)| self.tabs[tab].is_running);
        next.map(|index| self.net.mail.remove(index))
            .map(|(tab, event)| self.tell(tab, event))
            .is_some()
    }

    pub fn deliver(&mut self) {
        while self.deliver_one() {}
    }

    pub fn wait(&mut self, time: Millis) {
        let until = self.now + time;
        loop {
            self.net.expire(self.now);
            self.deliver();
            // The first twice, so that what a host relays by the tick arrives as well.
            for tab in (0..self.tabs.len()).chain([0]) {
                if self.tabs[tab].is_running && self.tabs[tab].has_timers {
                    self.tell(tab, Event::Tick);
                }
                self.deliver();
            }
            if self.now == until {
                return;
            }
            self.now = until.min(self.now + STEP);
        }
    }

    pub fn close(&mut self, tab: usize) {
        self.net.cut(tab);
        self.tabs[tab].is_running = false;
    }

    /// Loses the tab's links and all that is on its way. Only a socket says that it has closed.
    pub fn cut(&mut self, tab: usize) {
        let sockets = self.net.sockets.iter().filter(|socket| socket.0.0 == tab);
        let news: Vec<_> = sockets.map(|socket| (tab, Event::Closed(socket.0.1))).collect();
        self.net.cut(tab);
        self.net.mail.extend(news);
    }

    fn perform(&mut self, tab: usize, effects: Vec<Effect>) {
        for effect in effects {
            if let Effect::Save(text) = &effect {
                self.tabs[tab].saved.clone_from(text);
            }
            self.net.perform(tab, effect, self.now);
        }
    }
}

/// A tab's number, and one of its sockets or channels.
pub type End = (usize, Id);

type Tamper = dyn Fn(usize, String) -> String;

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
    /// Every address and message that the broker has been given.
    pub overheard: Vec<String>,
    /// Changes what is sent on a channel, given its sender.
    pub tamper: Option<Box<Tamper>>,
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
                let far = self.described[description.trim().parse::<usize>().unwrap()];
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

    /// Ends the tab's sockets and channels, and all that is on its way there, telling nobody.
    pub fn cut(&mut self, tab: usize) {
        self.forget(|end| end.0 == tab);
        self.mail.retain(|&(to, _)| to != tab);
    }

    pub fn drop_sockets(&mut self, is_dropped: impl Fn(usize) -> bool) {
        let dropped = self.sockets.extract_if(.., |(end, ..)| is_dropped(end.0));
        self.mail.extend(dropped.map(|((tab, id), ..)| (tab, Event::Closed(id))));
    }

    /// Passes all that waits for a name that nobody holds to whoever holds `name`, and its answers back.
    pub fn redirect(&mut self, name: &str) {
        let held = std::mem::take(&mut self.held);
        let socket = self.sockets.iter_mut().find(|socket| socket.1 == name).unwrap();
        held[0].1["dst"].as_str().unwrap().clone_into(&mut socket.1);
        for (_, message) in held {
            self.relay(&message);
        }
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
        self.overheard.push(address.to_owned());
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
            self.overheard.push(text.clone());
            let mut message: Value = serde_json::from_str(&text).unwrap();
            message["src"] = json!(name);
            if message["type"] != "HEARTBEAT" && !self.relay(&message) {
                self.held.push((now, message));
            }
        } else if let Some((far, id)) = self.far_end(from) {
            let text = self.tamper.iter().fold(text, |text, tamper| tamper(from.0, text));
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
