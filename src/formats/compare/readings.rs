//! Which of a table's cells may be its heaps, and which its values.

use super::sheet::{Cell, MOST_LANES, Sheet};
use crate::{
    error::{Cause, Error, Result},
    message::*,
    reader::Reader,
};
use std::cmp::Reverse;

/// What the heaps are called in a heading, the surest first.
const HEAP_NAMES: &[&str] = &["heap", "heaps", "stones", "pile", "size", "石子数", "堆", "n", "x", "i"];
/// What is part of the values' heading.
const VALUE_NAMES: &[&str] = &["sg", "val", "grundy", "nimber", "mex", "值"];

/// Columns and rows are counted from 0.
#[apply(sent_tagged)]
#[derive(Copy)]
pub enum TableReading {
    /// Every cell is a value, and the first is that of this heap.
    Run {
        first: u32,
    },
    Columns {
        heaps: u32,
        values: u32,
    },
    Rows {
        heaps: u32,
        values: u32,
    },
}

impl Sheet<'_> {
    /// The first heap, and the values from there on.
    pub fn values(&self, reading: TableReading) -> (u64, impl ExactSizeIterator<Item = &Cell> + Clone) {
        let (across, heaps, values) = match reading {
            TableReading::Run { first } => return (first.into(), self.cells.iter().step_by(1)),
            TableReading::Columns { heaps, values } => (false, heaps, values),
            TableReading::Rows { heaps, values } => (true, heaps, values),
        };
        let first = self.lane(across, heaps as usize).next().expect("a lane has cells");
        (first.number, self.lane(across, values as usize))
    }

    /// Every reading that fits, the likeliest first.
    pub fn readings(&self, text: &str) -> Result<Vec<TableReading>> {
        let (width, height) = (self.rows().next().ok_or(Cause::NoValues)?.len(), self.rows().count());
        let uneven = self.rows().find(|row| row.len() != width);
        let (mut ranked, mut fault) = (Vec::new(), None);
        for (across, lanes, length) in [(false, width, height), (true, height, width)] {
            if !(2..=MOST_LANES).contains(&lanes) {
                continue;
            }
            let names = self.names(across, lanes);
            let is_value = |lane: usize| VALUE_NAMES.iter().any(|part| names[lane].contains(part));
            let is_called =
                |lane: usize, name| !is_value(lane) && names[lane].split(' ').next() == Some(name);
            let named = HEAP_NAMES.iter().find_map(|&name| (0..lanes).find(|&lane| is_called(lane, name)));
            if length < 2 && named.is_none() && !(self.paired && lanes == 2) {
                continue;
            }
            let unfit = |heaps| match uneven {
                Some(row) => Some(
                    Cause::UnevenRow { found: row.len() as u64, expected: width as u64 }.at(span(row, text)),
                ),
                None => self.out_of_turn(across, heaps, text),
            };
            if let Some(error) = named.and_then(unfit) {
                return Err(error);
            }
            // Two numbers a line are a heap and its value, so they are never taken for a run of values instead.
            if !across && lanes == 2 && !self.cells[0].is_outcome {
                fault = unfit(0);
            }
            for heaps in (0..lanes).filter(|&heaps| unfit(heaps).is_none()) {
                for values in (0..lanes).filter(|&values| values != heaps) {
                    let likely = named.is_some() || lanes == 2 || !across && heaps == 0 && length > 2;
                    let rank =
                        (likely, named == Some(heaps), is_value(values), unfit(values).is_some(), lanes == 2);
                    let (heaps, values) = (heaps as u32, values as u32);
                    let reading = if across {
                        TableReading::Rows { heaps, values }
                    } else {
                        TableReading::Columns { heaps, values }
                    };
                    ranked.push((rank, reading));
                }
            }
        }
        let likely = ranked.iter().filter(|(rank, _)| rank.0).count();
        ranked.sort_by_key(|&(rank, _)| Reverse(rank));
        let mut readings: Vec<_> = ranked.into_iter().map(|(_, reading)| reading).collect();
        match self.titled(text).or(fault.filter(|_| readings.is_empty())).or(self.interruption.clone()) {
            Some(error) if readings.is_empty() => return Err(error),
            Some(_) => {}
            None => _ = readings.splice(likely..likely, [0, 1].map(|first| TableReading::Run { first })),
        }
        Ok(readings)
    }

    fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunk_by(|_, next| !next.starts_row)
    }

    /// A column, or with `across` a row, of a sheet whose rows are equally long.
    fn lane(&self, across: bool, place: usize) -> std::iter::StepBy<std::slice::Iter<'_, Cell>> {
        let width = self.rows().next().map_or(1, <[Cell]>::len);
        if across {
            self.cells[place * width..][..width].iter().step_by(1)
        } else {
            self.cells[place..].iter().step_by(width)
        }
    }

    /// Each lane's heading in lower case, or nothing.
    fn names(&self, across: bool, lanes: usize) -> Vec<String> {
        let given = if across { &self.labels } else { &self.headings };
        // An index column has no heading, and a word that starts every row names none of them.
        let fits = (lanes - 1..=lanes).contains(&given.len()) && given.first() != given.get(1);
        let given = if fits { &given[..] } else { &[] };
        let blank = std::iter::repeat_n(String::new(), lanes - given.len());
        blank.chain(given.iter().map(|name| name.to_lowercase())).collect()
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

fn span(cells: &[Cell], text: &str) -> std::ops::Range<usize> {
    let last = cells[cells.len() - 1].offset as usize;
    let length =
        Reader::new(&text[last..]).map_or(0, |mut rest| rest.take_while(char::is_alphanumeric).len());
    cells[0].offset as usize..last + length
}
