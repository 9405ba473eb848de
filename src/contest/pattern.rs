//! The pattern in a table, and whether it is proved or only seen.

use super::{scan, wording};
use crate::base::{Result, message::*};
use crate::solve::Study;
use crate::solve::table::{Period, Theorem, guess_growth, guess_period};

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
    /// What the pattern, run backwards, would give a heap before its start.
    pub fn expects(&self, heap: u64, value_of: impl Fn(u64) -> u32) -> i64 {
        let laps = u64::from(self.repeat.preperiod).saturating_sub(heap).div_ceil(self.repeat.period.into());
        i64::from(value_of(heap + laps * u64::from(self.repeat.period)))
            - (laps * u64::from(self.step)) as i64
    }
}

/// The smallest period that heaps 0 to `last` prove or suggest. What earlier work has found beyond
/// `last` makes no difference.
pub async fn period(study: &Study, last: u64) -> Result<Option<Pattern>> {
    let proved = study.prove_within(last).await?;
    let table = study.table().expect("proving made a table");
    Ok(match proved.zip(table.theorem()) {
        Some((repeat, theorem)) => {
            Some(Pattern { repeat, step: 0, proof: Some(Proof { theorem, window: theorem.window(repeat) }) })
        }
        None => guess_period(table.values(), last as usize + 1).map(|repeat| Pattern {
            repeat,
            step: 0,
            proof: None,
        }),
    })
}

#[apply(sent)]
pub struct Findings {
    pub pattern: Option<Pattern>,
    /// Whether the pattern and the formulas are a known result, and were not read off the table.
    pub known: bool,
    /// How many heaps before the pattern's start break it.
    pub exceptions: u32,
    /// Short formulas for the value and for "is it lost?". They hold from heap 0, exceptions included.
    pub value_formula: Option<String>,
    pub lost_formula: Option<String>,
    /// The theorem that a longer table might satisfy.
    pub theorem: Option<Theorem>,
    pub largest: u32,
    pub last_zero: Option<u64>,
}

pub async fn findings(study: &Study, last: u64) -> Result<Findings> {
    let value_of =
        |heap| study.table().and_then(|table| table.get(heap)).map_or(0, |value| value.get() as u32);
    let (mut pattern, closed) = (period(study, last).await?, study.game.closed_form());
    if let Some(closed) = &closed {
        // A short table can suggest a pattern that the known result refutes.
        let in_view = closed.repeat.filter(|&(start, period, _)| u64::from(start) + period <= last);
        let known = in_view.map(|(preperiod, period, step)| Pattern {
            repeat: Period { preperiod, period: period as u32 },
            step,
            proof: None,
        });
        pattern = pattern.filter(|pattern| pattern.proof.is_some()).or(known);
    } else if pattern.is_none() {
        study.fuel.spend(last).await;
        let growth = study.table().and_then(|table| guess_growth(table.values(), last as usize + 1));
        pattern = growth.map(|(repeat, step)| Pattern { repeat, step, proof: None });
    }
    let (mut exceptions, mut largest, mut last_zero) = (0, 0, None);
    scan(study, 0..last + 1, 2, |heap, value| {
        largest = value.max(largest);
        last_zero = if value == 0 { Some(heap) } else { last_zero };
        let before = pattern.as_ref().filter(|pattern| heap < pattern.repeat.preperiod.into());
        exceptions +=
            u32::from(before.is_some_and(|pattern| pattern.expects(heap, value_of) != value.into()));
        None::<()>
    })
    .await?;
    let known = closed.is_some();
    let (value_formula, lost_formula) = match (closed, &pattern) {
        (Some(closed), _) => (Some(closed.value), Some(closed.lost)),
        (None, Some(pattern)) => {
            (wording::value_formula(pattern, value_of), wording::lost_formula(pattern, value_of))
        }
        (None, None) => (None, None),
    };
    Ok(Findings {
        known,
        value_formula,
        lost_formula,
        theorem: study.table().and_then(|table| table.theorem()),
        pattern,
        exceptions,
        largest,
        last_zero,
    })
}
