//! The pattern in a table, and whether it is proved or only seen.

use crate::base::{Result, message::*};
use crate::solve::GameSolver;
use crate::solve::table::{Period, Theorem, guess_period};

/// G(n + period) = G(n) + `step`, from the preperiod on.
#[apply(sent)]
pub struct Pattern {
    pub repeat: Period,
    pub step: u32,
    /// `None` unless the table itself proves it.
    pub proof: Option<Proof>,
}

#[apply(sent)]
pub struct Proof {
    pub theorem: Theorem,
    /// G(n + period) = G(n) was seen for n from the first of these up to, but not including, the second.
    pub window: (u64, u64),
}

impl Pattern {
    pub fn unproved(repeat: Period, step: u32) -> Self {
        Self { repeat, step, proof: None }
    }

    /// Whether `heap` lies before the pattern's start, and differs from what it gives when run backwards.
    pub fn is_broken_at(&self, heap: u64, value_of: impl Fn(u64) -> u32) -> bool {
        let laps = u64::from(self.repeat.preperiod).saturating_sub(heap).div_ceil(self.repeat.period.into());
        laps > 0
            && u64::from(value_of(heap + laps * u64::from(self.repeat.period)))
                != u64::from(value_of(heap)) + laps * u64::from(self.step)
    }
}

/// The smallest period that heaps 0 to `last` prove or suggest. What earlier work has found beyond
/// `last` makes no difference.
pub async fn find_period(solver: &GameSolver, last: u64) -> Result<Option<Pattern>> {
    let proved = solver.prove_within(last).await?;
    let table = solver.table().expect("proving made a table");
    Ok(match proved.zip(table.theorem()) {
        Some((repeat, theorem)) => {
            Some(Pattern { repeat, step: 0, proof: Some(Proof { theorem, window: theorem.window(repeat) }) })
        }
        None => guess_period(table.values(), last as usize + 1).map(|repeat| Pattern::unproved(repeat, 0)),
    })
}
