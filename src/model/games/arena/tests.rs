//! Fair fights and drafts. The classic deal is tested in `tests/model`.

use super::{
    Abilities, Action, Arena, Bout, Choice, Dealing, Draft, Drafter, Fight, Format, Link,
    LinkError, Look, Lot,
};
use crate::model::games::Variant;
use crate::model::name::tests::name;
use crate::model::people::Portrait;
use crate::model::results::Side;
use crate::model::saved::Resumable;
use crate::model::{Dice, Game, History, Lineup, Lobby, Seat, SeededDice, Step, Tally};

/// For each new format, a link, the end of its fight, and a session.
const SAMPLE: &str = include_str!("../../../../tests/samples/arena-v2.txt");

fn rolled(seed: u64) -> [Abilities; 2] {
    let mut dice = SeededDice::new(!seed);
    Seat::BOTH.map(|_| Abilities::roll(&mut dice))
}

#[test]
fn a_fair_fight_is_close_and_short_even_between_the_least_alike() {
    let extremes = [[6; 4], [18; 4], [6, 18, 18, 6], [18, 6, 6, 18], [6, 18, 6, 18]]
        .map(|it| Abilities::bare(it).unwrap());
    let odd_pairs =
        (0..5).flat_map(|first| (first..5).map(move |second| [extremes[first], extremes[second]]));
    for (seed, bare) in (0..).zip(odd_pairs.chain((0..60).map(rolled))) {
        let mut bout = Bout::fair(bare, seed);
        assert!(bout.fight().chances().iter().all(|it| (0.35..=0.65).contains(it)), "{bare:?}");
        bout.play(80);
        assert!(bout.fight().ending().is_some(), "{bare:?}");
    }
}

#[test]
fn a_handicap_is_given_only_where_gear_cannot_even_them() {
    let handicaps = |bare: [[u32; 4]; 2]| {
        let link =
            Link { bare: bare.map(|it| Abilities::bare(it).unwrap()), ..played(Format::Fair).1 };
        let series = Arena::from(link).series().unwrap().clone();
        Seat::BOTH.map(|seat| series.handicap(seat).len())
    };
    assert_eq!(handicaps([[12; 4], [13; 4]]), [0, 0]);
    assert_eq!(handicaps([[18; 4], [6; 4]]), [0, 4]);
}

/// `None` picks at random.
fn drafted(seed: u64, drafters: [Option<Drafter>; 2]) -> (Seat, Fight) {
    let (mut draft, dice): (_, &mut dyn Dice) =
        (Draft::new(Format::Draft.fighters(rolled(seed)), seed), &mut SeededDice::new(seed + 1));
    let opener = draft.turn().unwrap();
    while let Some(seat) = draft.turn() {
        let open: Vec<_> = draft.lots().map(|lot| lot.0).filter(|&it| draft.is_open(it)).collect();
        let pick = match drafters[seat] {
            Some(drafter) => drafter.choose(&draft, dice),
            None => dice.choose(&open).copied(),
        };
        draft = draft.after(pick.unwrap()).unwrap();
    }
    let mut bout = Bout::drafted(&draft, seed + 2);
    bout.play(u32::MAX);
    (opener, bout.fight().clone())
}

/// Of `matches`, how many each seat won, and how many the first to pick and the second.
fn wins(matches: u64, drafters: [Option<Drafter>; 2]) -> [[u64; 2]; 2] {
    let (mut by_seat, mut by_order) = ([0; 2], [0; 2]);
    for (opener, fight) in (0..matches).map(|seed| drafted(seed, drafters)) {
        if let Some(super::Ending::Won(seat)) = fight.ending() {
            by_seat[seat] += 1;
            by_order[usize::from(seat != opener)] += 1;
        }
    }
    println!("{drafters:?}: by seat {by_seat:?}, by order {by_order:?}");
    [by_seat, by_order]
}

#[test]
fn the_expert_beats_a_random_drafter_nine_times_in_ten() {
    assert!(wins(1_000, [None, Some(Drafter::Expert)])[0][Seat::Second] >= 900);
}

#[test]
#[ignore = "it takes half a minute unless it is optimised"]
fn equal_drafters_are_even_and_the_levels_are_in_order() {
    let [easy, expert] = Drafter::BOTH.map(Some);
    for drafter in [None, easy, expert] {
        assert!(wins(1_000, [drafter; 2]).as_flattened().iter().all(|&won| won <= 600));
    }
    for pair in [[None, easy], [easy, expert]] {
        assert!(wins(1_000, pair)[0][Seat::Second] > 600);
    }
}

