//! A rule as a wasm function that takes the mex of a piece's options.
//!
//! The function never has to be right about a fault. Wherever the rule might fail, a number nears 64 bits, or the
//! room or the fuel for one piece runs out, it is *stuck*, and the interpreter lists that piece.

mod arena;
mod clauses;
mod code;
mod link;
mod lists;
mod loading;
mod making;
mod marking;
mod numbers;
mod options;
mod rewrite;
mod runtime;
mod states;

use super::{line::Line, memo::Memo, sweep::Swept};
use crate::base::Type;
use crate::rules::Rule;
use arena::{Arena, Register};
use link::Linked;
use options::Listing;
use states::Batch;

/// The most fuel for one piece, since compiled code cannot pause within one: some ten milliseconds.
const PIECE_FUEL: i64 = 1 << 24;
/// The fuel for getting into the function and out again.
const CALL_FUEL: u64 = 60;

pub struct Machine {
    function: Linked,
    arena: Arena,
    kinds: Vec<Type>,
    /// The field that a sweep counts in.
    axis: usize,
    /// Where the rule's constants end in the arena.
    constants_end: i64,
    /// For each value that an option can have, the stamp of the last piece that reached it. One more is never stamped.
    reached: Vec<u32>,
    batch: Batch,
}

impl Machine {
    /// `None` outside wasm, and for a rule that is too large.
    pub fn new(rule: &Rule, is_misere: bool) -> Option<Self> {
        let mut arena = link::IS_POSSIBLE.then(Arena::new)?;
        let axis = rule.varying_fields().pop().unwrap_or(0);
        let function = Linked::new(&clauses::compile(rule, axis, is_misere, &mut arena)?)?;
        let kinds = rule.shape.fields.iter().map(|field| field.kind.clone()).collect();
        Some(Self {
            function,
            constants_end: arena.get(Register::Top),
            arena,
            kinds,
            axis,
            reached: Vec::new(),
            batch: Batch::default(),
        })
    }

    pub fn bytes(&self) -> usize {
        arena::BYTES + 4 * self.reached.len()
    }

    /// Lists the line's open piece. Gives the mex of its solved options, unless it is stuck, and the fuel spent.
    #[inline]
    pub fn list(&mut self, memo: &mut Memo, line: &mut Line) -> (Option<u32>, u64) {
        self.arena.set(Register::Top, self.constants_end);
        let mut mark = 0_u32;
        let (size, loaded) = match line.open_key(memo) {
            Some(key) => (8 * key.len() as u64, self.arena.load_key(&self.kinds, key)),
            None => (line.piece.len() as u64, self.arena.load_numbers(&line.piece)),
        };
        if loaded.is_none() {
            return (None, size);
        }
        self.batch.clear();
        let swept = self.run(memo, Some(line), &raw mut mark, 1, 1, 0);
        let mex = match memo.axes {
            _ if swept.stuck => None,
            Some(_) => Some(mark - 1),
            None => {
                self.batch.look_up(&mut self.arena, memo, line).map(|_| self.batch.seen.mex().get() as u32)
            }
        };
        (mex, swept.fuel + 4 * size)
    }

    /// Values up to `count` pieces of the lattice from `first` on, until about `fuel` is spent.
    pub fn sweep(&mut self, memo: &mut Memo, first: &[u64], count: u64, fuel: u64) -> Swept {
        self.arena.set(Register::Top, self.constants_end);
        self.arena.load_numbers(first);
        let lattice = &mut memo.lattice;
        assert!(count <= lattice.count_from(first, self.axis), "a sweep stays within the lattice");
        let place = lattice.place(first).expect("a sweep starts within the lattice");
        let step = lattice.sides[self.axis + 1..].iter().product::<u64>() as usize;
        let marks = lattice.cells.as_mut_ptr().wrapping_add(place);
        let swept = self.run(memo, None, marks, count, step, fuel);
        // The function stops after a value that needs another bit.
        if let Some(last) = swept.count.checked_sub(1) {
            memo.value_bits |= memo.lattice.cells[place + last as usize * step] - 1;
        }
        memo.met += swept.count;
        swept
    }

    /// Runs the function, which writes the marks of up to `count` pieces, `step` apart.
    #[inline]
    fn run(
        &mut self,
        memo: &mut Memo,
        line: Option<&mut Line>,
        marks: *mut u32,
        count: u64,
        step: usize,
        fuel: u64,
    ) -> Swept {
        let (arena, bound) = (&mut self.arena, (memo.value_bits as usize + 1).next_power_of_two());
        if self.reached.len() != bound + 1 || arena.get(Register::Stamp) > i32::MAX.into() {
            self.reached = vec![0; bound + 1];
            arena.set(Register::Stamp, 0);
        }
        let address = |pointer: *mut u32| pointer.expose_provenance() as i64;
        for axis in 0..memo.axes.unwrap_or(0) {
            arena.set(Register::Low(axis), memo.lattice.low[axis] as i64);
            arena.set(Register::Side(axis), memo.lattice.sides[axis] as i64);
        }
        arena.set(Register::Cells, address(memo.lattice.cells.as_mut_ptr()));
        arena.set(Register::Reached, address(self.reached.as_mut_ptr()));
        arena.set(Register::Bound, bound as i64);
        arena.set(Register::Mark, address(marks));
        arena.set(Register::Step, 4 * step as i64);
        arena.set(Register::Left, count as i64);
        arena.set(Register::Fuel, PIECE_FUEL + fuel as i64);
        let mut listing = Listing {
            memo,
            line,
            kinds: &self.kinds,
            reached: self.reached.as_mut_ptr(),
            batch: &mut self.batch,
        };
        let stuck = self.function.call(arena, &mut listing);
        let spent = PIECE_FUEL + fuel as i64 - arena.get(Register::Fuel).max(0);
        Swept { count: count - arena.get(Register::Left) as u64, stuck, fuel: CALL_FUEL + spent as u64 }
    }
}
