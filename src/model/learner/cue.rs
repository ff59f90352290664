//! A cue is one simple guess at what comes next, such as "what followed the last two picks".

use super::history::{Context, History, Stream};
use super::payoffs::{Payoffs, PerWeapon};

/// How counts become a guess.
#[derive(Clone, Copy)]
pub enum Summary {
    /// In proportion, held back while they are few.
    Shares,
    Commonest,
    Rarest,
}

pub struct Cue {
    pub context: Context,
    /// What is counted: `Person`, `Computer` or `Steps`.
    pub counted: Stream,
    pub fade: f32,
    pub summary: Summary,
}

impl Cue {
    /// Two leanings for the person's next pick: the guess itself, and whatever beats the guess.
    ///
    /// Weights may be negative, so the pair also covers bluffs and double bluffs.
    pub fn hints(&self, history: &History, payoffs: &Payoffs, last_pick: u8) -> [PerWeapon; 2] {
        let counts = history.count(self.context, self.counted, self.fade);
        let guess = if let Stream::Steps = self.counted {
            let steps = self.summary.of(&counts[..3]);
            payoffs.tabulate(|weapon| steps[usize::from(payoffs.relation(weapon, last_pick))])
        } else {
            self.summary.of(&counts[..payoffs.weapons.into()])
        };
        [guess, payoffs.against(&guess).map(|score| score / 2.0)]
    }
}

impl Summary {
    /// Leanings that add up to zero.
    fn of(self, counts: &[f32]) -> PerWeapon {
        let most = counts.iter().copied().fold(0.0, f32::max);
        let least = counts.iter().copied().fold(f32::MAX, f32::min);
        let mut votes = PerWeapon::default();
        let (mut total, mut options) = (0.0, 0.0);
        for (vote, &count) in votes.iter_mut().zip(counts) {
            *vote = match self {
                Self::Shares => count,
                Self::Commonest => f32::from(count >= most),
                Self::Rarest => f32::from(count <= least),
            };
            total += *vote;
            options += 1.0;
        }
        let scale = if let Self::Shares = self { total / 2.0 + 1.0 } else { total };
        for vote in &mut votes[..counts.len()] {
            *vote = (*vote - total / options) / scale;
        }
        votes
    }
}
