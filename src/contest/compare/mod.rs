//! Checks the table that someone's own program printed.

mod readings;
mod sheet;

pub use readings::TableReading;

use crate::base::{Evaluation, Outcome, Result, fuel, limits, message::*};
use crate::solve::GameSolver;
use sheet::{Sheet, SheetCell};

const SHOWN_VALUES: usize = 8;
/// Fewer values than this fit a shift too easily by chance.
const TELLING_VALUES: usize = 3;

#[apply(sent)]
pub struct Comparison {
    /// The same text can be read in more than one way, so the user sees the reading and may choose another.
    pub readings: Vec<TableReading>,
    pub chosen: u32,
    pub first: u64,
    pub last: u64,
    /// What was read for the first few heaps.
    pub start: Vec<Given>,
    pub wrong: Option<WrongHeap>,
}

#[apply(sent_tagged)]
pub enum Given {
    Value { value: u64 },
    Outcome { outcome: Outcome },
}

#[apply(sent)]
pub struct WrongHeap {
    pub heap: u64,
    pub given: Given,
    pub evaluation: Evaluation,
    pub fit: Option<TableFit>,
}

/// A way in which all of a wrong table is right.
#[apply(sent)]
#[derive(Copy)]
pub enum TableFit {
    /// Each heap has what belongs to the next.
    Next,
    /// Each heap but 0 has what belongs to the one before.
    Previous,
    /// Each heap has 1 for a win and 0 for a loss.
    Outcomes,
}

impl From<&SheetCell> for Given {
    fn from(cell: &SheetCell) -> Self {
        if cell.is_outcome {
            Self::Outcome { outcome: Outcome::win_if(cell.number == 1) }
        } else {
            Self::Value { value: cell.number }
        }
    }
}

/// `chosen` is a place among the readings of `text`.
pub async fn compare(solver: &GameSolver, text: &str, chosen: u32) -> Result<Comparison> {
    let sheet = Sheet::read(text, &solver.fuel).await.map_err(|error| error.with_line_in(text))?;
    let readings = sheet.readings(text).map_err(|error| error.with_line_in(text))?;
    let chosen = chosen.min(readings.len() as u32 - 1);
    let (first, cells) = sheet.values(readings[chosen as usize]);
    let last = first + cells.len() as u64 - 1;
    limits::check_table(last)?;
    let mut wrong = first_wrong(solver, first, cells.clone().copied()).await?;
    if let Some(wrong) = wrong.as_mut().filter(|_| cells.len() >= TELLING_VALUES) {
        for (fit, from, skipped) in [
            (TableFit::Next, first + 1, 0),
            (TableFit::Previous, first.saturating_sub(1), (first == 0).into()),
            (TableFit::Outcomes, first, 0),
        ] {
            let recast = |&cell: &SheetCell| SheetCell {
                is_outcome: cell.is_outcome || fit == TableFit::Outcomes,
                ..cell
            };
            // A heap that the table does not reach may have no value, which only means that this is no fit.
            if first_wrong(solver, from, cells.clone().skip(skipped).map(recast)).await == Ok(None) {
                wrong.fit = Some(fit);
                break;
            }
        }
    }
    let start = cells.take(SHOWN_VALUES).map(Given::from).collect();
    Ok(Comparison { readings, chosen, first, last, start, wrong })
}

async fn first_wrong(
    solver: &GameSolver,
    first: u64,
    cells: impl ExactSizeIterator<Item = SheetCell>,
) -> Result<Option<WrongHeap>> {
    let last = first + cells.len() as u64 - 1;
    for (heap, cell) in (first..).zip(cells) {
        solver.fuel.spend(2 * fuel::OPTION).await;
        let known = || solver.table().and_then(|table| table.get(heap));
        if known().is_none() {
            solver.tabulate(last.min(heap + heap / 4)).await?;
        }
        let value = known().expect("the table reaches this heap").get();
        if cell.number != if cell.is_outcome { value.min(1) } else { value } {
            let evaluation = Evaluation::of(value);
            return Ok(Some(WrongHeap { heap, given: (&cell).into(), evaluation, fit: None }));
        }
    }
    Ok(None)
}
