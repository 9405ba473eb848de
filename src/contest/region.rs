//! The values in one region of a game's table.

use super::{pattern::Pattern, queries::copy_table};
use crate::base::{Cause, Evaluation, Result, WhyUnknown, excerpt, limits, message::*};
use crate::games::{Layout, Piece};
use crate::solve::{GameSolver, table::Period};

/// It has no `kind`, because serde cannot read a `u128` beside one.
#[apply(received)]
pub enum Region {
    /// Packed: heaps 0 to `last`.
    Table { last: u64 },
    /// Packed: `side` by `side` pairs, row by row from the first. An unknown value is `u32::MAX`.
    Square { side: u32 },
    /// Cells: `count` heaps or pairs from the place `first`. Those from `before` on are not evaluated.
    Run { first: u128, count: u32, before: Option<u128> },
    /// Cells: pairs row by row from `corner`. Those in `also` are evaluated whatever their place.
    Rectangle { corner: (u64, u64), rows: u32, columns: u32, before: Option<u128>, also: Vec<String> },
    /// Cells: the heaps up to `last` in a frame. `repeat` is a pattern's preperiod, period and step.
    Fold { last: u64, frame: Frame, repeat: Option<(u32, u32, u32)> },
}

/// Some rows and columns of a table that is folded at `width`.
#[apply(received)]
pub struct Frame {
    pub width: u32,
    pub first_row: u32,
    pub rows: u32,
    pub first_column: u32,
    pub columns: u32,
}

/// What the region does not fill is empty.
#[apply(sent)]
#[derive(Default)]
pub struct RegionValues {
    pub packed: Packed,
    pub cells: Vec<Cell>,
    /// The heaps of a fold that break its pattern.
    pub exceptions: Vec<u32>,
}

#[apply(sent)]
pub struct Cell {
    pub piece: String,
    pub place: u128,
    pub evaluation: Option<Evaluation>,
}

pub async fn evaluate_region(solver: &GameSolver, region: Region) -> Result<RegionValues> {
    let (layout, mut values) = (solver.game.layout(), RegionValues::default());
    let origin = layout.origin().ok_or_else(|| Cause::NotPairs { game: excerpt(solver.game.name()) });
    match region {
        Region::Table { last } => values.packed.0 = copy_table(solver, last).await?,
        Region::Square { side } => values.packed.0 = pack_square(solver, origin?, side).await?,
        Region::Run { .. } if layout == Layout::Unfolded => return Err(solver.game.not_heaps()),
        Region::Run { first, count, before } => {
            let last = if layout == Layout::Heaps { limits::NUMBER.into() } else { u128::MAX };
            let pieces = (first..=last).take(count as usize).map(|place| layout.piece_at(place));
            values.cells = evaluate_cells(solver, pieces.collect(), before, &[]).await;
        }
        Region::Rectangle { corner, rows, columns, before, also } => {
            let origin = origin?;
            let side = |first: u64, count: u32| (first.max(origin)..=u64::MAX).take(count as usize);
            let row = |a| side(corner.1, columns).map(move |b| Piece::Pair((a, b)));
            values.cells =
                evaluate_cells(solver, side(corner.0, rows).flat_map(row).collect(), before, &also).await;
        }
        Region::Fold { last, frame, repeat } => {
            solver.tabulate(last).await?;
            let pattern =
                repeat.map(|(preperiod, period, step)| Pattern::unproved(Period { preperiod, period }, step));
            let value_of = |heap| solver.table_value(heap);
            for row in (frame.first_row..).take(frame.rows as usize) {
                let start = u64::from(row) * u64::from(frame.width) + u64::from(frame.first_column);
                for heap in (start..=last).take(frame.columns as usize) {
                    let evaluation = Some(Evaluation::of(value_of(heap).into()));
                    values.cells.push(Cell { piece: heap.to_string(), place: heap.into(), evaluation });
                    let breaks = pattern.as_ref().is_some_and(|pattern| pattern.is_broken_at(heap, value_of));
                    values.exceptions.extend(breaks.then_some(heap as u32));
                }
            }
        }
    }
    Ok(values)
}

async fn pack_square(solver: &GameSolver, first: u64, side: u32) -> Result<Vec<u32>> {
    let (mut values, side) = (Vec::new(), u64::from(side.min(limits::GRID_SIDE)));
    for a in first..first + side {
        solver.fuel.report(a - first, side);
        for b in first..first + side {
            let value = solver.evaluate(&Piece::Pair((a, b))).await?.value();
            values.push(value.map_or(u32::MAX, |value| value.get() as u32));
        }
    }
    Ok(values)
}

async fn evaluate_cells(
    solver: &GameSolver,
    pieces: Vec<Piece>,
    before: Option<u128>,
    also: &[String],
) -> Vec<Cell> {
    let (game, mut cells, mut given_up) = (&solver.game, Vec::new(), false);
    for piece in pieces {
        let (text, place) = (game.write(&piece), game.layout().place_of(&piece));
        let evaluation = if before.is_some_and(|before| place >= before) && !also.contains(&text) {
            None
        } else if given_up {
            Some(Evaluation::Unknown { why: WhyUnknown::Unsolved })
        } else if piece.numbers().iter().any(|&number| number > limits::NUMBER) {
            Some(Evaluation::Unknown { why: WhyUnknown::TooLarge })
        } else {
            let evaluated = solver.evaluate(&piece).await;
            // A rule that fails on one piece may take seconds to fail on each of the next.
            given_up = evaluated.is_err() && game.capabilities().may_fail;
            Some(evaluated.unwrap_or_else(Evaluation::from))
        };
        cells.push(Cell { piece: text, place, evaluation });
    }
    cells
}
