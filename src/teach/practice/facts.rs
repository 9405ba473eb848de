//! What the engine knows about an exercise's position or game.

use super::Excerpt;
use crate::base::{Cause, Nimber, Result, limits, message::*};
use crate::contest::queries;
use crate::solve::{Pieces, Play, Position, Solver};
use crate::teach::play::moves::{Change, Turn, change};

pub struct Facts {
    pub position: String,
    pub win: bool,
    /// `None` in misère play, where the summands' values mean nothing either.
    pub total: Option<Nimber>,
    pub summands: Vec<Summand>,
    /// Every move, in an order that does not depend on how a game lists them.
    pub moves: Vec<Change>,
}

#[apply(sent)]
pub struct Summand {
    pub game: String,
    pub piece: String,
    pub value: Nimber,
}

impl Facts {
    pub fn of(text: &str) -> Result<Self> {
        let position: Position = text.parse()?;
        Solver::run(limits::BLOCKING_FUEL, async |solver| {
            let solved = position.solve(solver).await?;
            let (mut summands, mut moves) = (Vec::new(), Vec::<Change>::new());
            for index in 0..position.pieces.len() {
                let (game_solver, piece) = solved.piece(index);
                summands.push(Summand {
                    game: game_solver.game.name().to_string(),
                    piece: game_solver.game.write(piece),
                    value: solved.piece_value(index).unwrap_or(Nimber::ZERO),
                });
                let first = moves.len();
                for (chosen, parts) in game_solver.options(piece).take(usize::MAX).await? {
                    let new = change(&solved, &Play { piece: index, chosen, parts }).await?;
                    let place = moves[first..].partition_point(|old| old.turn.numbers < new.turn.numbers);
                    moves.insert(first + place, new);
                }
            }
            Ok(Self { position: position.to_string(), win: solved.win, total: solved.value, summands, moves })
        })
    }

    pub fn of_piece(game: &str, piece: &str) -> Result<Self> {
        Self::of(&format!("{game}: {piece}"))
    }

    pub fn after(change: &Change) -> Result<Self> {
        Self::of(change.leads_to.as_deref().unwrap_or_default())
    }

    pub fn value(&self) -> u64 {
        self.total.map_or(0, Nimber::get)
    }

    /// The moves that win, or those that do not. Moves that leave the same of one piece count once.
    pub fn moves_that(&self, win: bool) -> Vec<&Change> {
        let mut found: Vec<&Change> = Vec::new();
        for change in &self.moves {
            if change.wins == Some(win) && !found.iter().any(|other| alike(change, other)) {
                found.push(change);
            }
        }
        found
    }

    pub fn winning_move(&self) -> Option<&Change> {
        self.moves.iter().find(|change| change.wins == Some(true))
    }

    pub fn legal(&self, turn: Option<&Turn>) -> Result<&Change> {
        self.moves.iter().find(|change| Some(&change.turn) == turn).ok_or_else(|| Cause::IllegalMove.into())
    }
}

pub fn alike(one: &Change, other: &Change) -> bool {
    one.turn.piece == other.turn.piece && one.after == other.after
}

pub fn raises(change: &Change) -> bool {
    change.value > change.before.value
}

pub fn excerpt(game: &str, length: u64) -> Result<Excerpt> {
    let about = Position::read(game, Pieces::Optional)?.games[0].about();
    Ok(Excerpt { game: game.to_string(), about, values: queries::values(game, length - 1)? })
}

/// Far enough to prove the period of any finite set used here, and to see that of the factorials fail.
pub const FAR: u64 = 6000;

/// The first heap, from `start` on, whose value is not that of the heap `period` larger.
pub fn first_break(values: &[Nimber], start: usize, period: usize) -> Option<usize> {
    (start..values.len().saturating_sub(period)).find(|&heap| values[heap] != values[heap + period])
}
