//! Subtraction games with many scattered takes, such as the squares.
//!
//! A take of at least [`BLOCK`] leads from each heap of a block to one that is already known, and those
//! lie side by side. So such takes are followed for the whole block at once, and the few others heap by heap.

use super::values::{Bound, with_cells};
use super::{Kernel, Values, unrolled};
use crate::games::Takes;

const BLOCK: usize = 8;

/// Whether following each take costs less than keeping a window for each range of them.
pub fn suits(takes: &Takes) -> bool {
    match takes {
        Takes::Finite(ranges) => {
            let count =
                ranges.iter().fold(0, |count: u64, (least, most)| count.saturating_add(most - least + 1));
            count <= 8 * ranges.len() as u64
        }
        Takes::Any => false,
        Takes::Family(_) => true,
    }
}

pub struct Lookups {
    takes: Takes,
    /// The takes that the current heap allows, ascending.
    allowed: Vec<usize>,
    next_take: Option<u64>,
    /// Those from `near` to `far` were followed for the whole block.
    near: usize,
    far: usize,
    /// For each value, whether each heap of the block reaches it.
    reached: Vec<[bool; BLOCK]>,
    bound: Bound,
}

impl Lookups {
    pub fn new(takes: Takes) -> Self {
        let next_take = takes.range_from(1).map(|range| range.0);
        Self {
            takes,
            allowed: Vec::new(),
            next_take,
            near: 0,
            far: 0,
            reached: Vec::new(),
            bound: Bound::default(),
        }
    }

    /// The value of the heap after `cells`.
    #[inline(always)]
    fn mex<C: Copy + Into<u32>>(&mut self, cells: &[C]) -> usize {
        let (heap, lane, reached) = (cells.len(), cells.len() % BLOCK, &mut self.reached[..]);
        if lane == 0 {
            self.far = self.allowed.len();
            reached.fill([false; BLOCK]);
            follow(&self.allowed[self.near..], cells, reached);
        }
        for take in self.allowed[..self.near].iter().chain(&self.allowed[self.far.max(self.near)..]) {
            reached[cells[heap - take].into() as usize][lane] = true;
        }
        reached.iter().take_while(|heaps| heaps[lane]).count()
    }
}

#[inline(never)]
fn follow<C: Copy + Into<u32>>(takes: &[usize], cells: &[C], reached: &mut [[bool; BLOCK]]) {
    // Masking with this changes no index, and spares the loop its bounds checks.
    let Some(top) = reached.len().checked_sub(1) else { return };
    for take in takes {
        let options: [C; BLOCK] = cells[cells.len() - take..][..BLOCK].try_into().unwrap();
        unrolled!(lane in [0, 1, 2, 3, 4, 5, 6, 7] => reached[options[lane].into() as usize & top][lane] = true);
    }
}

impl Kernel for Lookups {
    fn extend(&mut self, values: &mut Values, length: usize, fuel: u64) -> u64 {
        let mut spent = 0;
        while values.len() < length && spent < fuel {
            let heap = values.len();
            while let Some(take) = self.next_take.filter(|&take| take <= heap as u64) {
                self.allowed.push(take as usize);
                self.near += usize::from(take < BLOCK as u64);
                self.next_take = self.takes.range_from(take + 1).map(|range| range.0);
            }
            let bound = self.bound.of(values);
            if bound > self.reached.len() {
                self.reached.resize(bound, [false; BLOCK]);
            }
            let value = with_cells!(&*values, cells => self.mex(cells));
            values.push(value as u32);
            spent += (8 + self.allowed.len() / 2) as u64;
        }
        spent
    }
}
