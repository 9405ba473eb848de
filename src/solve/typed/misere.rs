//! Misère play of one piece of a rule that never splits it.
//!
//! The usual search serves, if a piece counts 1 when it is lost and 0 when it is won. It is lost just when it has
//! options and all are won, which is when their mex is 1.

use crate::base::{Nimber, Result, fuel};
use crate::games::{AnyGame, Piece};
use crate::solve::{GameSolver, Solver};

/// The solver is kept inside, since what it finds are not values.
pub struct LonePiece(GameSolver);

impl LonePiece {
    pub fn of(solver: &Solver, game: &AnyGame) -> Option<Self> {
        game.interpreted_rule().filter(|rule| !rule.may_split())?;
        Some(Self(GameSolver { is_misere: true, ..solver.for_game(game) }))
    }

    pub async fn wins(&self, piece: &Piece) -> Result<bool> {
        let rule = self.0.game.interpreted_rule().expect("the game has a typed rule");
        self.0.fuel.spend(fuel::OPTION + self.0.game.weight(piece)).await;
        Ok(self.0.evaluate_typed(rule, piece).await? == Nimber::ZERO)
    }

    pub async fn sweep_under(&self, corner: &[u64]) -> bool {
        self.0.sweep_under(corner).await
    }

    #[cfg(test)]
    pub fn rule_cache(&self) -> &std::cell::RefCell<super::RuleCache> {
        self.0.rule_cache()
    }
}
