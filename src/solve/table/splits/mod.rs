//! Games whose moves may split a heap: octal games, and Grundy's game.
//!
//! As the table grows the approach that suits its values so far is set up afresh.
//! Each approach is exact whatever the values turn out to be, so a poor choice costs only time.

mod colouring;
mod dense;
mod mirror;
mod moves;
mod rare;
mod rows;
mod sieve;
mod sparse;

use super::values::{Bound, with_cells};
use super::{Kernel, Values};
use colouring::{Census, Colouring};
use dense::Dense;
use mirror::LEAST_SEARCHED;
use moves::SplitRules;
use rare::RareParts;
use sparse::Sparse;

/// Up to this bound on values, the next value fits in 16 bits too.
const DENSE_BOUND: usize = 1 << 15;

enum Approach {
    Plain(Vec<bool>),
    Dense(Dense),
    Sparse(Box<Sparse>),
}

pub struct Splits {
    moves: SplitRules,
    bound: Bound,
    census: Census,
    approach: Approach,
    /// The bound that the approach was set up for.
    room: usize,
    next_choice: usize,
}

impl Splits {
    pub fn new(digits: &[u8], unequal: bool) -> Self {
        let (moves, approach) = (SplitRules::new(digits, unequal), Approach::Plain(Vec::new()));
        Self { moves, bound: Bound::default(), census: Census::default(), approach, room: 0, next_choice: 0 }
    }

    #[inline(never)]
    fn choose_approach(&mut self, values: &Values, work: &mut usize) {
        let (heaps, bound) = (values.len(), self.bound.of(values).max(16));
        (self.room, self.next_choice) = (bound, (heaps + heaps / 2).max(LEAST_SEARCHED));
        // The old approach's memory is freed before the new one asks for any.
        let earlier = match std::mem::replace(&mut self.approach, Approach::Plain(vec![false; bound])) {
            Approach::Sparse(sparse) => Some(sparse.into_rare_parts()),
            _ => None,
        };
        let Values::Narrow(cells) = values else { return };
        if heaps < LEAST_SEARCHED || bound > DENSE_BOUND || self.moves.splitting.is_empty() {
            return;
        }
        self.census.update(cells, bound);
        let (colouring, rare) = Colouring::best(&self.census, self.moves.parity());
        // Sparse space pays for each rare heap and take, and for each value. The dense loop pays for each heap.
        let sparse_cost = 6 * rare as u64 * self.moves.splitting.len() as u64 + 3 * bound as u64;
        self.approach = if sparse_cost < heaps as u64 && bound <= rows::MOST_ROWS {
            let kept = earlier.filter(|rare| rare.colouring == colouring);
            let rare = kept.unwrap_or_else(|| RareParts::new(&self.moves, cells, colouring, work));
            Approach::Sparse(Box::new(Sparse::new(&self.moves, cells, bound, rare, work)))
        } else {
            Approach::Dense(Dense::new(&self.moves, heaps, bound))
        };
    }
}

impl Kernel for Splits {
    fn extend(&mut self, values: &mut Values, length: usize, fuel: u64) -> u64 {
        let mut spent = 0;
        while values.len() < length && spent < fuel {
            let mut work = 0;
            if values.len() >= self.next_choice {
                self.choose_approach(values, &mut work);
            }
            match (&mut self.approach, &mut *values) {
                (Approach::Sparse(sparse), Values::Narrow(cells)) => {
                    sparse.extend(
                        &self.moves,
                        cells,
                        length,
                        (fuel - spent).min(1 << 24) as usize,
                        &mut work,
                    );
                }
                (Approach::Dense(dense), Values::Narrow(cells)) => {
                    cells.push(dense.mex(&self.moves, cells, &mut work) as u16);
                }
                (Approach::Plain(reached), values) => {
                    values.push(
                        with_cells!(&*values, cells => self.moves.mex(cells, reached, &mut work)) as u32
                    );
                }
                _ => unreachable!("values only widen under the plain loop"),
            }
            if values.get(values.len() - 1) as usize == self.room {
                self.next_choice = 0;
            }
            spent += work as u64;
        }
        spent
    }

    fn bytes(&self) -> usize {
        match &self.approach {
            Approach::Sparse(sparse) => sparse.bytes(),
            _ => 0,
        }
    }
}
