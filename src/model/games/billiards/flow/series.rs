//! Racks played one after another on the same terms.

use std::f64::consts::TAU;
use std::rc::Rc;

use super::coaching::{Coaching, RackLog};
use super::game::Draw;
use super::practice::Dragged;
use super::{Aim, Breaks, Link, Move, Refusal, Score, Terms};
use crate::model::games::billiards::physics::{Layout, Shot, Stroke};
use crate::model::games::billiards::player::Level;
use crate::model::games::billiards::rules::{
    self, Call, Choice, Ledger, Outcome, Position, Rack, Stage, Verdict,
};
use crate::model::results::Ranking;
use crate::model::{Chair, PerChair, Seat};

/// The rack on the table, and the score so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub(super) terms: Terms,
    /// Shared, since a store clones the series for every movement of the cue.
    pub(super) game: Rc<Rack>,
    pub(super) breaker: Chair,
    pub(super) scores: PerChair<Score>,
    pub(super) aim: Aim,
    pub(super) turn: u32,
    pub(super) last_shot: Option<Rc<Played>>,
    pub(super) last_choice: Option<(Chair, Choice)>,
    /// What undoing goes back to in practice, oldest first.
    pub(super) history: Vec<(Layout, Stroke)>,
    pub(super) dragged: Dragged,
    pub(super) coaching: Coaching,
    pub(super) log: RackLog,
    pub(super) draw: Option<Draw>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    /// The [`Series::turn`] at which it was struck, which tells it from any other shot.
    pub turn: u32,
    pub before: Position,
    /// The score then.
    pub ledger: Ledger,
    pub stroke: Stroke,
    pub call: Call,
    pub shot: Rc<Shot>,
    pub verdict: Verdict,
    /// Whether it ended the rack.
    pub was_last: bool,
}

impl Played {
    pub(super) fn new(
        turn: u32,
        before: &Rack,
        stroke: Stroke,
        call: Call,
        after: Outcome,
    ) -> Self {
        let Outcome { shot, verdict, position, .. } = after;
        let (shot, was_last) = (Rc::new(shot), position.winner().is_some());
        let (before, ledger) = (before.position().clone(), before.ledger().clone());
        Self { turn, before, ledger, stroke, call, shot, verdict, was_last }
    }
}

impl Series {
    /// The first rack, shuffled by `seed`.
    pub fn new(terms: Terms, seed: u64) -> Result<Self, Refusal> {
        terms.check()?;
        let side = if terms.is_practice() { Seat::First } else { terms.breaker };
        let breaker = terms.options.company.members(side).next().unwrap_or_default();
        let game = Rack::new(terms.options, breaker, seed);
        Ok(Self::starting_from(game, terms, breaker))
    }

    pub(super) fn starting_from(game: Rack, terms: Terms, breaker: Chair) -> Self {
        let game = Rc::new(game);
        Self {
            terms,
            aim: Aim::fresh(&game, None),
            coaching: Coaching::default(),
            log: RackLog::from(&game),
            game,
            breaker,
            scores: PerChair::default(),
            turn: 0,
            last_shot: None,
            last_choice: None,
            history: Vec::new(),
            dragged: Dragged::default(),
            draw: None,
        }
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn game(&self) -> &Rc<Rack> {
        &self.game
    }

    pub fn scores(&self) -> PerChair<Score> {
        self.scores
    }

    /// How many `side` has won in this race.
    pub fn racks_of(&self, side: Seat) -> u32 {
        self.terms.options.company.members(side).next().map_or(0, |it| self.scores[it].in_race)
    }

    /// The shot that is being got ready.
    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// A number that changes with every shot, answer and rack, and with what is agreed of the coach.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn last_shot(&self) -> Option<&Played> {
        self.last_shot.as_deref()
    }

    /// Who answered a question since the latest shot, and how.
    pub fn last_choice(&self) -> Option<(Chair, Choice)> {
        self.last_choice
    }

    pub fn link(&self) -> Option<Link> {
        let Played { before, stroke, .. } = self.last_shot()?;
        let equipment = self.terms.options.equipment;
        Some(Link { equipment, layout: before.layout.clone(), stroke: *stroke })
    }

    /// The side that has won. It says no more of a free-for-all than that it is over.
    pub fn winner(&self) -> Option<Seat> {
        self.game.position().winner()
    }

    /// One player or two partners, once the rack is over.
    pub fn winners(&self) -> impl Iterator<Item = Chair> + use<> {
        self.game.ranking().into_iter().flat_map(Ranking::winners)
    }

    /// Whoever the last shot has put out of a free-for-all.
    pub fn just_out(&self) -> impl Iterator<Item = Chair> {
        let now = self.game.ledger().turns.out;
        let before = self.last_shot().map_or(now, |played| played.ledger.turns.out);
        self.terms.players.chairs().filter(move |&it| now[it].is_some() && before[it].is_none())
    }

    /// Whether the rack that is over has also ended the race.
    pub fn is_race_over(&self) -> bool {
        self.scores.values().any(|score| score.in_race >= self.terms.race)
    }

