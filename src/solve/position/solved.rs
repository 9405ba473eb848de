//! Who wins a sum, and how: the XOR of its pieces' values.

use super::{Position, WinningMoves, misere};
use crate::base::{Cause, Nimber, Result, excerpt, limits};
use crate::games::{Move, Parts, Piece, Verdict};
use crate::solve::{GameSolver, Solver};
use rustc_hash::FxHashSet;
use std::{cell::OnceCell, ops::Range};

/// A move in a position.
#[derive(Clone)]
pub struct Play {
    pub piece: usize,
    pub chosen: Move,
    pub parts: Parts<Piece>,
}

/// The verdicts of some pieces, added up.
#[derive(Clone, Copy, Default)]
struct Tally {
    known: Nimber,
    unknown: usize,
}

impl Tally {
    fn with(self, verdict: Verdict) -> Self {
        match verdict {
            Verdict::Value(value) => Self { known: self.known + value, ..self },
            Verdict::Wins => Self { unknown: self.unknown + 1, ..self },
        }
    }

    fn without(self, verdict: Verdict) -> Self {
        match verdict {
            Verdict::Value(_) => self.with(verdict),
            Verdict::Wins => Self { unknown: self.unknown - 1, ..self },
        }
    }

    fn value(self) -> Option<Nimber> {
        (self.unknown == 0).then_some(self.known)
    }

    /// Whether the player to move wins. Pieces that are lost together do not change that.
    fn win(self) -> Option<bool> {
        match self.unknown {
            0 => Some(self.known != Nimber::ZERO),
            1 if self.known == Nimber::ZERO => Some(true),
            _ => None,
        }
    }
}

pub struct SolvedPosition<'a> {
    pub position: &'a Position,
    pub solver: &'a Solver,
    pub value: Option<Nimber>,
    pub win: bool,
    game_solvers: Vec<GameSolver>,
    verdicts: Vec<Verdict>,
    tally: Tally,
    short: OnceCell<bool>,
}

/// What a move would lead to. Anything that cannot be known exactly is `None`.
pub struct Prospect {
    pub part_values: Vec<Option<Nimber>>,
    pub total: Option<Nimber>,
    /// Whether the player who makes the move wins.
    pub wins: Option<bool>,
}

impl Position {
    pub(crate) async fn solve<'a>(&'a self, solver: &'a Solver) -> Result<SolvedPosition<'a>> {
        let game_solvers: Vec<_> = self.games.iter().map(|game| solver.for_game(game)).collect();
        let solved = |value, win, game_solvers, verdicts, tally| SolvedPosition {
            position: self,
            solver,
            value,
            win,
            game_solvers,
            verdicts,
            tally,
            short: OnceCell::new(),
        };
        if self.misere {
            let win = misere::wins(solver, self).await?;
            return Ok(solved(None, win, game_solvers, Vec::new(), Tally::default()));
        }
        let mut verdicts = Vec::with_capacity(self.pieces.len());
        for (game, piece) in &self.pieces {
            verdicts.push(game_solvers[*game].verdict(piece).await?);
        }
        let tally = verdicts.iter().copied().fold(Tally::default(), Tally::with);
        let Some(win) = tally.win() else {
            let index = verdicts.iter().position(|&verdict| verdict == Verdict::Wins).unwrap_or(0);
            let game = self.game_of(index);
            let piece = excerpt(&format!("{}: {}", game.name(), game.write(&self.pieces[index].1)));
            return Err(Cause::OutcomeOnlyInSum { piece }.into());
        };
        Ok(solved(tally.value(), win, game_solvers, verdicts, tally))
    }
}

