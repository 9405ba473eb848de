//! The table of a rule that the user typed, from its options in batches.
//!
//! A heap's options do not depend on any value. Where they are few, they are listed for a block of heaps
//! and then read in order, and otherwise they are marked as they come, a heap at a time. A heap with an
//! option that is not smaller than itself, or with a fault, is left to the search.

use super::values::{Bound, with_cells};
use super::{Kernel, Values, unrolled};
use crate::rules::{Batch, Column, Rule};
use std::sync::Arc;

const BLOCK: usize = 496;
/// The most options that a heap in a block may have. Their mex must fit the bits of a word.
const LISTED: usize = 62;
/// The most fuel for one heap and for one block, neither of which can pause.
const HEAP_FUEL: usize = 1 << 24;
const BLOCK_FUEL: usize = 1 << 22;

/// One part of one option for each heap of a block, or -1 where the heap lacks that option.
type PartColumn = [i32; BLOCK];

/// A block's options of one part and of two.
#[derive(Default)]
struct BlockOptions {
    singles: Vec<PartColumn>,
    pairs: Vec<PartColumn>,
}

pub struct Batches {
    rule: Arc<Rule>,
    listed: BlockOptions,
    /// After a block fails, heaps are taken singly up to this one.
    next_block: usize,
    /// For each value, one more than the last heap that reached it.
    reached_from: Vec<u32>,
    bound: Bound,
}

impl Batches {
    pub fn new(rule: Arc<Rule>) -> Self {
        Self {
            rule,
            listed: BlockOptions::default(),
            next_block: 0,
            reached_from: Vec::new(),
            bound: Bound::default(),
        }
    }

    fn block(&mut self, values: &mut Values, count: usize, fuel: &mut usize) -> Option<()> {
        let (first, listed) = (values.len(), &mut self.listed);
        listed.singles.clear();
        listed.pairs.clear();
        self.rule.batches(first..first + count, fuel, &mut |batch| listed.add(batch, first))?;
        with_cells!(values, cells => listed.extend(cells, count))
    }

    fn single(&mut self, values: &mut Values, fuel: &mut usize) -> Option<()> {
        let (heap, reached_from) = (values.len(), &mut self.reached_from);
        reached_from.resize(self.bound.of(values), 0);
        self.rule.batches(
            heap..heap + 1,
            fuel,
            &mut |batch| with_cells!(&*values, cells => mark(batch, cells, reached_from)),
        )?;
        values.push(reached_from.iter().take_while(|&&from| from as usize == heap + 1).count() as u32);
        Some(())
    }
}

impl BlockOptions {
    /// Adds options of the heaps from `first` on, unless they are too many or all of one heap.
    fn add(&mut self, batch: Batch, first: usize) -> Option<()> {
        let full = self.singles.len() + self.pairs.len() / 2 == LISTED;
        let lists = match batch.parts().count() {
            _ if full || (batch.rows > 1 && matches!(batch.heaps, Column::Line { step: 0, .. })) => {
                return None;
            }
            1 => &mut self.singles,
            2 => &mut self.pairs,
            _ => return None,
        };
        for parts in batch.parts() {
            lists.resize(lists.len() + 1, [-1; BLOCK]);
            let list = lists.last_mut()?;
            match *batch.heaps {
                Column::Line { first: heap, .. } => {
                    list[heap as usize - first..][..parts.len()].copy_from_slice(parts)
                }
                _ => (0..)
                    .zip(parts)
                    .for_each(|(row, &part)| list[batch.heaps.get(row) as usize - first] = part),
            }
        }
        Some(())
    }

    /// Appends the values of the block's first `count` heaps.
    #[inline(never)]
    fn extend<C: Copy + Into<u32> + From<u8>>(&self, cells: &mut Vec<C>, count: usize) -> Option<()> {
        for lane in 0..count.min(BLOCK) {
            let (known, mut reached) = (&cells[..], 0_u64);
            // So few options have a mex below 63, which larger values cannot change.
            for parts in &self.singles {
                if parts[lane] >= 0 {
                    reached |= 1 << value(known, parts[lane])?.min(63);
                }
            }
            for [lefts, rights] in self.pairs.as_chunks().0 {
                if lefts[lane] >= 0 {
                    reached |= 1 << (value(known, lefts[lane])? ^ value(known, rights[lane])?).min(63);
                }
            }
            cells.push((reached.trailing_ones() as u8).into());
        }
        Some(())
    }
}

#[inline(always)]
fn value<C: Copy + Into<u32>>(cells: &[C], heap: i32) -> Option<u32> {
    cells.get(heap as usize).map(|&cell| cell.into())
}

/// Marks the values of options of the heap after `cells`. The length of `reached_from` is their bound.
#[inline(never)]
fn mark<C: Copy + Into<u32>>(batch: Batch, cells: &[C], reached_from: &mut [u32]) -> Option<()> {
    // Masking with this changes no index, and spares the loops a bounds check.
    let (top, stamp) = (reached_from.len().checked_sub(1)?, cells.len() as u32 + 1);
    let value = |part: i32| value(cells, part);
    let mut reach = |value: u32| reached_from[value as usize & top] = stamp;
    let mut parts = batch.parts();
    let mut done = 0;
    match (
        parts.next()?.as_chunks::<4>().0,
        parts.next().map(|rights| rights.as_chunks::<4>().0),
        parts.next(),
    ) {
        (lefts, None, _) => {
            for lefts in lefts {
                unrolled!(at in [0, 1, 2, 3] => reach(value(lefts[at])?));
            }
            done = 4 * lefts.len();
        }
        (lefts, Some(rights), None) => {
            for (lefts, rights) in lefts.iter().zip(rights) {
                unrolled!(at in [0, 1, 2, 3] => reach(value(lefts[at])? ^ value(rights[at])?));
            }
            done = 4 * lefts.len();
        }
        _ => {}
    }
    for row in done..batch.rows {
        reach(batch.parts().try_fold(0, |total, parts| Some(total ^ value(parts[row])?))?);
    }
    Some(())
}

impl Kernel for Batches {
    fn extend(&mut self, values: &mut Values, length: usize, fuel: u64) -> u64 {
        let (mut spent, mut done) = (0, true);
        while done && values.len() < length && spent < fuel {
            let (heap, mut for_block, mut for_heap) = (values.len(), BLOCK_FUEL, HEAP_FUEL);
            done = heap >= self.next_block
                && self.block(values, BLOCK.min(length - heap), &mut for_block).is_some();
            if !done {
                if heap >= self.next_block {
                    self.next_block = heap + heap / 4 + 1;
                }
                done = self.single(values, &mut for_heap).is_some();
            }
            spent += (50 + BLOCK_FUEL - for_block + HEAP_FUEL - for_heap) as u64;
        }
        spent
    }
}
