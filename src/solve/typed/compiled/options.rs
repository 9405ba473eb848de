//! The options that compiled code cannot look up by itself: those that are unsolved, or have no cell in the lattice.

use super::arena::{Arena, Register, STACK};
use super::{runtime::STUCK, states::Batch};
use crate::base::{Type, limits};
use crate::solve::typed::line::Line;
use crate::solve::typed::memo::{Mark, Memo};

pub struct Listing<'a> {
    pub memo: &'a mut Memo,
    /// A sweep has none.
    pub line: Option<&'a mut Line>,
    pub kinds: &'a [Type],
    pub reached: *mut u32,
    pub batch: &'a mut Batch,
}

/// What became of one part of an option.
enum Part {
    /// 0 if it is unsolved, and has been stacked.
    Worth(u32),
    /// It has a negative number, so the option is skipped.
    Negative,
}

/// Takes in the option whose parts' fields are stacked up to `end`. Gives 1 if the listing can stop, and otherwise 0.
pub extern "C" fn take_option(arena: &mut Arena, listing: &mut Listing, end: i64) -> i64 {
    let taken = match listing.memo.axes {
        Some(_) => listing.take_numbers(arena, end as usize),
        None => listing.take_state(arena, end as usize),
    };
    taken.map_or(STUCK, i64::from)
}

impl Listing<'_> {
    #[inline(always)]
    fn take_part(&mut self, arena: &mut Arena, offset: usize) -> Option<Part> {
        let (mut words, mut largest) = ([0; limits::TUPLE], 0);
        let numbers = &mut words[..self.kinds.len()];
        for (field, number) in numbers.iter_mut().enumerate() {
            *number = arena.word(offset + 8 * field) as u64;
            largest = largest.max(*number);
        }
        if largest > limits::NUMBER {
            return ((largest as i64) < 0).then_some(Part::Negative);
        }
        match &mut self.line {
            Some(line) => line.look_up(self.memo, numbers).map(Part::Worth),
            None => match self.memo.peek(numbers) {
                Mark::Solved(value) => Some(Part::Worth(value)),
                _ => None,
            },
        }
    }

    #[inline(always)]
    fn take_state(&mut self, arena: &mut Arena, end: usize) -> Option<bool> {
        let is_full = self.batch.add(arena, self.kinds, end)?;
        Some(is_full && self.batch.look_up(arena, self.memo, self.line.as_mut()?)?)
    }

    #[inline(never)]
    fn take_numbers(&mut self, arena: &mut Arena, end: usize) -> Option<bool> {
        let before = self.line.as_ref().map(|line| line.extent());
        let (mut offset, mut value) = (STACK.start, 0);
        while offset < end {
            arena.charge(60)?;
            let Part::Worth(part) = self.take_part(arena, offset)? else {
                self.line.iter_mut().zip(before).for_each(|(line, before)| line.cut_back(before));
                return Some(false);
            };
            (offset, value) = (offset + 8 * self.kinds.len(), value ^ part);
        }
        assert!(i64::from(value) < arena.get(Register::Bound), "the bound is above every value");
        // SAFETY: there is a stamp for each value below the bound.
        unsafe { *self.reached.add(value as usize) = arena.get(Register::Stamp) as u32 };
        Some(match &mut self.line {
            Some(line) => line.end_option(self.memo),
            None => false,
        })
    }
}
