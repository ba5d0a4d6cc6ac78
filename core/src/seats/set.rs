//! Some of the seats.

use crate::Seat;

/// A set of seats. One seat, an `Option` of one and an array of them all convert to it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SeatSet(u8);

impl SeatSet {
    /// Every seat.
    pub const ALL: Self = Self(u8::MAX);
    /// No seat.
    pub const NONE: Self = Self(0);

    /// Whether `seat` is in it.
    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        self.0 & Self::from(seat).0 != 0
    }

    /// Adds a seat.
    pub fn insert(&mut self, seat: Seat) {
        *self = *self | seat.into();
    }

    /// Takes a seat out.
    pub fn remove(&mut self, seat: Seat) {
        *self = *self & !Self::from(seat);
    }

    /// Whether it has no seat.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Its seats, in order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Seat> {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Seat> {
        Seat::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    /// Its seat, if it has just one.
    pub(crate) fn only(self) -> Option<Seat> {
        self.first().filter(|_| self.0.is_power_of_two())
    }
}

impl From<Seat> for SeatSet {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self(1 << seat.index())
    }
}

impl From<Option<Seat>> for SeatSet {
    fn from(seat: Option<Seat>) -> Self {
        seat.into_iter().collect()
    }
}

impl<const N: usize> From<[Seat; N]> for SeatSet {
    fn from(seats: [Seat; N]) -> Self {
        seats.into_iter().collect()
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, |set, seat| set | seat.into())
    }
}

impl std::ops::BitAnd for SeatSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::BitOr for SeatSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::Not for SeatSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl std::fmt::Debug for SeatSet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
