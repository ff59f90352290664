//! Going over a rack: who was ahead, and the shots that cost most.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Counsel, Fault};
use crate::model::games::billiards::flow::{Link, Series};
use crate::model::games::billiards::physics::{Shot, Stroke};
use crate::model::games::billiards::player::{Chance, Level, Purpose, prospects};
use crate::model::games::billiards::rules::{Action, Call, Play, Rack, Verdict};
use crate::model::work::{Crew, Task};
use crate::model::{Chair, Chairs};

/// The Expert thinks only about this many shots: those after which the player's prospects fell most.
const STUDIED: usize = 6;
const MOST_LESSONS: usize = 3;
/// A shot that cost less of the chance to win than this teaches nothing.
const LEAST_COST: f64 = 0.04;
/// What a player's prospects are taken to be if the better shot fails.
const AFTER_A_MISS: f64 = 0.3;

#[derive(Clone, Debug, Default)]
pub struct Review {
    /// The first player's prospects at the start, and after each shot.
    pub course: Vec<f64>,
    /// The costliest first.
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Among all the rack's shots, from 1.
    pub number: usize,
    pub before: Rack,
    pub shot: Rc<Shot>,
    pub better: Counsel,
    /// Of the chance to win.
    pub cost: f64,
    pub fault: Fault,
}

impl Review {
    /// Before each shot, `study` is told the share that is done, and sets the alarm for that shot.
    pub async fn with<C: Crew, Alarm: Future<Output = ()>>(
        crew: &C,
        series: &Series,
        study: impl Fn(f64) -> Alarm,
    ) -> Result<Self, C::Failure> {
        let replay = Replay {
            start: Rack::clone(&series.log().start),
            steps: series.log().steps.to_vec(),
            people: Chairs::of(series.people()),
        };
        let (course, moments) = crew.share(vec![replay]).await?.pop().unwrap_or_default();
        let (mut lessons, count) = (Vec::new(), moments.iter().map(|_| 1.0).sum::<f64>());
        for (done, moment) in (0..).map(f64::from).zip(moments) {
            let (game, aim) = (&moment.before, series.shown_aim(moment.before.player()));
            let better = Counsel::with(crew, game, aim, study(done / count)).await?;
            let Some(better) = better else { continue };
            let chance = Chance::of_computer(game, &better.advice, Level::Expert.into());
            let percent = crew.share(vec![chance]).await?.pop().unwrap_or_default();
            lessons.extend(moment.lesson(better, f64::from(percent) / 100.0));
        }
        lessons.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        lessons.truncate(MOST_LESSONS);
        Ok(Self { course, lessons })
    }
}

/// Plays a rack again, to find its course and the shots to study.
#[derive(Debug, Serialize, Deserialize)]
pub struct Replay {
    start: Rack,
    steps: Vec<Action>,
    people: Chairs,
}

/// One of a person's shots.
#[derive(Debug, Serialize, Deserialize)]
pub struct Moment {
    number: usize,
    before: Rack,
    stroke: Stroke,
    call: Call,
    fall: f64,
}

impl Task for Replay {
    const NAME: &str = "billiards replay";
    type Answer = (Vec<f64>, Vec<Moment>);

    fn run(self) -> Self::Answer {
        let mut game = self.start;
        let (mut course, mut moments) = (vec![prospects(&game, Chair::First)], Vec::new());
        for step in self.steps {
            let (before, player) = (game.clone(), game.player());
            if game.apply(step).is_err() {
                break;
            }
            let Action::Shoot { stroke, call } = step else { continue };
            // A push-out gives the table up on purpose.
            let is_push_out = game
                .last_outcome()
                .is_some_and(|it| matches!(it.verdict, Verdict::Legal(Play::PushOut, _)));
            if self.people[player] && !is_push_out {
                let fall = prospects(&before, player) - prospects(&game, player);
                moments.push(Moment { number: course.len(), before, stroke, call, fall });
            }
            course.push(prospects(&game, Chair::First));
        }
        moments.sort_by(|one, other| other.fall.total_cmp(&one.fall));
        moments.truncate(STUDIED);
        (course, moments)
    }
}

impl Moment {
    /// `chance` is that of the better shot, played well. A hard break is mostly luck, and has no lesson.
    fn lesson(self, better: Counsel, chance: f64) -> Option<Lesson> {
        let Self { number, before, stroke, call, .. } = self;
        let (advice, mut after) = (&better.advice, before.clone());
        after.apply(Action::Shoot { stroke, call }).ok()?;
        let outcome = after.last_outcome()?;
        let expected =
            chance * advice.prospects + (1.0 - chance) * advice.prospects.min(AFTER_A_MISS);
        let cost = expected - prospects(&after, before.player());
        let (fault, shot) =
            (Fault::find(&before, stroke, outcome, advice), Rc::new(outcome.shot.clone()));
        let teaches = cost >= LEAST_COST && advice.purpose != Purpose::Break;
        teaches.then_some(Lesson { number, before, shot, better, cost, fault })
    }
}

impl Lesson {
    pub fn link(&self) -> Link {
        let (mut layout, advice) = (self.before.position().layout.clone(), &self.better.advice);
        layout.extend([(layout.cue_ball, advice.from)]);
        Link { equipment: self.before.table().equipment(), layout, stroke: advice.stroke }
    }
}
