//! A table's values as text, a chunk at a time, so that no table has to be kept as one string.

use crate::base::{Result, fuel, message::*};
use crate::solve::GameSolver;
use std::fmt::Write;

const CHUNK: u64 = 1 << 15;

#[apply(received)]
#[derive(Copy)]
pub enum ExportForm {
    Csv,
    Lines,
    /// In square brackets, as in Python and JSON.
    Array,
    /// In braces, as in C++.
    Braces,
}

#[apply(sent)]
pub struct TextChunk {
    pub text: String,
    /// The heap that the next chunk starts at.
    pub next: Option<u64>,
}

/// The chunk that starts at heap `first`, of the text for heaps 0 to `last`.
pub async fn export_chunk(solver: &GameSolver, form: ExportForm, first: u64, last: u64) -> Result<TextChunk> {
    solver.tabulate(last).await?;
    let end = last.min(first.saturating_add(CHUNK - 1));
    solver.fuel.spend(fuel::OPTION * CHUNK).await;
    let table = solver.table().expect("tabulating made a table");
    let (start, finish) = match form {
        ExportForm::Csv => ("heap,value\n", ""),
        ExportForm::Lines => ("", ""),
        ExportForm::Array => ("[", "]\n"),
        ExportForm::Braces => ("{", "}\n"),
    };
    let mut text = String::from(if first == 0 { start } else { "" });
    for heap in first..=end {
        let value = table.get(heap).expect("the table reaches the last heap");
        match form {
            ExportForm::Csv => writeln!(text, "{heap},{value}"),
            ExportForm::Lines => writeln!(text, "{value}"),
            _ if heap == last => write!(text, "{value}{finish}"),
            _ if heap % 20 == 19 => write!(text, "{value},\n "),
            _ => write!(text, "{value}, "),
        }
        .expect("a string takes any text");
    }
    Ok(TextChunk { text, next: (end < last).then_some(end + 1) })
}
