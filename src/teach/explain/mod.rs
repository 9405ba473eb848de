//! Where a value comes from, as data for the page to word.

pub mod calculator;
pub mod chart;
pub mod itinerary;
pub mod prediction;
pub mod summary;
pub mod trace;

use crate::base::{Cause, Evaluation, Result, message::*};
use crate::games::Piece;
use crate::solve::{GameSolver, Position, Solver};

/// A piece in the notation, with its evaluation.
#[apply(sent)]
pub struct ValuedPiece {
    pub text: String,
    pub evaluation: Evaluation,
}

/// The piece that `piece` names in `game`.
pub fn read_piece(solver: &Solver, game: &str, piece: &str) -> Result<(GameSolver, Piece)> {
    let position: Position = format!("{game}: {piece}").parse()?;
    match &position.pieces[..] {
        [(game, piece)] => Ok((solver.for_game(&position.games[*game]), piece.clone())),
        _ => Err(Cause::NotOneGame.into()),
    }
}
