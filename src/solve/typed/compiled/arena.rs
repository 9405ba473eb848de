//! The memory that a compiled rule works in: its registers, a stack for lists being gathered, keys, and then the lists.
//!
//! Any value is one word. That of a list, a tuple, a row or a grid is a *span*: its length above its offset here.
//! A cell takes one byte and any other item eight. Nothing is changed once it is shared, so a slice copies nothing.

use crate::base::{Type, limits::TUPLE};
use crate::rules::{Binary, Function, Unary, Value};
use crate::solve::typed::key::Word;
use wide::{bytemuck::cast, i8x16, i16x8, u8x16};

pub const BYTES: usize = 1 << 20;
pub const STACK: std::ops::Range<usize> = 512..BYTES / 8;
pub const KEYS: std::ops::Range<usize> = STACK.end..BYTES / 4;
/// No number in compiled code is further from 0, so that adding two cannot overflow.
pub const LARGEST: i64 = (1 << 62) - 1;

#[derive(Clone, Copy)]
pub enum Register {
    /// Where the next list goes.
    Top,
    Fuel,
    /// The addresses of the lattice's cells, of the stamps, and of the piece's own mark.
    Cells,
    Reached,
    Mark,
    /// The bytes from one piece's mark to the next one's, and how many pieces are left.
    Step,
    Left,
    /// A power of two above every value.
    Bound,
    Stamp,
    Field(usize),
    Low(usize),
    Side(usize),
}

