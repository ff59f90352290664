//! Tic-tac-toe in the store. A game goes to the record in the action that ends it.

pub mod post;

use super::Lobby;
use crate::model::Model;
use crate::model::games::GameId;
use crate::model::games::tictactoe::{
    self, Ending, Entry, Level, Matchup, MenuItem, Mode, Phase, Preferences, RecordError, Refusal,
    Seated, Session, Side,
};
use crate::model::household::Change;
use crate::model::results::{self, Seating};
use crate::model::seat::Seat;
use crate::model::sound::Sound;
use crate::model::tally::Outcome;
use crate::store::{Part, Reduce, Route, SaveRequest, State};

#[derive(Clone, Default)]
pub struct TicTacToeState {
    pub session: Part<Session>,
    pub post: post::PostState,
    /// The room's match as it was last seen: its id, and how many moves it had.
    seen: Option<(u64, usize)>,
    /// Why the last action was refused, if it was, and how many in a row have been.
    pub refusal: Option<(Refusal, u32)>,
    /// Why the games that ended last are not in the record.
    pub not_recorded: Option<RecordError>,
}

impl Reduce for tictactoe::Action {
    fn reduce(self, state: &mut State) {
        play(state, &self);
    }
}

impl Reduce for Preferences {
    fn reduce(self, state: &mut State) {
        state.games.tictactoe.session.edit().preferences = self;
    }
}

impl Lobby for TicTacToeState {
    type Session = Session;

    fn resumed(session: Part<Session>) -> Self {
        Self { session, ..Self::default() }
    }

    fn session(&self) -> &Part<Session> {
        &self.session
    }

    fn seat(state: &mut State, Seating { first, second, .. }: Seating) {
        use tictactoe::Action::{Address, Choose, Open, SetLevel, Start};
        let (mode, opponent) = match second {
            results::Side::Named(name) => (Mode::TwoPlayer, tictactoe::Action::Seat(name)),
            results::Side::Computer(level) => {
                let level =
                    Level::ALL.into_iter().find(|&it| level == it.into()).unwrap_or_default();
                (Mode::Single, SetLevel(Seat::Second, level))
            }
        };
        let arrival =
            [Open(tictactoe::Link::default()), tictactoe::Action::Seat(first), Address(None)];
        for action in
            arrival.into_iter().chain([Choose(MenuItem::Play(mode)), opponent, Start(Seat::First)])
        {
            play(state, &action);
        }
    }

    /// Starts a visit with a link's answers, and takes the email out of the address.
    fn follow_link(state: &mut State) {
        let route = state.route().clone();
        if route.page() == post::PATH {
            post::follow_link(state);
        } else if route.page().is_empty() && tictactoe::Link::is_in(route.query()) {
            let kept = state.games.tictactoe.session.edit().follow_link(route.query()).to_owned();
            if kept != route.query() {
                state.navigation.correct(route.with_query(kept));
            }
        }
    }

    fn follow_room(state: &mut State) {
        let room = state.room.clone();
        let Some((view, Seated { x, current })) = room.match_of() else { return };
        let now = (view.id, current.game.moves().len());
        let before = state.games.tictactoe.seen.replace(now);
        if before == Some(now) {
            return;
        }
        if let (Some(&(id, _)), Some(_)) = (view.results.first(), view.seat) {
            record_shared(state, current, id);
        }
        if before.is_some_and(|(id, _)| id == view.id) && *state.route() == Route::Room {
            let mark =
                if *x == view.seat.unwrap_or(Seat::First) { Seat::First } else { Seat::Second };
            state.sound(match current.game.ending().map(|ending| ending.outcome(mark)) {
                None => Sound::Tap,
                Some(Outcome::Won) => Sound::Fanfare,
                Some(outcome) => Sound::of(outcome),
            });
        }
    }

    fn is_under_way(&self) -> bool {
        matches!(self.session.visit.phase(), Phase::Playing(current) if current.game.ending().is_none())
    }

    fn has_progress(&self) -> bool {
        self.session.visit.has_game_to_lose()
    }
}

fn play(state: &mut State, action: &tictactoe::Action) {
    let TicTacToeState { session, refusal, .. } = &mut state.games.tictactoe;
    let played_before = session.visit.played();
    let in_a_row = refusal.as_ref().map_or(0, |(_, count)| count.wrapping_add(1));
    *refusal = session.edit().apply(action.clone()).err().map(|refusal| (refusal, in_a_row));
    if refusal.is_some() {
        return;
    }

    let session = session.clone();
    if session.visit.played() > played_before {
        record(state, session.visit.just_finished());
    }
    if let Phase::Playing(current) = session.visit.phase()
        && let Some(sound) = sound(current)
    {
        state.sound(sound);
    }
    // The link in the address was the last person's.
    if *action == tictactoe::Action::Choose(MenuItem::Exit) {
        state.navigation.correct(Route::of(GameId::TicTacToe));
    }
}

fn record(state: &mut State, games: &[Matchup]) {
    let mut entries = Vec::new();
    for game in games {
        let entry = Entry::new(game, state.new_id(), state.now);
        if let Some(finished) = game.finished().filter(|_| game.mode() != Mode::Computers) {
            state.change_household_as(entry.result_id(), Change::Finish(finished));
        }
        entries.push(entry);
    }
    state.saves.request(SaveRequest::RecordGames(entries));
}

/// Records a finished game that another device has too. Both know it by the same `id`.
pub(super) fn record_shared(state: &mut State, game: &Matchup, id: u64) {
    state.saves.request(SaveRequest::RecordGames(vec![Entry::new(game, id, state.now)]));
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