#[test]
fn everyone_drafts_one_weapon_and_a_curse_goes_to_the_other_side() {
    let mut draft = Draft::new(rolled(1), 1);
    let picker = draft.turn().unwrap();
    let curse =
        draft.lots().find(|lot| matches!(lot.1, Lot::Item(item) if item.is_cursed())).unwrap().0;
    draft = draft.after(curse).unwrap();
    assert_eq!(
        [picker, picker.other()].map(|seat| draft.fight().fighter(seat).gear().len()),
        [0, 1]
    );
    assert_eq!((draft.after(curse), draft.after(200)), (None, None));

    let mut order = vec![picker];
    while let Some(seat) = draft.turn() {
        order.push(seat);
        // Weapons are laid out first, so they are left until nothing else may be picked.
        draft = (0..30).rev().find_map(|place| draft.after(place)).unwrap();
    }
    assert_eq!(order, [picker, picker.other(), picker.other(), picker].repeat(3));
    let weapons = draft.lots().filter(|lot| matches!(lot.1, Lot::Weapon(_)));
    assert_eq!(weapons.filter_map(|lot| draft.taker(lot.0)).count(), 2);
}

/// A whole match, which must come back from its save after every step.
fn played(format: Format) -> (Arena, Link) {
    let mut arena = Arena::default();
    for action in
        [Action::AskNames, Action::Join(name("Ada")), Action::Join(name("Zoë")), Action::Roll(1)]
    {
        arena.act(action, 0).unwrap();
    }
    arena.choose(Choice::Format(format)).unwrap();
    arena.act(Action::Deal(2), 0).unwrap();
    arena.choose(Choice::Look(Seat::Second, Look::Animal(Portrait::Owl))).unwrap();
    let mut dice = SeededDice::new(3);
    while let Some(draft) = arena.series().unwrap().draft().cloned() {
        assert_eq!(Arena::resume(&arena.save().unwrap()).as_ref(), Ok(&arena));
        assert!(
            arena.act(Action::Deal(9), 0).is_err()
                && arena.choose(Choice::Format(Format::Fair)).is_err()
        );
        arena
            .choose(Drafter::Easy.choose(&draft, &mut dice).map_or(Choice::Fight(4), Choice::Pick))
            .unwrap();
    }
    arena.act(Action::Skip, 0).unwrap();
    let link = arena.series().unwrap().link().unwrap();
    (arena, link)
}

#[test]
fn links_and_saves_of_the_new_formats_replay_as_they_first_did() {
    let lines: Vec<_> = SAMPLE.lines().collect();
    for (format, sample) in [Format::Fair, Format::Draft].into_iter().zip(lines.chunks(3)) {
        let (arena, link) = played(format);
        let replayed = |query: &str| {
            let mut replay = Arena::from(Link::from_query(query).unwrap());
            replay.act(Action::Skip, 0).unwrap();
            replay.series().unwrap().clone()
        };
        assert_eq!(replayed(&link.to_query()).fight(), arena.series().unwrap().fight());
        assert_eq!(Arena::resume(&arena.save().unwrap()).as_ref(), Ok(&arena));

        let series = replayed(sample[0]);
        let (link, fight) = (series.link().unwrap(), series.fight().unwrap());
        let health = Seat::BOTH.map(|seat| fight.health(seat));
        assert_eq!(
            sample[..2],
            [link.to_query(), format!("{} turns leave {health:?}", fight.turns())]
        );
        let opened = Arena::resume(sample[2]).unwrap().series().unwrap().clone();
        assert_eq!((opened.link(), opened.fight()), (Some(link), Some(fight)));
    }
}

#[test]
fn a_draft_link_with_other_picks_is_refused() {
    let query = played(Format::Draft).1.to_query();
    assert_eq!(
        Link::from_query(&query.replace("picks=", "picks=99-")),
        Err(LinkError::Garbled("picks"))
    );
    assert_eq!(Link::from_query(&query.replace("blows=4", "blows=5")), Err(LinkError::Altered));
}

#[test]
fn a_draft_starts_level_and_each_lot_foretells_the_odds() {
    for seed in 0..20 {
        let draft = Draft::new(Format::Draft.fighters(rolled(seed)), seed);
        let chance = |it: &Draft| it.prospect().chances()[draft.turn().unwrap()];
        assert!((0.35..=0.65).contains(&chance(&draft)), "{seed}: {}", chance(&draft));
        assert_eq!(draft.swings().len(), draft.lots().count());
        for (place, swing) in draft.swings() {
            let foretold = chance(&draft) + swing / 100.0;
            assert!((chance(&draft.after(place).unwrap()) - foretold).abs() < 0.0051);
        }
    }
}

#[test]
fn a_rooms_draft_is_level_unless_it_was_stored_before_drafts_were() {
    let lineup = Lineup::new(1, Variant::Draft, ["Ada", "Ben"].map(|it| Side::Named(name(it))));
    let fighters = |is_migrated| {
        let mut game =
            Dealing::start(&lineup, &None, &History { is_migrated, ..History::default() }).unwrap();
        game.play(Step::Chance(7)).unwrap();
        game.draft().unwrap().bare
    };
    assert_eq!(fighters(false)[0], fighters(false)[1]);
    assert_eq!(fighters(true), Abilities::roll_two(7));
}
