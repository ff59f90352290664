use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::model::results::{Party, Ranking};
use crate::model::{Chair, Outcome, Several, Tally};

fn person(number: usize) -> PersonId {
    number.to_string().parse().unwrap()
}

fn plan(players: usize, games: usize, format: Format) -> Plan {
    Plan {
        players: (0..players).map(person).collect(),
        games: Variant::ALL[..games].into(),
        format,
    }
}

fn next_pair(evening: &Evening) -> [PersonId; 2] {
    evening.next().unwrap().pair().unwrap()
}

fn entry(game: Variant, parties: Several<Party>) -> Entry {
    let (at, score, ranking, is_total, has_hints, has_aids, note) = Default::default();
    Entry {
        id: ResultId(0),
        at,
        game,
        parties,
        score,
        ranking,
        is_total,
        has_hints,
        has_aids,
        note,
    }
}

/// Plays the next match, which the one that `winner` picks wins.
fn play(evening: &mut Evening, winner: impl FnOnce([PersonId; 2]) -> Option<PersonId>) {
    evening.apply(Action::Seat).unwrap();
    let (game, players) = (evening.next().unwrap().game, next_pair(evening));
    let score = Tally::from_iter([match winner(players) {
        Some(winner) if winner == players[0] => Outcome::Won,
        Some(_) => Outcome::Lost,
        None => Outcome::Tied,
    }]);
    evening.hear(&Entry { score, ..entry(game, players.map(Party::Person).into()) });
    evening.apply(Action::Gather).unwrap();
}

/// Plays it out. Each of `beats` wins against the other in its pair, and other matches tie.
fn places(players: usize, beats: &[[usize; 2]]) -> Vec<usize> {
    let mut evening = Evening::new(&plan(players, 1, Format::RoundRobin), ResultId(1)).unwrap();
    while evening.next().is_some() {
        let decides =
            |pair: [_; 2], it: &[usize; 2]| it.iter().all(|&it| pair.contains(&person(it)));
        play(&mut evening, |pair| {
            beats.iter().find(|it| decides(pair, it)).map(|it| person(it[0]))
        });
    }
    let placings = evening.placings();
    let place = |number| placings.iter().find(|it| it.person == person(number)).unwrap().place;
    (0..players).map(place).collect()
}

/// How many a plan should take, by arithmetic.
fn matches(plan: &Plan) -> usize {
    let (players, legs) = (plan.players.len(), usize::from(plan.legs()));
    let tables = |game: &Variant| players.div_ceil(game.most_players());
    match plan.format {
        Format::RoundRobin => players * (players - 1) / 2 * legs,
        Format::Knockout => players - 1,
        Format::Party => plan.games.iter().cycle().take(legs).map(tables).sum(),
    }
}

#[test]
fn level_points_go_to_the_matches_between_them_then_to_wins_and_are_then_shared() {
    assert_eq!(places(4, &[[1, 0], [0, 2], [0, 3], [1, 2], [3, 1], [2, 3]]), [2, 1, 3, 4]);
    assert_eq!(places(4, &[[0, 2], [3, 0], [3, 2]]), [2, 3, 4, 1]);
    assert_eq!(places(3, &[[0, 1], [1, 2], [2, 0]]), [1, 1, 1]);
}

#[test]
fn a_knockout_tie_is_played_again_the_other_way_round_and_then_goes_by_the_draw() {
    let mut evening = Evening::new(&plan(2, 1, Format::Knockout), ResultId(1)).unwrap();
    let [first, second] = next_pair(&evening);
    play(&mut evening, |_| None);
    assert_eq!(evening.next().unwrap().players, [second, first]);
    play(&mut evening, |_| None);
    assert_eq!((evening.next(), evening.placings()[0].person), (None, first));
}

#[test]
fn only_the_seated_match_is_taken() {
    let mut evening = Evening::new(&plan(3, 2, Format::RoundRobin), ResultId(1)).unwrap();
    let (game, parties) = (evening.next().unwrap().game, next_pair(&evening).map(Party::Person));
    let entry = entry(game, parties.into());
    evening.hear(&entry);
    evening.apply(Action::Seat).unwrap();
    evening.hear(&Entry { game: Variant::NineBall, ..entry.clone() });
    evening.hear(&Entry { parties: [parties[0], Party::Guest].into(), ..entry.clone() });
    assert_eq!(evening.played(), []);
    evening.hear(&entry);
    evening.hear(&entry);
    assert_eq!(evening.played().len(), 1);
}

