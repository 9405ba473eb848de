//! Marking a student's guess at a mex.

use super::trace::{TracedOption, trace_option};
use crate::base::{Nimber, Reader, Result, message::*};
use crate::games::Piece;
use crate::solve::GameSolver;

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

pub async fn mark_guess(solver: &GameSolver, piece: &Piece, typed: &str) -> Result<Marked> {
    let guess = Nimber(Reader::read_whole(typed, Reader::loose_number)?);
    if solver.evaluate(piece).await?.value() == Some(guess) {
        return Ok(Marked::Right);
    }
    Ok(match solver.moves_to(piece, guess, 1).await?.moves.pop() {
        Some((_, parts)) => Marked::Reachable { guess, option: trace_option(solver, &parts).await? },
        None => Marked::SmallerMissing { guess },
    })
}
