//! Sprague–Grundy values and the mex.

use std::{fmt, iter::Sum, ops};

/// A Sprague–Grundy value: the size of the Nim heap that a position equals. Addition is XOR, and
/// multiplication is the nim-product, with which the values of a `u64` are a field.
///
/// ```
/// use mexlab::Nimber;
///
/// assert_eq!(Nimber::new(3) + Nimber::new(5), Nimber::new(6));
/// assert_eq!(Nimber::new(2) * Nimber::new(2), Nimber::new(3));
/// assert_eq!(Nimber::new(6).to_string(), "6");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "_page", derive(serde::Serialize))]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct Nimber(pub(crate) u64);

impl Nimber {
    /// The value of every position that the player to move loses.
    pub const ZERO: Self = Self(0);

    /// The value of a Nim heap of `size` stones.
    pub const fn new(size: u64) -> Self {
        Self(size)
    }

    /// The size of the Nim heap with this value.
    pub const fn get(self) -> u64 {
        self.0
    }

    /// The largest power of two in the value.
    pub(crate) fn highest_bit(self) -> Option<u64> {
        self.0.checked_ilog2().map(|place| 1 << place)
    }
}

impl ops::Add for Nimber {
    type Output = Self;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "nimbers add by XOR")]
    fn add(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl ops::AddAssign for Nimber {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// The nim-product: the least value that is not `x * b + a * y + x * y` for any `x < a` and `y < b`.
///
/// ```
/// use mexlab::Nimber;
///
/// let [a, b, c] = [5, 6, u64::MAX].map(Nimber::new);
/// assert_eq!(a * b, Nimber::new(8));
/// assert_eq!(c * (a + b), c * a + c * b);
/// ```
impl ops::Mul for Nimber {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(multiply(self.0, other.0))
    }
}

impl ops::MulAssign for Nimber {
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}

/// Splits both at F = 2^2^k. F times a smaller nimber is their ordinary product, and F times F is F XOR F/2.
fn multiply(a: u64, b: u64) -> u64 {
    if a < 2 || b < 2 {
        return a * b;
    }
    let half = 1 << (a | b).ilog2().ilog2();
    let [(a_high, a_low), (b_high, b_low)] = [a, b].map(|whole| (whole >> half, whole & ((1 << half) - 1)));
    let low = multiply(a_low, b_low);
    let high = multiply(a_high ^ a_low, b_high ^ b_low) ^ low;
    high << half ^ low ^ multiply(multiply(a_high, b_high), 1 << (half - 1))
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::ZERO, ops::Add::add)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The least value that is not among `values`.
///
/// ```
/// use mexlab::{Nimber, mex};
///
/// assert_eq!(mex([0, 1, 3, 5].map(Nimber::new)), Nimber::new(2));
/// assert_eq!(mex([]), Nimber::ZERO);
/// ```
pub fn mex(values: impl IntoIterator<Item = Nimber>) -> Nimber {
    let mut seen = Seen::default();
    values.into_iter().for_each(|value| seen.insert(value));
    seen.mex()
}

/// The values met so far, for a mex that is taken a little at a time.
#[derive(Default)]
pub(crate) struct Seen {
    /// A bit for each value below 64.
    first: u64,
    /// The same from 64 on.
    bits: Vec<u64>,
    /// Values too large to give a bit to. The mex rarely gets that far.
    large: Vec<u64>,
}

impl Seen {
    const LARGE: u64 = 1 << 26;

    #[inline(always)]
    pub fn insert(&mut self, Nimber(value): Nimber) {
        if value < 64 { self.first |= 1 << value } else { self.insert_later(value) }
    }

    fn insert_later(&mut self, value: u64) {
        if value >= Self::LARGE {
            return self.large.push(value);
        }
        let word = (value / 64) as usize - 1;
        if word >= self.bits.len() {
            self.bits.resize(word + 1, 0);
        }
        self.bits[word] |= 1 << (value % 64);
    }

    pub fn clear(&mut self) {
        self.first = 0;
        self.bits.clear();
        self.large.clear();
    }

    #[inline(always)]
    pub fn mex(&mut self) -> Nimber {
        if self.first == u64::MAX { self.later_mex() } else { Nimber(self.first.trailing_ones().into()) }
    }

    fn later_mex(&mut self) -> Nimber {
        let full = self.bits.iter().take_while(|&&word| word == u64::MAX).count();
        let mut gap =
            64 * (1 + full as u64) + self.bits.get(full).map_or(0, |word| word.trailing_ones().into());
        if gap == Self::LARGE {
            self.large.sort_unstable();
            self.large.iter().for_each(|&value| gap += u64::from(value == gap));
        }
        Nimber(gap)
    }
}
