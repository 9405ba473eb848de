//! Replaying a game's moves, and reviewing them.

use super::deal;
use super::moves::{Change, Turn, change, hint, legal_play};
use crate::base::{Cause, Nimber, Result, message::*};
use crate::solve::{Position, Solver};

/// A game so far, as a link holds it.
#[apply(received)]
pub struct Moves {
    pub start: String,
    pub turns: Vec<Turn>,
}

pub struct Record {
    pub start: Position,
    pub now: Position,
    /// The moves up to the first that is not legal, which only a damaged link has.
    pub entries: Vec<Entry>,
}

#[apply(sent)]
pub struct Entry {
    pub change: Change,
    pub total_before: Option<Nimber>,
    /// Whether the player who moved had a winning move.
    pub could_win: bool,
}

/// The last move by which the loser gave away a won game.
#[apply(sent)]
pub struct Blunder {
    pub index: u32,
    pub better: Change,
}

impl Record {
    pub async fn replay(solver: &Solver, moves: &Moves) -> Result<Self> {
        let start = deal::read_or_deal(solver, &moves.start).await?;
        let mut record = Self { now: start.clone(), start, entries: Vec::new() };
        for turn in &moves.turns {
            let solved = record.now.solve(solver).await?;
            let play = match legal_play(&solved, turn).await {
                Err(error) if *error.cause() == Cause::IllegalMove => break,
                play => play?,
            };
            let change = change(&solved, &play).await?;
            record.entries.push(Entry { change, total_before: solved.value, could_win: solved.win });
            record.now = record.now.after(play.piece, &play.parts);
        }
        Ok(record)
    }

    /// In a finished game, the last move that threw a win away. Its maker must be the loser.
    pub async fn blunder(&self, solver: &Solver) -> Result<Option<Blunder>> {
        let threw_away = |entry: &Entry| entry.could_win && entry.change.wins == Some(false);
        let Some(index) = self.entries.iter().rposition(threw_away) else { return Ok(None) };
        let turns = self.entries[..index].iter().map(|entry| entry.change.turn.clone()).collect();
        let before = Self::replay(solver, &Moves { start: self.start.to_string(), turns }).await?.now;
        let better = hint(&before.solve(solver).await?).await?.change;
        Ok(better.map(|better| Blunder { index: index as u32, better }))
    }
}
