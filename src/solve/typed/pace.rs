//! How compiled work is shared between a search and the sweep that may run beside it.

use super::{compiled::Machine, line::Line, memo::Memo, sweep::Sweep};
use crate::rules::Rule;

/// The fuel that a search spends before a sweep is considered.
const SWEPT_AFTER: u64 = 1 << 18;
/// A sweep may be a bad guess, so the search goes on with one part in this many of the fuel.
const SEARCH_SHARE: i64 = 32;

#[derive(Default)]
pub struct Pace {
    pub sweep: Option<Sweep>,
    spent: u64,
    /// The fuel that the search has yet to be given. One piece can cost more than its whole share.
    owed: i64,
}

impl Pace {
    pub fn has_considered_sweep(&self) -> bool {
        self.spent > SWEPT_AFTER
    }

    /// Goes on from `root`'s line until about `fuel` is spent. It gives what [`Line::follow`] gives.
    pub fn advance(
        &mut self,
        (machine, memo): (&mut Machine, &mut Memo),
        rule: &Rule,
        root: &[u64],
        line: &mut Line,
        fuel: u64,
    ) -> (u64, bool) {
        let swept = self.sweep.as_mut().map(|sweep| sweep.advance(machine, memo, fuel));
        self.owed = swept.map_or(fuel as i64, |swept| self.owed + swept as i64 / SEARCH_SHARE);
        let (searched, listed) = line.follow(machine, memo, self.owed.max(0) as u64);
        let (work, had_considered) = (swept.unwrap_or(0) + searched, self.has_considered_sweep());
        (self.owed, self.spent) = (self.owed - searched as i64, self.spent + work);
        self.sweep.take_if(|sweep| sweep.is_over());
        if self.has_considered_sweep() && !had_considered {
            self.sweep = Sweep::plan(rule, root, memo);
        }
        (work, listed)
    }
}
