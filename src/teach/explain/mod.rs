//! Where a value comes from, as data for the page to word.

pub mod calculator;
pub mod chart;
pub mod prediction;
pub mod summary;
pub mod trace;

use crate::base::{Nimber, Result, message::*};
use crate::games::Piece;
use crate::solve::{GameSolver, Position, Solver};

/// A piece in the notation, with its value if that is known.
#[apply(sent)]
pub struct Valued {
    pub text: String,
    pub value: Option<Nimber>,
}

/// The piece that `piece` names in `game`.
pub fn find(solver: &Solver, game: &str, piece: &str) -> Result<(GameSolver, Piece)> {
    let position: Position = format!("{game}: {piece}").parse()?;
    match &position.pieces[..] {
        [(game, piece)] => Ok((solver.for_game(&position.games[*game]), piece.clone())),
        _ => Err(crate::base::Cause::NotOneGame.into()),
    }
}
