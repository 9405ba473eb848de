//! A long table as a plot, and as a list of its zeros. Neither sends the whole of it.

use super::scan;
use crate::base::{Result, message::*};
use crate::solve::GameSolver;
use std::ops::Range;

/// The largest value among `heaps`, and the dots of a plot of that many columns and rows: each is a
/// column, a row, and one of the values that fall there.
pub async fn plot(
    solver: &GameSolver,
    heaps: Range<u64>,
    (columns, rows): (u32, u32),
) -> Result<(u32, Vec<u32>)> {
    let mut top = 0;
    scan(solver, heaps.clone(), 2, |_, value| {
        top = value.max(top);
        None::<()>
    })
    .await?;
    let (count, mut dots) = (heaps.end.saturating_sub(heaps.start), Vec::new());
    let mut last_column = vec![u32::MAX; rows as usize];
    let scale = (f64::from(rows) / (f64::from(top) + 1.0)).min(1.0);
    for column in 0..columns {
        let edge = |column: u32| heaps.start + (u64::from(column) * count).div_ceil(columns.into());
        scan(solver, edge(column)..edge(column + 1), 3, |_, value| {
            let row = (f64::from(value) * scale) as usize;
            if std::mem::replace(&mut last_column[row], column) != column {
                dots.extend([column, row as u32, value]);
            }
            None::<()>
        })
        .await?;
    }
    Ok((top, dots))
}

#[apply(sent)]
pub struct Zeros {
    pub total: u32,
    pub heaps: Vec<u32>,
}

/// `count` of the heaps up to `last` whose value is 0, after the first `skip` of them.
pub async fn list_zeros(solver: &GameSolver, last: u64, skip: u32, count: u32) -> Result<Zeros> {
    const BLOCK: u64 = 4096;
    let zeros_in = async |heaps: Range<u64>| {
        let mut zeros = 0;
        let visit = |_, value| {
            zeros += u32::from(value == 0);
            None::<()>
        };
        scan(solver, heaps, 2, visit).await.map(|_| zeros)
    };
    let counts = solver.zero_counts();
    let whole_blocks = (last + 1) / BLOCK;
    for block in 0..whole_blocks {
        if counts.borrow().len() as u64 == block + 1 {
            let before = counts.borrow()[block as usize];
            let after = before + zeros_in(block * BLOCK..(block + 1) * BLOCK).await?;
            // Another task may have counted it meanwhile.
            let mut counts = counts.borrow_mut();
            let length = counts.len().max(block as usize + 2);
            counts.resize(length, after);
        }
    }
    let before_rest = counts.borrow()[whole_blocks as usize];
    let total = before_rest + zeros_in(whole_blocks * BLOCK..last + 1).await?;

    let block = counts.borrow().partition_point(|&before| before <= skip) - 1;
    let (mut seen, mut heaps) = (counts.borrow()[block], Vec::new());
    let wanted = count.min(total.saturating_sub(skip)) as usize;
    scan(solver, block as u64 * BLOCK..last + 1, 2, |heap, value| {
        if value == 0 && heaps.len() < wanted {
            heaps.extend((seen >= skip).then_some(heap as u32));
            seen += 1;
        }
        (heaps.len() == wanted).then_some(())
    })
    .await?;
    Ok(Zeros { total, heaps })
}
