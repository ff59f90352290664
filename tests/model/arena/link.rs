use parlour::model::games::arena::{Action, Arena, Link, LinkError};
use parlour::model::{NameError, Seat};

use super::{join, run, series};
use crate::english;
use crate::portable::test;

/// A link from the first release, and its match. Neither may ever be edited.
const VERSION_1: &str = include_str!("../../samples/arena-link-v1.txt");

fn query() -> &'static str {
    VERSION_1.lines().next().unwrap()
}

fn opened(query: &str) -> Arena {
    let mut arena = Arena::default();
    run(&mut arena, [Action::Open(Link::from_query(query).unwrap())]);
    arena
}

/// The deal and every blow, one to a line.
fn transcript(mut arena: Arena) -> Vec<String> {
    run(&mut arena, [Action::Skip]);
    let (names, fight) = (series(&arena).names(), series(&arena).fight().unwrap());
    let mut lines = Vec::new();
    for seat in Seat::BOTH {
        let fighter = fight.fighter(seat);
        lines.push(format!("{}: {}", names[seat].as_str(), english(&fighter.weapon())));
        lines.extend(
            fighter.gear().iter().map(|item| format!("{} {:?}", english(item), item.effects)),
        );
    }
    for turn in fight.log() {
        let (name, attack) = (names[turn.attacker].as_str(), turn.attack);
        lines
            .push(format!("{name} {} {} {}", attack.attack_roll, attack.defence_roll, turn.health));
    }
    lines
}

#[test]
fn a_version_1_link_replays_blow_for_blow() {
    assert_eq!(transcript(opened(query())), VERSION_1.lines().skip(1).collect::<Vec<_>>());
}

#[test]
fn a_link_replays_its_match_whatever_the_names() {
    let mut arena = Arena::default();
    let names = [join("a&seed=1 #%+?"), join("<b>عبدالله</b>")];
    run(&mut arena, [Action::AskNames].into_iter().chain(names));
    run(&mut arena, [Action::Roll(1), Action::Deal(u64::MAX)]);
    assert_eq!(opened(&series(&arena).link().unwrap().to_query()), arena);
}

#[test]
fn parts_added_by_other_apps_are_ignored() {
    assert_eq!(opened(&[query(), "&utm_source=chat"].concat()), opened(query()));
}

#[test]
fn damage_is_named() {
    for (from, to, error) in [
        ("v=1", "v=2", LinkError::Newer),
        ("v=1", "v=0", LinkError::Number("v")),
        ("seed=", "seed=x", LinkError::Number("seed")),
        ("seed=", "seed=1", LinkError::Altered),
        ("%C3%AB", "%C3", LinkError::Altered),
        ("name2=", "other=", LinkError::Missing("name2")),
        ("name1=Ada", "name1=Eve", LinkError::Altered),
        ("name1=Ada", "name1=", LinkError::Name("name1", NameError::Empty)),
        ("name1=Ada", "name1=Zo%C3%AB", LinkError::Name("name2", NameError::Taken)),
        ("abilities1=", "abilities1=9", LinkError::Abilities("abilities1")),
        ("abilities2=", "abilities2=9-", LinkError::Abilities("abilities2")),
    ] {
        assert_eq!(Link::from_query(&query().replace(from, to)), Err(error), "{to}");
    }
}

#[test]
fn a_link_cut_short_anywhere_is_refused() {
    for length in 0..query().len() {
        assert!(Link::from_query(&query()[..length]).is_err(), "{length}");
    }
}
