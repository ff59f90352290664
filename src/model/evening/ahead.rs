//! What is still to come in an evening, if nobody joins, leaves or ties in a knockout.

use fnv::FnvHashMap;

use super::{Attention, Evening, Format, Played};
use crate::model::games::Variant;
use crate::model::people::PersonId;
use crate::model::results::ResultId;

/// A match of a bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    /// `None` for whoever wins a match that is still to be played.
    pub players: [Option<PersonId>; 2],
    pub winner: Option<PersonId>,
}

impl Evening {
    /// Each match from the one that is due. A player is `None` while that hangs on an earlier one.
    pub fn ahead(&self) -> Vec<(Variant, Vec<Option<PersonId>>)> {
        let (future, mut undecided) = (self.played_out(), Vec::new());
        let upcoming = |Played { fixture, winner, .. }: &Played| {
            let known = |&id: &PersonId| (!undecided.contains(&id)).then_some(id);
            let players = fixture.players.iter().map(known).collect();
            undecided.extend(winner.filter(|_| self.format == Format::Knockout));
            (fixture.game, players)
        };
        future.played[self.played.len()..].iter().map(upcoming).collect()
    }

    pub fn minutes_left(&self) -> u32 {
        let pairs = |players: &[_]| players.chunks(2).map(|_| 1).sum::<u32>();
        // Partners finish a game as soon as two players do.
        let minutes = |(game, players): &(Variant, Vec<_>)| {
            game.minutes() * if game.has_partners() { 1 } else { pairs(players) }
        };
        self.ahead().iter().map(minutes).sum()
    }

    /// A knockout's matches, round by round.
    pub fn bracket(&self) -> Vec<Vec<Bout>> {
        let decided =
            self.knocked_out().map(|pair| Bout { players: pair.map(Some), winner: Some(pair[0]) });
        let bouts = decided.chain(self.ahead().into_iter().filter_map(|(_, players)| {
            Some(Bout { players: players.try_into().ok()?, winner: None })
        }));
        let (mut rounds, mut reached) = (Vec::<Vec<_>>::new(), FnvHashMap::default());
        for (bout, pair) in bouts.zip(self.played_out().knocked_out()) {
            let round = pair.iter().filter_map(|id| reached.get(id).copied()).max().unwrap_or(0);
            reached.insert(pair[0], round + 1);
            rounds.resize(rounds.len().max(round + 1), Vec::new());
            rounds[round].push(bout);
        }
        rounds
    }

    /// As it would end if whoever starts always won.
    fn played_out(&self) -> Self {
        let mut future = self.clone();
        while let Some(fixture) = future.next() {
            future.attention = Attention::Table;
            let (winner, result) = (fixture.players.first().copied(), Some(ResultId(0)));
            future.played.push(Played { winner, result, ..Played::skipped(fixture) });
        }
        future
    }
}
