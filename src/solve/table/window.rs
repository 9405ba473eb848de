//! Subtraction games, by a mex over sliding windows.
//!
//! A range of takes `least..=most` sees the heaps `n - most..=n - least`. From one heap to the next,
//! one value enters that window and one leaves, so counts of the values in the windows are kept at
//! a cost that does not depend on the range's width. Lone takes are simply looked up.

use super::{Kernel, Values};
use crate::base::limits;
use crate::games::Takes;

pub struct Window {
    takes: Takes,
    /// The first range that no heap so far has been large enough for.
    next_range: Option<(u64, u64)>,
    lone_takes: Vec<usize>,
    ranges: Vec<(usize, usize)>,
    slots: Vec<Slot>,
    /// Every value below this is in some window.
    covered: usize,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    in_windows: u32,
    /// One more than the last heap from which a lone take reached this value.
    reached_from: u32,
}

impl Window {
    pub fn new(takes: Takes) -> Self {
        let (next_range, slots) = (takes.range_from(1), vec![Slot::default()]);
        Self { takes, next_range, lone_takes: Vec::new(), ranges: Vec::new(), slots, covered: 0 }
    }
}

impl Kernel for Window {
    fn extend(&mut self, values: &mut Values, length: usize, fuel: u64) -> u64 {
        let Self { takes, next_range, lone_takes, ranges, slots, covered } = self;
        let mut spent = 0;
        while values.len() < length && spent < fuel {
            let heap = values.len();
            let stamp = heap as u32 + 1;
            if let Some((least, most)) = next_range.filter(|range| range.0 == heap as u64) {
                match least == most {
                    true => lone_takes.push(heap),
                    false => ranges.push((heap, most.min(limits::TABLE) as usize)),
                }
                *next_range = takes.range_from(most + 1);
            }
            for &(least, most) in ranges.iter() {
                slots[values.get(heap - least) as usize].in_windows += 1;
                if heap > most {
                    let leaving = values.get(heap - most - 1) as usize;
                    slots[leaving].in_windows -= 1;
                    if slots[leaving].in_windows == 0 {
                        *covered = leaving.min(*covered);
                    }
                }
                spent += 4;
            }
            for &take in lone_takes.iter() {
                slots[values.get(heap - take) as usize].reached_from = stamp;
                spent += 1;
            }
            let scan_start = *covered;
            while slots[*covered].in_windows > 0 {
                *covered += 1;
            }
            let mut gap = *covered;
            while slots[gap].in_windows > 0 || slots[gap].reached_from == stamp {
                gap += 1;
            }
            // A slot past the largest value stays empty, and stops both scans.
            if gap + 1 == slots.len() {
                if slots.len() == slots.capacity() && gap > 1 << 18 {
                    // Each heap adds one slot at most. Doubling would leave behind more than it keeps.
                    slots.reserve_exact((values.capacity() - heap).max(gap / 8));
                }
                slots.push(Slot::default());
            }
            values.push(gap as u32);
            spent += (4 + gap - scan_start) as u64;
        }
        spent
    }

    fn bytes(&self) -> usize {
        self.slots.len() * size_of::<Slot>()
    }
}
