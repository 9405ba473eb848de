//! The puzzle of a day: a small position with many moves, of which exactly one wins.

use super::dice::Dice;
use crate::base::Result;
use crate::solve::{LegalMove, Position, Solver};

const FEWEST_MOVES: usize = 8;

/// Each day of the week has its own game.
fn draw_position(day: u32, dice: &mut Dice) -> String {
    let mut some = |count, least, most| {
        let numbers = dice.distinct(count, least, most);
        numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
    };
    match day % 7 {
        0 => format!("nim: {}", some(3, 2, 11)),
        1 => format!("wythoff: ({})", some(2, 3, 9).replace(' ', ",")),
        2 => format!("bash(4): {}", some(3, 4, 12)),
        3 => format!("silver: {}", some(4, 1, 14)),
        4 => format!("sub(1,3,4): {} + nim: {}", some(2, 4, 11), some(1, 2, 5)),
        5 => format!("staircase: {} {}", some(2, 1, 5), some(2, 1, 5)),
        _ => format!("nim: {}", some(4, 1, 9)),
    }
}

/// `day` counts from 1970-01-01.
pub async fn make_puzzle(solver: &Solver, day: u32) -> Result<Position> {
    let mut dice = Dice(day.into());
    loop {
        let position: Position = draw_position(day, &mut dice).parse()?;
        let solved = position.solve(solver).await?;
        let (mut moves, mut wins) = (0, 0);
        for piece in 0..position.pieces.len() {
            let (game, text) = solved.piece(piece);
            for (action, parts) in game.options(text).take(usize::MAX).await? {
                moves += 1;
                wins +=
                    usize::from(solved.evaluate_after(&LegalMove { piece, action, parts }).await?.is_loss());
            }
        }
        if moves >= FEWEST_MOVES && wins == 1 {
            return Ok(position.clone());
        }
    }
}
