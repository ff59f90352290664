//! Lizard Spock in the store. A round changes the visit and the player's save in one action.

use super::Lobby;
use crate::model::Model;
use crate::model::games::Variant;
use crate::model::games::spock::{self, Roster};
use crate::model::household::Change;
use crate::model::name::Name;
use crate::model::people::Edit;
use crate::model::results::{Finished, Seating, Side};
use crate::model::sound::Sound;
use crate::model::tally::Tally;
use crate::store::{Part, PlayerEdit, Reduce, SaveRequest, SettingsAction, State};

pub type SpockState = Part<spock::Visit>;

impl Reduce for spock::Action {
    fn reduce(self, state: &mut State) {
        play(state, &self);
    }
}

impl Reduce for PlayerEdit {
    fn reduce(self, state: &mut State) {
        state.saves.edit_player(self);
    }
}

impl Lobby for SpockState {
    type Session = spock::Visit;

    fn resumed(session: Part<spock::Visit>) -> Self {
        session
    }

    fn session(&self) -> &Part<spock::Visit> {
        self
    }

    fn seat(state: &mut State, Seating { first, second, .. }: Seating) {
        play(state, &spock::Action::Enter(first.clone()));
        if let Side::Computer(level) = second {
            state.saves.edit_player(PlayerEdit::Face(first, level.into()));
        }
    }

    /// Every round is saved as it ends.
    fn is_under_way(&self) -> bool {
        false
    }

    fn is_being_played(&self) -> bool {
        matches!(**self, spock::Visit::Playing(..))
    }
}

fn play(state: &mut State, action: &spock::Action) {
    let visit = state.games.spock.edit();
    let (Ok(()), Some(name)) = (visit.apply(action.clone()), visit.player().cloned()) else {
        return;
    };
    match *action {
        spock::Action::Enter(_) => {
            state.change_household(Change::Meet(name.clone()));
            state.saves.edit_player(PlayerEdit::Enrol(name));
        }
        spock::Action::Throw(round) => {
            let opponent = Roster::profile(state.saves.vault(), &name).opponent();
            let sides = [Side::Named(name.clone()), Side::Computer(opponent.into())];
            state.finish(Finished {
                has_hints: false,
                game: Variant::Spock,
                sides,
                score: Tally::from_iter([round.outcome()]),
            });
            state.saves.edit_player(PlayerEdit::Count(name, round));
            state.sound_after_drama(Sound::of(round.outcome()));
        }
        spock::Action::Stop => state.saves.request(SaveRequest::CatchUp),
        _ => {}
    }
}

/// Keeps up with a save that was renamed or deleted on the leaderboard.
pub(in crate::store) fn follow_save(state: &mut State, from: Name, to: Option<Name>) {
    state.apply(SettingsAction::Forget(from.clone()));
    let person =
        state.household.people.find(&from).filter(|person| person.name.key() == from.key());
    if let Some((person, name)) = person.map(|person| person.id).zip(to.clone()) {
        state.change_household(Change::Edit(person, Edit::Rename(name)));
    }
    play(state, &spock::Action::Follow { from, to });
}
