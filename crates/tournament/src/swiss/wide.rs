//! Integers wide enough for one field of bits for each criterion.

use std::ops::{Add, AddAssign, Sub, SubAssign};

use bnum::{Int, cast::As};
use integer_blossom::Weight;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Wide<const BYTES: usize>(Int<BYTES>);

impl<const BYTES: usize> Wide<BYTES> {
    /// The bits that a weight may use. The solver needs the rest for the sign and for doubling.
    pub(super) const ROOM: u32 = 8 * BYTES as u32 - 6;

    pub(super) fn shifted(value: i32, shift: u32) -> Self {
        Wide(value.as_::<Int<BYTES>>() << shift)
    }
}

impl<const BYTES: usize> Weight for Wide<BYTES> {
    const ZERO: Self = Wide(Int::from_le_bytes([0; BYTES]));
    const ONE: Self = Wide(Self::ZERO.0.not().wrapping_neg());

    fn inf() -> Self {
        Wide(Int::MAX >> 2_u32)
    }

    fn double(self) -> Self {
        self + self
    }

    fn half(self) -> Self {
        Wide(self.0 >> 1_u32)
    }
}

impl<const BYTES: usize> Add for Wide<BYTES> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Wide(self.0 + other.0)
    }
}

impl<const BYTES: usize> Sub for Wide<BYTES> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Wide(self.0 - other.0)
    }
}

impl<const BYTES: usize> AddAssign for Wide<BYTES> {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const BYTES: usize> SubAssign for Wide<BYTES> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
