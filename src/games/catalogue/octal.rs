//! Octal games: digit k of the code says what may be left after taking k pins that stand together.

use crate::games::prelude::*;
use std::sync::Arc;

/// The code's digits, starting with the one before the point.
pub struct Octal(pub Arc<[u8]>);

pub fn read(reader: &mut Reader, close: &str) -> Result<AnyGame> {
    let start = reader.start();
    let whole = reader.digits();
    let fraction = if reader.eat_here(".") { reader.take_while(|c| c.is_ascii_digit()) } else { "" };
    if whole.is_none() && fraction.is_empty() {
        return Err(reader.fault(Cause::ExpectedCode));
    }
    let fraction: String = fraction.chars().map(plain).collect();
    let (whole, fraction) = (whole.unwrap_or(0), fraction.trim_end_matches('0'));
    if !matches!(whole, 0 | 4) || fraction.contains(['8', '9']) {
        return Err(Cause::BadOctalDigit.at(reader.since(start)));
    }
    if fraction.len() > limits::OCTAL_DIGITS {
        return Err(Cause::CodeTooLong.at(reader.since(start)));
    }
    reader.expect(close)?;
    let digits: Arc<[u8]> =
        [whole as u8].into_iter().chain(fraction.bytes().map(|digit| digit - b'0')).collect();
    let takes = |bit: u8| {
        (0..).zip(&digits[..]).filter(|(_, digit)| *digit & bit != 0).map(|(take, _)| take).collect()
    };
    let leaving = (takes(leaves::NOTHING), takes(leaves::ONE_HEAP), takes(leaves::TWO_HEAPS));
    Ok(AnyGame::new(&format!("octal({whole}.{fraction:0<1})"), About::Octal { leaving }, Octal(digits)))
}

impl Game for Octal {
    played_on_heaps!();

    fn view(&self, &size: &u64) -> View {
        View::Pins { size }
    }

    fn moves(&self, &heap: &u64) -> impl Iterator<Item = Action> {
        (0..=heap).zip(&self.0[..]).flat_map(move |(take, digit)| {
            let rest = heap - take;
            let whole = digit & if rest == 0 { leaves::NOTHING } else { leaves::ONE_HEAP } != 0;
            let inside = 1..if digit & leaves::TWO_HEAPS != 0 { rest } else { 0 };
            let lefts =
                whole.then_some(0).into_iter().chain(inside).chain((whole && rest > 0).then_some(rest));
            lefts.map(move |left| Action::KnockDown { pins: take, left })
        })
    }

    fn apply(&self, &heap: &u64, action: &Action) -> Option<Parts<u64>> {
        let &Action::KnockDown { pins: take, left } = action else { return None };
        let right = heap.checked_sub(take)?.checked_sub(left)?;
        let (bit, parts) = match (left, right) {
            (0, 0) => (leaves::NOTHING, smallvec![0]),
            (0, rest) | (rest, 0) => (leaves::ONE_HEAP, smallvec![rest]),
            _ => (leaves::TWO_HEAPS, split(left, right)),
        };
        (self.0.get(usize::try_from(take).ok()?)? & bit != 0).then_some(parts)
    }

    fn sequence(&self) -> Option<Sequence> {
        Some(Sequence::Octal(self.0.clone()))
    }
}
