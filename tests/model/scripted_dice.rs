use std::collections::VecDeque;

use parlour::model::Dice;

/// Dice that give listed answers to [`Dice::below`], so that a test can force a rule.
///
/// An answer that is too high counts as the highest possible, and after the list comes 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptedDice(VecDeque<u32>);

impl ScriptedDice {
    pub fn new(answers: impl IntoIterator<Item = u32>) -> Self {
        Self(answers.into_iter().collect())
    }
}

impl Dice for ScriptedDice {
    fn below(&mut self, bound: u32) -> u32 {
        self.0.pop_front().unwrap_or(0).min(bound.saturating_sub(1))
    }
}
