//! Who wins a misère position: by the game's formula if it has one, and otherwise by search.

use super::{Play, Position};
use crate::base::{Result, fuel};
use crate::games::Misere;
use crate::solve::Solver;
use rustc_hash::FxHashSet;

async fn by_formula(solver: &Solver, position: &Position) -> Option<Misere> {
    solver.fuel.spend(fuel::OPTION * (1 + position.pieces.len() as u64)).await;
    let pieces: Vec<_> = position.pieces.iter().map(|(_, piece)| piece).collect();
    position.only_game().ok()?.misere(&pieces)
}

pub async fn wins(solver: &Solver, position: &Position) -> Result<bool> {
    if let Some(misere) = by_formula(solver, position).await {
        return Ok(misere.win);
    }
    let pieces: Vec<_> =
        position.pieces.iter().map(|(game, piece)| (&position.games[*game], piece)).collect();
    solver.wins_misere(&pieces).await
}

/// The first `most` winning moves.
pub async fn winning_plays(solver: &Solver, position: &Position, most: usize) -> Result<Vec<Play>> {
    let mut plays = Vec::new();
    if let Some(misere) = by_formula(solver, position).await {
        for (index, chosen) in misere.moves.into_iter().take(most) {
            let parts =
                solver.for_game(position.game_of(index)).apply(&position.pieces[index].1, &chosen).await?;
            plays.push(Play { piece: index, chosen, parts });
        }
        return Ok(plays);
    }
    for (index, (game, piece)) in position.pieces.iter().enumerate() {
        let game_solver = solver.for_game(&position.games[*game]);
        let (mut options, mut seen) = (game_solver.options(piece), FxHashSet::default());
        while plays.len() < most
            && let Some((chosen, parts)) = options.next().await?
        {
            if seen.insert(parts.clone()) && !wins(solver, &position.after(index, &parts)).await? {
                plays.push(Play { piece: index, chosen, parts });
            }
        }
    }
    Ok(plays)
}
