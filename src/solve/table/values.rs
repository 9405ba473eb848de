//! A table's storage: two bytes a heap until a value needs four.

pub enum Values {
    Narrow(Vec<u16>),
    Wide(Vec<u32>),
}

impl Default for Values {
    fn default() -> Self {
        Self::Narrow(Vec::new())
    }
}

/// Runs the same code on the cells, whichever width they have.
macro_rules! with_cells {
    ($values:expr, $cells:ident => $body:expr) => {
        match $values {
            $crate::solve::table::Values::Narrow($cells) => $body,
            $crate::solve::table::Values::Wide($cells) => $body,
        }
    };
}
pub(super) use with_cells;

impl Values {
    pub fn len(&self) -> usize {
        with_cells!(self, cells => cells.len())
    }

    pub fn capacity(&self) -> usize {
        with_cells!(self, cells => cells.capacity())
    }

    pub fn bytes(&self) -> usize {
        with_cells!(self, cells => cells.capacity() * size_of_val(&cells.first().copied().unwrap_or(0)))
    }

    #[inline]
    pub fn get(&self, heap: usize) -> u32 {
        match self {
            Self::Narrow(cells) => cells[heap].into(),
            Self::Wide(cells) => cells[heap],
        }
    }

    /// Fills `run` with the values from `heap` on.
    #[inline(never)]
    pub fn read(&self, heap: usize, run: &mut [u32]) {
        match self {
            Self::Narrow(cells) => {
                run.iter_mut().zip(&cells[heap..]).for_each(|(slot, &cell)| *slot = cell.into())
            }
            Self::Wide(cells) => run.copy_from_slice(&cells[heap..][..run.len()]),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, value: u32) {
        match (&mut *self, u16::try_from(value)) {
            (Self::Narrow(cells), Ok(narrow)) => cells.push(narrow),
            _ => self.push_wide(value),
        }
    }

    fn push_wide(&mut self, value: u32) {
        match self {
            Self::Wide(cells) => cells.push(value),
            Self::Narrow(cells) => {
                let mut wide = Vec::with_capacity(cells.capacity());
                wide.extend(cells.iter().map(|&cell| u32::from(cell)).chain([value]));
                *self = Self::Wide(wide);
            }
        }
    }

    /// Makes room for `needed` values. Once past a small size, that is room for all that are `wanted`,
    /// since wasm never gives back the memory that moving a table leaves behind.
    pub fn reserve(&mut self, needed: usize, wanted: usize) {
        // By this size, values that keep pace with their heaps have been widened.
        let room = if needed < 1 << 18 { wanted.min(4 * needed) } else { wanted };
        with_cells!(self, cells => if cells.capacity() < needed {
            cells.reserve_exact(room.max(needed + needed / 64) - cells.len());
        });
    }

    pub fn release_spare_room(&mut self) {
        with_cells!(self, cells => cells.shrink_to_fit());
    }
}

/// Follows a growing table with a power of two above every value, and so above every XOR of values.
#[derive(Default)]
pub struct Bound {
    heaps: usize,
    bits: u32,
}

impl Bound {
    #[inline]
    pub fn of(&mut self, values: &Values) -> usize {
        self.bits |= with_cells!(values, cells => any_bits(&cells[self.heaps..]));
        self.heaps = values.len();
        1 << (u32::BITS - self.bits.leading_zeros())
    }
}

fn any_bits<C: Copy + Into<u32>>(cells: &[C]) -> u32 {
    cells.iter().fold(0, |bits, &cell| bits | cell.into())
}
