//! What a game is, one file for each family of games, and the catalogue of their names.

#![allow(refining_impl_trait_internal, reason = "a game whose listing cannot fail yields plain moves")]

/// The part of `Game` that every game on plain heaps shares. Such a game must have a `sequence`, from whose
/// table its values are read.
macro_rules! played_on_heaps {
    () => {
        type Piece = u64;

        fn read(&self, reader: &mut $crate::base::Reader) -> $crate::base::Result<Vec<u64>> {
            reader.numbers()
        }

        fn write(&self, heap: &u64) -> String {
            heap.to_string()
        }

        fn layout(&self) -> $crate::games::Layout {
            $crate::games::Layout::Heaps
        }
    };
}

/// The same for a game on pairs of numbers, which start from 0 or from 1.
macro_rules! played_on_pairs {
    (from $least:literal) => {
        type Piece = (u64, u64);

        fn read(&self, reader: &mut $crate::base::Reader) -> $crate::base::Result<Vec<(u64, u64)>> {
            reader.pieces(|reader| reader.pair($least))
        }

        fn write(&self, pair: &(u64, u64)) -> String {
            $crate::games::pair_text(pair)
        }

        fn layout(&self) -> $crate::games::Layout {
            if $least == 0 { $crate::games::Layout::Pairs } else { $crate::games::Layout::PositivePairs }
        }
    };
}

mod action;
mod any;
pub mod catalogue;
mod game;
mod interval;
mod layout;
mod piece;
mod sequence;
mod view;

pub use action::Action;
pub use any::{AnyGame, Listing};
pub use game::{ClosedForm, Found, Game, Listed, Misere, Parts, Reach};
pub use interval::Interval;
pub use layout::Layout;
pub use piece::{Piece, PieceType};
pub use sequence::{Family, Sequence, Takes, fibonacci_numbers, leaves, merged};
pub use view::{About, View, Working};

pub mod chomp;
pub mod coins;
pub mod empty_divide;
pub mod fibonacci;
pub mod graph;
pub mod grundy;
pub mod lasker;
pub mod moore;
pub mod octal;
pub mod rule;
pub mod silver;
pub mod staircase;
pub mod subtraction;
pub mod tree;
pub mod wythoff;

use smallvec::smallvec;
use std::iter::successors;

pub fn spaced(numbers: &[u64]) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
}

fn pair_text(&(a, b): &(u64, u64)) -> String {
    format!("({a},{b})")
}

/// Two heaps, the smaller first.
fn split(a: u64, b: u64) -> Parts<u64> {
    smallvec![a.min(b), a.max(b)]
}

/// Every number whose bits are among those of `mask`, ascending.
fn submasks(mask: u64) -> impl Iterator<Item = u64> {
    successors(Some(0), move |&last: &u64| (last != mask).then(|| last.wrapping_sub(mask) & mask))
}

/// Numbers that together are one piece, if there are any.
fn one_piece(numbers: Vec<u64>) -> Vec<Vec<u64>> {
    if numbers.is_empty() { Vec::new() } else { vec![numbers] }
}
