//! The functions that compiled code calls. The common ones work in the arena, and the rest borrow the interpreter's.

use super::arena::{Arena, Borrowed, LARGEST, Register, Span};
use crate::rules::{BLANK, Value, list_divisors};

/// What a function gives to say that the piece is for the interpreter.
pub const STUCK: i64 = i64::MIN;

pub type Helper = extern "C" fn(&mut Arena, i64, i64, i64, i64, i64) -> i64;

/// Gives each function the one type that compiled code calls. `None` becomes [`STUCK`].
macro_rules! helpers {
    ($($(#[$doc:meta])* fn $name:ident($arena:ident, $a:pat, $b:pat, $c:pat, $d:pat, $e:pat) $body:block)*) => {$(
        $(#[$doc])*
        pub extern "C" fn $name(arena: &mut Arena, a: i64, b: i64, c: i64, d: i64, e: i64) -> i64 {
            #[inline(always)]
            fn attempt($arena: &mut Arena, $a: i64, $b: i64, $c: i64, $d: i64, $e: i64) -> Option<i64> $body
            attempt(arena, a, b, c, d, e).unwrap_or($crate::solve::typed::compiled::runtime::STUCK)
        }
    )*};
}
pub(super) use helpers;

#[inline(always)]
fn inside(span: Span, place: i64) -> Option<usize> {
    (0..span.length as i64).contains(&place).then_some(place as usize)
}

impl Arena {
    #[inline(always)]
    pub fn duplicate(&mut self, span: Span, width: usize) -> Option<Span> {
        let made = self.make(span.length, width)?;
        self.copy(span.offset, made.offset, span.length * width);
        Some(made)
    }

    #[inline(always)]
    pub fn replaced(&mut self, span: Span, place: i64, width: usize, item: i64) -> Option<i64> {
        let (place, made) = (inside(span, place)?, self.duplicate(span, width)?);
        self.set_item(made, place, width, item);
        Some(made.word())
    }

    pub fn reversed(&mut self, whole: Span, width: usize) -> Option<Span> {
        let made = self.make(whole.length, width)?;
        self.charge(made.length)?;
        for place in 0..made.length {
            self.set_item(made, place, width, self.item(whole, made.length - 1 - place, width));
        }
        Some(made)
    }

    /// For values whose items are numbers or cells.
    #[inline(always)]
    pub fn are_same(&self, one: Span, other: Span, width: usize) -> bool {
        let (count, mut done) = (one.length * width, 0);
        while one.length == other.length && done < count {
            if self.some_bytes(one.offset + done, count - done)
                != self.some_bytes(other.offset + done, count - done)
            {
                return false;
            }
            done += 8;
        }
        one.length == other.length
    }

    /// By insertion, since a rule's lists are short and mostly sorted already.
    #[inline(always)]
    fn sort(&mut self, numbers: Span) -> Option<i64> {
        let (fuel, mut work) = (self.get(Register::Fuel).max(0) as usize, numbers.length);
        let (words, mut largest) = (self.words(numbers), i64::MIN);
        for next in 0..words.len() {
            let (number, mut place) = (i64::from_le_bytes(words[next]), next);
            if number >= largest {
                largest = number;
                continue;
            }
            while place > 0 && i64::from_le_bytes(words[place - 1]) > number {
                words[place] = words[place - 1];
                place -= 1;
            }
            words[place] = number.to_le_bytes();
            work += 2 + next - place;
            if work > fuel {
                break;
            }
        }
        self.charge(work)?;
        Some(numbers.word())
    }
}

helpers! {
    /// A slice of a row that reaches outside it.
    fn pad(arena, row, first, last, _, _) {
        let (row, made) = (Span::of(row), arena.make((last - first + 1).try_into().ok()?, 1)?);
        arena.charge(made.length)?;
        for place in 0..made.length {
            let cell = inside(row, first + place as i64).map_or(BLANK.into(), |place| arena.item(row, place, 1));
            arena.set_item(made, place, 1, cell);
        }
        Some(made.word())
    }

    fn same(arena, one, other, width, _, _) {
        arena.charge(Span::of(one).length)?;
        Some(arena.are_same(Span::of(one), Span::of(other), width as usize).into())
    }

    fn count_in_grid(arena, grid, wanted, _, _, _) {
        let (grid, mut count) = (Span::of(grid), 0);
        for row in 0..grid.length {
            let cells = Span::of(arena.item(grid, row, 8));
            arena.charge(cells.length)?;
            for place in 0..cells.length {
                count += i64::from(arena.item(cells, place, 1) == wanted);
            }
        }
        Some(count)
    }

    fn reversed(arena, whole, width, _, _, _) {
        Some(arena.reversed(Span::of(whole), width as usize)?.word())
    }

    fn sort(arena, numbers, _, _, _, _) {
        arena.sort(Span::of(numbers))
    }

    fn divisors(arena, number, _, _, _, _) {
        let mut work = 0;
        let divisors = list_divisors(number.max(0) as u64, &mut work);
        arena.charge(100 + 8 * work)?;
        let made = arena.make(divisors.len(), 8)?;
        divisors.iter().enumerate().for_each(|(place, &divisor)| arena.set_item(made, place, 8, divisor as i64));
        arena.sort(made)
    }

    fn subsets(arena, items, _, _, _, _) {
        let items = Span::of(items);
        let all = arena.make(1 << items.length.min(24), 8)?;
        arena.charge(all.length * items.length)?;
        for mask in 0..all.length {
            let (subset, mut left) = (arena.make(mask.count_ones() as usize, 8)?, mask);
            for place in 0..subset.length {
                arena.set_item(subset, place, 8, arena.item(items, left.trailing_zeros() as usize, 8));
                left &= left - 1;
            }
            arena.set_item(all, mask, 8, subset.word());
        }
        Some(all.word())
    }

    /// The operator with this place among the borrowed.
    fn borrow_operator(arena, a, b, place, _, _) {
        let result = match arena.borrowed[place as usize] {
            Borrowed::Unary(operator) => operator.apply(a),
            Borrowed::Binary(operator) => operator.apply(a, b),
            Borrowed::Function(..) => return None,
        };
        arena.charge(20)?;
        result.ok().filter(|number| (-LARGEST..=LARGEST).contains(number))
    }

    /// The function with this place among the borrowed.
    fn borrow_function(arena, a, b, c, d, place) {
        let Borrowed::Function(function, kinds) = &arena.borrowed.clone()[place as usize] else { return None };
        let arguments = kinds.iter().zip([a, b, c, d]).map(|(kind, word)| arena.fetch(word, kind));
        let arguments: Vec<Value> = arguments.collect::<Option<_>>()?;
        let (made, work) = function.apply(&arguments, arena.get(Register::Fuel).max(0) as usize / 8)?;
        arena.charge(100 + 8 * work)?;
        arena.store(&made)
    }
}
