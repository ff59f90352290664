use super::*;
use crate::model::Chair;

fn doubles(kind: Kind, way: Way, numbers: &[u8]) -> Rack {
    lined_up(among(kind, 4, Some(way)), numbers)
}

#[test]
fn after_a_pot_the_partner_shoots_only_where_shots_alternate() {
    for (way, next) in [(Way::ByTurns, Chair::First), (Way::AlternateShots, Chair::Second)] {
        let mut game = doubles(Kind::NineBall, way, &[1, 9]);
        pot(&mut game, Call::Nothing);
        assert_eq!(game.player(), next);
    }
}

#[test]
fn either_way_the_sides_and_the_partners_take_turns_to_miss() {
    for way in [Way::ByTurns, Way::AlternateShots] {
        let mut game = doubles(Kind::EightBall, way, &[1, 8, 9]);
        let order = [(); 5].map(|()| (game.player().index(), tap(&mut game, Call::Nothing)).0);
        assert_eq!(order, [0, 2, 1, 3, 0]);
    }
}

#[test]
fn by_turns_it_is_the_offender_who_is_made_to_play_again() {
    for (way, recalled) in [(Way::ByTurns, Chair::First), (Way::AlternateShots, Chair::Second)] {
        let mut game = Rack::new(among(Kind::Snooker, 4, Some(way)), Chair::First, 1);
        tap(&mut game, Call::Nothing);
        assert_eq!(game.player(), Chair::Third);
        choose(&mut game, Choice::HandBack);
        assert_eq!(game.player(), recalled);
        tap(&mut game, Call::Nothing);
        assert_eq!(game.player(), Chair::Third);
    }
}

#[test]
fn partners_win_together() {
    let mut game = doubles(Kind::NineBall, Way::AlternateShots, &[9]);
    pot(&mut game, Call::Nothing);
    assert!(game.ranking().unwrap().winners().eq([Chair::First, Chair::Second]));
}
