//! Finding an octal game's moves in its table, at any size that a proved period reaches.

use super::GameSolver;
use crate::base::{Nimber, Result};
use crate::games::{Action, leaves};

impl GameSolver {
    /// Up to `most` moves from `heap` that leave the value `target`, no two leaving the same.
    pub(super) async fn octal_moves_to(
        &self,
        digits: &[u8],
        heap: u64,
        target: Nimber,
        most: usize,
    ) -> Result<Vec<Action>> {
        self.look_up(heap).await?;
        let value =
            |heap| self.table().and_then(|table| table.get(heap)).expect("a smaller heap is in the table");
        let period = self.table().and_then(|table| table.proved());
        let mut moves: Vec<Action> = Vec::new();
        for (pins, digit) in (0..=heap).zip(digits) {
            let rest = heap - pins;
            let whole = if rest == 0 { leaves::NOTHING } else { leaves::ONE_HEAP };
            if digit & whole != 0 && value(rest) == target {
                moves.push(Action::KnockDown { pins, left: rest });
            }
            if digit & leaves::TWO_HEAPS == 0 {
                continue;
            }
            // Past the preperiod, splits a period apart have the same value, so one period is tried.
            let (start, step) =
                period.map_or((rest, 1), |found| (found.preperiod.max(1).into(), found.period.into()));
            for small in 1..=(rest / 2).min(start + step - 1) {
                if moves.len() >= most {
                    break;
                }
                self.fuel.spend(8).await;
                if value(small) + value(rest - small) == target {
                    let last = if small < start { small } else { rest / 2 };
                    moves.extend(
                        (small..=last)
                            .step_by(step as usize)
                            .take(most)
                            .map(|left| Action::KnockDown { pins, left }),
                    );
                }
            }
        }
        moves.truncate(most);
        Ok(moves)
    }
}