/// A knockout after `matches`, and the winner of each.
fn knockout(players: usize, matches: usize) -> (Evening, Vec<PersonId>) {
    let mut evening = Evening::new(&plan(players, 1, Format::Knockout), ResultId(1)).unwrap();
    (0..matches).for_each(|_| play(&mut evening, |pair| Some(pair[0])));
    let winners = evening.played().iter().filter_map(|it| it.winner).collect();
    (evening, winners)
}

fn firsts(evening: &Evening) -> Vec<PersonId> {
    evening.placings().iter().filter(|it| it.place == 1).map(|it| it.person).collect()
}

#[test]
fn either_finalist_who_leaves_is_second_and_the_other_wins_alone() {
    for [leaver, stayer] in [[0, 1], [1, 0]] {
        let (mut evening, winners) = knockout(4, 2);
        evening.apply(Action::Leave(winners[leaver])).unwrap();
        let placings = evening.placings();
        assert!(placings.iter().map(|it| it.place).eq([1, 2, 3, 3]));
        assert_eq!([placings[0].person, placings[1].person], [winners[stayer], winners[leaver]]);
        evening.apply(Action::Leave(winners[stayer])).unwrap();
        assert_eq!(firsts(&evening), [winners[stayer]]);
    }
}

#[test]
fn whoever_leaves_a_knockout_before_its_final_does_not_win_it() {
    for players in 3..=8 {
        let (mut evening, _) = knockout(players, players - 2);
        let [leaver, stayer] = next_pair(&evening);
        let mut other_way = evening.clone();
        evening.apply(Action::Leave(leaver)).unwrap();
        other_way.apply(Action::Leave(stayer)).unwrap();
        assert_eq!([firsts(&evening), firsts(&other_way)], [[stayer], [leaver]], "{players}");
    }
}

#[test]
fn a_champion_who_leaves_is_still_champion_until_the_final_is_taken_back() {
    let (mut evening, winners) = knockout(4, 3);
    for action in [Action::Leave(winners[2]), Action::Join(person(9))] {
        evening.apply(action).unwrap();
        assert_eq!(firsts(&evening), [winners[2]]);
    }
    evening.apply(Action::TakeBack).unwrap();
    play(&mut evening, |pair| Some(pair[0]));
    assert_eq!(firsts(&evening), [evening.played()[2].winner.unwrap()]);
}

