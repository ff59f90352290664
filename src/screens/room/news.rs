//! The state of a room, in words.

use crate::model::network::Failure;
use crate::model::room::{Culprit, DeviceId, Ending, Notice, Proposal, Role, View, Whereabouts};
use crate::model::{Lineup, Name};
use crate::store::{Route, State};
use crate::words::{Message, Words};

/// The room's most pressing news, if it has any.
pub fn headline(words: &Words, state: &State, view: &View) -> Option<Message> {
    let bulletin = &view.bulletin;
    let awaited = bulletin.proposal.iter().flat_map(|proposal| &proposal.awaited);
    let needed: Vec<_> = awaited
        .chain(bulletin.seated())
        .chain(bulletin.host_in_person().filter(|_| !bulletin.has_match))
        .filter(|it| !view.is_here(it))
        .collect();
    let who = |is: fn(Whereabouts) -> bool, message: Message| {
        Some(message.with("name", *needed.iter().find(|name| is(bulletin.whereabouts_of(name)))?))
    };
    let lost = if view.is_unlisted {
        words.get("room-cannot-return")
    } else {
        words.get("room-link-lost")
    };
    // The room's own screen has a warning for that.
    let has_own_screen = state.room.venue() != Some(Route::Room);
    cut_off(words, view)
        .or_else(|| claim(words, view))
        .or_else(|| who(|it| it.is_lost && !it.is_aside, lost))
        .or_else(|| bulletin.proposal.as_ref().map(|it| proposal(words, view, it)))
        .or_else(|| foul_play(words, state, view).filter(|_| has_own_screen))
        .or_else(|| bulletin.notice.as_ref().map(|it| notice(words, it)))
        .or_else(|| who(|it| it.is_aside, words.get("room-aside")))
        .or_else(|| who(|it| it.is_elsewhere, words.get("room-elsewhere")))
        .or_else(|| rematch(words, state, view))
        .or_else(|| view.is_unlisted.then(|| words.get("room-unlisted")))
}

/// Why a visitor is not in touch with the host.
fn cut_off(words: &Words, view: &View) -> Option<Message> {
    let is_aside = view.bulletin.whereabouts.get(&DeviceId::HOST).is_some_and(|host| host.is_aside);
    let message = match view.last_failure {
        _ if !view.is_cut_off => return None,
        _ if view.is_server_slow => words.get("room-server-lost"),
        Some(Failure::Unreachable | Failure::TurnedAway) => words.get("room-server-lost"),
        None | Some(Failure::BrokenOff | Failure::UnknownRoom) if is_aside => {
            words.get("room-aside")
        }
        None | Some(Failure::BrokenOff) => words.get("room-link-lost"),
        Some(Failure::UnknownRoom) => words.get("room-deserted"),
        Some(other) => return Some(words.tell(&other)),
    };
    Some(about(words, view.bulletin.host_in_person(), message))
}

fn claim(words: &Words, view: &View) -> Option<Message> {
    match view.bulletin.claims.first() {
        Some(claim) if view.role == Role::Host => {
            Some(words.get("room-claim").with("name", &claim.name))
        }
        Some(_) if view.is_claiming() => Some(words.get("room-claim-awaited")),
        _ => view.last_failure.map(|why| words.tell(&why)),
    }
}

fn proposal(
    words: &Words,
    view: &View,
    Proposal { by, lineup, awaited, .. }: &Proposal,
) -> Message {
    let message = match awaited.first().filter(|_| !awaited.iter().any(|name| view.is_here(name))) {
        Some(name) if view.has_voice() => words.get("room-proposal-awaited").with("name", name),
        _ if lineup.names.is_group() => {
            words.get("room-proposed-group").with("name", by).with("count", lineup.names.len())
        }
        // Among two it goes without saying who is to play.
        _ if view.bulletin.players.len() <= 2 && lineup.names.contains(by) => {
            words.get("room-proposed").with("name", by)
        }
        _ => {
            let [first, second] = &lineup.names.pair();
            words
                .get("room-proposed-for")
                .with("name", by)
                .with("first", first)
                .with("second", second)
        }
    };
    message.with("game", title(words, lineup))
}

pub fn notice(words: &Words, notice: &Notice) -> Message {
    match notice {
        Notice::Said(name, reaction) => {
            words.get("room-says").with("name", name).with("reaction", words.tell(reaction))
        }
        Notice::Declined(name) => words.get("room-declined").with("name", name),
        Notice::Quit(name) => words.get("room-quit").with("name", name),
        Notice::Mismatch(Failure::ThisIsOlder) => words.get("room-caller-newer"),
        Notice::Mismatch(_) => words.get("room-caller-older"),
    }
}

/// Whose device has broken its word, or is slow to keep it.
pub fn foul_play(words: &Words, state: &State, view: &View) -> Option<Message> {
    let current = state.room.current()?;
    let (name, message) = match current.cheat {
        Some(Culprit::Chair(chair)) => (view.name(chair), words.get("remote-cheated")),
        Some(Culprit::Host) => (view.bulletin.host_in_person(), words.get("remote-cheated")),
        None => {
            let chair = current.withholder.filter(|_| current.is_overdue)?;
            (view.name(chair), words.get("remote-withheld"))
        }
    };
    Some(about(words, name, message))
}

fn rematch(words: &Words, state: &State, view: &View) -> Option<Message> {
    let current = state.room.current()?;
    let (wants, people) = (current.wants_again, view.lineup()?.people());
    let (asker, awaited) = (wants.members().next()?, people.members().find(|&it| !wants[it])?);
    Some(if wants.members().any(|chair| current.own[chair]) {
        words.get("room-rematch-awaited").with("name", view.name(awaited)?)
    } else {
        words.get("room-rematch-wanted").with("name", view.name(asker)?)
    })
}

pub fn title(words: &Words, lineup: &Lineup) -> Message {
    match lineup.game {
        Some(_) if lineup.is_side_by_side => words.get("game-side-by-side"),
        Some(game) => words.tell(&game),
        None => words.get("room-title"),
    }
}

pub fn ending(words: &Words, view: &View, ending: Ending) -> Message {
    match ending {
        Ending::Left => words.get("room-left"),
        Ending::Closed => about(words, view.bulletin.host(), words.get("room-quit")),
        Ending::Gone => about(words, view.bulletin.host(), words.get("room-gone")),
        Ending::Replaced => words.get("room-replaced"),
    }
}

pub fn loss_by_leaving(words: &Words, state: &State) -> Message {
    let is_seated = state.room.current().is_some_and(|current| current.chair.is_some());
    let is_host = state.room.view().is_some_and(|view| view.role == Role::Host);
    if is_seated || is_host {
        words.get("room-leaving-ends-it")
    } else {
        words.get("room-leaving-goes-on")
    }
}

/// Fills in `$name`.
pub fn about(words: &Words, name: Option<&Name>, message: Message) -> Message {
    match name {
        Some(name) => message.with("name", name),
        None => message.with("name", words.get("room-the-host")),
    }
}
