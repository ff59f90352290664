use super::Table;
use super::message::{Message, read_play};
use super::play::{Play, ShotSetup, hash};
use crate::model::games::billiards::flow::{Aim, Series, Terms};
use crate::model::games::billiards::physics::{Ball, DVec2, Pocket, Stroke};
use crate::model::games::billiards::rules::{Call, Kind, Ruleset};
use crate::model::room::Game;

fn waiting(kind: Kind) -> Table {
    Table::awaiting_guest(Terms::of(Ruleset::new(kind))).unwrap()
}

#[test]
fn a_room_moves_on_to_any_cue_game_with_the_table_that_it_needs() {
    let mut table = waiting(Kind::EightBall);
    for &kind in Kind::ALL {
        table = Table::begin(&waiting(kind).lineup(), Some(&table), 1).unwrap();
        assert_eq!(table.series.terms().options, Ruleset::new(kind));
        assert_eq!(hash(&Series::from_snapshot(&table.snapshot()).unwrap()), hash(&table.series));
    }
}

#[test]
fn a_nominated_colour_and_a_concession_survive_the_wire() {
    let aim = Aim::announcing(Stroke::level(1.0, 1.0), Call::Pot(Ball::PINK, Pocket::HeadLeft));
    let shot = Play::Shoot(ShotSetup { cue_ball: DVec2::ONE, aim });
    assert!(shot.to_string().ends_with(" s35 head-left pot"));
    assert_eq!(read_play(&shot.to_string()), Some(shot));
    assert_eq!(Message::read("ask 3 concede"), Some(Message::Ask(3, Play::Concede)));
}
