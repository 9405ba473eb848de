//! The values that searches have found, and the pieces that they are still working on.

use crate::base::Nimber;
use crate::games::Piece;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Unseen,
    /// On the current line of play of the search with this number.
    Open(u32),
    Solved(Nimber),
}

const OPEN: u32 = 1 << 31;

impl Mark {
    fn pack(self) -> u32 {
        match self {
            Self::Unseen => 0,
            Self::Open(search) => OPEN | search,
            // A mex is at most the number of options, and no search lists 2^31 of those.
            Self::Solved(value) => value.get() as u32 + 1,
        }
    }

    fn unpack(packed: u32) -> Self {
        match packed {
            0 => Self::Unseen,
            OPEN.. => Self::Open(packed - OPEN),
            _ => Self::Solved(Nimber((packed - 1).into())),
        }
    }
}

#[derive(Default)]
pub struct Memo {
    /// Small numbers index an array, which is far quicker and smaller than a map.
    numbers: Vec<u32>,
    others: FxHashMap<Piece, u32>,
    searches: u32,
}

impl Memo {
    const DENSE: u64 = 1 << 23;

    pub fn new_search(&mut self) -> u32 {
        self.searches = (self.searches + 1) % OPEN;
        self.searches
    }

    pub fn get(&self, piece: &Piece) -> Mark {
        let packed = match piece {
            Piece::Number(number @ ..Self::DENSE) => self.numbers.get(*number as usize),
            _ => self.others.get(piece),
        };
        Mark::unpack(packed.copied().unwrap_or(0))
    }

    pub fn set(&mut self, piece: &Piece, mark: Mark) {
        if let Piece::Number(number @ ..Self::DENSE) = *piece {
            let index = number as usize;
            if index >= self.numbers.len() {
                self.numbers.resize(index + 1, 0);
            }
            self.numbers[index] = mark.pack();
        } else {
            self.others.insert(piece.clone(), mark.pack());
        }
    }

    pub fn bytes(&self) -> usize {
        4 * self.numbers.capacity() + 64 * self.others.len()
    }
}
