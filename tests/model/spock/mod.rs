mod roster;
mod rules;

use parlour::model::Lobby;
use parlour::model::games::spock::{Action, Roster, Turn, Visit};
use parlour::model::hand::Weapon::{Lizard, Paper, Rock};
use parlour::model::household::Change;
use parlour::model::learner::Opponent;

use crate::household::{Device, name};

/// Plays a round for each letter: W wins with paper, L loses with lizard, T ties with rock.
pub fn play(device: &mut Device, player: &str, letters: &str) {
    let player = name(player);
    device.make([Change::Enrol(player.clone())]);
    let person = device.people.player(&player).unwrap().clone();
    if Roster::find(device, &player).is_none() {
        device.make([Change::Put(vec![Roster::enrolling(device.records(), &person)])]);
    }
    for letter in letters.chars() {
        let (mut visit, pick) =
            (Visit::Choosing(player.clone()), [Paper, Lizard, Rock]["WLT".find(letter).unwrap()]);
        visit.act(Action::Throw { pick, computer: Rock, opponent: Opponent::Random }, 1).unwrap();
        let Some(Turn::Revealed(round)) = visit.turn() else { panic!() };
        device.make([
            Change::Finish(visit.results().remove(0).1),
            Change::Put(vec![Roster::learning(device.records(), &person, round)]),
        ]);
    }
}

/// Wins, losses and ties.
pub fn total(device: &Device, player: &str) -> [u32; 3] {
    let rounds = Roster::profile(device, &name(player)).rounds;
    [rounds.won, rounds.lost, rounds.tied]
}
