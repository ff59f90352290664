//! How one player did.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use parlour::model::Seat;
use parlour::model::games::billiards::rules::{Ledger, Stage, Verdict};

use crate::play::Decision;

#[derive(Default)]
pub struct Record {
    wins: Rate,
    /// Racks lost by the player's own shot.
    blunders: Rate,
    break_fouls: Rate,
    /// Breaks count as neither shots nor visits.
    pots: Rate,
    fouls: Rate,
    run_outs: Rate,
    /// Racks won from its own break, with no shot of the opponent's.
    breaks_and_runs: Rate,
    wet_breaks: Rate,
    points: f64,
    innings: u32,
    best_runs: Vec<u32>,
    rack: Rack,
    decisions: u32,
    thinking: Duration,
    longest_thought: Duration,
}

/// What is known of the rack in progress.
#[derive(Default)]
struct Rack {
    has_left_table: bool,
    has_blundered: bool,
}

impl Record {
    pub fn note(&mut self, &Decision { stage, cpu_time, verdict, has_won, .. }: &Decision) {
        self.decisions += 1;
        self.thinking += cpu_time;
        self.longest_thought = self.longest_thought.max(cpu_time);
        let Some(verdict) = verdict else { return };
        let has_lost = matches!(verdict, Verdict::Losing(_));
        let has_fouled = has_lost || matches!(verdict, Verdict::Illegal(..));
        let plays_on = matches!(verdict, Verdict::Legal(_, next) if !next.is_setback()) && !has_won;
        match stage {
            Stage::Break => {
                self.break_fouls.count(has_fouled);
                self.wet_breaks.count(has_won || plays_on);
            }
            Stage::Play | Stage::MayPushOut => {
                self.pots.count(has_won || plays_on);
                self.fouls.count(has_fouled);
                if !plays_on && !self.rack.has_left_table {
                    self.run_outs.count(has_won);
                    self.rack.has_left_table = true;
                }
                self.rack.has_blundered = has_lost;
            }
            Stage::Choosing(_) | Stage::Won(_) => {}
        }
    }

    pub fn count_break(&mut self, has_run_out: bool) {
        self.breaks_and_runs.count(has_run_out);
    }

    pub fn add_points(&mut self, ledger: &Ledger, seat: Seat) {
        self.points += f64::from(ledger.points[seat]);
        self.innings += ledger.innings[seat];
        self.best_runs.push(ledger.best_runs[seat]);
    }

    pub fn end_rack(&mut self, has_won: bool) {
        self.wins.count(has_won);
        self.blunders.count(std::mem::take(&mut self.rack).has_blundered);
    }
}

impl Display for Record {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "  wins      {} racks", self.wins)?;
        writeln!(out, "  blunders  {} racks", self.blunders)?;
        writeln!(out, "  pots      {} shots", self.pots)?;
        writeln!(out, "            {} breaks", self.wet_breaks)?;
        writeln!(out, "  fouls     {} shots", self.fouls)?;
        writeln!(out, "            {} breaks", self.break_fouls)?;
        writeln!(out, "  run-outs  {} first visits", self.run_outs)?;
        writeln!(out, "  break-and-run {} breaks", self.breaks_and_runs.to_string().trim_start())?;
        if self.innings > 0 {
            let best = self.best_runs.iter().max().unwrap_or(&0);
            let usual =
                f64::from(self.best_runs.iter().sum::<u32>()) / f64::from(self.wins.chances);
            writeln!(
                out,
                "  average   {:.2} points an inning",
                self.points / f64::from(self.innings)
            )?;
            writeln!(out, "  best run  {usual:.1} in the average rack, {best} at most")?;
        }
        let mean = self.thinking / self.decisions.max(1);
        write!(out, "  CPU time  {mean:.1?} a decision, {:.1?} at most", self.longest_thought)
    }
}

#[derive(Default)]
struct Rate {
    times: u32,
    chances: u32,
}

impl Rate {
    fn count(&mut self, has_happened: bool) {
        self.times += u32::from(has_happened);
        self.chances += 1;
    }
}

impl Display for Rate {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { times, chances } = *self;
        let percent = 100.0 * f64::from(times) / f64::from(chances.max(1));
        write!(out, "{percent:5.1}%  {times} of {chances}")
    }
}
