//! The mex of a splitting game whose values are not sparse.
//!
//! Marking a split costs several times what a vector search for one value does. So only the splits
//! with a small part are marked, and the others are searched for each value still missing, in order,
//! until one is not there. The marks for splitting `rest` stones serve every take that leaves them.

use super::{mirror::Mirror, moves::SplitRules};
use wide::u8x16;

/// How many searches a heap should take before the last, for the best balance with marking.
const SEARCHES: usize = 5;

/// The marks of one number of stones to split.
#[derive(Clone, Default)]
struct MarkedSplits {
    rest: usize,
    /// Splits whose smaller part is below this are marked.
    below: usize,
    values: Vec<u8>,
}

pub struct Dense {
    /// Any `u16` is a valid index here, which spares the inner loop a check.
    marks: Box<[u8; 1 << 16]>,
    bound: usize,
    mirror: Mirror,
    recent: Vec<MarkedSplits>,
    /// How many splits to mark. It is steered toward [`SEARCHES`].
    share: usize,
}

impl Dense {
    pub fn new(moves: &SplitRules, heaps: usize, bound: usize) -> Self {
        let recent = vec![MarkedSplits::default(); moves.splitting.last().map_or(0, |take| take + 1)];
        let marks = vec![0; 1 << 16].try_into().expect("the lengths agree");
        Self { marks, bound, mirror: Mirror::default(), recent, share: heaps / 4 }
    }

    /// The value of the heap after `cells`.
    #[inline(never)]
    pub fn mex(&mut self, moves: &SplitRules, cells: &[u16], work: &mut usize) -> usize {
        let (heap, ring) = (cells.len(), self.recent.len());
        let mut first_unmarked = usize::MAX;
        for take in &moves.splitting {
            let (rest, marked) = (heap - take, &mut self.recent[(heap - take) % ring]);
            if marked.rest != rest {
                (marked.rest, marked.below) = (rest, self.share.min(moves.half(rest)) + 1);
                self.marks[..self.bound].fill(0);
                self.mirror.mark(cells, rest, marked.below, &mut self.marks);
                self.marks[..self.bound].clone_into(&mut marked.values);
                *work += marked.below / 2;
            }
            first_unmarked = first_unmarked.min(marked.below);
        }
        let marks = &mut self.marks[..self.bound];
        marks.fill(0);
        for take in &moves.splitting {
            let values = self.recent[(heap - take) % ring].values.as_chunks::<16>().0;
            for (all, these) in marks.as_chunks_mut::<16>().0.iter_mut().zip(values) {
                *all = (u8x16::from_array(*all) | u8x16::from_array(*these)).to_array();
            }
        }
        moves.whole.iter().for_each(|take| marks[usize::from(cells[heap - take])] = 1);
        *work += 40 + self.bound / 16 * (2 + moves.splitting.len());

        let (mut value, mut searches) = (0, 0);
        loop {
            value += marks[value..].iter().take_while(|&&mark| mark != 0).count();
            if value == self.bound || !self.mirror.search(moves, cells, value as u16, first_unmarked, work) {
                break;
            }
            (value, searches) = (value + 1, searches + 1);
        }
        let step = self.share / 256 + 1;
        let raised = self.share + step * (searches * moves.splitting.len()).min(64);
        self.share = raised.saturating_sub(step * SEARCHES).min(heap / 2);
        value
    }
}
