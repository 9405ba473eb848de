//! Grundy's game: split a heap into two unequal heaps.

use crate::games::prelude::*;

pub struct Grundy;

impl Game for Grundy {
    played_on_heaps!();

    fn view(&self, &size: &u64) -> View {
        View::Heap { size, takes: Vec::new(), group: None, splits: true }
    }

    fn moves(&self, &heap: &u64) -> impl Iterator<Item = Action> {
        (1..heap).filter(move |left| 2 * left != heap).map(|left| Action::Split { left })
    }

    fn apply(&self, &heap: &u64, action: &Action) -> Option<Parts<u64>> {
        let &Action::Split { left: left @ 1.. } = action else { return None };
        (left < heap && 2 * left != heap).then(|| split(left, heap - left))
    }

    fn sequence(&self) -> Option<Sequence> {
        Some(Sequence::UnequalSplits)
    }
}
