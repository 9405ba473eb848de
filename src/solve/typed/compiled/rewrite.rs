//! `rewrite` in the arena. It gives what the interpreter's gives, in the same order.

use super::arena::{Arena, Span};
use super::runtime::helpers;
use smallvec::SmallVec;
use wide::u8x16;

/// The cells of a row that are tried at once.
const COLUMNS: usize = 32;

/// Each result so far, after the first cell in which it differs from the original, where that is known.
type Results = SmallVec<[(usize, i64); 64]>;

/// One direction along a row, with both runs as they lie from left to right.
#[derive(Clone, Copy)]
struct Way {
    from: Span,
    to: Span,
    /// How far the run starts to the left of the cell that it is read from.
    back: usize,
    /// The first cell of the run that changes, if one does and the row keeps its length.
    first_change: Option<usize>,
}

impl Arena {
    fn way(&self, from: Span, to: Span, back: usize) -> Way {
        let changes = |&step: &usize| self.item(from, step, 1) != self.item(to, step, 1);
        Way {
            from,
            to,
            back,
            first_change: (0..from.length).find(changes).filter(|_| from.length == to.length),
        }
    }

    /// A bit for each of some cells from `first` on, which says whether the way can be read from it.
    #[inline(always)]
    fn fits(&self, row: Span, first: usize, &Way { from, back, .. }: &Way) -> u32 {
        let below = |end: usize| ((1_u64 << end.saturating_sub(first).min(COLUMNS)) - 1) as u32;
        let mut fits = below((row.length + back + 1).saturating_sub(from.length)) & !below(back);
        for step in 0..from.length {
            let (cell, at) = (
                u8x16::splat(self.item(from, step, 1) as u8),
                (row.offset + first + step).wrapping_sub(back),
            );
            fits &= self.block(at, 0).simd_eq(cell).to_bitmask()
                | self.block(at, 16).simd_eq(cell).to_bitmask() << 16;
        }
        fits
    }

    fn is_palindrome(&self, run: Span) -> bool {
        (0..run.length / 2).all(|place| self.item(run, place, 1) == self.item(run, run.length - 1 - place, 1))
    }

    #[inline(always)]
    fn row(&self, grid: Span, row: usize) -> Span {
        Span::of(self.item(grid, row, 8))
    }

    fn list(&mut self, results: &Results) -> Option<i64> {
        let list = self.make(results.len(), 8)?;
        results.iter().enumerate().for_each(|(place, result)| self.set_item(list, place, 8, result.1));
        Some(list.word())
    }
}

helpers! {
    fn rewrite_row(arena, row, from, to, _, _) {
        let (row, from, to, mut results) = (Span::of(row), Span::of(from), Span::of(to), Results::new());
        // Where both read the same backwards, leftwards only repeats what rightwards found.
        let mut ways = [arena.way(from, to, 0); 2];
        let count = if arena.is_palindrome(from) && arena.is_palindrome(to) { 1 } else { 2 };
        if count == 2 {
            let [from, to] = [from, to].map(|run| arena.reversed(run, 1));
            ways[1] = arena.way(from?, to?, from?.length.wrapping_sub(1));
        }
        arena.charge(row.length.saturating_mul(1 + from.length))?;
        // With one way that changes a cell, each result first differs from the row in a cell of its own.
        let may_repeat = count == 2 || ways[0].first_change.is_none();
        for first in (0..if from.length == 0 { 0 } else { row.length }).step_by(COLUMNS) {
            let fits = [arena.fits(row, first, &ways[0]), if count == 2 { arena.fits(row, first, &ways[1]) } else { 0 }];
            let mut left = fits[0] | fits[1];
            while left != 0 {
                let column = left.trailing_zeros();
                left &= left - 1;
                for way in 0..count {
                    if fits[way] >> column & 1 == 0 {
                        continue;
                    }
                    let Way { from, to, back, first_change } = ways[way];
                    let start = first + column as usize - back;
                    let end = start + from.length;
                    let made = arena.make(row.length - from.length + to.length, 1)?;
                    arena.copy(row.offset, made.offset, start);
                    arena.copy(to.offset, made.offset + start, to.length);
                    arena.copy(row.offset + end, made.offset + start + to.length, row.length - end);
                    let changed = first_change.map_or(usize::MAX, |step| start + step);
                    let earlier = if may_repeat { &results[..] } else { &[] };
                    arena.charge(to.length + earlier.len().saturating_mul(1 + made.length / 8))?;
                    if !earlier.iter().any(|earlier| earlier.0 == changed && arena.are_same(Span::of(earlier.1), made, 1)) {
                        results.push((changed, made.word()));
                    }
                }
            }
        }
        arena.list(&results)
    }

    fn rewrite_grid(arena, grid, from, to, _, _) {
        let (grid, from, to, mut results) = (Span::of(grid), Span::of(from), Span::of(to), Results::new());
        let (rows, columns, first) = (grid.length, arena.row(grid, 0).length, arena.item(from, 0, 1));
        let ways: &[(isize, isize)] = match arena.is_palindrome(from) && arena.is_palindrome(to) {
            _ if from.length != to.length => return None,
            _ if from.length == 0 => &[],
            true => &[(0, 1), (1, 0)],
            false => &[(0, 1), (0, -1), (1, 0), (-1, 0)],
        };
        arena.charge((rows * columns).saturating_mul(2 + 4 * from.length))?;
        for row in 0..rows {
            for column in 0..columns {
                for &(down, right) in if arena.item(arena.row(grid, row), column, 1) == first { ways } else { &[] } {
                    let at = |step: usize| {
                        (row.wrapping_add_signed(down * step as isize), column.wrapping_add_signed(right * step as isize))
                    };
                    let differs = |step| arena.item(arena.row(grid, at(step).0), at(step).1, 1) != arena.item(from, step, 1);
                    if at(from.length - 1).0 >= rows || at(from.length - 1).1 >= columns || (1..from.length).any(differs) {
                        continue;
                    }
                    let (made, mut changed) = (arena.duplicate(grid, 8)?, usize::MAX);
                    for step in 0..to.length {
                        let ((row, column), cell) = (at(step), arena.item(to, step, 1));
                        if cell != arena.item(from, step, 1) {
                            let cells = arena.replaced(arena.row(made, row), column as i64, 1, cell)?;
                            arena.set_item(made, row, 8, cells);
                            changed = changed.min(row * columns + column);
                        }
                    }
                    arena.charge(results.len() + rows * columns)?;
                    let is_same = |other| (0..rows).all(|row| arena.are_same(arena.row(other, row), arena.row(made, row), 1));
                    if !results.iter().any(|earlier| earlier.0 == changed && is_same(Span::of(earlier.1))) {
                        results.push((changed, made.word()));
                    }
                }
            }
        }
        arena.list(&results)
    }
}
