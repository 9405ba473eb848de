//! An edge list whose headings say which columns hold the two ends.

use super::words::{Word, rows, words};
use crate::base::{Cause, Reader, Result, limits};

/// The usual headings of the two columns, the tail's first.
const HEADINGS: &[[&str; 2]] = &[
    ["from", "to"],
    ["source", "target"],
    ["source", "destination"],
    ["src", "dst"],
    ["src", "dest"],
    ["起点", "终点"],
];
const MOST_COLUMNS: usize = 1000;

pub struct Columns {
    delimiter: char,
    count: usize,
    ends: [usize; 2],
    pub names: [&'static str; 2],
}

impl Columns {
    pub fn named_in(line: Reader) -> Option<Self> {
        let delimiter = line.delimiter();
        let cells = line.cells(delimiter).take(MOST_COLUMNS);
        let mut names: Vec<_> =
            cells.map(|cell| cell.rest().trim_matches(|c: char| !c.is_alphanumeric())).collect();
        while names.pop_if(|name| name.is_empty()).is_some() {}
        let place = |heading: &str| names.iter().position(|name| name.eq_ignore_ascii_case(heading));
        let (headings, ends) =
            HEADINGS.iter().find_map(|&pair| Some((pair, [place(pair[0])?, place(pair[1])?])))?;
        // “Arrows from parents to children” is a sentence.
        let is_sentence = delimiter == ' ' && ends[0].abs_diff(ends[1]) != 1;
        (!is_sentence).then_some(Self { delimiter, count: names.len(), ends, names: headings })
    }

    /// The two ends of each row, the tail first. The reader is at the headings.
    pub fn words<'a>(&self, mut reader: Reader<'a>) -> Result<Vec<Word<'a>>> {
        reader.line();
        if self.count == 2 {
            return self.loose_words(reader);
        }
        let mut words = Vec::new();
        loop {
            reader.skip_empty_rows();
            if reader.here().is_none() {
                return Ok(words);
            }
            let line = reader.line();
            if line.rest().contains("--") && !line.rest().contains(char::is_alphanumeric) {
                continue;
            }
            let cells: Vec<_> = line.clone().cells(self.delimiter).take(self.count + MOST_COLUMNS).collect();
            let found = cells.iter().rposition(|cell| !cell.rest().is_empty()).map_or(0, |last| last + 1);
            if found > self.count || cells.len() <= self.ends[0].max(self.ends[1]) {
                return Err(Cause::UnevenRow { found: found as u64, expected: self.count as u64 }
                    .at(line.rest_span()));
            }
            if let Some(kind) = cells.iter().find(|cell| cell.rest().eq_ignore_ascii_case("undirected")) {
                return Err(Cause::Undirected.at(kind.rest_span()));
            }
            if words.len() > 2 * limits::ARROWS {
                return Err(Cause::GraphTooLarge.at(line.rest_span()));
            }
            words.push(Word::whole(cells[self.ends[0]].clone(), true)?);
            words.push(Word::whole(cells[self.ends[1]].clone(), false)?);
        }
    }

    /// With no other columns to skip, the rows may be written as any edge list is.
    fn loose_words<'a>(&self, reader: Reader<'a>) -> Result<Vec<Word<'a>>> {
        let mut words = words(reader)?;
        if self.ends[0] > self.ends[1]
            && rows(&words).all(|row| row.len() == 2)
            && words.iter().all(Word::is_plain)
        {
            for row in words.chunks_mut(2) {
                row.swap(0, 1);
                (row[0].starts_row, row[1].starts_row) = (true, false);
            }
        }
        Ok(words)
    }
}

/// Whether a title such as `u,v` looks like two unusual headings, and not like those of the counts.
pub fn may_head_ends(line: Reader) -> bool {
    let delimiter = line.delimiter();
    let names: Vec<_> = line.cells(delimiter).map(|cell| cell.rest()).take(3).collect();
    let is_heading = |name: &&str| if delimiter == ' ' { name.len() == 1 } else { !name.is_empty() };
    names.len() == 2 && names.iter().all(is_heading) && !names[0].eq_ignore_ascii_case("n")
}
