//! The games that an earlier tab left unfinished. The system may end an installed app at any time.

use super::{Action, Journey, Route, Section, State};

#[derive(Clone, Default)]
pub struct Offers {
    /// Each game's session, as it was stored.
    sessions: Vec<(Section, String)>,
    /// The games that this tab has under way on its other page.
    apart: Vec<Section>,
    /// Whether nothing has been played in this tab.
    pub(super) is_new_start: bool,
    /// The answer that is being acted on.
    pub(super) answer: Option<(Section, Answer)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    CarryOn,
    Forget,
}

#[derive(Clone, PartialEq)]
pub enum OfferAction {
    Found {
        offers: Vec<(Section, String)>,
        apart: Vec<Section>,
    },
    Answer(Section, Answer),
    /// The game has been forgotten, or begun afresh in this tab.
    Withdraw(Section),
}

impl From<OfferAction> for Action {
    fn from(action: OfferAction) -> Self {
        Self::Offer(action)
    }
}

impl Offers {
    pub(super) fn session(&self, game: Section) -> Option<&str> {
        self.sessions.iter().find(|(other, _)| *other == game).map(|(_, text)| text.as_str())
    }

    /// Whether an earlier tab, or this one's other page, has it under way.
    pub(super) fn has_elsewhere(&self, game: Section) -> bool {
        self.session(game).is_some() || self.apart.contains(&game)
    }

    pub(super) fn apply(&mut self, action: OfferAction) {
        match action {
            OfferAction::Found { offers, apart } => (self.sessions, self.apart) = (offers, apart),
            OfferAction::Answer(game, answer) => self.answer = Some((game, answer)),
            OfferAction::Withdraw(game) => {
                self.sessions.retain(|(other, _)| *other != game);
                self.answer = None;
            }
        }
    }
}

impl State {
    /// What leads back into `game`, if it is unfinished here or in an earlier tab.
    pub fn way_back_into(&self, game: Section) -> Option<Action> {
        if self.offers.session(game).is_some() {
            return Some(OfferAction::Answer(game, Answer::CarryOn).into());
        }
        let is_here = self.games.is_under_way(game) || self.offers.apart.contains(&game);
        is_here.then(|| Journey::To(Route::home(game)).into())
    }

    /// Whether nobody is at play: on Home, or on the first page before anything has been begun.
    pub fn is_at_door(&self) -> bool {
        *self.route() == Route::home(Section::Home)
            || (*self.route() == Route::default() && self.offers.is_new_start)
    }

    /// Every unfinished game on a new start, and later only the one on show. A link comes first.
    pub fn offered(&self) -> impl Iterator<Item = Section> {
        let (offers, route) = (&self.offers, self.route());
        let is_free = route.path.is_empty()
            && route.query.is_empty()
            && !route.section.is_about_people()
            && route.section != Section::Room
            && !self.is_playing_here();
        let is_offered =
            move |game: &Section| is_free && (offers.is_new_start || *game == route.section);
        offers.sessions.iter().map(|&(game, _)| game).filter(is_offered)
    }
}
