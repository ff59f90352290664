//! Practice: one player, no fouls and no end, with any game's table and balls.

use crate::model::Dice;
use crate::model::games::billiards::physics::{Ball, Layout, Table};
use crate::model::games::billiards::rules::book::{Rules, State};
use crate::model::games::billiards::rules::referee::Referee;
use crate::model::games::billiards::rules::spotting::give_in_hand;
use crate::model::games::billiards::rules::{Area, Ledger, Next, Play, Stage, Verdict};

pub struct Practice;

impl Rules for Practice {
    /// The game that is being practised racks its own balls.
    fn rack(&self, _: &Table, _: &mut dyn Dice) -> Layout {
        Layout::default()
    }

    fn judge(&self, referee: &Referee) -> (Verdict, State) {
        let Referee { ruleset, table, shot, .. } = *referee;
        let mut after = referee.as_it_lies();
        give_in_hand(&mut after, Area::Anywhere, ruleset, table);
        let potted = || referee.shot.potted().next().map_or(Play::Missed, Play::Potted);
        let play = super::carom::play(ruleset.kind, shot).unwrap_or_else(potted);
        (Verdict::Legal(play, Next::Same), after)
    }

    fn allows(&self, State { position, ledger }: &State) -> bool {
        position.stage == Stage::Play
            && position.in_hand != Some(Area::BehindHeadString)
            && (position.solids, position.fouls, position.layout.cue_ball)
                == (None, [0; 2], Ball::CUE)
            && *ledger == Ledger::default()
    }
}
