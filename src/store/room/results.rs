//! What the room's match means for the log and the speaker.

use crate::model::game::Game;
use crate::model::household::Change;
use crate::model::results::ResultId;
use crate::model::room::MatchView;
use crate::model::seat::Seat;
use crate::model::sound::Sound;
use crate::model::tally::{Outcome, Tally};
use crate::store::State;

pub(super) fn follow_match(state: &mut State, before: Option<&MatchView>) {
    let Some(view) = state.room.current().cloned() else { return };
    let before = before.filter(|before| before.id == view.id);
    // After a reload a result is sent again, and its id keeps it from counting twice.
    if view.seat.is_some() && before.is_none_or(|before| before.results.is_empty()) {
        for (id, finished) in view.results.clone() {
            state.change_household_as(ResultId::new(id), Change::Finish(finished));
        }
    }
    // An observer hears what the host does.
    let rounds = view.game.rounds(view.seat.unwrap_or(Seat::First));
    let is_new = before.is_some_and(|before| before.game != view.game) && state.is_at_room();
    let Some(&last) = rounds.last().filter(|_| is_new) else { return };
    let sound = match Tally::from_iter(rounds).balance() {
        _ if view.results.is_empty() => Sound::of(last),
        Outcome::Won => Sound::Fanfare,
        outcome => Sound::of(outcome),
    };
    state.sound_after_clash(sound, view.game.feat());
}
