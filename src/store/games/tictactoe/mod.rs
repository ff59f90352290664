//! Tic-tac-toe in the store. A game goes to the record in the action that ends it.

mod record;

pub use record::RecordAction;

use super::GameState;
use crate::model::games::GameId;
use crate::model::games::tictactoe::csv::NotedSheet;
use crate::model::games::tictactoe::{
    self, Counts, Ending, Entry, Matchup, MenuItem, Mode, Preferences, Refusal, Seated, Session,
    Side, Waiting,
};
use crate::model::{AnyGame, Lobby, Seating, Sound};
use crate::store::{Part, Reduce, Route, State};

#[derive(Clone, Default)]
pub struct TicTacToeState {
    pub session: Part<Session>,
    /// The last of the room's results that went to the record.
    kept: Option<u64>,
    /// Why the last action was refused, if it was, and how many in a row have been.
    pub refusal: Option<(Refusal, u32)>,
    /// Whether the record had no room for the games that ended last.
    pub is_unrecorded: bool,
    waiting: Part<Waiting>,
    /// What became of the last file, until the player moves on.
    pub imported: Option<(Counts, Part<NotedSheet>)>,
}

impl Reduce for tictactoe::Action {
    fn reduce(self, state: &mut State) {
        if !(matches!(self, Self::Undo) && state.is_evenings_game()) {
            play(state, &self);
        }
    }
}

impl Reduce for Preferences {
    fn reduce(self, state: &mut State) {
        state.games.tictactoe.session.edit().preferences = self;
    }
}

impl GameState for TicTacToeState {
    type Lobby = Session;

    fn lobby(&self) -> &Part<Self::Lobby> {
        &self.session
    }

    fn lobby_mut(&mut self) -> &mut Part<Self::Lobby> {
        &mut self.session
    }

    fn after_seating(state: &mut State, _: Seating) {
        state.games.tictactoe.refusal = None;
    }

    /// Starts a visit with a link's answers, and takes the email out of the address.
    fn follow_link(state: &mut State) {
        let route = state.route().clone();
        state.games.tictactoe.imported = None;
        if route.page().is_empty() && tictactoe::Link::is_in(route.query()) {
            let kept = state.games.tictactoe.session.edit().follow_link(route.query()).to_owned();
            if kept != route.query() {
                state.navigation.correct(route.with_query(kept));
            }
        }
    }

    fn follow_room(state: &mut State) {
        let room = state.room.clone();
        let Some((view, _)) = room.match_of::<Seated>().filter(|(view, _)| view.counts_here) else {
            return;
        };
        if let Some(&(id, _)) = view.results.first()
            && state.games.tictactoe.kept.replace(id) != Some(id)
        {
            Self::keep_result(state, &view.game, id);
        }
    }

    fn follow_household(state: &mut State) {
        record::retry(state);
    }

    fn keep_result(state: &mut State, game: &AnyGame, id: u64) {
        if let Some(Seated { matchup, .. }) = game.get() {
            record::add(state, vec![Entry::new(matchup, id, state.now)]);
        }
    }

    fn holds_unsaved_play(&self) -> bool {
        !self.waiting_games().is_empty()
    }
}

impl TicTacToeState {
    /// The finished games for which the record has no room.
    pub fn waiting_games(&self) -> &[Entry] {
        self.waiting.games()
    }
}

fn play(state: &mut State, action: &tictactoe::Action) {
    let played_before = state.games.tictactoe.session.visit.played();
    let refused = state.act::<TicTacToeState>(action.clone()).err();
    let TicTacToeState { session, refusal, .. } = &mut state.games.tictactoe;
    *refusal =
        refused.map(|why| (why, refusal.as_ref().map_or(0, |(_, count)| count.wrapping_add(1))));
    if refusal.is_some() {
        return;
    }
    let session = session.clone();
    if session.visit.played() > played_before {
        // A batch of games between computers is no match.
        let id = session.results().pop().map(|(id, _)| id);
        let entry = |game| Entry::new(game, id.unwrap_or_else(|| state.new_id()), state.now);
        let entries = session.visit.just_finished().iter().map(entry).collect();
        record::add(state, entries);
    }
    if let Some(sound) = session.visit.matchup().and_then(sound) {
        state.sound(sound);
    }
    // The link in the address was the last person's.
    if *action == tictactoe::Action::Choose(MenuItem::Exit) {
        state.navigation.correct(Route::of(GameId::TicTacToe));
    }
}

fn sound(current: &Matchup) -> Option<Sound> {
    match current.game.ending() {
        Some(Ending::Win(seat, _)) => match (&current.sides[seat], current.mode()) {
            (Side::Computer(_), Mode::Single) => Some(Sound::Loss),
            _ => Some(Sound::Fanfare),
        },
        Some(Ending::Tie) => Some(Sound::Tie),
        None => current.game.moves().next().map(|_| Sound::Tap),
    }
}