impl SolvedPosition<'_> {
    pub fn piece(&self, index: usize) -> (&GameSolver, &Piece) {
        let (game, piece) = &self.position.pieces[index];
        (&self.game_solvers[*game], piece)
    }

    pub fn piece_value(&self, index: usize) -> Option<Nimber> {
        self.verdicts.get(index)?.value()
    }

    /// The first legal move, if one is left.
    pub async fn first_play(&self) -> Result<Option<Play>> {
        for index in 0..self.position.pieces.len() {
            let (game_solver, piece) = self.piece(index);
            if let Some((chosen, parts)) = game_solver.options(piece).next().await? {
                return Ok(Some(Play { piece: index, chosen, parts }));
            }
        }
        Ok(None)
    }

    pub async fn is_over(&self) -> Result<bool> {
        Ok(self.first_play().await?.is_none())
    }

    pub async fn prospect(&self, play: &Play) -> Result<Prospect> {
        if self.position.misere {
            let next = misere::wins(self.solver, &self.position.after(play.piece, &play.parts)).await;
            let part_values = vec![None; play.parts.len()];
            return Ok(Prospect { part_values, total: None, wins: next.ok().map(|win| !win) });
        }
        let mut tally = self.tally.without(self.verdicts[play.piece]);
        let mut part_values = Vec::new();
        for part in &play.parts {
            let verdict = self.piece(play.piece).0.verdict(part).await?;
            tally = tally.with(verdict);
            part_values.push(verdict.value());
        }
        Ok(Prospect { part_values, total: tally.value(), wins: tally.win().map(|win| !win) })
    }

    /// The first piece whose value has the total's highest bit. It always has a winning move.
    fn key_piece(&self) -> Option<usize> {
        let bit = self.value.and_then(Nimber::highest_bit).unwrap_or(0);
        self.verdicts.iter().position(|verdict| verdict.value().is_none_or(|value| value.get() & bit != 0))
    }

    /// A winning move, in the key piece.
    pub async fn winning_play(&self) -> Result<Option<Play>> {
        let pieces = self.key_piece().map_or(0..self.position.pieces.len(), |key| key..key + 1);
        Ok(self.winning_plays_in(pieces, 1).await?.0.pop())
    }

    /// Up to `most` winning moves, and whether those are all.
    pub async fn winning_plays(&self, most: usize) -> Result<(Vec<Play>, bool)> {
        self.winning_plays_in(0..self.position.pieces.len(), most).await
    }

    async fn winning_plays_in(&self, pieces: Range<usize>, most: usize) -> Result<(Vec<Play>, bool)> {
        let (mut plays, mut complete) = (Vec::new(), true);
        if !self.win {
            return Ok((plays, complete));
        }
        if self.position.misere {
            plays = misere::winning_plays(self.solver, self.position, most + 1).await?;
            complete = plays.len() <= most;
            plays.truncate(most);
            return Ok((plays, complete));
        }
        let mut barren = FxHashSet::default();
        for index in pieces {
            let (game_solver, piece) = self.piece(index);
            let Some(target) = self.tally.without(self.verdicts[index]).value() else {
                // A move here might match the unknown value beside it.
                complete &= game_solver.options(piece).next().await?.is_none();
                continue;
            };
            if barren.contains(&self.position.pieces[index]) {
                continue;
            }
            let reached = game_solver.moves_to(piece, target, most + 1 - plays.len()).await?;
            complete &= reached.complete;
            if reached.moves.is_empty() {
                barren.insert(&self.position.pieces[index]);
            }
            plays.extend(reached.moves.into_iter().map(|(chosen, parts)| Play {
                piece: index,
                chosen,
                parts,
            }));
            if plays.len() > most {
                plays.truncate(most);
                return Ok((plays, false));
            }
        }
        Ok((plays, complete))
    }

    /// Whether the position's text is short enough to repeat for each of many moves.
    pub fn is_short(&self) -> bool {
        let position = self.position;
        let fits = |length: usize| length <= limits::LISTED_TEXT_BYTES;
        *self.short.get_or_init(|| fits(position.pieces.len()) && fits(position.to_string().len()))
    }

    /// As many winning moves as are ever listed, and whether those are all.
    pub async fn listed_winning_plays(&self) -> Result<(Vec<Play>, bool)> {
        if self.is_short() {
            return self.winning_plays(limits::WINNING_MOVES).await;
        }
        let play = self.winning_play().await?;
        let complete = play.is_none();
        Ok((Vec::from_iter(play), complete))
    }

    pub async fn winning_moves(&self) -> Result<WinningMoves> {
        let (plays, complete) = self.listed_winning_plays().await?;
        let positions = plays.iter().map(|play| self.position.after(play.piece, &play.parts)).collect();
        Ok(WinningMoves { positions, complete })
    }
}
