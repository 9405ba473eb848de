//! Recent heaps as one row of bits for each value, so that one stretch of a row speaks for a block of heaps.

use std::ops::Range;
use wide::u64x2;

/// The heaps in a block. A stretch is 512 bits, and up to 7 are lost in aligning it.
pub const BLOCK: usize = 504;
pub const MOST_ROWS: usize = 1 << 13;

/// A bit for each heap of a block.
pub type Lanes = [u64x2; 4];

/// Some stretches, each as its first byte times [`MOST_ROWS`] plus its row. There is a list for each bit of
/// that byte at which one can start.
pub type Stretches = [Vec<u32>; 8];

pub struct Rows {
    bits: Vec<u8>,
    row_bytes: usize,
    /// How far before the block the rows go back, a multiple of 8.
    reach: usize,
    /// The heap of each row's first bit.
    origin: usize,
    /// The bytes by which the block has moved since the rows were filled.
    moved: usize,
}

impl Rows {
    pub fn new(values: usize, reach: usize) -> Self {
        // An odd number of cache lines keeps the rows from competing for the same places in the cache.
        let row_bytes = (((reach + reach / 2) / 512 + 16) | 1) * 64;
        Self { bits: vec![0; values * row_bytes], row_bytes, reach, origin: 0, moved: row_bytes }
    }

    pub fn bytes(&self) -> usize {
        self.bits.len()
    }

    /// SplitRules on to the block that starts after `cells`, and gives the work that it took.
    pub fn next_block(&mut self, cells: &[u16]) -> usize {
        self.moved += BLOCK / 8;
        if self.moved + self.reach / 8 + 64 <= self.row_bytes {
            return 0;
        }
        (self.origin, self.moved) = (cells.len() - self.reach, 0);
        self.bits.fill(0);
        // No part of a split is empty, so heap 0 has no bit.
        for (heap, &value) in cells.iter().enumerate().skip(self.origin.max(1)) {
            self.set(heap, value.into());
        }
        self.bits.len() / 16 + 2 * self.reach
    }

    #[inline(always)]
    pub fn set(&mut self, heap: usize, value: usize) {
        let place = heap - self.origin;
        self.bits[value * self.row_bytes + place / 8] |= 1 << (place % 8);
    }

    /// Lists the stretch that says which heaps n of a block have G(n − `back`) = `value`.
    #[inline(always)]
    pub fn list(&self, value: usize, back: u32, stretches: &mut Stretches) {
        let place = self.reach - back as usize;
        stretches[place % 8].push((place / 8 * MOST_ROWS + value) as u32);
    }

    /// Clears from `open` each heap that has its bit in a stretch at these places of the lists, taken from the row
    /// of its own value XOR `change`. Gives how many stretches there were.
    #[inline(never)]
    pub fn strike(
        &self,
        stretches: &Stretches,
        places: Range<usize>,
        change: usize,
        open: &mut Lanes,
    ) -> usize {
        let (bits, row_bytes, mut count) = (&self.bits[self.moved..], self.row_bytes, 0);
        let [mut a, mut b, mut c, mut d] = [u64x2::ZERO; 4];
        // As in Horner's rule, the stretches of each list are shifted by one bit for each list that follows.
        for list in stretches.iter().rev() {
            let starts = list.get(places.start..places.end.min(list.len())).unwrap_or_default();
            [a, b, c, d] = [halved(a, b), halved(b, c), halved(c, d), halved(d, u64x2::ZERO)];
            count += starts.len();
            for &start in starts {
                let (row, byte) = ((start as usize % MOST_ROWS) ^ change, start as usize / MOST_ROWS);
                let stretch = bits[row * row_bytes + byte..][..64].as_chunks::<16>().0;
                a |= u64x2::from_ne_bytes(stretch[0]);
                b |= u64x2::from_ne_bytes(stretch[1]);
                c |= u64x2::from_ne_bytes(stretch[2]);
                d |= u64x2::from_ne_bytes(stretch[3]);
            }
        }
        *open = [open[0] & !a, open[1] & !b, open[2] & !c, open[3] & !d];
        count
    }
}

/// The 128 bits that start one bit into `low`, where `high` follows it.
#[inline(always)]
fn halved(low: u64x2, high: u64x2) -> u64x2 {
    low >> 1 | u64x2::from_array([low.as_array()[1], high.as_array()[0]]) << 63
}
