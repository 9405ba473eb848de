//! Marking a student's guess at a mex.

use super::trace::{TracedOption, traced};
use crate::base::{Nimber, Reader, Result, message::*};
use crate::games::Piece;
use crate::solve::Study;

#[apply(sent_tagged)]
pub enum Marked {
    Right,
    /// A move reaches the guessed value, so it is not missing.
    Reachable {
        guess: Nimber,
        option: TracedOption,
    },
    /// No move reaches the guessed value, but it is not the least such value.
    SmallerMissing {
        guess: Nimber,
    },
}

pub async fn mark(study: &Study, piece: &Piece, typed: &str) -> Result<Marked> {
    let guess = Nimber(Reader::lone_number(typed)?);
    if study.verdict(piece).await?.value() == Some(guess) {
        return Ok(Marked::Right);
    }
    Ok(match study.moves_to(piece, guess, 1).await?.moves.pop() {
        Some((_, parts)) => Marked::Reachable { guess, option: traced(study, &parts).await? },
        None => Marked::SmallerMissing { guess },
    })
}
