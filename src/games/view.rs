//! What the page is told about a game and its pieces, so that it can draw and word them.

use super::Family;
use crate::base::message::*;

/// Which game this is, with the numbers that its rule mentions.
#[apply(sent_tagged)]
pub enum About {
    Nim,
    Bash {
        most: u64,
    },
    Sub {
        takes: Vec<(u64, u64)>,
    },
    SubFamily {
        family: Family,
    },
    /// The takes that may leave nothing, one heap and two heaps.
    Octal {
        leaving: (Vec<u32>, Vec<u32>, Vec<u32>),
    },
    Kayles,
    Dawson,
    Grundy,
    Lasker,
    Fibonacci,
    Wythoff,
    EmptyDivide,
    Chomp,
    Moore {
        most: u64,
    },
    Staircase,
    Silver,
    Turtles,
    MockTurtles,
    Ruler,
    Tree,
    Graph,
    Rule {
        clauses: Vec<String>,
    },
}

/// A piece as a board shows it. Each kind fixes what the numbers of a move mean.
#[apply(sent_tagged)]
pub enum View {
    /// A move is `[stones taken]`, `[0, stones left of the split]`, or `[0, 0, heaps left…]`.
    /// `takes` holds the first few ranges of what may be taken, and `group` the number of stones
    /// after which the values repeat.
    Heap { size: u64, takes: Vec<(u64, u64)>, group: Option<u64>, splits: bool },
    /// A move is `[pins taken, pins to their left]`.
    Pins { size: u64 },
    /// A move is the square moved to, or several such pairs in a row.
    Queen { at: (u64, u64) },
    /// A move is the two boxes afterwards.
    Boxes { sizes: (u64, u64) },
    /// A move is `[heap, stones taken]` for each of up to `most` heaps, in order, counted from 1.
    Heaps { sizes: Vec<u64>, most: u64 },
    /// A move is `[step, stones slid down]`, with steps counted from 1.
    Stairs { steps: Vec<u64> },
    /// A move is `[square left, square reached]`.
    Strip { coins: Vec<u64> },
    /// A move is the coins turned, in order, counted from 1. With `run`, it is only the first and the last.
    Coins { heads: Vec<bool>, run: bool },
    /// A move is `[row, column]` of the square bitten, counted from 1 at the poisoned corner.
    Bar { rows: Vec<u64> },
    /// Vertex 0 is the root, and vertex i hangs from `parents[i - 1]`. A move is `[i]`.
    Tree { names: Vec<String>, parents: Vec<u32> },
    /// A move is `[the vertex moved to]`, with vertices counted from 0 in the order of the graph's text.
    Token,
}

impl View {
    /// No longer list is ever drawn, so a view need hold no more than one item beyond this.
    const LONGEST: usize = 40;

    pub fn clipped<T>(items: impl IntoIterator<Item = T>) -> Vec<T> {
        items.into_iter().take(Self::LONGEST + 1).collect()
    }

    /// Whether the piece is small enough to draw. A larger one is shown as text.
    pub fn drawn(&self) -> bool {
        let within =
            |list: &[u64], length, size| list.len() <= length && list.iter().all(|&item| item <= size);
        match self {
            Self::Heap { size, .. } | Self::Pins { size } => *size <= 60,
            Self::Queen { at } => at.0.max(at.1) <= 20,
            Self::Boxes { sizes } => sizes.0.max(sizes.1) <= 30,
            Self::Heaps { sizes, .. } => within(sizes, 8, 30),
            Self::Stairs { steps } => within(steps, 8, 30),
            Self::Strip { coins } => within(coins, Self::LONGEST, 40),
            Self::Coins { heads, .. } => heads.len() <= Self::LONGEST,
            Self::Bar { rows } => within(rows, 12, 16),
            Self::Tree { names, .. } => names.len() <= Self::LONGEST,
            Self::Token => true,
        }
    }
}

/// The order in which a game's pieces are worked out.
#[apply(sent)]
#[derive(Copy, Eq)]
pub enum Layout {
    /// Heaps 0, 1, 2, …
    Heaps,
    /// Pairs on a grid that starts at 0, or at 1.
    Pairs,
    PositivePairs,
    /// From the dead ends backwards.
    Unfolded,
}

/// A game's formula, worked for one piece.
#[apply(sent_tagged)]
pub enum Working {
    /// The value is the XOR of these, of which only the first few are given.
    Xor { terms: Vec<u64> },
    /// The heap leaves `rest` on division by `period`, and values climb once every `least`.
    Remainder { period: u64, rest: u64, least: u64 },
    /// The value is the number of 1s at the end of `bits`.
    TrailingOnes { bits: u64 },
    /// The stones as a sum of Fibonacci numbers, and the most that may be taken.
    Zeckendorf { terms: Vec<u64>, most: u64 },
    /// Of the pairs with this difference, the lost one has `lost` in its smaller heap.
    Golden { difference: u64, lost: u64, smaller: u64 },
    /// The number of 1s in each binary column, from the highest. All are multiples of `modulus` in a lost position.
    Columns { ones: Vec<u32>, modulus: u64 },
}
