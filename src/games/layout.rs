//! The order in which a game's pieces are worked out. A piece's place is its index in that order.

use super::Piece;
use crate::base::message::*;

#[apply(sent)]
#[derive(Copy, Eq)]
pub enum Layout {
    /// Heaps 0, 1, 2, …
    Heaps,
    /// Pairs that start at 0, or at 1: diagonal by diagonal, and along each by the first number.
    Pairs,
    PositivePairs,
    /// From the dead ends backwards, so places depend on where play starts.
    Unfolded,
}

/// Larger numbers count as this one, which is past every limit and keeps places within 128 bits.
const FARTHEST: u64 = 1 << 62;

fn triangle(side: u128) -> u128 {
    side * (side + 1) / 2
}

impl Layout {
    /// The least number in a pair, for a game of pairs.
    pub fn origin(self) -> Option<u64> {
        match self {
            Self::Pairs => Some(0),
            Self::PositivePairs => Some(1),
            Self::Heaps | Self::Unfolded => None,
        }
    }

    /// In an unfolded game, this is 0 for every piece.
    pub fn place_of(self, piece: &Piece) -> u128 {
        match (piece, self.origin()) {
            (&Piece::Number(heap), _) if self == Self::Heaps => heap.into(),
            (&Piece::Pair((a, b)), Some(origin)) => {
                let [a, b] = [a, b].map(|number| u128::from(number.clamp(origin, FARTHEST) - origin));
                triangle(a + b) + a
            }
            _ => 0,
        }
    }

    /// The pair at `place`, or else the heap.
    pub fn piece_at(self, place: u128) -> Piece {
        let Some(origin) = self.origin() else { return Piece::Number(place.try_into().unwrap_or(u64::MAX)) };
        let place = place.min(1 << 126);
        let near = (2 * place).isqrt();
        let diagonal = near - u128::from(triangle(near) > place);
        let a = place - triangle(diagonal);
        Piece::Pair((origin + a as u64, origin + (diagonal - a) as u64))
    }
}
