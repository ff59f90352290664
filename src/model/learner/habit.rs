//! A person's habits, in counts and in plain words.

use std::cmp::Reverse;

use super::payoffs::Payoffs;
use super::{Cycle, Memory};
use crate::model::Outcome;
use crate::model::hand::{Ruleset, Weapon};

const MOST_HABITS: usize = 3;
const FEWEST_SIGHTINGS: u16 = 8;
/// As the logarithm of a likelihood ratio. It is high because dozens of possible habits are tried,
/// and again after every round.
const LEAST_SURPRISE: f32 = 8.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    Overall,
    /// After a round that ended this way for the person.
    AfterOutcome(Outcome),
    AfterWeapon(Weapon),
}

/// What a person does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Pick(Weapon),
    Stay,
    SwitchTo(Weapon),
}

/// Something done too often to be chance. It displays as its sentence:
/// "After a loss you switch to paper 6 times in 10".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habit {
    pub situation: Situation,
    pub usual: Move,
    pub count: u16,
    pub total: u16,
    /// Every move open to them with its count, for a chart. The counts add up to `total`.
    pub bars: Vec<(Move, u16)>,
}

impl Memory {
    /// Up to three habits in the remembered rounds: the steps of any cycle, and then the others,
    /// the best supported first.
    pub fn habits(&self, ruleset: &Ruleset) -> Vec<Habit> {
        let (cycle, others) = self.findings(ruleset);
        let Some(Cycle { weapons, rounds: length }) = cycle else { return others };
        let rounds = self.judged(ruleset);
        let step = |&weapon: &Weapon| {
            let situation = Situation::AfterWeapon(weapon);
            let bars = bars(situation, &rounds[rounds.len() - length..], ruleset);
            let &(usual, count) = bars.iter().max_by_key(|&&(_, count)| count)?;
            Some(Habit { situation, usual, count, total: total(&bars), bars })
        };
        let in_cycle = ruleset.weapons.iter().filter(|weapon| weapons.contains(weapon));
        let mut steps: Vec<_> = in_cycle.filter_map(step).collect();
        steps.sort_by_key(|habit| Reverse(habit.tenths()));
        steps.into_iter().chain(others).take(MOST_HABITS).collect()
    }

    /// The cycle that the person is in, if any, and up to three habits from before it.
    pub(crate) fn findings(&self, ruleset: &Ruleset) -> (Option<Cycle>, Vec<Habit>) {
        let rounds = self.judged(ruleset);
        let picks: Vec<_> = rounds.iter().map(|&(pick, _)| pick).collect();
        let cycle = Cycle::find(&picks, self.weapons);
        let rounds = &rounds[..rounds.len() - cycle.as_ref().map_or(0, |cycle| cycle.rounds)];

        let outcomes = [Outcome::Won, Outcome::Lost, Outcome::Tied].map(Situation::AfterOutcome);
        let mut situations = vec![Situation::Overall];
        situations.extend(outcomes);
        situations.extend(ruleset.weapons.iter().copied().map(Situation::AfterWeapon));
        let overall = bars(Situation::Overall, rounds, ruleset);
        let habit_in = |situation| strongest(situation, bars(situation, rounds, ruleset), &overall);
        let mut habits: Vec<_> = situations.into_iter().filter_map(habit_in).collect();
        habits.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        (cycle, habits.into_iter().take(MOST_HABITS).map(|(habit, _)| habit).collect())
    }

    /// Each pick and how it went. There are none if they were made under another ruleset.
    fn judged(&self, ruleset: &Ruleset) -> Vec<(Weapon, Outcome)> {
        if !self.is_acquainted(&Payoffs::new(ruleset)) {
            return Vec::new();
        }
        self.picks(ruleset).map(|(pick, reply)| (pick, ruleset.judge(pick, reply))).collect()
    }
}

fn bars(situation: Situation, rounds: &[(Weapon, Outcome)], ruleset: &Ruleset) -> Vec<(Move, u16)> {
    let describe = |last, pick| match situation {
        Situation::Overall => Move::Pick(pick),
        _ if last == Some(pick) => Move::Stay,
        _ => Move::SwitchTo(pick),
    };
    let known_last = if let Situation::AfterWeapon(last) = situation { Some(last) } else { None };
    let mut bars: Vec<_> =
        ruleset.weapons.iter().map(|&pick| (describe(known_last, pick), 0)).collect();
    if let Situation::AfterOutcome(_) = situation {
        bars.insert(0, (Move::Stay, 0));
    }
    let mut before: Option<(Weapon, Outcome)> = None;
    for &(pick, outcome) in rounds {
        let last = before.map(|(last, _)| last);
        let applies = match situation {
            Situation::Overall => true,
            Situation::AfterOutcome(wanted) => before.is_some_and(|(_, ended)| ended == wanted),
            Situation::AfterWeapon(_) => last == known_last,
        };
        for (made, count) in &mut bars {
            *count += u16::from(applies && *made == describe(last, pick));
        }
        before = Some((pick, outcome));
    }
    bars
}

/// The move that is furthest above chance, if any is far enough, and how far.
fn strongest(
    situation: Situation,
    bars: Vec<(Move, u16)>,
    overall: &[(Move, u16)],
) -> Option<(Habit, f32)> {
    let total = total(&bars);
    let (mut found, mut highest) = (None, LEAST_SURPRISE);
    for &(made, count) in &bars {
        let chance = chance(situation, made, overall);
        let expected = f32::from(total) * chance;
        let surprise =
            evidence(count, expected) + evidence(total - count, f32::from(total) - expected);
        if count >= FEWEST_SIGHTINGS && f32::from(count) > expected && surprise > highest {
            (found, highest) = (Some((made, count)), surprise);
        }
    }
    let (usual, count) = found?;
    Some((Habit { situation, usual, count, total, bars }, highest))
}

/// One outcome's part in the logarithm of the likelihood ratio.
fn evidence(count: u16, expected: f32) -> f32 {
    if count == 0 { 0.0 } else { f32::from(count) * libm::logf(f32::from(count) / expected) }
}

/// How often a move would come up anyway. Favourite weapons are allowed for, so that a liking for
/// rock is told once and not again for every situation.
fn chance(situation: Situation, made: Move, overall: &[(Move, u16)]) -> f32 {
    let rounds = f32::from(total(overall));
    let (mut weapons, mut from_favourites) = (0.0, 0.0);
    for &(pick, count) in overall {
        let share = f32::from(count) / rounds;
        weapons += 1.0;
        from_favourites += match (situation, made) {
            (Situation::AfterOutcome(_), Move::Stay) => share * share,
            (Situation::AfterWeapon(weapon), Move::Stay) | (_, Move::SwitchTo(weapon))
                if pick == Move::Pick(weapon) =>
            {
                share
            }
            _ => 0.0,
        };
    }
    f32::max(1.0 / weapons, from_favourites)
}

fn total(bars: &[(Move, u16)]) -> u16 {
    bars.iter().map(|&(_, count)| count).sum()
}

impl Habit {
    /// How many times in 10 it showed, to the nearest.
    pub(crate) fn tenths(&self) -> u32 {
        let (count, total) = (u32::from(self.count), u32::from(self.total).max(1));
        // "10 times in 10" is kept for a habit without exceptions.
        ((count * 10 + total / 2) / total).min(if count < total { 9 } else { 10 })
    }
}
