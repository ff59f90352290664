//! Where everyone finished in one match.

use serde::{Deserialize, Serialize};

use crate::model::{Chair, Outcome, PerChair};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranking {
    /// From 1, and 0 for an empty chair. Those who are level share one, and so do partners.
    places: PerChair<u8>,
    /// Whether the first two played together, against the next two.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_partners: bool,
}

impl Ranking {
    /// Of so many `players`, each by themselves. The highest `mark` comes first.
    pub fn by<T: Ord>(players: usize, mark: impl Fn(Chair) -> T) -> Self {
        let marks: Vec<_> = Chair::among(players).map(mark).collect();
        let ahead = |own| marks.iter().map(|other| u8::from(other > own)).sum::<u8>();
        Self { places: marks.iter().map(|own| 1 + ahead(own)).collect(), has_partners: false }
    }

    /// Of two who played each other, given how it ended for the first.
    pub fn of_two(first: Outcome) -> Self {
        let places = [Outcome::Lost, Outcome::Won].map(|behind| 1 + u8::from(first == behind));
        Self { places: places.into_iter().collect(), has_partners: false }
    }

    /// The same of two pairs.
    pub fn of_pairs(first: Outcome) -> Self {
        let places = Self::of_two(first).places;
        Self { places: places.values().flat_map(|&place| [place; 2]).collect(), has_partners: true }
    }

    pub fn place(&self, chair: Chair) -> u8 {
        self.places[chair]
    }

    /// Alone or not.
    pub fn is_first(&self, chair: Chair) -> bool {
        self.place(chair) == 1
    }

    pub const fn team_size(&self) -> usize {
        if self.has_partners { 2 } else { 1 }
    }

    /// The best first.
    pub fn order(&self) -> Vec<Chair> {
        let mut chairs: Vec<_> = self.chairs().collect();
        chairs.sort_by_key(|&chair| self.place(chair));
        chairs
    }

    pub fn winners(self) -> impl Iterator<Item = Chair> {
        self.chairs().filter(move |&chair| self.is_first(chair))
    }

    /// Everyone whom `chair` played against, and how it ended against each.
    pub fn rivals(self, chair: Chair) -> impl Iterator<Item = (Chair, Outcome)> {
        let team = move |it: Chair| it.index() / self.team_size();
        let against = move |rival| (rival, self.place(rival).cmp(&self.place(chair)).into());
        self.chairs().filter(move |&other| team(other) != team(chair)).map(against)
    }

    /// To share the first place with a rival is a tie, and any later place is a loss.
    pub fn outcome(&self, chair: Chair) -> Outcome {
        if !self.is_first(chair) {
            Outcome::Lost
        } else if self.rivals(chair).all(|(_, outcome)| outcome == Outcome::Won) {
            Outcome::Won
        } else {
            Outcome::Tied
        }
    }

    fn chairs(self) -> impl Iterator<Item = Chair> {
        Chair::ALL.into_iter().filter(move |&chair| self.place(chair) > 0)
    }
}
