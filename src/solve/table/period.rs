//! Finding a period, and the theorems that turn a long enough repetition into a proof.

use super::{Values, values::with_cells};
use crate::base::message::*;

/// G(n + `period`) = G(n) for every n from `preperiod` on.
#[apply(sent)]
#[derive(Copy)]
pub struct Period {
    pub preperiod: u32,
    pub period: u32,
}

impl Period {
    /// The first heap that the period gives the same value as `heap`.
    pub fn fold(self, heap: u64) -> u64 {
        let start = u64::from(self.preperiod);
        if heap < start { heap } else { start + (heap - start) % u64::from(self.period) }
    }
}

#[apply(sent_tagged)]
#[derive(Copy)]
pub enum Theorem {
    /// A value depends only on the `largest_take` values before it, so once that many repeat, all do.
    Subtraction { largest_take: u64 },
    /// Guy and Smith: past the window, every split has a part large enough to lose a period without
    /// changing its value, so heaps n and n + p have the same option values.
    Octal { largest_take: u64 },
}

impl Theorem {
    /// The heaps n, as a half-open range, for which G(n + p) = G(n) must be seen to hold.
    pub fn window(self, found: Period) -> (u64, u64) {
        let start = u64::from(found.preperiod);
        match self {
            Self::Subtraction { largest_take } => (start, start + largest_take),
            Self::Octal { largest_take } => {
                // The argument shrinks a part to `start`, and a split has no part of size 0.
                let start = start.max(1);
                (start, 2 * start + u64::from(found.period) + largest_take)
            }
        }
    }

    /// How many values the proof of `found` reads.
    pub fn values_needed(self, found: Period) -> u64 {
        self.window(found).1 + u64::from(found.period)
    }

    /// The fewest final values that must recur for a proof from `length` values.
    pub fn least_match(self, length: u64) -> u64 {
        match self {
            Self::Subtraction { largest_take } => largest_take,
            Self::Octal { largest_take } => (length + largest_take) / 2,
        }
    }

    /// The nearest repetition of the last values. Any period that half as many values again would prove
    /// already covers those, so it shows here unless a nearer repetition hides it.
    pub fn candidate(self, values: &Values, length: usize) -> Option<Period> {
        let tail = self.least_match(length as u64).min(length as u64 / 4) as usize;
        with_cells!(values, cells => nearest_repeat(length, tail, |heap| cells[heap].into()))
    }

    /// The smallest period and preperiod, if the first `length` values prove them.
    pub fn prove(self, values: &Values, length: usize) -> Option<Period> {
        let tail = self.least_match(length as u64).min(length as u64) as usize;
        let found = with_cells!(values, cells => nearest_repeat(length, tail, |heap| cells[heap].into()))?;
        (self.values_needed(found) <= length as u64).then_some(found)
    }
}

/// The smallest period that fills the last half of the first `length` values and repeats three times.
pub fn guess_period(values: &Values, length: usize) -> Option<Period> {
    with_cells!(values, cells => convincing_repeat(length, |heap| cells[heap].into()))
}

/// The same for a pattern that rises by a fixed step each period, which is a period in the differences.
pub fn guess_growth(values: &Values, length: usize) -> Option<(Period, u32)> {
    let rise = |heap: usize| u64::from(values.get(heap + 1).wrapping_sub(values.get(heap)));
    let found = convincing_repeat(length - 1, rise)?;
    let start = found.preperiod as usize;
    let step = values.get(start + found.period as usize).checked_sub(values.get(start))?;
    (step > 0).then_some((found, step))
}

fn convincing_repeat(length: usize, cell: impl Fn(usize) -> u64) -> Option<Period> {
    // Such a pattern makes at least the last third recur.
    let found = nearest_repeat(length, (length / 3).max(1), cell)?;
    let covered = length - found.preperiod as usize;
    (2 * covered >= length && covered >= 3 * found.period as usize).then_some(found)
}

/// The least distance at which the last `tail` of `length` cells also occur, and how far back that
/// repetition goes. A rolling hash (Rabin–Karp) finds the candidates in one pass and no extra memory.
fn nearest_repeat(length: usize, tail: usize, cell: impl Fn(usize) -> u64) -> Option<Period> {
    const BASE: u64 = 0x9E37_79B9_7F4A_7C15;
    let start = length.checked_sub(tail)?;
    let roll = |hash: u64, at: usize| hash.wrapping_mul(BASE).wrapping_add(cell(at));
    let wanted = (start..length).rev().fold(0, roll);
    let dropped_weight = BASE.wrapping_pow(tail as u32);
    let mut hash = wanted;
    for at in (0..start).rev() {
        hash = roll(hash, at).wrapping_sub(dropped_weight.wrapping_mul(cell(at + tail)));
        if hash == wanted {
            let period = start - at;
            let preperiod = (0..at + tail).rfind(|&n| cell(n) != cell(n + period)).map_or(0, |n| n + 1);
            if preperiod <= at {
                return Some(Period { preperiod: preperiod as u32, period: period as u32 });
            }
        }
    }
    None
}
