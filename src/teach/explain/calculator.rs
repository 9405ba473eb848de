//! The mex of a typed set.

use crate::base::{Nimber, Reader, Result, message::*, mex};
use crate::games::merged;

#[apply(sent)]
pub struct SetMex {
    /// The set, as ascending ranges.
    pub reached: Vec<(u64, u64)>,
    pub mex: Nimber,
}

pub fn mex_of_text(text: &str) -> Result<SetMex> {
    let mut reader = Reader::new(text)?;
    reader.attempt(|ahead| ahead.name() == "mex");
    let numbers = if reader.eat("∅") { Vec::new() } else { reader.numbers()? };
    reader.end()?;
    let reached = merged(numbers.iter().map(|&number| (number, number)).collect(), 1);
    Ok(SetMex { reached, mex: mex(numbers.into_iter().map(Nimber)) })
}
