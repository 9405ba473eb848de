//! Which of a table's cells may be its heaps, and which its values.

use super::sheet::{MOST_LANES, Sheet, SheetCell};
use crate::base::{Cause, Error, Reader, Result, message::*};
use std::{iter::StepBy, ops::Range, slice};

/// What the heaps are called in a heading, the surest first.
const HEAP_NAMES: &[&str] = &["heap", "heaps", "stones", "pile", "size", "石子数", "堆", "n", "x", "i"];
/// What is part of the values' heading.
const VALUE_NAMES: &[&str] = &["sg", "val", "grundy", "nimber", "mex", "值"];

#[apply(sent_tagged)]
#[derive(Copy)]
pub enum TableReading {
    /// Every cell is a value, and the first is that of this heap.
    Run { first: u32 },
    /// Two columns, or with `across` two rows, counted from 0.
    Lanes { across: bool, heaps: u32, values: u32 },
}

type Lane<'a> = StepBy<slice::Iter<'a, SheetCell>>;

impl Sheet<'_> {
    /// The first heap, and the values from there on.
    pub fn values(&self, reading: TableReading) -> (u64, Lane<'_>) {
        match reading {
            TableReading::Run { first } => (first.into(), self.cells.iter().step_by(1)),
            TableReading::Lanes { across, heaps, values } => {
                let first = self.lane(across, heaps as usize).next().expect("a lane has cells");
                (first.number, self.lane(across, values as usize))
            }
        }
    }

    /// Every reading that fits, the likeliest first.
    pub fn readings(&self, text: &str) -> Result<Vec<TableReading>> {
        let width = self.rows().take(2).map(<[SheetCell]>::len).max().ok_or(Cause::NoValues)?;
        // Heaps need values beside them, so one column under their heading has lost the other.
        let width =
            if width == 1 && self.delimited && heap_lane(&self.headings).is_some() { 2 } else { width };
        let uneven = self.rows().find(|row| row.len() != width).map(|row| {
            Cause::UnevenRow { found: row.len() as u64, expected: width as u64 }.at(span(row, text))
        });
        let (height, mut ranked, mut fault) = (self.rows().count(), Vec::new(), None);
        for (across, lanes, length) in [(false, width, height), (true, height, width)] {
            let names = self.names(across, lanes.min(MOST_LANES));
            let named = heap_lane(&names);
            let long_enough = length > 1 || named.is_some() || self.paired && lanes == 2;
            if !(2..=MOST_LANES).contains(&lanes) || !long_enough {
                continue;
            }
            let faults: Vec<_> = (0..lanes)
                .map(|lane| uneven.clone().or_else(|| self.out_of_turn(across, lane, text)))
                .collect();
            if let Some(error) = named.and_then(|lane| faults[lane].clone()) {
                return Err(error);
            }
            // Two numbers a line are a heap and its value, so they are never taken for a run of values instead.
            if !across && lanes == 2 && !self.cells[0].is_outcome {
                fault = faults[0].clone();
            }
            for heaps in (0..lanes).filter(|&heaps| faults[heaps].is_none()) {
                for values in (0..lanes).filter(|&values| values != heaps) {
                    let likely = named.is_some() || lanes == 2 || !across && heaps == 0 && length > 2;
                    let rank = [
                        likely,
                        named == Some(heaps),
                        is_value(names[values]),
                        faults[values].is_some(),
                        lanes == 2,
                    ];
                    insert(
                        &mut ranked,
                        rank,
                        TableReading::Lanes { across, heaps: heaps as u32, values: values as u32 },
                    );
                }
            }
        }
        // Where there are pairs, the words around them are no fault.
        let fault = fault.filter(|_| ranked.is_empty());
        let interruption = self.interruption.clone();
        let interruption = interruption
            .filter(|error| fault.is_none() || !matches!(error.cause(), Cause::Unexpected { .. }));
        match self.titled(text).or(interruption).or(fault) {
            Some(error) if ranked.is_empty() => return Err(error),
            Some(_) => {}
            None => (0..2).for_each(|first| insert(&mut ranked, RUN_RANK, TableReading::Run { first })),
        }
        Ok(ranked.into_iter().map(|(_, reading)| reading).collect())
    }

    fn rows(&self) -> impl Iterator<Item = &[SheetCell]> {
        self.cells.chunk_by(|_, next| !next.starts_row)
    }

    /// A column, or with `across` a row, of a sheet whose rows are equally long.
    fn lane(&self, across: bool, place: usize) -> Lane<'_> {
        let width = self.rows().next().map_or(1, <[SheetCell]>::len);
        if across {
            self.cells[place * width..][..width].iter().step_by(1)
        } else {
            self.cells[place..].iter().step_by(width)
        }
    }

    /// Each lane's heading, or nothing.
    fn names(&self, across: bool, lanes: usize) -> Vec<&str> {
        let given = if across { &self.labels } else { &self.headings };
        // An index column has no heading, and a word that starts every row names none of them.
        let fits = (lanes - 1..=lanes).contains(&given.len()) && given.first() != given.get(1);
        let given = if fits { &given[..] } else { &[] };
        [&vec![""; lanes - given.len()], given].concat()
    }

    fn out_of_turn(&self, across: bool, place: usize, text: &str) -> Option<Error> {
        let first = self.lane(across, place).next()?.number;
        let (expected, cell) = (first..)
            .zip(self.lane(across, place))
            .find(|(heap, cell)| cell.is_outcome || cell.number != *heap)?;
        let cause = if cell.is_outcome {
            Cause::ExpectedNumber
        } else {
            Cause::HeapOutOfTurn { expected, found: cell.number }
        };
        Some(cause.at(span(&[*cell], text)))
    }

    /// A first row that alone starts with a word, as `Table 1` does, may be no part of the table.
    fn titled(&self, text: &str) -> Option<Error> {
        let alone = matches!(self.labels[..], [first, "", ..] if !first.is_empty());
        self.rows().next().filter(|_| alone).map(|row| Cause::MaybeTitle.at(span(row, text)))
    }
}

/// The signs in favour of a reading, the weightiest first.
type Signs = [bool; 5];
/// Below every likely pair of lanes, and above the others.
const RUN_RANK: Signs = [false, true, true, true, true];

fn insert(ranked: &mut Vec<(Signs, TableReading)>, rank: Signs, reading: TableReading) {
    ranked.insert(ranked.partition_point(|(other, _)| *other >= rank), (rank, reading));
}

fn is_value(name: &str) -> bool {
    VALUE_NAMES.iter().any(|part| name.to_ascii_lowercase().contains(part))
}

fn heap_lane(names: &[&str]) -> Option<usize> {
    let is_called = |name: &str, usual| {
        !is_value(name) && name.split(' ').next().is_some_and(|first| first.eq_ignore_ascii_case(usual))
    };
    HEAP_NAMES.iter().find_map(|usual| names.iter().position(|name| is_called(name, usual)))
}

fn span(cells: &[SheetCell], text: &str) -> Range<usize> {
    let last = cells[cells.len() - 1].offset as usize;
    let length =
        Reader::new(&text[last..]).map_or(0, |mut rest| rest.take_while(char::is_alphanumeric).len());
    cells[0].offset as usize..last + length
}
