//! Replaying a match's moves, and reviewing them.

use super::code::read_code;
use super::moves::{ValuedMove, check_move, evaluate_move, find_hint};
use crate::base::{Cause, Evaluation, Result, message::*};
use crate::solve::{Position, Solver};

pub struct Record {
    pub start: Position,
    pub now: Position,
    /// The moves up to the first that is unreadable or not legal, which only a damaged link has.
    pub history: Vec<HistoryEntry>,
}

#[apply(sent)]
pub struct HistoryEntry {
    pub r#move: ValuedMove,
    /// The whole position before the move.
    pub before: Evaluation,
}

impl HistoryEntry {
    pub fn throws_win_away(&self) -> bool {
        self.before.is_win() && self.r#move.after.is_win()
    }
}

/// The last move by which the loser gave away a won game.
#[apply(sent)]
pub struct Blunder {
    pub index: u32,
    pub better: ValuedMove,
}

impl Record {
    pub async fn replay(solver: &Solver, start: Position, codes: &[String]) -> Result<Self> {
        let mut record = Self { now: start.clone(), start, history: Vec::new() };
        for code in codes {
            let solved = record.now.solve(solver).await?;
            let Some(named) = read_code(&record.now, code) else { break };
            let legal = match check_move(&solved, named).await {
                Err(error) if *error.cause() == Cause::IllegalMove => break,
                legal => legal?,
            };
            let r#move = evaluate_move(&solved, &legal).await?;
            record.history.push(HistoryEntry { r#move, before: solved.evaluation });
            record.now = record.now.after(legal.piece, &legal.parts);
        }
        Ok(record)
    }

    /// In a finished match, the last move that threw a win away. Its maker must be the loser.
    pub async fn find_blunder(&self, solver: &Solver) -> Result<Option<Blunder>> {
        let Some(index) = self.history.iter().rposition(HistoryEntry::throws_win_away) else {
            return Ok(None);
        };
        let codes: Vec<_> = self.history[..index].iter().map(|entry| entry.r#move.code.clone()).collect();
        let before = Self::replay(solver, self.start.clone(), &codes).await?.now;
        let better = find_hint(&before.solve(solver).await?).await?.r#move;
        Ok(better.map(|better| Blunder { index: index as u32, better }))
    }
}
