//! Tic-tac-toe in the store. A game goes to the record in the action that ends it.

use super::{GameAction, Lobby};
use crate::browser::sound::Sound;
use crate::model::Model;
use crate::model::games::tictactoe::{
    self, Ending, Entry, Level, Matchup, MenuItem, Mode, Phase, Preferences, RecordError, Refusal,
    Session, Side,
};
use crate::model::household::Change;
use crate::model::results::{self, ResultId, Seating};
use crate::model::seat::Seat;
use crate::store::{Action, Part, Route, SaveRequest, Section, State};

#[derive(Clone, Default)]
pub struct TicTacToeState {
    pub session: Part<Session>,
    /// Why the last action was refused, if it was, and how many in a row have been.
    pub refusal: Option<(Refusal, u32)>,
    /// Why the games that ended last are not in the record.
    pub not_recorded: Option<RecordError>,
}

#[derive(Clone, PartialEq)]
pub enum TicTacToeAction {
    Play(tictactoe::Action),
    Prefer(Preferences),
}

impl From<tictactoe::Action> for Action {
    fn from(action: tictactoe::Action) -> Self {
        GameAction::TicTacToe(TicTacToeAction::Play(action)).into()
    }
}

impl From<Preferences> for Action {
    fn from(preferences: Preferences) -> Self {
        GameAction::TicTacToe(TicTacToeAction::Prefer(preferences)).into()
    }
}

impl Lobby for TicTacToeState {
    type Action = TicTacToeAction;
    type Session = Session;

    fn resumed(session: Part<Session>) -> Self {
        Self { session, ..Self::default() }
    }

    fn session(&self) -> &Part<Session> {
        &self.session
    }

    fn reduce(state: &mut State, action: TicTacToeAction) {
        match action {
            TicTacToeAction::Play(action) => play(state, &action),
            TicTacToeAction::Prefer(preferences) => {
                state.games.tictactoe.session.edit().preferences = preferences;
            }
        }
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
        if route.path.is_empty() && tictactoe::Link::is_in(&route.query) {
            let kept = state.games.tictactoe.session.edit().follow_link(&route.query).to_owned();
            if kept != route.query {
                state.navigation.correct(route.with_query(kept));
            }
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
        state.navigation.correct(Route::home(Section::TicTacToe));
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

/// Records a game that another device has too, if it is over. Both know it by the same `id`.
pub(super) fn record_shared(state: &mut State, game: &Matchup, id: u64) {
    if let Some(finished) = game.finished() {
        state.change_household_as(ResultId::new(id), Change::Finish(finished));
        state.saves.request(SaveRequest::RecordGames(vec![Entry::new(game, id, state.now)]));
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