    /// The computer's level, if it is the one to act.
    pub fn computer_to_act(&self) -> Option<Level> {
        self.terms.computer(self.game.player()).filter(|_| self.winner().is_none())
    }

    fn set_stroke(&mut self, stroke: Stroke) -> Result<(), Refusal> {
        stroke.check()?;
        self.aim = self.aim.with(stroke, &self.game);
        Ok(())
    }

    fn play(&mut self, action: rules::Action) -> Result<(), Refusal> {
        let found = self.game.clone();
        Rc::make_mut(&mut self.game).apply(action)?;
        self.log.note(action, &found);
        match action {
            rules::Action::Shoot { stroke, call } => self.record_shot(&found, stroke, call),
            rules::Action::Choose { choice, .. } => {
                self.last_choice = Some((found.player(), choice));
                self.begin_turn(None);
            }
            rules::Action::Concede => {
                self.count_any_win();
                self.begin_turn(None);
            }
            rules::Action::Place(ball, _) | rules::Action::Remove(ball)
                if self.terms.is_practice() =>
            {
                self.remember_moving(ball, found.position().layout.clone());
            }
            // A breaker who moves the cue ball still wants to hit the rack.
            _ if found.position().stage == Stage::Break => {
                self.aim.stroke.direction = Aim::fresh(&self.game, None).stroke.direction;
            }
            _ => {}
        }
        Ok(())
    }

    fn record_shot(&mut self, before: &Rack, stroke: Stroke, call: Call) {
        let Some(outcome) = self.game.last_outcome().cloned() else { return };
        let played = Played::new(self.turn, before, stroke, call, outcome);
        self.watch_aim(before, stroke, call);
        self.scores[before.player()].count_shot(&played.shot, played.verdict);
        self.count_any_win();
        if self.terms.is_practice() {
            self.remember(played.before.layout.clone(), stroke);
        }
        let kept_speed = (played.before.stage != Stage::Break).then_some(stroke.speed);
        (self.last_shot, self.last_choice) = (Some(Rc::new(played)), None);
        self.begin_turn(kept_speed);
    }

    fn count_any_win(&mut self) {
        for winner in self.winners() {
            self.scores[winner].count_win(self.terms.race);
        }
    }

    fn rematch(&mut self, seed: u64) -> Result<(), Refusal> {
        let (company, ranking) =
            (self.terms.options.company, self.game.ranking().ok_or(Refusal::NotNow)?);
        let winner = company
            .round_after(self.breaker)
            .find(|&chair| ranking.is_first(chair))
            .ok_or(Refusal::NotNow)?;
        if self.is_race_over() {
            self.scores =
                self.scores.values().map(|&score| Score { in_race: 0, ..score }).collect();
        }
        self.breaker = match self.terms.breaks {
            Breaks::Alternate => company.after(self.breaker),
            Breaks::Winner => winner,
        };
        // A rack that was stored by an earlier release is the last on its table.
        self.terms.options.equipment = self.terms.options.equipment.style().equipment();
        self.replace_game(Rack::new(self.terms.options, self.breaker, seed));
        Ok(())
    }

    pub(in crate::model::games::billiards) fn replace_game(&mut self, game: Rack) {
        self.game = Rc::new(game);
        self.log = RackLog::from(&self.game);
        (self.coaching.has_hinted, self.coaching.is_helping) = (false, false);
        (self.last_shot, self.last_choice) = (None, None);
        self.begin_turn(None);
    }

    fn begin_turn(&mut self, speed: Option<f64>) {
        self.turn = self.turn.wrapping_add(1);
        self.aim = Aim::fresh(&self.game, speed);
        self.dragged = Dragged::default();
    }
}

impl Series {
    pub fn apply(&mut self, action: Move) -> Result<(), Refusal> {
        let stroke = self.aim.stroke;
        match action {
            Move::Play(action) => self.play(action),
            Move::Rematch(seed) => self.rematch(seed),
            Move::AllowCoach(chair) => {
                self.allow_coach(chair);
                Ok(())
            }
            Move::TakeHint => self.take_hint(),
            Move::Show(aim) => {
                aim.declared.check(&self.game)?;
                aim.stroke.check()?;
                self.aim = aim;
                Ok(())
            }
            _ if self.computer_to_act().is_some() => Err(Refusal::NotNow),
            Move::Aim(stroke) => self.set_stroke(stroke),
            Move::Turn(angle) => {
                self.set_stroke(Stroke { direction: (stroke.direction + angle) % TAU, ..stroke })
            }
            Move::Declare(declared) => {
                declared.check(&self.game)?;
                self.aim.declared = declared;
                Ok(())
            }
            Move::Strike => {
                self.play(rules::Action::Shoot { stroke, call: self.aim.call(&self.game) })
            }
            _ if !self.terms.is_practice() => Err(Refusal::OnlyInPractice),
            Move::SetUp(set_up, seed) => self.set_up(set_up, seed),
            Move::Restore(ball) => self.restore(ball),
            Move::Undo => self.undo(),
        }
    }
}
