//! Going through a heap's splits eight at a time.
//!
//! As the small part grows the large part shrinks. With the small heaps' values kept in reverse order,
//! the two parts of each split lie at the same place in two slices, and vectors need no shuffling.

use super::moves::SplitRules;
use crate::base::limits;
use crate::solve::table::unrolled;
use std::ops::Range;
use wide::u16x8;

/// How many splits of one take a search tries before the next take has its turn.
const TURN: usize = 256;
/// From this heap on, every take leaves a whole turn of splits.
pub const LEAST_SEARCHED: usize = 2 * TURN + limits::OCTAL_DIGITS + 2;

/// The first cells of the table, last first.
#[derive(Default)]
pub struct Mirror(Vec<u16>);

impl Mirror {
    pub fn bytes(&self) -> usize {
        2 * self.0.capacity()
    }

    /// The values of the small and of the large parts, when `rest` is split with the small part in `smalls`.
    #[inline(always)]
    fn parts<'a>(
        &'a mut self,
        cells: &'a [u16],
        rest: usize,
        smalls: Range<usize>,
    ) -> (&'a [u16], &'a [u16]) {
        if self.0.len() < smalls.end {
            self.grow(&cells[..smalls.end + smalls.end / 2]);
        }
        (
            &self.0[self.0.len() - smalls.end..][..smalls.len()],
            &cells[rest + 1 - smalls.end..][..smalls.len()],
        )
    }

    #[inline(never)]
    fn grow(&mut self, cells: &[u16]) {
        cells.clone_into(&mut self.0);
        self.0.reverse();
    }

    /// Marks the value of each split of `rest` whose small part is below `end`.
    #[inline(never)]
    pub fn mark(&mut self, cells: &[u16], rest: usize, end: usize, marks: &mut [u8; 1 << 16]) {
        let (small, large) = self.parts(cells, rest, 1..end);
        let ((small, more_small), (large, more_large)) = (small.as_chunks(), large.as_chunks());
        for (small, large) in small.iter().zip(large) {
            let values = xor(small, large).to_array();
            unrolled!(at in [0, 1, 2, 3, 4, 5, 6, 7] => marks[usize::from(values[at])] = 1);
        }
        more_small.iter().zip(more_large).for_each(|(small, large)| marks[usize::from(small ^ large)] = 1);
    }

    /// Whether some split of the heap after `cells` has this value. Those with a part below `first` may be
    /// left out. The heap must be at least [`LEAST_SEARCHED`].
    #[inline(never)]
    pub fn search(
        &mut self,
        moves: &SplitRules,
        cells: &[u16],
        value: u16,
        mut first: usize,
        work: &mut usize,
    ) -> bool {
        let wanted = u16x8::splat(value);
        while first <= cells.len() / 2 {
            // The takes go in turn, since some values are reached by only one of them.
            for take in &moves.splitting[..] {
                let rest = cells.len() - take;
                // The last turn overlaps the one before it, so that all are whole.
                let end = (first + TURN).min(moves.half(rest) + 1);
                let (small, large) = self.parts(cells, rest, end - TURN..end);
                *work += TURN / 8;
                if any_pair(&small[..TURN], &large[..TURN], wanted) {
                    return true;
                }
            }
            first += TURN;
        }
        false
    }
}

#[inline(always)]
fn xor(small: &[u16; 8], large: &[u16; 8]) -> u16x8 {
    u16x8::from_array(*small) ^ u16x8::from_array(*large)
}

#[inline(always)]
fn any_pair(small: &[u16], large: &[u16], wanted: u16x8) -> bool {
    let (small, large, mut found) = (small.as_chunks().0, large.as_chunks().0, u16x8::ZERO);
    for four in 0..TURN / 32 {
        unrolled!(at in [0, 1, 2, 3] => found |= xor(&small[4 * four + at], &large[4 * four + at]).simd_eq(wanted));
    }
    found.any()
}
