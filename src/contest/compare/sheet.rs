//! The cells of a table that a program printed, before anything is decided about what they mean.

use crate::base::{Cause, Error, Fuel, Reader, Result, fuel, is_unreadable};

/// The most rows or columns among which heaps and values are looked for.
pub const MOST_LANES: usize = 6;

#[derive(Clone, Copy)]
pub struct SheetCell {
    /// For an outcome, 1 is a win and 0 a loss.
    pub number: u64,
    pub is_outcome: bool,
    pub starts_row: bool,
    pub offset: u32,
}

#[derive(Default)]
pub struct Sheet<'a> {
    pub cells: Vec<SheetCell>,
    /// The words of the last line above the cells.
    pub headings: Vec<&'a str>,
    /// Whether those are cells, and not the words of what may be a title.
    pub delimited: bool,
    /// The word that starts each of the first rows, or nothing.
    pub labels: Vec<&'a str>,
    /// Whether a number is marked as the heap of the next, as in `3: 1`.
    pub paired: bool,
    /// Why the cells are not one plain run of values.
    pub interruption: Option<Error>,
}

impl<'a> Sheet<'a> {
    pub async fn read(text: &'a str, fuel: &Fuel) -> Result<Self> {
        let (mut reader, mut sheet) = (Reader::new(text)?, Self::default());
        // An N with no P anywhere is a heap's name.
        let has_p = words(text).any(|word| word.contains('P') && spelt_with(word, "PN"));
        let outcomes = if has_p { "WLPN" } else { "WL" };
        loop {
            skip_blank_rows(&mut reader)?;
            let line = reader.clone().line();
            let has_outcomes = words(line.rest()).next_back().is_some_and(|word| spelt_with(word, outcomes));
            if reader.skip_declaration() || has_outcomes || reader.title().is_none() {
                break;
            }
            let headings = line.clone().cells(line.delimiter()).map(|cell| cell.rest());
            sheet.headings = headings.filter(|heading| !heading.is_empty()).take(MOST_LANES + 1).collect();
            sheet.delimited = line.delimiter() != ' ' || sheet.headings.len() == 1;
        }
        let mut scan = Scan { sheet, outcomes, ..Scan::default() };
        while let Some(next) = reader.here() {
            fuel.spend(2 * fuel::OPTION).await;
            scan.read(next, &mut reader)?;
        }
        scan.closers.last().map_or(Ok(()), |(close, _)| reader.expect(close)).map(|()| scan.sheet)
    }
}

#[derive(Default)]
struct Scan<'a> {
    sheet: Sheet<'a>,
    /// The letters that stand for a win or a loss.
    outcomes: &'static str,
    /// For each open bracket, the one that closes it and how many cells came before it.
    closers: Vec<(&'static str, usize)>,
    in_row: usize,
    /// The commas and the first word since the last cell.
    commas: usize,
    word: Option<&'a str>,
    /// What interrupts the values if another cell follows.
    gap: Option<Error>,
}

impl<'a> Scan<'a> {
    /// Reads the cell, word or mark that starts with `next`.
    fn read(&mut self, next: char, reader: &mut Reader<'a>) -> Result<()> {
        let (mut before, start) = (reader.clone(), reader.offset());
        reader.refuse_lost_value()?;
        match next {
            '\n' if self.closers.is_empty() => {
                (self.in_row, self.word) = (0, None);
                reader.bump();
                skip_blank_rows(reader)?;
            }
            ' ' | '\n' | '"' | '\'' => reader.bump(),
            ',' | ';' | '|' => {
                self.commas += 1;
                reader.bump();
            }
            '(' | '[' | '{' => {
                self.closers.extend(reader.open().map(|close| (close, self.sheet.cells.len())))
            }
            ')' | ']' | '}' => {
                // The brackets of `(3, 1)` hold a row, and those of `sg[3]` do not.
                if self.closers.pop().is_some_and(|(_, earlier)| self.sheet.cells.len() > earlier + 1) {
                    self.in_row = 0;
                }
                self.gap.get_or_insert_with(|| before.unexpected());
                reader.bump();
            }
            '0'..='9' | '-' if starts_number(reader) => {
                self.push(reader.number()?, false, start);
                if self.closers.is_empty() && self.sheet.interruption.is_none() {
                    self.sheet.interruption = before.loose_number().err();
                }
                // NumPy prints a whole number as `2.`, and a date's hyphen is no sign.
                if !reader.rest().starts_with("..") && !reader.eat_here(".") && reader.here() == Some('-') {
                    self.gap = Some(reader.clone().unexpected());
                    reader.bump();
                }
            }
            ':' | '=' | '>' | '→' | '-' if self.in_row > 0 && self.word.is_none() && marks_heap(reader) => {
                self.sheet.cells.last_mut().expect("the row has a cell").starts_row = true;
                (self.sheet.paired, self.in_row) = (true, 1);
                self.gap.get_or_insert_with(|| before.unexpected());
            }
            '.' | '…' | '⋯' => {
                reader.take_while(|c| ".…⋯".contains(c));
                self.gap = Some(Cause::ValuesLeftOut.at(reader.since(start)));
            }
            _ if reader.comment() => {}
            _ => match reader.take_while(in_word) {
                word if spelt_with(word, self.outcomes) => {
                    word.chars().for_each(|letter| self.push("WN".contains(letter).into(), true, start));
                }
                "dtype" => _ = reader.take_while(|c| !matches!(c, ')' | '\n')),
                word => {
                    if word.is_empty() {
                        reader.bump();
                    }
                    if !self.sheet.cells.is_empty() {
                        self.sheet.interruption.get_or_insert_with(|| before.unexpected());
                    }
                    self.word.get_or_insert(word);
                }
            },
        }
        Ok(())
    }

    fn push(&mut self, number: u64, is_outcome: bool, start: usize) {
        let (sheet, starts_row) = (&mut self.sheet, self.in_row == 0);
        let empty = (!starts_row && self.commas > 1).then(|| Cause::EmptyCell.at(start..start));
        let gap = self.gap.take().filter(|_| !sheet.cells.is_empty());
        sheet.interruption = sheet.interruption.take().or(gap).or(empty);
        if starts_row && sheet.labels.len() <= MOST_LANES {
            sheet.labels.push(self.word.unwrap_or_default());
        }
        sheet.cells.push(SheetCell { number, is_outcome, starts_row, offset: start as u32 });
        (self.in_row, self.commas, self.word) = (self.in_row + 1, 0, None);
    }
}

fn in_word(c: char) -> bool {
    c.is_alphabetic() || c == '/' || is_unreadable(c)
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c| !in_word(c)).filter(|word| !word.is_empty())
}

fn spelt_with(word: &str, letters: &str) -> bool {
    !word.is_empty() && word.chars().all(|letter| letters.contains(letter))
}

fn starts_number(reader: &Reader) -> bool {
    let mut ahead = reader.clone();
    ahead.eat_here("-");
    ahead.here().is_some_and(|c| c.is_ascii_digit())
}

fn marks_heap(reader: &mut Reader) -> bool {
    [":", "=", ">", "→", "->"].iter().any(|mark| reader.eat_here(mark))
}

/// In a single column, CSV writes an empty cell as `""`. Skipping that would shift every later value.
fn skip_blank_rows(reader: &mut Reader) -> Result<()> {
    let mut cell = reader.clone();
    let start = cell.start();
    if cell.eat_here("\"\"") && matches!(cell.here(), None | Some('\n')) {
        return Err(Cause::EmptyCell.at(cell.since(start)));
    }
    reader.skip_empty_rows();
    Ok(())
}
