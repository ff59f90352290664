//! What the decisions cost. CPU time, unlike the clock, leaves out other programs' turns.

use std::fmt::{self, Display, Formatter};
use std::io;
use std::time::Duration;

use cpu_time::ThreadTime;
use parlour::model::games::billiards::player::{Computer, Thinker};
use parlour::model::games::billiards::rules::Rack;

#[derive(Default)]
pub struct Thinking {
    decisions: u32,
    total: Duration,
    longest_decision: Duration,
    /// Of `new` and `step`, neither of which a page can interrupt.
    longest_call: Duration,
}

impl Thinking {
    /// Thinks to the end, and times it.
    pub fn think(&mut self, game: &Rack, computer: Computer, seed: u64) -> io::Result<Thinker> {
        let before = self.total;
        let mut thinker = self.time(|| Thinker::of(game, computer, seed))?;
        while self.time(|| thinker.step())? {}
        self.decisions += 1;
        self.longest_decision = self.longest_decision.max(self.total.saturating_sub(before));
        Ok(thinker)
    }

    fn time<T>(&mut self, call: impl FnOnce() -> T) -> io::Result<T> {
        let started = ThreadTime::try_now()?;
        let answer = call();
        let taken = started.try_elapsed()?;
        self.total += taken;
        self.longest_call = self.longest_call.max(taken);
        Ok(answer)
    }
}

impl Display for Thinking {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let mean = self.total / self.decisions.max(1);
        let Self { longest_decision: longest, longest_call: call, .. } = self;
        write!(out, "{mean:.1?} a decision, {longest:.1?} at most; {call:.1?} at most in one call")
    }
}
