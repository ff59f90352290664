//! Cutthroat: each has a group of balls, and the last with one on the table wins.

use crate::model::games::billiards::physics::{Ball, Layout, Table};
use crate::model::games::billiards::rules::book::{Calling, Rules, State};
use crate::model::games::billiards::rules::racking::{Shape, shuffled};
use crate::model::games::billiards::rules::referee::Referee;
use crate::model::games::billiards::rules::spotting::{give_in_hand, spot};
use crate::model::games::billiards::rules::{Area, Next, Penalty, Play, Ruleset, Stage, Verdict};
use crate::model::{Chair, Dice};

const BALLS: usize = 15;

pub struct Cutthroat {
    pub players: usize,
}

impl Rules for Cutthroat {
    /// The 1 in front, and the 6 and the 11 in the back corners.
    fn rack(&self, table: &Table, dice: &mut dyn Dice) -> Layout {
        const CORNERS: [(usize, u8); 3] = [(0, 1), (10, 6), (14, 11)];
        let is_loose = |ball: &Ball| CORNERS.iter().all(|&(_, number)| number != ball.number());
        let mut balls = shuffled(Ball::all().skip(1).filter(is_loose), dice);
        for (place, ball) in CORNERS.into_iter().filter_map(|it| Some((it.0, Ball::new(it.1)?))) {
            balls.insert(place, ball);
        }
        Shape::triangle(table).filled(balls, table, dice)
    }

    fn is_target(&self, state: &State, ball: Ball) -> bool {
        state.position.stage == Stage::Break || self.owner(ball) != state.ledger.turns.up
    }

    fn calling(&self, ruleset: Ruleset, state: &State) -> Calling {
        ruleset.house_calling(state, Calling::PotOrSafety)
    }

    fn judge(&self, referee: &Referee) -> (Verdict, State) {
        let Referee { ruleset, table, .. } = *referee;
        let (foul, player, mut after) = (referee.foul(), referee.player(), referee.as_it_lies());
        self.bring_back(referee, foul.is_some(), &mut after);
        self.count_out(referee, &mut after);
        let is_in = after.ledger.turns.out[player].is_none();
        let verdict = match (foul, referee.scored().next()) {
            (Some(foul), _) => Verdict::Illegal(foul, Penalty::BallsBack),
            (None, Some(ball)) => {
                Verdict::Legal(Play::Potted(ball), if is_in { Next::Same } else { Next::Other })
            }
            (None, None) => referee.turn_passes(),
        };
        let is_over = after.move_on(ruleset.company);
        if let Verdict::Legal(_, Next::Same) = verdict {
            after.ledger.turns.up = player;
        } else if !is_over && after.position.layout.cue().is_none() {
            give_in_hand(&mut after, Area::BehindHeadString, ruleset, table);
        }
        (verdict, after)
    }

    fn allows(&self, State { position, ledger }: &State) -> bool {
        let is_right = |chair| {
            self.left(&position.layout, chair).next().is_some() == ledger.turns.out[chair].is_none()
        };
        let is_in_play = matches!(position.stage, Stage::Break | Stage::Play)
            && Chair::among(self.players).all(is_right)
            && Chair::among(self.players).filter(|&it| ledger.turns.out[it].is_none()).count() > 1;
        ledger.offer.is_none() && (is_in_play || position.winner().is_some())
    }
}

impl Cutthroat {
    /// The first chair has the lowest balls, and so on.
    fn owner(&self, ball: Ball) -> Chair {
        let group = usize::from(ball.number()).saturating_sub(1) * self.players / BALLS;
        Chair::among(self.players).nth(group).unwrap_or_default()
    }

    fn group(&self, chair: Chair) -> impl Iterator<Item = Ball> {
        Ball::all().skip(1).filter(move |&ball| self.owner(ball) == chair)
    }

    pub fn left(&self, layout: &Layout, chair: Chair) -> impl Iterator<Item = Ball> {
        self.group(chair).filter(|&ball| layout[ball].is_some())
    }

    /// A foul undoes what it did to the others, and gives each of them one ball more.
    fn bring_back(&self, referee: &Referee, is_foul: bool, after: &mut State) {
        let (layout, spares) = (&mut after.position.layout, &mut after.ledger.turns.lives);
        for ball in referee.lost() {
            let owner = self.owner(ball);
            if referee.pocket_of(ball).is_none() || (is_foul && owner != referee.player()) {
                spot(layout, ball, referee.table);
            } else if spares[owner] > 0 {
                spares[owner] -= 1;
                spot(layout, ball, referee.table);
            }
        }
        for rival in Chair::among(self.players).filter(|&it| is_foul && it != referee.player()) {
            if let Some(ball) = self.group(rival).find(|&ball| layout[ball].is_none()) {
                spot(layout, ball, referee.table);
            }
        }
    }

    /// Players go out as their last balls dropped, but the very last does not.
    fn count_out(&self, referee: &Referee, after: &mut State) {
        let State { position, ledger } = after;
        let has_balls = |chair| self.left(&position.layout, chair).next().is_some();
        let last_drop = |chair| {
            (0..)
                .zip(referee.shot.potted())
                .filter(|it| self.owner(it.1) == chair)
                .map(|it| it.0)
                .max()
        };
        let mut chairs: Vec<_> = Chair::among(self.players).collect();
        chairs.sort_by_key(|&chair| (has_balls(chair), last_drop(chair)));
        for (index, &chair) in chairs.iter().enumerate() {
            if has_balls(chair) || index + 1 == chairs.len() {
                ledger.turns.out[chair] = None;
            } else if ledger.turns.out[chair].is_none() {
                ledger.turns.put_out(chair);
            }
        }
    }
}
