//! What the room's match means for the log and the speaker.

use crate::model::games::GameId;
use crate::model::household::Change;
use crate::model::room::{MatchView, Role, View};
use crate::model::{Game, Lineup, Sound};
use crate::store::State;

/// After a reload each is sent again, and its id keeps it from counting twice.
pub(super) fn keep_results(state: &mut State, view: &View, before: Option<&View>) {
    let is_known = |result| before.is_some_and(|before| before.results.contains(result));
    let was_withdrawn = |id| before.is_some_and(|before| before.party.withdrawn.contains(id));
    if before.is_some_and(|before| (&before.results, &before.party) == (&view.results, &view.party))
    {
        return;
    }
    for result @ (id, finished) in view.results.iter() {
        if !is_known(result) {
            state.change_household_as(*id, Change::Finish(finished.clone()));
        }
        if view.party.withdrawn.contains(id)
            && !(is_known(result) && was_withdrawn(id))
            && view.role != Role::Host
        {
            state.change_household(Change::RemoveResult(*id));
        }
    }
}

pub(super) fn follow_match(state: &mut State, before: Option<&MatchView>) {
    let Some(view) = state.room.current().cloned().filter(|_| state.is_at_room()) else { return };
    if !before.is_some_and(|before| before.id == view.id && before.game != view.game) {
        return;
    }
    // An observer hears what the first chair does.
    let (chair, lineup) = (view.chair.unwrap_or_default(), state.lineup_on_show());
    let own = lineup.and_then(|it| it.names.at(chair));
    let ending = view.results.iter().find_map(|(_, finished)| finished.outcome_of(own?));
    let is_board = lineup.and_then(Lineup::game_id).is_some_and(GameId::has_links);
    if let Some(last) = view.game.outcomes(chair).pop() {
        state.sound_after_clash(ending.map_or(Sound::of(last), Sound::of_game), view.game.feat());
    } else if is_board {
        state.sound(ending.map_or(Sound::Tap, Sound::of_game));
    }
}
