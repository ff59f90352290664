use super::*;
use crate::model::games::Variant;
use crate::model::hand::Weapon::{Lizard, Paper, Rock, Saw, Scissors, Spock};
use crate::model::name::tests::name;
use crate::model::saved::{ReadError, Resumable};
use crate::model::{Level, Outcome, Tally, Way};

const SAMPLE: &str = include_str!("../../../../tests/samples/duel-session-v1.json");

fn against(second: Side) -> Option<Duel> {
    let mut duel = None;
    duel.seat(Seating::new(Variant::Saw, name("Bo"), second), 1);
    duel
}

fn seen(duel: Option<&Duel>) -> (Rounds, Step) {
    duel.map(|duel| (duel.game().clone(), duel.step())).unwrap()
}

#[test]
fn two_people_pick_in_turn_for_three_rounds_and_every_step_resumes() {
    let (mut duel, sample) = (against(Side::Named(name("Mia"))), Option::resume(SAMPLE).unwrap());
    let rounds = [[Rock, Saw], [Saw, Paper], [Rock, Paper]];
    let actions = rounds
        .map(|[one, other]| [Action::Pick(one, 0), Action::Pick(other, 0), Action::NextRound]);
    for (done, &action) in actions.as_flattened()[..8].iter().enumerate() {
        assert_eq!(duel.results(), []);
        assert_eq!(seen(sample.as_ref()) == seen(duel.as_ref()), done == 4);
        duel.act(action, 0).unwrap();
        assert_eq!(Option::resume(&duel.save().unwrap()), Ok(duel.clone()));
    }
    assert_eq!(duel.results()[0].1.score, Tally { won: 2, lost: 1, tied: 0 });
    assert_eq!(duel.act(Action::NextRound, 0), Err(Refusal));
    duel.act(Action::PlayAgain, 2).unwrap();
    assert_eq!(
        duel.map(|it| (it.step(), it.round_number())),
        Some((Step::Picking(Chair::First), 1))
    );
}

#[test]
fn nobody_picks_for_the_computer_or_with_another_games_weapon() {
    let mut duel = against(Side::Computer(Level::MindReader));
    assert_eq!(duel.act(Action::Pick(Rock, 0), 0), Err(Refusal));
    assert_eq!(duel.act(Action::Throw([Lizard, Rock]), 0), Err(Refusal));
    duel.act(Action::Throw([Paper, Rock]), 0).unwrap();
    let duel = duel.unwrap();
    assert_eq!(
        (duel.game().outcomes(Chair::First), duel.memory().is_empty()),
        (vec![Outcome::Won], false)
    );
}

#[test]
fn a_session_that_the_rules_refuse_is_damaged() {
    for (part, wrong) in
        [("\"rock\"", "\"lizard\""), ("false", "7"), ("\"game\":\"saw", "\"game\":\"arena")]
    {
        assert_eq!(Option::<Duel>::resume(&SAMPLE.replace(part, wrong)), Err(ReadError::Damaged));
    }
}

fn group(game: Variant, people: usize, computers: &[Level], way: Way) -> Option<Duel> {
    let people = (0..people).map(|number| Side::Named(name(&format!("P{number}"))));
    let sides: Vec<_> = people.chain(computers.iter().map(|&it| Side::Computer(it))).collect();
    let mut duel = None;
    duel.seat(Seating { way: Some(way), ..Seating::of(game, &sides).unwrap() }, 1);
    duel
}

/// Nothing shows before the last pick, and a reload loses none.
fn play_round(duel: &mut Option<Duel>, picks: &[Weapon], seed: u64) -> Rounds {
    let _ = duel.act(Action::NextRound, 0);
    let before = seen(duel.as_ref()).0;
    for &pick in picks {
        assert_eq!(seen(duel.as_ref()).0, before);
        duel.act(Action::Pick(pick, seed), 0).unwrap();
        assert_eq!(Option::resume(&duel.save().unwrap()).as_ref(), Ok(&*duel));
    }
    seen(duel.as_ref()).0
}

fn places(duel: &impl Lobby) -> Vec<u8> {
    let finished = duel.results().pop().unwrap().1;
    finished.sides.chairs().map(|chair| finished.ranking.unwrap().place(chair)).collect()
}

