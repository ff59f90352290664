//! Where a player sits among up to eight. A game for two knows its players by [`Seat`].

use std::ops::{Index, IndexMut};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Seat;

pub const MOST_PLAYERS: usize = Chair::ALL.len();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chair {
    #[default]
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Seventh,
    Eighth,
}

impl Chair {
    pub const ALL: [Self; 8] = {
        use Chair::{Eighth, Fifth, First, Fourth, Second, Seventh, Sixth, Third};
        [First, Second, Third, Fourth, Fifth, Sixth, Seventh, Eighth]
    };

    /// Those of so many `players`.
    pub fn among(players: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::ALL.into_iter().take(players)
    }

    /// From 0.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// What a game for two calls it.
    pub fn seat(self) -> Option<Seat> {
        Seat::BOTH.get(self.index()).copied()
    }
}

impl From<Seat> for Chair {
    fn from(seat: Seat) -> Self {
        Self::ALL[seat as usize]
    }
}

/// A value for every chair, taken or not, so that no chair that a peer names is out of range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerChair<T>([T; MOST_PLAYERS]);

/// Some of the chairs.
pub type Chairs = PerChair<bool>;

impl<T> PerChair<T> {
    pub const fn all(value: T) -> Self
    where
        T: Copy,
    {
        Self([value; MOST_PLAYERS])
    }

    pub fn from_fn(value: impl FnMut(Chair) -> T) -> Self {
        Self(Chair::ALL.map(value))
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }

    pub fn is_blank(&self) -> bool
    where
        T: Default + PartialEq,
    {
        *self == Self::default()
    }
}

impl Chairs {
    pub fn of(chairs: impl IntoIterator<Item = Chair>) -> Self {
        let mut set = Self::default();
        chairs.into_iter().for_each(|chair| set[chair] = true);
        set
    }

    pub fn members(self) -> impl Iterator<Item = Chair> + Clone {
        Chair::ALL.into_iter().filter(move |&chair| self[chair])
    }
}

/// From the first chair on. Any that are left have the default.
impl<T: Default> FromIterator<T> for PerChair<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut values = values.into_iter().fuse();
        Self::from_fn(|_| values.next().unwrap_or_default())
    }
}

impl<T, C: Into<Chair>> Index<C> for PerChair<T> {
    type Output = T;

    fn index(&self, chair: C) -> &T {
        &self.0[chair.into().index()]
    }
}

impl<T, C: Into<Chair>> IndexMut<C> for PerChair<T> {
    fn index_mut(&mut self, chair: C) -> &mut T {
        &mut self.0[chair.into().index()]
    }
}

/// A list of two or more, which ends where only defaults are left.
impl<T: Serialize + Default + PartialEq> Serialize for PerChair<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let last = self.0.iter().rposition(|value| *value != T::default()).unwrap_or_default();
        self.0[..=last.max(1)].serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for PerChair<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = Vec::deserialize(deserializer)?;
        (values.len() <= MOST_PLAYERS)
            .then(|| values.into_iter().collect())
            .ok_or_else(|| D::Error::custom("more values than chairs"))
    }
}
