//! The chores that every game has done for it.

use super::seating;
use crate::model::Seating;
use crate::model::games::billiards::flow::Move;
use crate::model::games::billiards::rules;
use crate::model::games::{Variant, arena, duel, saw, tictactoe};
use crate::model::hand::Weapon::{Paper, Rock};
use crate::model::household::Change;
use crate::model::results::ResultId;
use crate::model::saved::Resumable;
use crate::store::games::arena::ArenaState;
use crate::store::games::billiards::BilliardsState;
use crate::store::games::duel::DuelState;
use crate::store::games::saw::SawState;
use crate::store::games::tictactoe::TicTacToeState;
use crate::store::games::{GameState, Load};
use crate::store::{Action, Replace, State};

fn tab<G: GameState>(seed: u64, session: Option<String>) -> State {
    let mut state = State::new(0, seed, Vec::new());
    state.apply(Load::<G>::new(session));
    state
}

fn logged(state: &State) -> Vec<ResultId> {
    let results =
        state.household.waiting.iter().filter(|it| matches!(it.change, Change::Finish(_)));
    results.map(|it| it.id).collect()
}

/// The `moves` are a whole match, which gives this many `results`.
fn check<G: GameState>(seating: &Seating, moves: &[Action], rematch: &Action, results: usize) {
    let play =
        |state: &mut State, moves: &[Action]| moves.iter().for_each(|it| state.apply(it.clone()));
    let session = |state: &State| G::of(&state.games).lobby().save();
    let (opening, rest) = moves.split_at(1);
    let mut first = tab::<G>(1, None);
    first.apply(seating.clone());
    play(&mut first, opening);

    for agrees in [false, true] {
        let mut asked = first.clone();
        asked.apply(seating.clone());
        assert!(asked.unconfirmed.is_some());
        asked.apply(Replace(agrees));
        assert_eq!(
            (asked.unconfirmed.is_none(), session(&asked) != session(&first)),
            (true, agrees)
        );
    }

    // Two tabs that carry one match on give one result, and their rematches one each.
    let second = tab::<G>(2, session(&first));
    let [one, other] = [first, second].map(|mut state| {
        assert_eq!(logged(&state), []);
        play(&mut state, rest);
        let mut reloaded = tab::<G>(3, session(&state));
        play(&mut reloaded, &moves[moves.len() - 1..]);
        assert_eq!(logged(&reloaded), []);
        state.apply(rematch.clone());
        play(&mut state, moves);
        logged(&state)
    });
    assert_eq!((one.len(), other.len()), (2 * results, 2 * results));
    assert_eq!(one[..results], other[..results]);
    assert!(one[results..].iter().all(|id| !other.contains(id)));
}

fn between(game: Variant) -> Seating {
    seating(game, ["Ada", "Ben"])
}

fn three_times(round: [Action; 3]) -> Vec<Action> {
    round.into_iter().cycle().take(8).collect()
}

#[test]
fn saw() {
    use saw::Action::{FirstPick, NextRound, PlayAgain, SecondPick};
    let round = [FirstPick(Rock), SecondPick { pick: Paper, computer: Rock }, NextRound];
    check::<SawState>(
        &between(Variant::Saw),
        &three_times(round.map(Into::into)),
        &PlayAgain.into(),
        2,
    );
}

#[test]
fn duel() {
    use duel::Action::{NextRound, Pick, PlayAgain};
    let round = [Pick(Rock, 0), Pick(Paper, 0), NextRound].map(Into::into);
    check::<DuelState>(&between(Variant::Spock), &three_times(round), &PlayAgain.into(), 1);
}

#[test]
fn tic_tac_toe() {
    let moves = ["1", "4", "2", "5", "3"].map(|it| tictactoe::Action::Press(it.into()).into());
    check::<TicTacToeState>(
        &between(Variant::TicTacToe),
        &moves,
        &tictactoe::Action::Rematch.into(),
        1,
    );
}

#[test]
fn arena() {
    let moves = [arena::Action::Step, arena::Action::Skip].map(Into::into);
    check::<ArenaState>(&between(Variant::FairFight), &moves, &arena::Action::Deal(5).into(), 1);
}

#[test]
fn billiards() {
    let moves = [Move::Turn(0.1), Move::Play(rules::Action::Concede)].map(Into::into);
    check::<BilliardsState>(&between(Variant::Snooker), &moves, &Move::Rematch(5).into(), 1);
}
