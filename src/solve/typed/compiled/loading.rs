//! Putting a piece in the fields' registers. `None` means that it is for the interpreter.

use super::arena::{Arena, Register, Span};
use crate::base::{Type, limits};
use crate::solve::typed::key::unpack_number;

/// Compiled code counts on this limit, which a piece at the edge of a table may pass.
#[inline(always)]
fn within_limit(number: u64) -> Option<i64> {
    (number <= limits::NUMBER).then_some(number as i64)
}

impl Arena {
    #[inline(always)]
    pub fn load_numbers(&mut self, numbers: &[u64]) -> Option<()> {
        for (field, &number) in numbers.iter().enumerate() {
            self.set(Register::Field(field), number as i64);
        }
        numbers.iter().try_for_each(|&number| within_limit(number).map(drop))
    }

    #[inline(always)]
    fn read_number(&self, at: &mut usize) -> Option<i64> {
        within_limit(unpack_number(|| {
            *at += 1;
            Some(self.word(*at - 1) as u8)
        })?)
    }

    /// A cell is one byte in a key too, so rows are read where the key's copy lies.
    #[inline]
    pub fn load_key(&mut self, kinds: &[Type], key: &[u64]) -> Option<()> {
        let copy = self.make(key.len(), 8)?;
        for (place, &word) in key.iter().enumerate() {
            self.set_item(copy, place, 8, word as i64);
        }
        let mut at = copy.offset;
        let take_row = |at: &mut usize, length: usize| {
            *at += length;
            Span { offset: *at - length, length }.word()
        };
        for (field, kind) in kinds.iter().enumerate() {
            let first = self.read_number(&mut at)?;
            let word = match kind {
                Type::Number => first,
                Type::Row => take_row(&mut at, first as usize),
                _ => {
                    let columns = if let Type::Grid = kind { Some(self.read_number(&mut at)?) } else { None };
                    let made = self.make(first as usize, 8)?;
                    for place in 0..made.length {
                        let item = match columns {
                            Some(columns) => take_row(&mut at, columns as usize),
                            None => self.read_number(&mut at)?,
                        };
                        self.set_item(made, place, 8, item);
                    }
                    made.word()
                }
            };
            self.set(Register::Field(field), word);
        }
        Some(())
    }
}
