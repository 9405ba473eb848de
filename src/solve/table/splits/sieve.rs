//! Finding, for a block of heaps at once, which of them have a split with a given value.
//!
//! Fix a take and one part of a split, of value v. The other part of heap n is n − `back`, so the split has
//! value w for exactly those n whose bit is set in one stretch of row w XOR v. A set bit is always a
//! real split. A missing bit proves nothing by itself: the row lacks the block's own heaps, and the
//! caller must account for those.

use super::rare::Part;
use super::rows::{BLOCK, Lanes, Rows, Stretches};
use wide::{u8x16, u64x2};

/// The sample is tried this far along each of its eight lists at a time, and no further than the second.
const ROUND: usize = 8;
const LAST_TRIED: usize = 96;
/// With so few heaps open, searching their splits is cheaper than another round.
const FEW_OPEN: u32 = 12;

const EVERY_HEAP: Lanes = [u64x2::MAX, u64x2::MAX, u64x2::MAX, u64x2::from_array([!0, !0 >> (512 - BLOCK)])];

/// What is known of one value.
#[derive(Clone, Default)]
struct Target {
    /// The heaps of the block that are not yet known to reach it.
    open: Lanes,
    rare_tried: bool,
    /// How far along its lists the sample has been tried, unless it is not worth going on.
    sample_tried: Option<usize>,
    /// The sample's stretches for it, from the fullest rows down. They are listed as they are needed.
    sample: Stretches,
    rows_listed: usize,
    listed: usize,
}

pub struct Sieve {
    rows: Rows,
    /// The rare parts' stretches for the value 0.
    rare: Stretches,
    /// For each value, the `back` of some parts that have it.
    sample: Vec<Vec<u32>>,
    values_by_frequency: Vec<usize>,
    targets: Vec<Target>,
    /// The open heaps again, as a byte of each value for every eight heaps.
    open_across: Vec<u8>,
}

impl Sieve {
    /// `frequencies` has an entry for every value, and their number is a power of two from 16 up.
    pub fn new(frequencies: &[u32], reach: usize, rare_parts: &[Part], sample: Vec<Vec<u32>>) -> Self {
        let values = frequencies.len();
        let mut ranked: Vec<u64> =
            (0..).zip(frequencies).map(|(value, &count)| u64::from(!count) << 32 | value).collect();
        ranked.sort_unstable();
        let (rows, mut rare) = (Rows::new(values, reach), Stretches::default());
        rare_parts.iter().for_each(|part| rows.list(part.value.into(), part.back, &mut rare));
        Self {
            rows,
            rare,
            sample,
            values_by_frequency: ranked.iter().map(|&entry| entry as u32 as usize).collect(),
            targets: vec![Target::default(); values],
            open_across: vec![0; values * BLOCK / 8],
        }
    }

    pub fn bytes(&self) -> usize {
        let lists = self.targets.iter().flat_map(|target| &target.sample);
        self.rows.bytes() + lists.map(|list| 4 * list.capacity()).sum::<usize>()
    }

    /// SplitRules on to the block that starts after `cells`, and gives the work that it took.
    pub fn next_block(&mut self, cells: &[u16]) -> usize {
        for target in &mut self.targets {
            (target.open, target.rare_tried, target.sample_tried) = (EVERY_HEAP, false, Some(0));
        }
        self.open_across.fill(!0);
        self.rows.next_block(cells) + 16 * self.targets.len()
    }

    #[inline(always)]
    pub fn record(&mut self, heap: usize, value: usize) {
        self.rows.set(heap, value);
    }

    /// Which of the 16 values from `first` the heap in `lane` is not yet known to reach.
    #[inline(always)]
    pub fn open_values(&self, lane: usize, first: usize) -> u8x16 {
        let bytes = self.open_across[lane / 8 * self.targets.len() + first..][..16].as_chunks::<16>().0[0];
        let bit = u8x16::splat(1 << (lane % 8));
        (u8x16::from_array(bytes) & bit).simd_eq(bit)
    }

    /// Whether a rare part shows that the heap in `lane` reaches `value`, which was open.
    #[inline(always)]
    pub fn by_rare_part(&mut self, lane: usize, value: usize, work: &mut usize) -> bool {
        !self.targets[value].rare_tried && self.try_rare_parts(lane, value, work)
    }

    #[inline(never)]
    fn try_rare_parts(&mut self, lane: usize, value: usize, work: &mut usize) -> bool {
        let target = &mut self.targets[value];
        let count = self.rows.strike(&self.rare, 0..usize::MAX, value, &mut target.open);
        target.rare_tried = true;
        *work += 100 + 3 * count;
        self.publish(lane, value)
    }

    /// Whether a part in the sample shows that the heap in `lane` reaches `value`, which was open.
    #[inline(never)]
    pub fn by_sample(&mut self, lane: usize, value: usize, work: &mut usize) -> bool {
        let target = &mut self.targets[value];
        if target.sample_tried.is_none() {
            return false;
        }
        while let Some(tried) = target.sample_tried
            && is_open(&target.open, lane)
        {
            let end = tried + ROUND;
            while target.listed < 8 * end
                && let Some(&row) = self.values_by_frequency.get(target.rows_listed)
            {
                let backs = &self.sample[value ^ row];
                backs.iter().for_each(|&back| self.rows.list(row, back, &mut target.sample));
                (target.rows_listed, target.listed) = (target.rows_listed + 1, target.listed + backs.len());
            }
            let count = self.rows.strike(&target.sample, tried..end, 0, &mut target.open);
            *work += 100 + 3 * count;
            let open: u32 = target
                .open
                .iter()
                .map(|bits| bits.as_array()[0].count_ones() + bits.as_array()[1].count_ones())
                .sum();
            target.sample_tried = (count > 0 && end < LAST_TRIED && open > FEW_OPEN).then_some(end);
        }
        self.publish(lane, value)
    }

    /// Brings `open_across` up to date from `lane` on, and says whether the heap there reaches `value`.
    #[inline(never)]
    fn publish(&mut self, lane: usize, value: usize) -> bool {
        let (open, values) = (&self.targets[value].open, self.targets.len());
        for eight in lane / 8..BLOCK / 8 {
            self.open_across[eight * values + value] = byte(open, eight);
        }
        !is_open(open, lane)
    }
}

#[inline(always)]
fn byte(lanes: &Lanes, eight: usize) -> u8 {
    (lanes[eight / 16].as_array()[eight / 8 % 2] >> (eight % 8 * 8)) as u8
}

#[inline(always)]
fn is_open(lanes: &Lanes, lane: usize) -> bool {
    byte(lanes, lane / 8) >> (lane % 8) & 1 == 1
}
