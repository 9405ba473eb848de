//! The options of a piece that has a list, a row or a grid. They are packed as they come, and looked up in batches.

use super::arena::{Arena, KEYS, STACK, Span};
use crate::base::{Nimber, Seen, Type, limits};
use crate::solve::typed::interned::NOTHING;
use crate::solve::typed::key::{Key, pack_number};
use crate::solve::typed::{line::Line, memo::Memo};

/// A batch is looked up once it has this many parts, or these many bytes.
const FULL: usize = 32;
const FULL_BYTES: usize = 1 << 12;
/// The most bytes that a packed number takes.
const NUMBER_BYTES: usize = 10;

// So an option that fits in the arena is within the limit.
const _: () = assert!(KEYS.end - KEYS.start < limits::PIECES);

/// It lies in the arena. For each part there is a head, and then its key. An option of no parts has only a head.
#[derive(Default)]
pub struct Batch {
    bytes: usize,
    heads: usize,
    /// The values of the options looked up so far.
    pub seen: Seen,
}

/// A key's hash, above its length in words, above a bit that says whether its part ends an option.
#[derive(Clone, Copy)]
struct Head(u64);

impl Head {
    #[inline(always)]
    fn words(self) -> usize {
        self.0 as u32 as usize >> 1
    }

    #[inline(always)]
    fn hash(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline(always)]
    fn ends_option(self) -> bool {
        self.0 & 1 == 1
    }
}

/// Writes keys in the arena.
struct Packer<'a> {
    arena: &'a mut Arena,
    at: usize,
    /// Out of range if any number is.
    largest: u64,
}

impl Packer<'_> {
    #[inline(always)]
    fn number(&mut self, number: u64) {
        self.largest = self.largest.max(number);
        pack_number(number, |byte| {
            self.arena.set_byte(self.at, byte);
            self.at += 1;
        });
    }

    #[inline(always)]
    fn cells(&mut self, row: Span) {
        self.arena.copy(row.offset, self.at, row.length);
        self.at += row.length;
    }

    /// Whether this many bytes fit, with what goes around them and what writing them may spoil.
    #[inline(always)]
    fn has_room(&self, bytes: usize) -> Option<()> {
        (self.at + bytes + 64 < KEYS.end).then_some(())
    }

    #[inline(always)]
    fn field(&mut self, word: i64, kind: &Type) -> Option<()> {
        let span = Span::of(word);
        self.has_room(0)?;
        self.number(if let Type::Number = kind { word as u64 } else { span.length as u64 });
        match kind {
            Type::Number => {}
            Type::Row => {
                self.has_room(span.length)?;
                self.cells(span);
            }
            Type::Grid => {
                self.number(Span::of(self.arena.item(span, 0, 8)).length as u64);
                for row in 0..span.length {
                    let row = Span::of(self.arena.item(span, row, 8));
                    self.has_room(row.length)?;
                    self.cells(row);
                }
            }
            _ => {
                self.has_room(NUMBER_BYTES * span.length)?;
                let mut done = 0;
                while done < span.length {
                    // Small numbers are a byte each, and go in eight at a time.
                    let count = (span.length - done).min(8);
                    if let Some(bytes) = self.arena.narrowed(span.offset + 8 * done, count) {
                        self.arena.set_word(self.at, bytes);
                        (self.at, done) = (self.at + count, done + count);
                    } else {
                        self.number(self.arena.item(span, done, 8) as u64);
                        done += 1;
                    }
                }
            }
        }
        Some(())
    }
}

impl Batch {
    #[inline(always)]
    pub fn clear(&mut self) {
        (self.bytes, self.heads) = (0, 0);
        self.seen.clear();
    }

    /// Adds the option whose parts' fields are stacked up to `end`, unless it has a negative number.
    /// Gives whether the batch is full, or `None` if the piece is for the interpreter.
    #[inline(always)]
    pub fn add(&mut self, arena: &mut Arena, kinds: &[Type], end: usize) -> Option<bool> {
        let (mut offset, mut heads, start) = (STACK.start, self.heads, KEYS.start + self.bytes);
        let mut packer = Packer { arena, at: start, largest: 0 };
        loop {
            let head = packer.at;
            packer.at += 8;
            if offset < end {
                for kind in kinds {
                    packer.field(packer.arena.word(offset), kind)?;
                    offset += 8;
                }
                packer.arena.set_word(packer.at, 0);
                packer.at = packer.at / 8 * 8 + 8;
            }
            packer.arena.set_word(head, ((packer.at - head - 8) / 4) as i64 | i64::from(offset >= end));
            heads += 1;
            if offset >= end {
                break;
            }
        }
        let Packer { at, largest, .. } = packer;
        arena.charge(50 * (heads - self.heads) + at - start)?;
        if largest > limits::NUMBER {
            return ((largest as i64) < 0).then_some(false);
        }
        (self.bytes, self.heads) = (at - KEYS.start, heads);
        Some(heads >= FULL || self.bytes >= FULL_BYTES)
    }

    /// Looks up all that waits. Gives whether the listing can stop, or `None` if play has returned.
    #[inline(never)]
    pub fn look_up(&mut self, arena: &mut Arena, memo: &mut Memo, line: &mut Line) -> Option<bool> {
        let (words, mut hashes) =
            (arena.words(Span { offset: KEYS.start, length: self.bytes / 8 }), [0; FULL]);
        let (mut at, mut count) = (0, 0);
        while at < words.len() {
            let head = Head(u64::from_le_bytes(words[at]));
            let hash = Key::new(&words[at + 1..][..head.words()]).hash;
            words[at] = (head.0 | u64::from(hash) << 32).to_le_bytes();
            hashes[count % FULL] = hash;
            (at, count) = (at + 1 + head.words(), count + 1);
        }
        memo.others.warm(&hashes[..count.min(FULL)]);
        let (mut rest, mut value) = (&*words, 0);
        while let [head, after @ ..] = rest {
            let head = Head(u64::from_le_bytes(*head));
            let (words, after) = after.split_at(head.words());
            let id = if words.is_empty() {
                NOTHING
            } else {
                line.intern(&mut memo.others, Key { words, hash: head.hash() })
            };
            value ^= line.look_up_id(memo, id, head.ends_option())?;
            if head.ends_option() {
                self.seen.insert(Nimber(std::mem::take(&mut value).into()));
            }
            rest = after;
        }
        (self.bytes, self.heads) = (0, 0);
        Some(line.has_enough(memo))
    }
}
