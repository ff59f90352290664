//! The state of a room, in words.

use crate::model::room::{Absence, Ending, Failure, Lineup, View};
use crate::model::seat::Seat;
use crate::store::State;
use crate::words::{Message, Words};

/// The room's most pressing news, if it has any.
pub fn headline(words: &Words, state: &State, view: &View) -> Option<Message> {
    let about = |seat, message| about(words, view, seat, message);
    let is_other = |seat: &Seat| view.role.seat() != Some(*seat);
    let aside = Seat::BOTH.into_iter().filter(is_other).find(|&seat| view.bulletin.aside[seat]);
    let elsewhere =
        Seat::BOTH.into_iter().filter(is_other).find(|&seat| view.bulletin.elsewhere[seat]);
    let absence = view.absence.filter(|absence| Some(absence.seat) != aside);
    let reaction = view.bulletin.reaction.map(|(seat, reaction)| {
        about(seat, words.get("room-says").with("reaction", words.tell(&reaction)))
    });
    let proposal = view.bulletin.proposal.as_ref().map(|(seat, lineup)| {
        let (seat, message) = if is_other(seat) {
            (*seat, words.get("room-proposed"))
        } else {
            (seat.other(), words.get("room-proposal-awaited"))
        };
        // The next game may have other players than the one that is on.
        message.with("game", title(words, lineup)).with("name", &lineup.names[seat])
    });
    absence
        .map(|absence| about(absence.seat, lost_link(words, view, absence)))
        .or(proposal)
        .or(reaction)
        .or_else(|| aside.map(|seat| about(seat, words.get("room-aside"))))
        .or_else(|| elsewhere.map(|seat| about(seat, words.get("room-elsewhere"))))
        .or_else(|| rematch(words, state, view))
        .or_else(|| state.room.current()?.was_corrected.then(|| words.get("room-corrected")))
        .or_else(|| view.is_unlisted.then(|| words.get("room-unlisted")))
}

fn lost_link(words: &Words, view: &View, absence: Absence) -> Message {
    match (view.last_failure, absence.seconds_left) {
        (Some(Failure::UnknownRoom), _) => words.get("room-deserted"),
        // Screen readers announce each change, so the count moves in tens.
        (_, Some(left)) => {
            words.get("room-link-lost-waiting").with("seconds", left.next_multiple_of(10))
        }
        (_, None) => words.get("room-link-lost"),
    }
}

fn rematch(words: &Words, state: &State, view: &View) -> Option<Message> {
    let wishes = state.room.current()?.wants_again;
    let seat = Seat::BOTH.into_iter().find(|&seat| wishes[seat])?;
    Some(if view.role.seat() == Some(seat) {
        about(words, view, seat.other(), words.get("room-rematch-awaited"))
    } else {
        about(words, view, seat, words.get("room-rematch-wanted"))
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
        Ending::Quit(seat) => about(words, view, seat, words.get("room-quit")),
        Ending::Gone(seat) if view.bulletin.aside[seat] => {
            about(words, view, seat, words.get("room-gone-aside"))
        }
        Ending::Gone(seat) => about(words, view, seat, words.get("room-gone")),
        Ending::Replaced => words.get("room-replaced"),
    }
}

/// Fills in `$name`.
pub fn about(words: &Words, view: &View, seat: Seat, message: Message) -> Message {
    match view.name(seat) {
        Some(name) => message.with("name", name),
        None => message.with("name", words.get("room-the-host")),
    }
}
