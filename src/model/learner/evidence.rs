//! Everything that hints at the next pick, and how it is weighed.

use super::cue::Cue;
use super::cues::{RECORDED, UNRECORDED};
use super::fixed::Fixed;
use super::history::{History, Round};
use super::payoffs::{Payoffs, PerWeapon};

/// For each hint of each recorded cue, how much better it did than the forecasts.
pub type Records = [[Fixed; 2]; RECORDED.len()];

/// The ways that a person's last two steps can have gone.
const GAITS: usize = 9;
const TERMS_PER_RECORDED: usize = 4;
/// How many weights there are.
pub const TERMS: usize = TERMS_PER_RECORDED * RECORDED.len() + UNRECORDED.len() + 2 * GAITS;

pub struct Evidence {
    pub history: History,
    pub recorded: Vec<[PerWeapon; 2]>,
    /// The leanings whose weighted sum is the forecast.
    pub terms: Vec<PerWeapon>,
}

impl Evidence {
    pub fn new(rounds: &[Round], records: &Records, payoffs: &Payoffs) -> Self {
        let history = History::new(rounds, payoffs);
        let last_pick = rounds.last().map_or(0, |round| round.person);
        let hints = |cue: &Cue| cue.hints(&history, payoffs, last_pick);
        let recorded: Vec<_> = RECORDED.iter().map(|(cue, _)| hints(cue)).collect();

        let mut terms = Vec::with_capacity(TERMS);
        for (&[guess, counter], records) in recorded.iter().zip(records) {
            let [first, second] = records.map(Fixed::get);
            let earned = |credit: fn(f32) -> f32| -> PerWeapon {
                std::array::from_fn(|at| credit(first) * guess[at] + credit(second) * counter[at])
            };
            // Squaring lets one cue that is clearly right outvote many that are lucky.
            let squared = earned(|it| it * it.abs() / 400.0);
            terms.extend([guess, counter, earned(|it| it / 20.0), squared]);
        }
        terms.extend(UNRECORDED.iter().map(|cue| hints(cue)[0]));
        // What people in general do after their last two steps: stay, or move up.
        let stay = payoffs.tabulate(|weapon| f32::from(weapon == last_pick));
        let leanings = [stay, payoffs.against(&stay)];
        for gait in 0..GAITS {
            terms.extend(if history.gait() == Some(gait) { leanings } else { Default::default() });
        }
        Self { history, recorded, terms }
    }

    /// The softmax of the weighted terms.
    pub fn chances(&self, weights: &[f32], payoffs: &Payoffs) -> PerWeapon {
        let mut leanings = PerWeapon::default();
        for (term, weight) in self.terms.iter().zip(weights) {
            for (leaning, hinted) in leanings.iter_mut().zip(term) {
                *leaning += weight * hinted;
            }
        }
        let top = leanings[usize::from(payoffs.best(&leanings))];
        let odds = payoffs.tabulate(|weapon| decay(top - leanings[usize::from(weapon)]));
        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }

    /// Each cue, with how far it pushed the forecast towards `weapon`.
    pub fn pushes(&self, weights: &[f32], weapon: u8) -> Vec<(&'static Cue, f32)> {
        let mut pushes =
            self.terms.iter().zip(weights).map(|(term, by)| by * term[usize::from(weapon)]);
        let recorded = RECORDED.iter().map(|(cue, _)| (cue, TERMS_PER_RECORDED));
        let cues = recorded.chain(UNRECORDED.iter().map(|cue| (cue, 1)));
        cues.map(|(cue, terms)| (cue, pushes.by_ref().take(terms).sum())).collect()
    }
}

/// Close to `exp(-x)`. Plain arithmetic gives the same bits on every platform, which `exp` may not.
fn decay(x: f32) -> f32 {
    (0..8).fold(1.0 / (1.0 + x / 256.0), |power, _| power * power)
}