#[test]
fn a_pick_scores_a_point_for_each_pick_that_it_beats() {
    let mut duel = group(Variant::Spock, 8, &[], Way::ThreeRounds);
    let game =
        play_round(&mut duel, &[Rock, Rock, Rock, Paper, Scissors, Lizard, Lizard, Spock], 0);
    assert_eq!(Chair::ALL.map(|chair| game.points(chair)), [3, 3, 3, 4, 3, 2, 2, 4]);
    let round = game.revealed()[0];
    assert_eq!(round.weapons(), [Paper, Spock, Rock, Scissors, Lizard]);
    assert!(round.beaten_by(Lizard).eq([Chair::Fourth, Chair::Eighth]));
}

#[test]
fn a_match_has_three_five_or_seven_rounds_and_level_points_share_a_place() {
    for (way, rounds) in [(Way::ThreeRounds, 3), (Way::FiveRounds, 5), (Way::SevenRounds, 7)] {
        let mut duel = group(Variant::Saw, 4, &[], way);
        for _ in 0..rounds {
            assert_eq!(duel.results(), []);
            play_round(&mut duel, &[Scissors, Saw, Saw, Paper], 0);
        }
        assert_eq!(places(&duel), [3, 1, 1, 4]);
    }
}

#[test]
fn the_lowest_scores_lose_a_life_unless_all_are_level_and_whoever_is_out_picks_no_more() {
    let mut duel = group(Variant::Saw, 4, &[], Way::LastStanding);
    let lives =
        |game: Rounds| Chair::among(4).map(|it| game.lives(it).unwrap()).collect::<Vec<_>>();
    assert_eq!(lives(play_round(&mut duel, &[Rock; 4], 0)), [3; 4]);
    assert_eq!(lives(play_round(&mut duel, &[Saw, Rock, Saw, Rock], 0)), [2, 3, 2, 3]);
    play_round(&mut duel, &[Saw, Rock, Rock, Rock], 0);
    assert_eq!(lives(play_round(&mut duel, &[Saw, Rock, Rock, Rock], 0)), [0, 3, 2, 3]);
    for _ in 0..2 {
        play_round(&mut duel, &[Rock, Saw, Saw], 0);
    }
    assert_eq!(duel.results(), []);
    assert_eq!(lives(play_round(&mut duel, &[Rock, Saw], 0)), [0, 3, 0, 0]);
    assert_eq!(places(&duel), [4, 1, 3, 2]);
}

#[test]
fn a_computers_pick_does_not_depend_on_the_picks_that_it_meets() {
    for seed in 0..20 {
        let [one, other] = [Rock, Paper].map(|pick| {
            let mut duel =
                group(Variant::Saw, 2, &[Level::Random, Level::MindReader], Way::ThreeRounds);
            let round = play_round(&mut duel, &[pick; 2], seed).revealed()[0];
            [Chair::Third, Chair::Fourth].map(|chair| round.pick(chair).unwrap())
        });
        assert_eq!(one, other);
    }
}

#[test]
fn the_mind_reader_learns_a_group_and_remembers_it_for_the_rematch() {
    let mut duel = group(Variant::Spock, 2, &[Level::MindReader], Way::SevenRounds);
    for seed in 0..7 {
        play_round(&mut duel, &[Rock; 2], seed);
    }
    duel.act(Action::PlayAgain, 2).unwrap();
    for seed in 1..=7 {
        assert_eq!(play_round(&mut duel, &[Rock; 2], seed).points(Chair::Third) as u64, 2 * seed);
    }
}

#[test]
fn computers_alone_do_not_play_on() {
    let mut duel = group(Variant::Saw, 1, &[Level::Random; 7], Way::LastStanding);
    let rounds =
        (0..200).find(|&seed| play_round(&mut duel, &[Paper], seed).lives(Chair::First) == Some(0));
    assert!(rounds.is_some() && places(&duel)[0] > 1);
    let names = &duel.unwrap().lineup().names.clone();
    assert_eq!(
        names.last().map(|it| (it.as_str(), it.computer_level())),
        Some(("Computer (random) 7", Some(Level::Random)))
    );
}
