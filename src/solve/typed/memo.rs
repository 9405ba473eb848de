//! The values that searches of one rule have found, and the pieces that they are still working on.

use super::interned::{Id, Interned};
use super::key::{Key, unpack};
use super::lattice::{Bounds, Lattice};
use crate::rules::Rule;

/// A lattice may have this many cells for each piece that was met, and a few to start with.
const CELLS_PER_PIECE: u64 = 32;
const FREE_CELLS: u64 = 1 << 16;
/// Copying this many cells costs about as much as one look-up outside the lattice.
const CELLS_PER_LOOK: u64 = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Unseen,
    /// On the line of play of the search with this number.
    Open(u32),
    Solved(u32),
}

const OPEN: u32 = 1 << 31;

impl Mark {
    /// Compiled code reads this form too.
    #[inline(always)]
    pub fn pack(self) -> u32 {
        match self {
            Self::Unseen => 0,
            Self::Open(search) => OPEN | search,
            // A mex is at most the number of options, and no search lists 2^31 of those.
            Self::Solved(value) => value + 1,
        }
    }

    #[inline(always)]
    pub fn unpack(packed: u32) -> Self {
        match packed {
            0 => Self::Unseen,
            OPEN.. => Self::Open(packed - OPEN),
            _ => Self::Solved(packed - 1),
        }
    }
}

/// Where a mark is. For a piece of numbers, it only holds until the lattice grows.
#[derive(Clone, Copy)]
pub enum Home {
    Cell(usize),
    Record(Id),
}

#[derive(Default)]
pub struct Memo {
    /// How many numbers a piece is, if it is nothing else.
    pub axes: Option<usize>,
    /// Whether a mark holds 1 for a lost piece and 0 for a won one, as [`super::misere`] tells.
    pub is_misere: bool,
    pub lattice: Lattice,
    /// Every piece that has no cell.
    pub others: Interned,
    /// Room for a key.
    pub room: Vec<u8>,
    /// Those of the others, if they are numbers.
    outside: Option<Bounds>,
    looks_outside: u64,
    pub met: u64,
    /// Its highest bit is the highest that any value has.
    pub value_bits: u32,
    searches: u32,
}

impl Memo {
    pub fn new(rule: &Rule, is_misere: bool) -> Self {
        Self { axes: rule.shape.count_numbers(), is_misere, ..Self::default() }
    }

    /// The value of a piece whose options have this mex.
    #[inline(always)]
    pub fn value_for(&self, mex: u32) -> u32 {
        if self.is_misere { u32::from(mex == 1) } else { mex }
    }

    pub fn bytes(&self) -> usize {
        4 * self.lattice.cells.len() + self.others.bytes()
    }

    pub fn new_search(&mut self) -> u32 {
        self.searches = (self.searches + 1) % OPEN;
        self.searches
    }

    /// The mark of a piece, which stores nothing.
    pub fn peek(&mut self, piece: &[u64]) -> Mark {
        if let Some(place) = self.lattice.place(piece) {
            return self.mark(Home::Cell(place));
        }
        self.others
            .find(Key::of(piece, &mut self.room))
            .map_or(Mark::Unseen, |id| self.mark(Home::Record(id)))
    }

    #[inline(always)]
    pub fn home(&mut self, piece: &[u64]) -> Home {
        self.lattice.place(piece).map_or_else(|| Home::Record(self.intern(piece)), Home::Cell)
    }

    #[inline(never)]
    fn intern(&mut self, piece: &[u64]) -> Id {
        let (id, is_new) = self.others.intern(Key::of(piece, &mut self.room));
        self.looks_outside += 1;
        if self.axes.is_some() && is_new {
            self.outside = Some(Bounds::around(piece).with(self.outside));
        }
        id
    }

    #[inline(always)]
    pub fn mark(&self, home: Home) -> Mark {
        Mark::unpack(match home {
            Home::Cell(place) => self.lattice.cells[place],
            Home::Record(id) => self.others.mark(id),
        })
    }

    #[inline(always)]
    pub fn set(&mut self, home: Home, mark: Mark) {
        if let Mark::Solved(value) = mark {
            self.value_bits |= value;
        }
        match home {
            Home::Cell(place) => self.lattice.cells[place] = mark.pack(),
            Home::Record(id) => self.others.set_mark(id, mark.pack()),
        }
    }

    /// Gives cells to the other pieces, if they lie close together and have been looked up often.
    pub fn widen_if_worthwhile(&mut self) {
        if let Some(outside) = self.outside
            && let volume = outside.with(self.lattice.bounds()).volume()
            && volume <= FREE_CELLS + CELLS_PER_PIECE * (self.met + self.others.count as u64)
            && volume <= CELLS_PER_LOOK * self.looks_outside
        {
            self.cover(outside);
        }
    }

    /// Gives a cell to each piece within `bounds`, unless they are too many.
    pub fn cover(&mut self, bounds: Bounds) -> bool {
        let (Some(axes), cells) = (self.axes, self.lattice.cells.len()) else { return false };
        let covered = self.lattice.grow(bounds, axes);
        if self.lattice.cells.len() > cells {
            let (others, mut piece) = (std::mem::take(&mut self.others), Vec::new());
            self.outside = None;
            for id in others.ids() {
                unpack(others.words(id), &mut piece);
                let home = self.home(&piece[..axes]);
                self.set(home, Mark::unpack(others.mark(id)));
            }
            self.looks_outside = 0;
        }
        covered
    }
}