impl Register {
    #[inline(always)]
    pub fn offset(self) -> usize {
        8 * match self {
            Self::Field(field) => field,
            Self::Low(axis) => TUPLE + axis,
            Self::Side(axis) => 2 * TUPLE + axis,
            Self::Top => 3 * TUPLE,
            Self::Fuel => 3 * TUPLE + 1,
            Self::Cells => 3 * TUPLE + 2,
            Self::Reached => 3 * TUPLE + 3,
            Self::Mark => 3 * TUPLE + 4,
            Self::Step => 3 * TUPLE + 5,
            Self::Left => 3 * TUPLE + 6,
            Self::Bound => 3 * TUPLE + 7,
            Self::Stamp => 3 * TUPLE + 8,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Span {
    pub offset: usize,
    pub length: usize,
}

impl Span {
    #[inline(always)]
    pub fn of(word: i64) -> Self {
        Self { offset: word as u32 as usize, length: (word >> 32) as usize }
    }

    #[inline(always)]
    pub fn word(self) -> i64 {
        (self.length as i64) << 32 | self.offset as i64
    }
}

/// The bytes for each item of a value of this type.
pub fn item_bytes(kind: &Type) -> usize {
    if *kind == Type::Row { 1 } else { 8 }
}

/// What compiled code leaves to the interpreter's own functions.
pub enum Borrowed {
    Unary(Unary),
    Binary(Binary),
    /// With the types of its arguments.
    Function(Function, Vec<Type>),
}

pub struct Arena {
    /// Eight words may be read or written at any offset below `BYTES`.
    bytes: Box<[u8; BYTES + 64]>,
    pub borrowed: std::rc::Rc<Vec<Borrowed>>,
}

impl Arena {
    pub fn new() -> Self {
        let bytes = vec![0; BYTES + 64].try_into().expect("the lengths agree");
        let mut arena = Self { bytes, borrowed: Default::default() };
        arena.set(Register::Top, KEYS.end as i64);
        arena
    }

    pub fn address(&mut self) -> usize {
        self.bytes.as_mut_ptr().expose_provenance()
    }

    #[inline(always)]
    fn word_at(&self, offset: usize) -> i64 {
        i64::from_le_bytes(*self.bytes[offset..].first_chunk().unwrap_or(&[0; 8]))
    }

    #[inline(always)]
    fn set_word_at(&mut self, offset: usize, word: i64) {
        if let Some(bytes) = self.bytes[offset..].first_chunk_mut() {
            *bytes = word.to_le_bytes();
        }
    }

    /// Taking the remainder changes no offset, and spares a bounds check.
    #[inline(always)]
    pub fn word(&self, offset: usize) -> i64 {
        self.word_at(offset % BYTES)
    }

    #[inline(always)]
    pub fn set_word(&mut self, offset: usize, word: i64) {
        self.set_word_at(offset % BYTES, word);
    }

    #[inline(always)]
    pub fn set_byte(&mut self, offset: usize, byte: u8) {
        self.bytes[offset % BYTES] = byte;
    }

    /// The sixteen bytes from `offset + past`. `past` is at most 48.
    #[inline(always)]
    pub fn block(&self, offset: usize, past: usize) -> u8x16 {
        u8x16::from_array(*self.bytes[offset % BYTES + past..].first_chunk().unwrap_or(&[0; 16]))
    }

    #[inline(always)]
    pub fn words(&mut self, span: Span) -> &mut [Word] {
        self.bytes[span.offset..][..8 * span.length].as_chunks_mut().0
    }

    #[inline(always)]
    pub fn get(&self, register: Register) -> i64 {
        self.word(register.offset())
    }

    #[inline(always)]
    pub fn set(&mut self, register: Register, word: i64) {
        self.set_word(register.offset(), word);
    }

    #[inline(always)]
    pub fn item(&self, span: Span, place: usize, width: usize) -> i64 {
        let word = self.word(span.offset + place * width);
        if width == 1 { word & 255 } else { word }
    }

    #[inline(always)]
    pub fn set_item(&mut self, span: Span, place: usize, width: usize, item: i64) {
        match width {
            1 => self.set_byte(span.offset + place, item as u8),
            _ => self.set_word(span.offset + 8 * place, item),
        }
    }

    /// Up to eight of the `count` bytes from `offset`. There is at least one.
    #[inline(always)]
    pub fn some_bytes(&self, offset: usize, count: usize) -> u64 {
        self.word(offset) as u64 & u64::MAX >> (64 - 8 * count.min(8))
    }

    /// From one to eight words from `offset`, as a byte each, if all are from 0 to 126.
    #[inline(always)]
    pub fn narrowed(&self, offset: usize, count: usize) -> Option<i64> {
        // Each narrowing saturates, so a number that does not fit stays negative or ends as 127.
        let halve =
            |low: u8x16, high: u8x16| -> u8x16 { cast(i16x8::from_i32x8_saturate(cast([low, high]))) };
        let block = |place: usize| self.block(offset, 16 * place);
        let shorts = halve(halve(block(0), block(1)), halve(block(2), block(3)));
        let [bytes, _]: [u64; 2] = cast(i8x16::from_i16x16_saturate(cast([shorts, shorts])));
        let unfit = (bytes | bytes.wrapping_add(0x0101_0101_0101_0101)) & 0x8080_8080_8080_8080;
        (unfit << (64 - 8 * count) == 0).then_some(bytes as i64)
    }

    #[inline(always)]
    pub fn charge(&mut self, fuel: usize) -> Option<()> {
        let left = self.get(Register::Fuel) - fuel as i64;
        self.set(Register::Fuel, left);
        (left >= 0).then_some(())
    }

    /// Makes room for a list, whose items must then be set. Its fuel is checked with the next that is charged.
    #[inline(always)]
    pub fn make(&mut self, length: usize, width: usize) -> Option<Span> {
        let offset = self.get(Register::Top) as usize;
        if length >= BYTES || offset + length * width >= BYTES {
            return None;
        }
        self.set(Register::Top, (offset + length * width) as i64);
        self.set(Register::Fuel, self.get(Register::Fuel) - (8 + length * width / 4) as i64);
        Some(Span { offset, length })
    }

    /// Copies 32 bytes at a time, so it may spoil some bytes past the end. Only the newest list or key may be written so.
    #[inline(always)]
    pub fn copy(&mut self, from: usize, to: usize, count: usize) {
        let mut done = 0;
        while done < count {
            let blocks = [self.block(from + done, 0), self.block(from + done, 16)];
            for (past, block) in [(0, blocks[0]), (16, blocks[1])] {
                if let Some(bytes) = self.bytes[(to + done) % BYTES + past..].first_chunk_mut() {
                    *bytes = block.to_array();
                }
            }
            done += 32;
        }
    }

    pub fn store(&mut self, value: &Value) -> Option<i64> {
        if let Value::Number(number) = *value {
            return (-LARGEST..=LARGEST).contains(&number).then_some(number);
        }
        let width = if let Value::Row(_) = value { 1 } else { 8 };
        let span = self.make(value.length(), width)?;
        for place in 0..span.length {
            let item = self.store(&value.get(place)?)?;
            self.set_item(span, place, width, item);
        }
        Some(span.word())
    }

    pub fn fetch(&mut self, word: i64, kind: &Type) -> Option<Value> {
        if kind.is_scalar() {
            return Some(Value::Number(word));
        }
        let (span, item) = (Span::of(word), kind.item());
        self.charge(60 + 8 * span.length)?;
        if *kind == Type::Row {
            return Some(Value::Row(self.bytes[span.offset..][..span.length].into()));
        }
        let mut items = Vec::with_capacity(span.length);
        for place in 0..span.length {
            let item = if let Type::Tuple { fields } = kind { &fields[place] } else { item.as_ref()? };
            items.push(self.fetch(self.item(span, place, 8), item)?);
        }
        Some(if *kind == Type::Grid { Value::Grid(items.into()) } else { items.into() })
    }
}
