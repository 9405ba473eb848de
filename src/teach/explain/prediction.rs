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

pub async fn mark(game_solver: &GameSolver, piece: &Piece, typed: &str) -> Result<Marked> {
    let guess = Nimber(Reader::lone_number(typed)?);
    if game_solver.verdict(piece).await?.value() == Some(guess) {
        return Ok(Marked::Right);
    }
    Ok(match game_solver.moves_to(piece, guess, 1).await?.moves.pop() {
        Some((_, parts)) => Marked::Reachable { guess, option: trace_option(game_solver, &parts).await? },
        None => Marked::SmallerMissing { guess },
    })
}
