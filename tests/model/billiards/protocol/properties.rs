use parlour::model::games::billiards::flow::Series;
use parlour::model::room::Millis;
use parlour::model::seat::Seat;
use proptest::prelude::*;

use super::trust::shot;
use super::world::{GUEST, HOST, OBSERVER, World};
use super::{Event, Session};
use crate::billiards::Chance;

#[derive(Clone, Debug)]
enum Step {
    Play,
    Deliver(usize),
    Wait(Millis),
    Cut(usize),
    Reload(usize),
    RestartBroker,
    Repeat,
    Junk(usize, String),
    BrokerJunk(String),
}

/// Words of the protocol in any order, with other text among them.
fn junk() -> impl Strategy<Value = String> {
    r#"(hello [23] )?\{?"(record|preview|presence|lineup|refused|ping)"(:(null|[0-2]|\{\}|\[0,\[\]\]|\PC{0,4}))?\}?"#
}

fn step() -> impl Strategy<Value = Step> {
    let meddling = (0..4_u32).prop_map(|turn| shot(turn, [0.5, 0.2], 5.0));
    prop_oneof![
        6 => Just(Step::Play),
        4 => (1..12_usize).prop_map(Step::Deliver),
        6 => (0..4_000_u64).prop_map(Step::Wait),
        1 => (0..3_usize).prop_map(Step::Cut),
        2 => (0..3_usize).prop_map(Step::Reload),
        1 => Just(Step::RestartBroker),
        3 => Just(Step::Repeat),
        1 => (0..3_usize, junk()).prop_map(|(tab, text)| Step::Junk(tab, text)),
        1 => meddling.prop_map(|text| Step::Junk(OBSERVER, text)),
        1 => r#"\{"type":"(OFFER|ANSWER|CANDIDATE|EXPIRE|ERROR|OPEN)","src":"x"(,"payload":(null|7|\{\}))?\}?"#.prop_map(Step::BrokerJunk),
    ]
}

/// Lets whoever believes that it is their turn play, and does the same at a table with no network.
fn play(world: &mut World, alone: &mut Series, chance: &mut Chance) {
    for (seat, tab) in [(Seat::First, HOST), (Seat::Second, GUEST)] {
        let series = world.series(tab);
        if series.game().position().shooter == seat && series.winner().is_none() {
            assert_eq!(series.turn(), alone.turn(), "a player was offered a turn that is over");
            *alone = world.play_as(tab, chance).made(alone).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..crate::seeded() })]

    #[test]
    fn no_shot_is_lost_or_played_twice_whatever_the_network_does(
        seed: u64,
        breaker in prop::sample::select(Seat::BOTH.to_vec()),
        steps in prop::collection::vec(step(), 10..60),
    ) {
        let (mut world, mut chance) = (World::playing(breaker), Chance::new(seed));
        let mut alone = world.series(HOST);
        for step in steps {
            match step {
                Step::Play => play(&mut world, &mut alone, &mut chance),
                Step::Deliver(count) => (0..count).for_each(|_| _ = world.deliver_one()),
                Step::Wait(time) => world.wait(time),
                Step::Cut(tab) => {
                    world.net.drop_sockets(|owner| owner == tab);
                    let news: Vec<_> = world.net.mail.extract_if(.., |mail| matches!(mail.1, Event::Closed(_))).collect();
                    world.net.cut(tab);
                    world.net.mail.extend(news);
                }
                Step::Reload(tab) => world.reload(tab),
                Step::RestartBroker => world.net.drop_sockets(|_| true),
                Step::Repeat => {
                    let texts = world.net.mail.iter().filter(|mail| matches!(mail.1, Event::Text(..)));
                    world.net.mail.extend(texts.cloned().collect::<Vec<_>>());
                }
                Step::Junk(tab, text) => world.net.forge(tab, &text),
                Step::BrokerJunk(text) => {
                    let ends = world.net.sockets.iter().map(|socket| socket.0);
                    world.net.mail.extend(ends.map(|(tab, id)| (tab, Event::Text(id, text.clone()))));
                }
            }
        }
        world.wait(30_000);
        world.assert_agreed();
        let series = world.series(HOST);
        prop_assert_eq!(
            (series.turn(), series.scores(), series.game().position()),
            (alone.turn(), alone.scores(), alone.game().position())
        );
    }

    #[test]
    fn a_damaged_save_is_refused_or_runs(tab in 0..3_usize, at: prop::sample::Index, with in "[0-9a-z\"{ -]{0,3}") {
        let mut world = World::playing(Seat::Second);
        world.play_as(GUEST, &mut Chance::new(1));
        let mut text = world.tabs[tab].saved.clone().unwrap();
        let at = at.index(text.len());
        text.replace_range(at..=at, &with);
        if let Ok(session) = Session::resume(&text, "", 1, world.now) {
            world.net.cut(tab);
            world.tabs[tab].session = session;
            world.wait(10_000);
            prop_assert!(world.tabs[tab].session.match_view().is_some());
        }
    }
}
