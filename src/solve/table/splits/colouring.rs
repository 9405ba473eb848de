//! Sparse space: dividing heaps into a few rare ones and many common ones.
//!
//! A heap's colour is the parity of some of its value's bits, and perhaps of its size. Parities add
//! under XOR, so every split into two heaps of one colour has a value of one known parity. A value
//! of the other parity can only come from a split with exactly one rare part. That holds for any
//! choice of bits: a good choice only makes the rare heaps few.

#[derive(Clone, Copy, PartialEq)]
pub struct Colouring {
    mask: u32,
    /// 1 if the heap's size counts too.
    by_size: u32,
    /// The parity that all splitting takes share, which matters only if the size counts.
    take: u32,
}

impl Colouring {
    /// Whether a heap of this size with this value would be common. If so, no split of it into two
    /// common heaps reaches that value.
    #[inline(always)]
    pub fn is_common(self, heap: usize, value: u32) -> bool {
        ((value & self.mask).count_ones() ^ (self.by_size & (heap as u32 ^ self.take))) % 2 == 1
    }

    /// The colouring with the fewest rare heaps, and how many those are. `take` is the parity of the
    /// splitting takes if they share one.
    pub fn best(census: &Census, take: Option<u32>) -> (Self, usize) {
        let mut balance = census.counts.clone();
        if take == Some(1) {
            balance.chunks_mut(2).for_each(|parities| parities.swap(0, 1));
        }
        let bound = balance.len() / 2;
        // The Walsh–Hadamard transform turns the histogram into rare minus common, for every choice at once.
        for half in (0..=bound.ilog2()).map(|bit| 1 << bit) {
            for block in balance.chunks_mut(2 * half) {
                let (low, high) = block.split_at_mut(half);
                low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
            }
        }
        let choices = (2..2 * bound as u32).filter(|choice| take.is_some() || choice % 2 == 0);
        let choice = choices.min_by_key(|&choice| balance[choice as usize]).unwrap_or(2);
        let rare = (balance[0] + balance[choice as usize]) / 2;
        (Self { mask: choice / 2, by_size: choice % 2, take: take.unwrap_or(0) }, rare as usize)
    }
}

/// How many even heaps and how many odd heaps have each value.
#[derive(Default)]
pub struct Census {
    counts: Vec<i32>,
    heaps: usize,
}

impl Census {
    /// Counts the cells that are new. `bound` is a power of two above all of them.
    pub fn update(&mut self, cells: &[u16], bound: usize) {
        self.counts.resize(2 * bound, 0);
        for (heap, &value) in cells.iter().enumerate().skip(self.heaps) {
            self.counts[2 * usize::from(value) + heap % 2] += 1;
        }
        self.heaps = cells.len();
    }
}
