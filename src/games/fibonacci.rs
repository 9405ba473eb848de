//! Fibonacci Nim: first take anything but all, and then at most twice the last take.

use super::{About, Action, Found, Game, Parts, PieceType, Sequence, View, Working, fibonacci_numbers};
use crate::base::{Evaluation, Nimber, Reader, Result, Seen, limits};
use smallvec::smallvec;
use std::sync::LazyLock;

/// Values are known up to this many stones, and only outcomes above.
const VALUED: u64 = 1000;

pub struct Fibonacci;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Heap {
    stones: u64,
    /// `None` before the first move.
    limit: Option<u64>,
}

impl PieceType for Heap {}

impl Heap {
    fn most(self) -> u64 {
        self.limit.unwrap_or(self.stones.saturating_sub(1)).min(self.stones)
    }

    /// A take wins if it is the sum of the smallest Zeckendorf terms, and the reply cannot take the next one whole.
    fn winning_takes(self) -> Vec<u64> {
        let (mut rest, mut takes) = (self.stones, vec![self.stones]);
        for term in zeckendorf(self.stones) {
            rest -= term;
            takes.extend((2 * rest < term).then_some(rest));
        }
        takes.into_iter().rev().filter(|take| (1..=self.most()).contains(take)).collect()
    }
}

/// The Fibonacci numbers, largest first and no two of them neighbours, that add up to `stones`.
fn zeckendorf(mut stones: u64) -> Vec<u64> {
    let mut terms = Vec::new();
    while let Some(term) = fibonacci_numbers().take_while(|&term| term <= stones).last() {
        terms.push(term);
        stones -= term;
    }
    terms
}

/// Row n holds the values of n stones with takes of at most 0, 1, …, n. Each adds one option to the last.
static VALUES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let mut rows: Vec<Vec<u8>> = Vec::new();
    for stones in 0..=VALUED as usize {
        let mut seen = Seen::default();
        let values = (1..=stones).map(|take| {
            let rest = stones - take;
            seen.insert(Nimber(rows[rest][rest.min(2 * take)].into()));
            seen.mex().get() as u8
        });
        rows.push([0].into_iter().chain(values).collect());
    }
    rows
});

fn value(heap: Heap) -> u64 {
    VALUES[heap.stones as usize][heap.most() as usize].into()
}

impl Game for Fibonacci {
    type Piece = Heap;

    fn name(&self) -> String {
        "fibonacci".into()
    }

    fn about(&self) -> About {
        About::Fibonacci
    }

    fn read(&self, reader: &mut Reader) -> Result<Vec<Heap>> {
        let fresh = |stones| Heap { stones, limit: None };
        if reader.peek() == Some('[') {
            return Ok(reader.numbers()?.into_iter().map(fresh).collect());
        }
        reader.pieces(|reader| match reader.peek() {
            Some('(') => reader.pair(0).map(|(stones, limit)| Heap { stones, limit: Some(limit) }),
            _ => reader.loose_number().map(fresh),
        })
    }

    fn write(&self, &Heap { stones, limit }: &Heap) -> String {
        limit.map_or(stones.to_string(), |limit| super::pair_text(&(stones, limit)))
    }

    fn view(&self, heap: &Heap) -> View {
        let takes = Vec::from_iter((heap.most() > 0).then_some((1, heap.most())));
        View::Heap { size: heap.stones, takes, group: None, splits: false }
    }

    fn moves(&self, heap: &Heap) -> impl Iterator<Item = Action> {
        (1..=heap.most()).map(|stones| Action::Take { stones })
    }

    fn apply(&self, heap: &Heap, action: &Action) -> Option<Parts<Heap>> {
        let &Action::Take { stones: take @ 1.. } = action else { return None };
        // A limit past the largest number is also past the stones left, so capping it changes no move.
        let after = || Heap { stones: heap.stones - take, limit: Some(limits::NUMBER.min(2 * take)) };
        (take <= heap.most()).then(|| smallvec![after()])
    }

    fn sequence(&self) -> Option<Sequence> {
        Some(Sequence::Known { value: |stones| value(Heap { stones, limit: None }), last: VALUED })
    }

    fn known(&self, &heap: &Heap) -> Option<Evaluation> {
        Some(match heap.stones {
            ..=VALUED => Evaluation::of(value(heap)),
            _ if heap.winning_takes().is_empty() => Evaluation::of(0),
            _ => Evaluation::WON,
        })
    }

    fn working(&self, heap: &Heap) -> Option<Working> {
        (heap.stones > 0).then(|| Working::Zeckendorf { terms: zeckendorf(heap.stones), most: heap.most() })
    }

    fn moves_to<'a>(&'a self, heap: &'a Heap, target: Nimber) -> Option<Found<'a>> {
        match target {
            Nimber::ZERO => {
                Found::all(heap.winning_takes().into_iter().map(|stones| Action::Take { stones }))
            }
            _ if heap.stones <= VALUED || heap.most() == 0 => None,
            _ => Found::some([]),
        }
    }
}
