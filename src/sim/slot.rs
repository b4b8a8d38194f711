//! The places of a match, two to four, and a value for each.

use std::fmt;
use std::ops::{Deref, DerefMut, Index, IndexMut};

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Seat;

/// The most players in one match.
pub const MAX_SLOTS: usize = 4;

/// One player's place in a match, with its own stream of inputs. The first two are the [`Seat`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Slot(u8);

impl Slot {
    /// Slot 0.
    pub const FIRST: Self = Self(0);
    /// Slot 1.
    pub const SECOND: Self = Self(1);
    /// Slot 2.
    pub const THIRD: Self = Self(2);
    /// Slot 3.
    pub const FOURTH: Self = Self(3);
    /// Every slot, in order.
    pub const ALL: [Self; MAX_SLOTS] = [Self::FIRST, Self::SECOND, Self::THIRD, Self::FOURTH];

    /// The slot with this index, if there is one.
    pub const fn new(index: usize) -> Option<Self> {
        if index < MAX_SLOTS {
            Some(Self::ALL[index])
        } else {
            None
        }
    }

    /// This slot's place in a list of values, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The slots of a match for so many players, in order.
    pub(crate) fn up_to(
        players: usize,
    ) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        Self::ALL.into_iter().take(players)
    }

    /// The seat that this is, if it is one of the first two.
    pub(crate) fn seat(self) -> Option<Seat> {
        Seat::BOTH.get(self.index()).copied()
    }

    /// The seat that this is in a game for two, whose matches have no other slots.
    pub(crate) const fn duel_seat(self) -> Seat {
        Seat::from_bit(self.0 as u32)
    }
}

impl From<Seat> for Slot {
    fn from(seat: Seat) -> Self {
        Self::ALL[seat.index()]
    }
}

impl<'de> Deserialize<'de> for Slot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = u8::deserialize(deserializer)?;
        Self::new(index.into()).ok_or_else(|| serde::de::Error::custom("there is no such slot"))
    }
}

/// A value for each slot of a match: a slice of up to four, which needs no allocation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PerSlot<T>(Values<T>);

/// Unlike an `ArrayVec`, this is `Copy` when `T` is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Values<T> {
    Zero,
    One([T; 1]),
    Two([T; 2]),
    Three([T; 3]),
    Four([T; 4]),
}

impl<T> PerSlot<T> {
    /// `value` of each slot of a match for so many players.
    pub(crate) fn from_fn(players: usize, value: impl FnMut(Slot) -> T) -> Self {
        Slot::up_to(players).map(value).collect()
    }

    /// Each value, changed.
    pub(crate) fn map<U>(self, change: impl FnMut(T) -> U) -> PerSlot<U> {
        self.into_iter().map(change).collect()
    }

    /// Each slot with its value.
    pub(crate) fn by_slot(&self) -> impl Iterator<Item = (Slot, &T)> {
        Slot::ALL.into_iter().zip(self.iter())
    }
}

/// The values of the first two slots. One that is missing is its type's default.
pub(crate) fn pair<T: Clone + Default>(values: &[T]) -> [T; 2] {
    [0, 1].map(|index| values.get(index).cloned().unwrap_or_default())
}

impl<T> Default for PerSlot<T> {
    fn default() -> Self {
        Self(Values::Zero)
    }
}

impl<T> Deref for PerSlot<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        match &self.0 {
            Values::Zero => &[],
            Values::One(values) => values,
            Values::Two(values) => values,
            Values::Three(values) => values,
            Values::Four(values) => values,
        }
    }
}

impl<T> DerefMut for PerSlot<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        match &mut self.0 {
            Values::Zero => &mut [],
            Values::One(values) => values,
            Values::Two(values) => values,
            Values::Three(values) => values,
            Values::Four(values) => values,
        }
    }
}

impl<T> Index<usize> for PerSlot<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &(**self)[index]
    }
}

impl<T> IndexMut<usize> for PerSlot<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut (**self)[index]
    }
}

impl<T> Index<Slot> for PerSlot<T> {
    type Output = T;

    fn index(&self, slot: Slot) -> &T {
        &self[slot.index()]
    }
}

impl<T> IndexMut<Slot> for PerSlot<T> {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self[slot.index()]
    }
}

impl<T, const N: usize> From<[T; N]> for PerSlot<T> {
    fn from(values: [T; N]) -> Self {
        const { assert!(N <= MAX_SLOTS) };
        values.into_iter().collect()
    }
}

/// Takes the first four.
impl<T> FromIterator<T> for PerSlot<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut values = values.into_iter().fuse();
        Self(match std::array::from_fn(|_| values.next()) {
            [Some(a), Some(b), Some(c), Some(d)] => Values::Four([a, b, c, d]),
            [Some(a), Some(b), Some(c), None] => Values::Three([a, b, c]),
            [Some(a), Some(b), None, _] => Values::Two([a, b]),
            [Some(a), None, ..] => Values::One([a]),
            [None, ..] => Values::Zero,
        })
    }
}

impl<T> IntoIterator for PerSlot<T> {
    type Item = T;
    type IntoIter = std::iter::Flatten<std::array::IntoIter<Option<T>, MAX_SLOTS>>;

    fn into_iter(self) -> Self::IntoIter {
        let values = match self.0 {
            Values::Zero => [None, None, None, None],
            Values::One([a]) => [Some(a), None, None, None],
            Values::Two([a, b]) => [Some(a), Some(b), None, None],
            Values::Three([a, b, c]) => [Some(a), Some(b), Some(c), None],
            Values::Four(values) => values.map(Some),
        };
        values.into_iter().flatten()
    }
}

impl<'a, T> IntoIterator for &'a PerSlot<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: PartialEq, const N: usize> PartialEq<[T; N]> for PerSlot<T> {
    fn eq(&self, other: &[T; N]) -> bool {
        **self == *other
    }
}

impl<T: fmt::Debug> fmt::Debug for PerSlot<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(formatter)
    }
}

impl<T: Serialize> Serialize for PerSlot<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for PerSlot<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(AtMostFour(ArrayVec::new()))
    }
}

/// Gives up at the fifth value, however many a sequence claims to have.
struct AtMostFour<T>(ArrayVec<T, MAX_SLOTS>);

impl<'de, T: Deserialize<'de>> serde::de::Visitor<'de> for AtMostFour<T> {
    type Value = PerSlot<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "at most {MAX_SLOTS} values")
    }

    fn visit_seq<A: serde::de::SeqAccess<'de>>(
        mut self,
        mut values: A,
    ) -> Result<PerSlot<T>, A::Error> {
        while let Some(value) = values.next_element()? {
            if self.0.try_push(value).is_err() {
                return Err(serde::de::Error::invalid_length(MAX_SLOTS + 1, &self));
            }
        }
        Ok(self.0.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn up_to_four_values_are_kept_in_order_and_come_back_from_bytes() {
        for count in 0..=5 {
            let values = PerSlot::from_iter(0..count);
            assert_eq!(Vec::from_iter(values), Vec::from_iter(0..count.min(4_u8)));
            let bytes = postcard::to_stdvec(&values).unwrap();
            assert_eq!(postcard::from_bytes(&bytes), Ok(values));
        }
    }

    #[test]
    fn a_fifth_slot_is_refused() {
        assert_eq!(postcard::from_bytes(&[3]), Ok(Slot::FOURTH));
        assert!(postcard::from_bytes::<Slot>(&[4]).is_err());
        assert!(postcard::from_bytes::<PerSlot<u8>>(&[5, 1, 2, 3, 4, 5]).is_err());
    }
}
