//! A game against a proof so far: the student's moves replayed, each with its answer.

use super::arena::{Arena, Letter, Method, ProofSetUp, value_of};
use super::strategy::{Answer, Case};
use crate::base::{Cause, Nimber, Result, message::*};
use crate::solve::{Appraisal, Play, Position, Solver};
use crate::teach::play::board::{Board, board};
use crate::teach::play::change::{Change, Turn, change, legal_play};
use crate::teach::play::record::{Moves, Record};
use std::ops::Range;

#[apply(sent)]
pub struct ProofContest {
    pub computer_starts: bool,
    /// In the theorem, the heap that was set beside S and the one that should be.
    pub m: Option<(Nimber, Nimber)>,
    pub exchanges: Vec<Exchange>,
    /// The board just before the last reply, if there was one.
    pub pending: Option<ProofScene>,
    pub now: ProofScene,
}

#[apply(sent)]
pub struct Exchange {
    pub case: Case,
    /// The student's move. An opening has none.
    pub moved: Option<TermMove>,
    /// Where the argument has no reply this is just some legal move, or `None` if the game is over.
    pub reply: Option<TermMove>,
    /// In Nim, the highest bit of the XOR before the reply.
    pub bit: Option<u64>,
}

#[apply(sent)]
pub struct TermMove {
    pub letter: Letter,
    pub change: Change,
    /// The value of the term before and after.
    pub from: Nimber,
    pub to: Nimber,
}

#[apply(sent)]
pub struct ProofScene {
    pub board: Board,
    pub brackets: Vec<SceneBracket>,
    /// In the theorem, the values of the options of S.
    pub reach: Option<Vec<Nimber>>,
}

#[apply(sent)]
pub struct SceneBracket {
    /// Whether the player to move would win this bracket on its own.
    pub win: bool,
    pub terms: Vec<SceneTerm>,
}

#[apply(sent)]
pub struct SceneTerm {
    pub letter: Letter,
    /// Its places among the parts of the board's setting.
    pub parts: Vec<u32>,
    pub position: String,
    pub value: Nimber,
}

struct Replay<'a> {
    solver: &'a Solver,
    arena: &'a Arena,
    now: Position,
    turns: Vec<Turn>,
    exchanges: Vec<Exchange>,
}

pub async fn contest(solver: &Solver, set_up: &ProofSetUp, turns: &[Turn]) -> Result<ProofContest> {
    let arena = &Arena::new(solver, set_up).await?;
    let start = arena.start.appraise(solver).await?;
    let mut replay =
        Replay { solver, arena, now: arena.start.clone(), turns: Vec::new(), exchanges: Vec::new() };
    let opening = arena.opening(&start).await?;
    let computer_starts = opening.is_some();
    if let Some(answer) = opening {
        replay.reply(None, answer).await?;
    }
    for turn in turns {
        let before = replay.now.clone();
        let play = legal_play(&before.appraise(solver).await?, turn).await?;
        let moved = replay.make(&play).await?;
        let answer = arena.answer(&before, &play, &replay.now.appraise(solver).await?).await?;
        replay.reply(Some(moved), answer).await?;
    }
    let Replay { turns, exchanges, .. } = replay;
    let pending = match exchanges.last() {
        Some(Exchange { reply: Some(_), .. }) => Some(scene(solver, arena, &turns[..turns.len() - 1]).await?),
        _ => None,
    };
    let first = &arena.brackets[0];
    let m = match first.method {
        Method::Mex => Some((first.terms[1].value(&start)?, first.terms[0].value(&start)?)),
        _ => None,
    };
    Ok(ProofContest { computer_starts, m, exchanges, pending, now: scene(solver, arena, &turns).await? })
}

impl Replay<'_> {
    async fn make(&mut self, play: &Play) -> Result<TermMove> {
        let (bracket, side) = self.arena.locate(&self.now, play.piece);
        let (term, next) = (&bracket.terms[side], self.now.after(play.piece, &play.parts));
        let before = self.now.appraise(self.solver).await?;
        let made = TermMove {
            letter: term.letter,
            change: change(&before, play).await?,
            from: term.value(&before)?,
            to: term.value(&next.appraise(self.solver).await?)?,
        };
        self.turns.push(made.change.turn.clone());
        self.now = next;
        Ok(made)
    }

    async fn reply(&mut self, moved: Option<TermMove>, Answer { case, play }: Answer) -> Result<()> {
        let play = match play {
            Some(play) => Some(play),
            None => self.now.appraise(self.solver).await?.first_play().await?,
        };
        let reply = match play {
            Some(play) => Some(self.make(&play).await?),
            None => None,
        };
        let in_nim = reply.as_ref().filter(|reply| reply.letter == Letter::Heaps);
        let bit = in_nim.and_then(|reply| reply.from.highest_bit());
        self.exchanges.push(Exchange { case, moved, reply, bit });
        Ok(())
    }
}

async fn scene(solver: &Solver, arena: &Arena, turns: &[Turn]) -> Result<ProofScene> {
    let record =
        Record::replay(solver, &Moves { start: arena.start.to_string(), turns: turns.into() }).await?;
    let position = record.now.clone();
    let board = board(solver, record, 0).await?;
    if board.pieces.len() < position.pieces.len() {
        return Err(Cause::TooLargeForProof.into());
    }
    let now = position.appraise(solver).await?;
    let (mut brackets, mut reach) = (Vec::new(), None);
    for bracket in &arena.brackets {
        let mut terms = Vec::new();
        for term in &bracket.terms {
            let pieces = position.pieces[term.pieces(&position)].iter();
            let alone = Position {
                misere: false,
                games: position.games[term.games.clone()].into(),
                pieces: pieces.map(|(game, piece)| (game - term.games.start, piece.clone())).collect(),
            };
            let parts = term.games.clone().map(|game| game as u32).collect();
            terms.push(SceneTerm {
                letter: term.letter,
                parts,
                position: alone.to_string(),
                value: term.value(&now)?,
            });
        }
        if bracket.method == Method::Mex {
            reach = Some(option_values(&now, bracket.terms[0].pieces(&position)).await?);
        }
        brackets
            .push(SceneBracket { win: value_of(&now, bracket.pieces(&position))? != Nimber::ZERO, terms });
    }
    Ok(ProofScene { board, brackets, reach })
}

/// The distinct values that one move among `pieces` can give them, in rising order.
async fn option_values(now: &Appraisal<'_>, pieces: Range<usize>) -> Result<Vec<Nimber>> {
    let (total, mut values) = (value_of(now, pieces.clone())?, Vec::new());
    for index in pieces {
        let (study, piece) = now.piece(index);
        let (others, mut options) = (total + value_of(now, index..index + 1)?, study.options(piece));
        while let Some((_, parts)) = options.next().await? {
            let value = others + study.value_of(&parts).await?.ok_or(Cause::TooLargeForProof)?;
            if let Err(place) = values.binary_search(&value) {
                values.insert(place, value);
            }
        }
    }
    Ok(values)
}
