//! People, results and evenings.

use super::{Fact, Message, Words};
use crate::model::evening::{self, Award, Format};
use crate::model::games::{GameId, Variant};
use crate::model::household::Refusal;
use crate::model::people::{self, Colour};

impl Fact for Refusal {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::People(people::Refusal::Name(error)) => words.tell(error),
            Self::People(people::Refusal::Reserved) => words.get("people-reserved-name"),
            Self::People(people::Refusal::Taken) => words.get("people-name-taken"),
            Self::People(people::Refusal::Full) => words.get("people-full"),
            Self::Evening(refusal) => words.tell(refusal),
            Self::InEvening => words.get("people-in-evening"),
            Self::People(people::Refusal::Unknown) | Self::AlreadyMade => words.get("not-now"),
        }
    }
}

impl Fact for evening::Refusal {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Players => words.get("evening-needs-players"),
            Self::NoGames => words.get("evening-needs-games"),
            Self::NotNow => words.get("not-now"),
        }
    }
}

impl Fact for Award {
    fn told(&self, words: &Words) -> Message {
        match *self {
            Self::Champion => words.get("award-champion"),
            Self::Unbeaten => words.get("award-unbeaten"),
            Self::BeatChampion => words.get("award-beat-champion"),
            Self::Comeback => words.get("award-comeback"),
            Self::Streak(count) => words.get("award-streak").with("count", count),
            Self::BestAt(game) => words.get("award-best-at").with("game", words.tell(&game)),
            Self::RunnerUp => words.get("award-runner-up"),
            Self::Wins(count) => words.get("award-wins").with("count", count),
            Self::Ties(count) => words.get("award-ties").with("count", count),
            Self::Matches(0) => words.get("award-present"),
            Self::Matches(count) => words.get("award-matches").with("count", count),
        }
    }
}

/// Its rules.
impl Fact for Format {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::RoundRobin => words.get("evening-round-robin-rule"),
            Self::Knockout => words.get("evening-knockout-rule"),
            Self::Party => words.get("evening-party-rule"),
        }
    }
}

impl Fact for Variant {
    fn told(&self, words: &Words) -> Message {
        words.get("game-name").with("game", self.token())
    }
}

impl Fact for Colour {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Blue => words.get("colour-blue"),
            Self::Yellow => words.get("colour-yellow"),
            Self::Red => words.get("colour-red"),
            Self::Green => words.get("colour-green"),
            Self::Purple => words.get("colour-purple"),
            Self::Orange => words.get("colour-orange"),
            Self::Teal => words.get("colour-teal"),
            Self::Pink => words.get("colour-pink"),
        }
    }
}

impl Fact for GameId {
    fn told(&self, words: &Words) -> Message {
        Message::new(words.clone(), self.title_id())
    }
}

impl Words {
    /// A game's shortest name.
    pub fn label(&self, game: GameId) -> Message {
        Message::new(self.clone(), game.label_id().unwrap_or(game.title_id()))
    }
}
