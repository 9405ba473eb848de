//! Who wins a misère position: by the game's formula if it has one, and otherwise by search.

use super::{LegalMove, Position};
use crate::base::{Evaluation, Outcome, Result, fuel};
use crate::games::Misere;
use crate::solve::{LonePiece, Solver};
use rustc_hash::FxHashSet;

async fn by_formula(solver: &Solver, position: &Position) -> Option<Misere> {
    solver.fuel.spend(fuel::OPTION * (1 + position.pieces.len() as u64)).await;
    let pieces: Vec<_> = position.pieces.iter().map(|(_, piece)| piece).collect();
    position.only_game().ok()?.misere(&pieces)
}

pub async fn evaluate(solver: &Solver, position: &Position) -> Result<Evaluation> {
    if let Some(misere) = by_formula(solver, position).await {
        return Ok(Evaluation::Misere { outcome: misere.outcome });
    }
    let wins = if let [(_, piece)] = &position.pieces[..]
        && let Some(lone) = LonePiece::of(solver, position.game_of(0))
    {
        lone.wins(piece).await?
    } else {
        solver.wins_misere(position).await?
    };
    Ok(Evaluation::Misere { outcome: Outcome::win_if(wins) })
}

/// The first `most` winning moves.
pub async fn find_winning_moves(solver: &Solver, position: &Position, most: usize) -> Result<Vec<LegalMove>> {
    let mut moves = Vec::new();
    if let Some(misere) = by_formula(solver, position).await {
        for (index, action) in misere.moves.into_iter().take(most) {
            let parts =
                solver.for_game(position.game_of(index)).apply(&position.pieces[index].1, &action).await?;
            moves.push(LegalMove { piece: index, action, parts });
        }
        return Ok(moves);
    }
    for (index, (game, piece)) in position.each_piece().enumerate() {
        let game_solver = solver.for_game(game);
        let (mut options, mut seen) = (game_solver.options(piece), FxHashSet::default());
        while moves.len() < most
            && let Some((action, parts)) = options.next().await?
        {
            if seen.insert(parts.clone()) && evaluate(solver, &position.after(index, &parts)).await?.is_loss()
            {
                moves.push(LegalMove { piece: index, action, parts });
            }
        }
    }
    Ok(moves)
}
