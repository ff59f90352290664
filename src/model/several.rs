//! One of something for each player of a match, of whom there are two to eight.

use std::ops::{Index, IndexMut};

use derive_more::{Deref, DerefMut};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use smallvec::SmallVec;

use super::{Chair, MOST_PLAYERS, Seat};

/// Two take no allocation, which matters to a log of 100,000 results.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deref, DerefMut)]
#[deref(forward)]
#[deref_mut(forward)]
pub struct Several<T>(SmallVec<[T; 2]>);

impl<T> Several<T> {
    /// `None` if there are too few or too many.
    pub fn new(items: impl IntoIterator<Item = T>) -> Option<Self> {
        let items: SmallVec<_> = items.into_iter().collect();
        (2..=MOST_PLAYERS).contains(&items.len()).then_some(Self(items))
    }

    /// Any beyond the last chair are left out.
    pub fn with(mut self, others: impl IntoIterator<Item = T>) -> Self {
        self.0.extend(others);
        self.0.truncate(MOST_PLAYERS);
        self
    }

    pub fn at(&self, chair: Chair) -> Option<&T> {
        self.0.get(chair.index())
    }

    pub fn chairs(&self) -> impl DoubleEndedIterator<Item = Chair> + Clone + use<T> {
        Chair::among(self.len())
    }

    pub fn seated(&self) -> impl Iterator<Item = (Chair, &T)> {
        self.chairs().zip(&self.0)
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Several<U> {
        Several(self.iter().map(change).collect())
    }

    pub fn map_seated<U>(&self, mut change: impl FnMut(Chair, &T) -> U) -> Several<U> {
        Several(self.seated().map(|(chair, item)| change(chair, item)).collect())
    }

    pub fn is_group(&self) -> bool {
        self.len() > 2
    }

    /// The first two.
    pub fn pair(&self) -> [T; 2]
    where
        T: Clone,
    {
        Seat::BOTH.map(|seat| self[seat].clone())
    }
}

impl<T> From<[T; 2]> for Several<T> {
    fn from(pair: [T; 2]) -> Self {
        Self(pair.into())
    }
}

impl<T> Index<Seat> for Several<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for Several<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}

impl<T: PartialEq, const N: usize> PartialEq<[T; N]> for Several<T> {
    fn eq(&self, other: &[T; N]) -> bool {
        **self == *other
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Several<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(SmallVec::<[T; 2]>::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("a match has two to eight players"))
    }
}
