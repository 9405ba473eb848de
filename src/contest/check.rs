//! Holding a user's formula against the table.

use super::scan;
use crate::base::{Nimber, Result, message::*};
use crate::games::{Layout, Piece};
use crate::rules::Formula;
use crate::solve::GameSolver;

/// What a formula is said to give.
#[apply(received)]
#[derive(Copy)]
pub enum Claim {
    Value,
    /// Anything but 0 exactly where the player to move loses.
    Lost,
}

#[apply(sent)]
pub struct Checked {
    /// The last heap, or the largest number in a pair, that was to be tried.
    pub checked: u64,
    pub miss: Option<Miss>,
}

/// The first piece at which a formula is wrong.
#[apply(sent)]
pub struct Miss {
    /// The heap, or the pair.
    pub at: Vec<u64>,
    pub given: i64,
    pub value: Option<Nimber>,
}

fn miss(formula: &Formula, claim: Claim, at: &[i64], value: Option<Nimber>) -> Result<Option<Miss>> {
    let given = formula.at(at)?;
    let agrees = match claim {
        Claim::Value => value.is_some_and(|value| value.get() as i64 == given),
        Claim::Lost => (value == Some(Nimber::ZERO)) == (given != 0),
    };
    Ok((!agrees).then(|| Miss { at: at.iter().map(|&number| number as u64).collect(), given, value }))
}

/// Tries heaps 0 to `last`, or the pairs of numbers up to `last`.
pub async fn find_first_miss(
    game_solver: &GameSolver,
    last: u64,
    text: &str,
    claim: Claim,
) -> Result<Option<Miss>> {
    let first = match game_solver.game.layout() {
        Layout::Pairs => 0,
        Layout::PositivePairs => 1,
        _ => {
            let formula = Formula::read(text, &["n"])?;
            let visit = |heap, value: u32| {
                miss(&formula, claim, &[heap as i64], Some(Nimber(value.into()))).transpose()
            };
            return scan(game_solver, 0..last + 1, formula.effort(), visit).await?.transpose();
        }
    };
    let formula = Formula::read(text, &["a", "b"])?;
    // Growing squares, so that the first miss is a small one.
    for side in first..=last {
        for (a, b) in (first..=side).flat_map(|other| [(other, side), (side, other)]) {
            let value = game_solver.verdict(&Piece::Pair((a, b))).await?.value();
            if let Some(found) = miss(&formula, claim, &[a as i64, b as i64], value)? {
                return Ok(Some(found));
            }
        }
    }
    Ok(None)
}
