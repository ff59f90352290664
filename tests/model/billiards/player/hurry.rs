//! The caller may stop the thinking at any round, and share it out as it likes.

use std::convert::Infallible;

use parlour::model::games::billiards::player::Level;
use parlour::model::games::billiards::rules::{Next, Verdict};
use parlour::model::work::{Alone, Crew, Task};

use super::{EASY_POT, NINE_BALL, SNOOKER, after, decide, decide_with, game, verdict};
use crate::portable::test;

#[test]
fn however_soon_it_is_stopped_it_makes_a_plain_cut() {
    let game = game(NINE_BALL, &[(0, 0.3, 0.55), (1, 0.15, 0.15), (9, 0.8, 1.7)]);
    for budget in [0, 300, 1000] {
        let potted = after(&game, &decide_with(&Alone, budget, &game, Level::Expert, 0));
        assert!(matches!(verdict(&potted), Verdict::Legal(_, Next::Same)), "{budget} shots");
    }
}

#[test]
fn with_no_time_at_all_it_usually_escapes_a_snooker() {
    let game = game(NINE_BALL, &SNOOKER);
    let tries =
        (0..10).map(|seed| after(&game, &decide_with(&Alone, 0, &game, Level::Expert, seed)));
    let escapes = tries.filter(|tried| matches!(verdict(tried), Verdict::Legal(..))).count();
    assert!(escapes >= 6, "{escapes} of 10");
}

#[test]
fn the_seed_fixes_the_decision() {
    let game = game(NINE_BALL, &EASY_POT);
    assert_eq!(decide(&game, Level::Medium, 1), decide(&game, Level::Medium, 1));
    assert_ne!(decide(&game, Level::Medium, 2), decide(&game, Level::Medium, 1));
}

/// It does the last task first, and all that it is told or tells is text.
struct ByPost;

impl Crew for ByPost {
    type Failure = Infallible;

    async fn share<T: Task>(&self, tasks: Vec<T>) -> Result<Vec<T::Answer>, Infallible> {
        let answer = |task| {
            let task: T = serde_json::from_str(&serde_json::to_string(task).unwrap()).unwrap();
            serde_json::from_str(&serde_json::to_string(&task.run()).unwrap()).unwrap()
        };
        let mut answers: Vec<_> = tasks.iter().rev().map(answer).collect();
        answers.reverse();
        Ok(answers)
    }
}

#[test]
fn the_same_budget_gives_the_same_decision_with_any_crew() {
    let game = game(NINE_BALL, &EASY_POT);
    let decisions = [1000, 6000].map(|budget| {
        let alone = decide_with(&Alone, budget, &game, Level::Expert, 3);
        assert_eq!(decide_with(&ByPost, budget, &game, Level::Expert, 3), alone);
        #[cfg(not(target_arch = "wasm32"))]
        for count in [2, 5] {
            let cores = Cores(rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap());
            assert_eq!(decide_with(&cores, budget, &game, Level::Expert, 3), alone);
        }
        alone
    });
    assert_ne!(decisions[0], decisions[1]);
}

#[cfg(not(target_arch = "wasm32"))]
struct Cores(rayon::ThreadPool);

#[cfg(not(target_arch = "wasm32"))]
impl Crew for Cores {
    type Failure = Infallible;

    async fn share<T: Task>(&self, tasks: Vec<T>) -> Result<Vec<T::Answer>, Infallible> {
        use rayon::prelude::*;
        Ok(self.0.install(|| tasks.into_par_iter().map(T::run).collect()))
    }
}
