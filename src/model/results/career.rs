//! One person's results.

use super::ratings::Ratings;
use super::{Entry, FIRST_RATING, Party, Scope};
use crate::model::Tally;
use crate::model::people::PersonId;

/// More than a chart can show.
const MOST_POINTS: usize = 120;

#[derive(Debug, PartialEq)]
pub struct Career {
    /// Its course is the rating.
    pub between_people: Form,
    /// Its course is wins less losses.
    pub against_computer: Form,
    /// The record against each opponent, the most played first.
    pub head_to_head: Vec<(Party, Tally)>,
}

/// How one kind of game has gone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    pub games: Tally,
    /// Wins in a row. A loss or a tie ends it.
    pub streak: u32,
    pub best_streak: u32,
    /// From before the first game to after the last, evenly sampled.
    pub course: Vec<f64>,
    /// When the first and the last dated games were played.
    pub dates: Option<[i64; 2]>,
}

impl Career {
    pub fn new(log: &[Entry], scope: Scope, person: PersonId) -> Self {
        let mut ratings = Ratings::default();
        let mut between_people = Form { course: vec![FIRST_RATING], ..Form::default() };
        let mut against_computer = Form { course: vec![0.0], ..Form::default() };
        let mut head_to_head = Vec::<(Party, Tally)>::new();
        for entry in scope.of(log) {
            ratings.count(entry);
            let Some((chair, _)) = entry.people().find(|&(_, id)| id == person) else { continue };
            let games = entry.games(chair);
            if entry.computer_faced(chair).is_some() {
                against_computer.count(entry, games);
                let Tally { won, lost, .. } = against_computer.games;
                against_computer.course.push(f64::from(won) - f64::from(lost));
            } else {
                between_people.count(entry, games);
                between_people.course.push(ratings.of(person));
            }
            for (rival, games) in entry.rivals(chair) {
                match head_to_head.iter_mut().find(|(party, _)| *party == rival) {
                    Some((_, record)) => record.add(games),
                    None => head_to_head.push((rival, games)),
                }
            }
        }
        between_people.thin();
        against_computer.thin();
        head_to_head.sort_by_key(|(_, record)| !record.total());
        Self { between_people, against_computer, head_to_head }
    }
}

impl Form {
    fn count(&mut self, entry: &Entry, games: Tally) {
        self.games.add(games);
        // The order of a total's games is not known.
        self.streak = if games.won == 1 && !entry.is_total { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if let Some(at) = entry.at {
            self.dates = Some([self.dates.map_or(at, |[first, _]| first), at]);
        }
    }

    fn thin(&mut self) {
        let last = self.course.len() - 1;
        if last > MOST_POINTS {
            self.course =
                (0..=MOST_POINTS).map(|it| self.course[it * last / MOST_POINTS]).collect();
        }
    }
}
