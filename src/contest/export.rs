//! A table's values as text, a piece at a time, so that no table has to be held as one string.

use crate::base::{Result, fuel, message::*};
use crate::solve::Study;
use std::fmt::Write;

const PIECE: u64 = 1 << 15;

#[apply(received)]
#[derive(Copy)]
pub enum Form {
    Csv,
    Lines,
    /// In square brackets, as in Python and JSON.
    Array,
    /// In braces, as in C++.
    Braces,
}

#[apply(sent)]
pub struct TextPiece {
    pub text: String,
    /// The heap that the next piece starts at.
    pub next: Option<u64>,
}

/// The piece that starts at heap `first`, of the text for heaps 0 to `last`.
pub async fn piece(study: &Study, form: Form, first: u64, last: u64) -> Result<TextPiece> {
    study.tabulate(last).await?;
    let end = last.min(first.saturating_add(PIECE - 1));
    study.fuel.spend(fuel::OPTION * PIECE).await;
    let table = study.table().expect("tabulating made a table");
    let (start, finish) = match form {
        Form::Csv => ("heap,value\n", ""),
        Form::Lines => ("", ""),
        Form::Array => ("[", "]\n"),
        Form::Braces => ("{", "}\n"),
    };
    let mut text = String::from(if first == 0 { start } else { "" });
    for heap in first..=end {
        let value = table.get(heap).expect("the table reaches the last heap");
        match form {
            Form::Csv => writeln!(text, "{heap},{value}"),
            Form::Lines => writeln!(text, "{value}"),
            _ if heap == last => write!(text, "{value}{finish}"),
            _ if heap % 20 == 19 => write!(text, "{value},\n "),
            _ => write!(text, "{value}, "),
        }
        .expect("a string takes any text");
    }
    Ok(TextPiece { text, next: (end < last).then_some(end + 1) })
}
