//! Whole racks, played by a wild but law-abiding player.

use parlour::model::Seat;
use parlour::model::games::billiards::physics::{Ball, Pocket, Stroke};
use parlour::model::games::billiards::rules::{Action, Call, Ledger, Rack, Stage};

use super::{EIGHT_BALL, NINE_BALL, calling};
use crate::billiards::Chance;
use crate::portable::test;

/// An action that the rules must accept.
pub fn next_action(game: &Rack, chance: &mut Chance) -> Action {
    let position = game.position();
    if let Stage::Choosing(question) = position.stage {
        return Action::Choose { choice: chance.pick(question.choices()), seed: 5 };
    }
    let target = chance.pick(&game.targets().collect::<Vec<_>>());
    let [from, to] = [Ball::CUE, target].map(|ball| position.layout[ball].unwrap());
    let stroke = Stroke {
        side: chance.within(-0.3, 0.3),
        height: chance.within(-0.3, 0.3),
        elevation: chance.pick(&[0.0, 0.0, 0.05, 0.3]),
        ..Stroke::aimed(from, to, chance.within(0.5, 6.0))
    };
    let call = match position.stage {
        Stage::MayPushOut if chance.pick(&[true, false]) => Call::PushOut,
        _ if game.needs_call() => Call::Pot(target, chance.pick(&Pocket::ALL)),
        _ => Call::Nothing,
    };
    Action::Shoot { stroke, call }
}

#[test]
fn every_rack_ends_and_a_copy_resumed_at_each_step_agrees() {
    let all = [EIGHT_BALL, NINE_BALL, calling(EIGHT_BALL), calling(NINE_BALL)];
    for (seed, options) in (0..24).zip(all.into_iter().cycle()) {
        let (mut game, mut chance) = (Rack::new(options, Seat::First, seed), Chance::new(seed));
        let is_over = (0..1000).any(|_| {
            let before = game.position().fingerprint();
            let mut copy =
                Rack::resume(options, game.position().clone(), Ledger::default()).unwrap();
            let action = next_action(&game, &mut chance);
            assert_eq!((game.apply(action), copy.apply(action)), (Ok(()), Ok(())));
            assert_eq!(copy.position(), game.position());
            assert_ne!(game.position().fingerprint(), before);
            matches!(game.position().stage, Stage::Won(_))
        });
        assert!(is_over, "seed {seed}");
    }
}
