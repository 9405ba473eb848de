//! The list of every way to make one part of a split a rare heap.

use super::{colouring::Colouring, moves::SplitRules};

/// One part of a split. `back` is its size plus the take, so the other part of heap n is n − `back`.
#[derive(Clone, Copy, PartialEq)]
pub struct Part {
    pub back: u32,
    pub value: u16,
}

pub struct RareParts {
    pub colouring: Colouring,
    /// All that the next heap has room for, by ascending `back`.
    pub parts: Vec<Part>,
    /// No rare heap so far makes a part with a larger `back`.
    furthest: usize,
}

impl RareParts {
    pub fn new(moves: &SplitRules, cells: &[u16], colouring: Colouring, work: &mut usize) -> Self {
        let mut rare = Self { colouring, parts: Vec::new(), furthest: 0 };
        (2..=cells.len()).for_each(|known| rare.grow(moves, &cells[..known]));
        *work += 2 * cells.len();
        rare
    }

    /// Takes in the last of `cells`.
    #[inline(always)]
    pub fn grow(&mut self, moves: &SplitRules, cells: &[u16]) {
        let back = cells.len() - 1;
        if !self.colouring.is_common(back, cells[back].into()) {
            self.furthest = back + moves.splitting.last().unwrap_or(&0);
        }
        if back <= self.furthest {
            self.add(moves, cells, back);
        }
    }

    #[inline(never)]
    fn add(&mut self, moves: &SplitRules, cells: &[u16], back: usize) {
        let first = self.parts.len();
        for &take in moves.splitting.iter().take_while(|&&take| take < back) {
            let part = Part { back: back as u32, value: cells[back - take] };
            if !self.colouring.is_common(back - take, part.value.into())
                && !self.parts[first..].contains(&part)
            {
                self.parts.push(part);
            }
        }
    }
}
