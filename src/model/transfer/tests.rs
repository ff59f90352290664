use super::{Request, Stage, Transfer};
use crate::model::network::simulation::{ADDRESS, Simulation, key};
use crate::model::network::{Endpoint, Failure};

const OPENER: usize = 0;
const JOINER: usize = 1;

/// The joiner has sent `backup`.
fn sent(backup: &str) -> Simulation<Transfer> {
    let mut world = Simulation::new();
    world.add(Transfer::open(ADDRESS.clone(), &key(1), 0));
    world.wait(0);
    assert_eq!(stages(&world), [Stage::Waiting]);
    world.add(Transfer::join(ADDRESS.clone(), backup.to_owned(), &key(2), 0));
    world.wait(20_000);
    world
}

fn stages(world: &Simulation<Transfer>) -> Vec<Stage> {
    world.tabs.iter().map(|tab| tab.endpoint.view().stage).collect()
}

#[test]
fn each_decides_on_what_the_other_sent_and_only_then_do_both_accept() {
    let large = "\"李\\é".repeat(40_000);
    let mut world = sent(&large);
    for tab in [OPENER, JOINER] {
        world.ask(tab, Request::Accept);
    }
    assert!(stages(&world) == [Stage::Deciding(large.into()), Stage::Awaiting]);
    world.ask(OPENER, Request::Offer("both".into()));
    world.wait(60_000);
    assert_eq!(stages(&world), [Stage::Awaiting, Stage::Deciding("both".into())]);
    world.ask(JOINER, Request::Accept);
    world.wait(0);
    assert_eq!(stages(&world), [Stage::Accepted, Stage::Accepted]);
}

#[test]
fn either_can_decline_and_an_opener_who_does_has_sent_nothing() {
    for tab in [OPENER, JOINER] {
        let mut world = sent("theirs");
        if tab == JOINER {
            world.ask(OPENER, Request::Offer("both".into()));
            world.wait(0);
        }
        world.ask(tab, Request::Decline);
        world.wait(0);
        assert_eq!(stages(&world), [Stage::Declined, Stage::Declined]);
        assert_eq!(
            world.net.said.iter().any(|said| said.0 == OPENER && said.1.contains("piece")),
            tab == JOINER
        );
    }
}

#[test]
fn a_code_serves_once_and_a_device_that_goes_is_noticed() {
    let mut world = sent("theirs");
    world.add(Transfer::join(ADDRESS.clone(), "a third".into(), &key(3), world.now));
    world.close(JOINER);
    world.wait(10_000);
    assert_eq!(
        [&stages(&world)[OPENER], &stages(&world)[2]],
        [&Stage::Failed(Failure::BrokenOff), &Stage::Failed(Failure::UnknownRoom)]
    );
    assert!(world.net.said.iter().all(|said| !said.1.contains("a third")));
}

#[test]
fn more_than_a_backup_may_hold_is_refused_at_its_first_piece() {
    let mut world = Simulation::new();
    world.net.tamper =
        Some(Box::new(|_, text| text.replace(r#""total":6"#, r#""total":128000001"#)));
    world.add(Transfer::open(ADDRESS.clone(), &key(1), 0));
    world.add(Transfer::join(ADDRESS.clone(), "theirs".into(), &key(2), 0));
    world.wait(1_000);
    assert_eq!(stages(&world)[OPENER], Stage::Failed(Failure::BrokenOff));
}

#[test]
fn more_pieces_than_a_burst_go_there_and_back_without_being_taken_for_a_flood() {
    let large = "x".repeat(25_000_000);
    let mut world = sent(&large);
    world.ask(OPENER, Request::Offer(large.clone()));
    world.wait(20_000);
    assert!(stages(&world) == [Stage::Awaiting, Stage::Deciding(large.into())]);
}
