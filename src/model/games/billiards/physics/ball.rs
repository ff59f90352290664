//! Which ball it is.

/// A ball of any game. Pool has 0 to 15, snooker 0 and 16 to 36, and carom a white, yellow and red.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ball(u8);

impl Ball {
    pub const CUE: Self = Self(0);
    pub const EIGHT: Self = Self(8);
    pub const NINE: Self = Self(9);
    pub const COUNT: usize = 16;
    /// How many can be on a table at once.
    pub const MOST_AT_ONCE: usize = 22;

    pub(crate) const TEN: Self = Self(10);
    /// The first of fifteen.
    pub(crate) const RED: Self = Self(16);
    pub(crate) const YELLOW: Self = Self(31);
    pub(crate) const PINK: Self = Self(35);
    pub(crate) const BLACK: Self = Self(36);
    /// Yellow, green, brown, blue, pink and black.
    pub(crate) const COLOURS: [Self; 6] =
        [Self::YELLOW, Self(32), Self(33), Self(34), Self::PINK, Self::BLACK];
    pub(crate) const IN_ALL_GAMES: usize = 37;

    /// The pool ball with this number, from 0 to 15.
    pub fn new(number: u8) -> Option<Self> {
        (usize::from(number) < Self::COUNT).then_some(Self(number))
    }

    /// The ball of any game with this number, from 0 to 36.
    pub fn numbered(number: u8) -> Option<Self> {
        (number <= Self::BLACK.0).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::RED.0).map(Self)
    }

    pub(crate) fn of_all_games() -> impl Iterator<Item = Self> + Clone {
        (0..=Self::BLACK.0).map(Self)
    }

    pub(crate) fn reds() -> impl Iterator<Item = Self> + Clone {
        (Self::RED.0..Self::YELLOW.0).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) const fn is_striped(self) -> bool {
        matches!(self.0, 9..=15)
    }

    pub(crate) fn is_red(self) -> bool {
        (Self::RED..Self::YELLOW).contains(&self)
    }

    /// What it scores in snooker.
    pub(crate) const fn value(self) -> u8 {
        self.0.saturating_sub(Self::YELLOW.0 - 1) + 1
    }

    /// The colour of a ball that shows no number.
    pub(crate) fn hue(self) -> Option<&'static str> {
        const HUES: [&str; 7] = ["red", "yellow", "green", "brown", "blue", "pink", "black"];
        (self >= Self::RED).then(|| HUES[usize::from(self.value() - 1)])
    }

    pub(in crate::model::games::billiards) const fn index(self) -> usize {
        self.0 as usize
    }
}
