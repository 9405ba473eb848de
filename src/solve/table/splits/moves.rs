//! The moves of a splitting game, and its mex by the definition.

use crate::games::leaves;

pub struct SplitRules {
    digits: Vec<u8>,
    /// The takes that may leave one heap.
    pub whole: Vec<usize>,
    /// The takes that may leave two.
    pub splitting: Vec<usize>,
    /// Whether those two must differ.
    pub unequal: bool,
}

impl SplitRules {
    pub fn new(digits: &[u8], unequal: bool) -> Self {
        let takes = |left: u8| (0..digits.len()).filter(|&take| digits[take] & left != 0).collect();
        Self {
            digits: digits.into(),
            whole: takes(leaves::ONE_HEAP),
            splitting: takes(leaves::TWO_HEAPS),
            unequal,
        }
    }

    /// The parity of the splitting takes, if they share one.
    pub fn parity(&self) -> Option<u32> {
        let first = self.splitting.first()? % 2;
        self.splitting.iter().all(|take| take % 2 == first).then_some(first as u32)
    }

    /// The largest that the smaller part can be when `rest` stones are split.
    #[inline(always)]
    pub fn half(&self, rest: usize) -> usize {
        rest.saturating_sub(self.unequal.into()) / 2
    }

    /// The value of the heap after `cells` by the definition. The length of `reached` is
    /// a power of two above every cell.
    pub fn mex<C: Copy + Into<u32>>(&self, cells: &[C], reached: &mut [bool], work: &mut usize) -> usize {
        reached.fill(false);
        *work += 8 + reached.len() / 4;
        for (rest, digit) in (0..=cells.len()).rev().zip(&self.digits) {
            if rest == 0 {
                reached[0] |= digit & leaves::NOTHING != 0;
            } else if digit & leaves::ONE_HEAP != 0 {
                reached[cells[rest].into() as usize] = true;
            }
            if digit & leaves::TWO_HEAPS != 0 {
                for small in 1..self.half(rest) + 1 {
                    reached[(cells[small].into() ^ cells[rest - small].into()) as usize] = true;
                }
                *work += rest;
            }
        }
        reached.iter().take_while(|&&reached| reached).count()
    }
}