#[test]
fn a_match_that_is_on_outlasts_an_early_end_that_is_taken_back() {
    let mut evening = Evening::new(&plan(3, 1, Format::RoundRobin), ResultId(1)).unwrap();
    for action in [Action::Seat, Action::CutShort, Action::TakeBack] {
        evening.apply(action).unwrap();
    }
    assert!(matches!(evening.attention, Attention::Match(_)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_round_robin_shares_out_matches_and_waiting(players in 2..=8_usize, games in 1..=6_usize, seed: u64) {
        let plan = plan(players, games, Format::RoundRobin);
        let mut evening = Evening::new(&plan, ResultId(seed)).unwrap();
        let (mut counts, mut last) = (vec![0; players], vec![0; players]);
        while let Some(fixture) = evening.next() {
            let number = evening.played().len();
            for index in (0..players).filter(|&it| fixture.players.contains(&person(it))) {
                prop_assert!(number - last[index] <= players / 2 + 1, "a wait of {}", number - last[index]);
                (counts[index], last[index]) = (counts[index] + 1, number + 1);
            }
            prop_assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 2);
            play(&mut evening, |[first, _]| Some(first));
        }
        prop_assert_eq!([evening.played().len(), plan.matches()], [matches(&plan); 2]);
        prop_assert!(counts.iter().all(|&count| count == counts[0]));
        let is_played = |game: &&Variant| evening.played().iter().any(|it| it.fixture.game == **game);
        prop_assert_eq!(plan.games.iter().filter(is_played).count(), games.min(matches(&plan)));
    }

    #[test]
    fn a_knockout_has_one_champion_and_a_balanced_bracket(players in 2..=8_usize, seed: u64, mut luck: u8) {
        let plan = plan(players, 3, Format::Knockout);
        let mut evening = Evening::new(&plan, ResultId(seed)).unwrap();
        while evening.next().is_some() {
            play(&mut evening, |pair| Some(pair[usize::from(luck % 2)]));
            luck /= 2;
        }
        let placings = evening.placings();
        prop_assert_eq!([evening.played().len(), plan.matches()], [matches(&plan); 2]);
        prop_assert_eq!((placings[0].games.lost, placings[1].place), (0, 2));
        let rounds = players.ilog2()..=players.next_power_of_two().ilog2();
        prop_assert!(rounds.contains(&placings[0].games.won));
    }

    #[test]
    fn any_comings_and_goings_leave_an_evening_that_ends(
        format in prop_oneof![Just(Format::RoundRobin), Just(Format::Knockout)],
        steps in prop::collection::vec((0..6, 0..10_usize), 0..30),
    ) {
        let mut evening = Evening::new(&plan(4, 2, format), ResultId(3)).unwrap();
        for (step, who) in steps {
            let before = evening.clone();
            let action = match step {
                0 => Action::Join(person(who)),
                1 => Action::Leave(person(who)),
                2 => Action::Skip,
                3 => Action::TakeBack,
                _ if evening.next().is_none() => continue,
                _ => {
                    play(&mut evening, |pair| pair.get(who % 3).copied());
                    let mut undone = evening.clone();
                    undone.apply(Action::TakeBack).unwrap();
                    prop_assert_eq!(undone, before);
                    continue;
                }
            };
            prop_assert!(evening.apply(action).is_ok() || evening == before);
            prop_assert!(evening.is_plausible());
        }
        for _ in 0..=28 {
            let Some(Fixture { players, .. }) = evening.next() else { return Ok(()) };
            prop_assert_ne!(players[0], players[1]);
            for player in players {
                prop_assert!(evening.present().any(|it| it == player) && !evening.is_knocked_out(player));
            }
            play(&mut evening, |_| None);
        }
        prop_assert!(false, "it never ends");
    }
}

#[test]
fn the_matches_ahead_are_those_that_come() {
    for format in [Format::RoundRobin, Format::Knockout] {
        let mut evening = Evening::new(&plan(5, 3, format), ResultId(1)).unwrap();
        let total = evening.ahead().len();
        assert_eq!(total, if format == Format::Knockout { 4 } else { 10 });
        while let Some(Fixture { game, players, .. }) = evening.next() {
            assert_eq!(evening.ahead()[0], (game, players.into_iter().map(Some).collect()));
            assert_eq!(evening.played().len() + evening.ahead().len(), total);
            play(&mut evening, |[_, second]| Some(second));
        }
        assert_eq!(evening.minutes_left(), 0);
    }
}

#[test]
fn a_bracket_names_a_finalist_once_they_have_won() {
    let mut evening = Evening::new(&plan(4, 1, Format::Knockout), ResultId(1)).unwrap();
    assert!(evening.bracket().iter().map(Vec::len).eq([2, 1]));
    assert_eq!(evening.bracket()[1][0].players, [None; 2]);
    let [_, winner] = next_pair(&evening);
    play(&mut evening, |_| Some(winner));
    assert_eq!(evening.bracket()[0][0].winner, Some(winner));
    assert!(evening.bracket()[1][0].players.iter().flatten().eq([&winner]));
}

#[test]
fn everyone_has_an_award_that_their_results_bear_out() {
    let mut evening = Evening::new(&plan(5, 1, Format::RoundRobin), ResultId(1)).unwrap();
    // The lower number wins, but for one upset of the champion.
    let (champion, giant_killer) = (person(0), person(3));
    while evening.next().is_some() {
        play(&mut evening, |pair| match pair.map(|it| it == champion || it == giant_killer) {
            [true, true] => Some(giant_killer),
            _ => (0..5).map(person).find(|it| pair.contains(it)),
        });
    }
    let podium = evening.podium(0);
    let awards: Vec<_> = podium.placings.iter().map(|it| it.person).zip(podium.awards()).collect();
    assert!(awards.contains(&(champion, Award::Champion)));
    assert!(awards.contains(&(giant_killer, Award::BeatChampion)));
    assert_eq!(awards.last(), Some(&(person(4), Award::Matches(4))));
}

/// Plays a party's next match, in which a lower number is the better player and a computer the worst.
fn play_at_party(evening: &mut Evening) -> Fixture {
    evening.apply(Action::Seat).unwrap();
    let fixture = evening.next().unwrap();
    let count = *fixture.game.counts().iter().find(|&&it| it >= fixture.players.len()).unwrap();
    let party = |chair: Chair| {
        fixture.players.get(chair.index()).map_or(Party::Guest, |&it| Party::Person(it))
    };
    let ranking = Ranking::by(count, |chair| party(chair).person().map(std::cmp::Reverse));
    let parties = Several::new(Chair::among(count).map(party)).unwrap();
    evening.hear(&Entry { ranking: Some(ranking), ..entry(fixture.game, parties) });
    assert_eq!(evening.attention, Attention::Ending(fixture.game));
    evening.apply(Action::Gather).unwrap();
    fixture
}

#[test]
fn a_party_seats_everyone_once_in_every_round_whatever_the_games() {
    for players in PLAYERS {
        let plan = plan(players, Variant::ALL.len(), Format::Party);
        let mut evening = Evening::new(&plan, ResultId(1)).unwrap();
        assert_eq!([evening.ahead().len(), plan.matches()], [matches(&plan); 2]);
        let fixtures: Vec<_> = (0..matches(&plan)).map(|_| play_at_party(&mut evening)).collect();
        assert_eq!(evening.next(), None);
        let rounds = fixtures.chunk_by(|one, other| one.round == other.round);
        assert_eq!(rounds.clone().count(), Variant::ALL.len());
        for (tables, game) in rounds.zip(Variant::ALL) {
            let mut seated: Vec<_> = tables.iter().flat_map(|it| it.players.clone()).collect();
            seated.sort();
            assert_eq!((tables[0].game, seated), (game, plan.players.clone()));
            assert_eq!(tables.len() == 1, players <= game.most_players());
        }
    }
}

#[test]
fn places_give_a_partys_points_and_a_latecomer_joins_the_next_round() {
    let mut evening = Evening::new(&plan(4, 2, Format::Party), ResultId(1)).unwrap();
    play_at_party(&mut evening);
    evening.apply(Action::Join(person(4))).unwrap();
    assert_eq!(play_at_party(&mut evening).players.len(), 5);
    evening.apply(Action::Skip).unwrap();
    let placings = evening.placings();
    let table: Vec<_> = placings.iter().map(|it| (it.person, it.points(), it.games.won)).collect();
    let expected = [(0, 20, 2), (1, 16, 0), (2, 12, 0), (3, 10, 0), (4, 4, 0)];
    assert_eq!(
        (evening.next(), table),
        (None, expected.map(|(id, points, won)| (person(id), points, won)).into())
    );
}

#[test]
fn a_round_goes_on_when_someone_leaves_who_has_played_in_it() {
    let plan = Plan { games: vec![Variant::EightBall], ..plan(5, 1, Format::Party) };
    let mut evening = Evening::new(&plan, ResultId(1)).unwrap();
    let first = play_at_party(&mut evening);
    evening.apply(Action::Leave(first.players[0])).unwrap();
    assert_eq!(evening.next().map(|it| (it.round, it.players.len())), Some((Some(1), 2)));
}

#[test]
fn a_shared_first_place_at_a_party_is_a_tie_and_is_worth_less_than_a_win() {
    let mut evening = Evening::new(&plan(3, 1, Format::Party), ResultId(1)).unwrap();
    evening.apply(Action::Seat).unwrap();
    let parties = Several::new((0..3).map(|it| Party::Person(person(it)))).unwrap();
    let ranking = Some(Ranking::by(3, |chair| chair != Chair::Third));
    evening.hear(&Entry { ranking, ..entry(Variant::Saw, parties) });
    let table: Vec<_> = evening.placings().iter().map(|it| (it.points(), it.games.tied)).collect();
    assert_eq!(table, [(9, 1), (9, 1), (6, 0)]);
}
