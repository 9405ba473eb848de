//! Misère play, where values do not add: a search over whole positions.

use super::{GameSolver, Position, Solver};
use crate::base::{Cause, Result, fuel, limits};
use crate::games::{AnyGame, Piece};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::{rc::Rc, sync::Arc};

/// Pieces by their numbers, sorted, without those that have no move.
type State = SmallVec<[u32; 4]>;

type OptionList = Rc<[State]>;

#[derive(Default)]
pub struct MisereCache {
    /// A piece's number, or `None` if it has no move.
    numbers: FxHashMap<(Arc<str>, Piece), Option<u32>>,
    /// Each numbered piece, and its options once they have been listed.
    pieces: Vec<(AnyGame, Piece, Option<OptionList>)>,
    wins: FxHashMap<State, bool>,
    options_kept: usize,
}

impl MisereCache {
    pub fn is_large(&self) -> bool {
        self.wins.len() + self.pieces.len() + self.options_kept > limits::SEARCH / 2
    }
}

/// A position on the current line of play, and the next of its moves to try.
struct Visit {
    state: State,
    piece: usize,
    option: usize,
}

impl Solver {
    /// Whether the player to move wins when the last player to move loses.
    pub async fn wins_misere(&self, position: &Position) -> Result<bool> {
        let cache = &self.cache.misere;
        let mut root = State::new();
        for (game, piece) in position.each_piece() {
            let solver = self.for_game(game);
            if game.capabilities().may_fail {
                // This search stops at the first winning move, so it could miss a return or a fault.
                solver.evaluate(piece).await?;
            }
            root.extend(self.number(&solver, piece).await?);
        }
        root.sort_unstable();
        let mut stack = vec![Visit { state: root.clone(), piece: 0, option: 0 }];
        let mut met = 0;
        while let Some(visit) = stack.last_mut() {
            self.fuel.spend(2 * fuel::OPTION + 4 * visit.state.len() as u64).await;
            let known = cache.borrow().wins.get(&visit.state).copied();
            let decided = match (known, visit.state.get(visit.piece)) {
                (Some(win), _) => win,
                // With no move, the other player moved last. With every move tried, none won.
                (None, None) => visit.state.is_empty(),
                (None, Some(&piece)) => {
                    let options = self.numbered_options(piece, &mut met).await?;
                    let Some(parts) = options.get(visit.option) else {
                        visit.piece = visit.state.partition_point(|&other| other <= piece);
                        visit.option = 0;
                        continue;
                    };
                    let mut next = visit.state.clone();
                    next.remove(visit.piece);
                    next.extend_from_slice(parts);
                    next.sort_unstable();
                    let reply_wins = cache.borrow().wins.get(&next).copied();
                    match reply_wins {
                        Some(false) => true,
                        Some(true) => {
                            visit.option += 1;
                            continue;
                        }
                        None => {
                            count(&mut met, 1 + next.len() / 16)?;
                            stack.push(Visit { state: next, piece: 0, option: 0 });
                            continue;
                        }
                    }
                }
            };
            cache.borrow_mut().wins.extend(stack.pop().map(|visit| (visit.state, decided)));
        }
        Ok(cache.borrow().wins[&root])
    }

    async fn number(&self, solver: &GameSolver, piece: &Piece) -> Result<Option<u32>> {
        let key = (solver.game.name().clone(), piece.clone());
        if let Some(&number) = self.cache.misere.borrow().numbers.get(&key) {
            return Ok(number);
        }
        let live = solver.options(piece).next().await?.is_some();
        let MisereCache { numbers, pieces, .. } = &mut *self.cache.misere.borrow_mut();
        Ok(*numbers.entry(key).or_insert_with(|| {
            live.then(|| {
                pieces.push((solver.game.clone(), piece.clone(), None));
                pieces.len() as u32 - 1
            })
        }))
    }

    async fn numbered_options(&self, number: u32, met: &mut usize) -> Result<OptionList> {
        let (game, piece) = match &self.cache.misere.borrow().pieces[number as usize] {
            (_, _, Some(options)) => return Ok(options.clone()),
            (game, piece, None) => (game.clone(), piece.clone()),
        };
        let solver = self.for_game(&game);
        let (mut listing, mut options) = (solver.options(&piece), Vec::new());
        while let Some((_, parts)) = listing.next().await? {
            count(met, 1 + game.weight(&piece) as usize / 16)?;
            let mut state = State::new();
            for part in &parts {
                state.extend(self.number(&solver, part).await?);
            }
            options.push(state);
        }
        let mut cache = self.cache.misere.borrow_mut();
        cache.options_kept += options.len();
        Ok(cache.pieces[number as usize].2.insert(options.into()).clone())
    }
}

fn count(met: &mut usize, more: usize) -> Result<()> {
    *met += more;
    if *met > limits::SEARCH { Err(Cause::SearchTooWide.into()) } else { Ok(()) }
}
