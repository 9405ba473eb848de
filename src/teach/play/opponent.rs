//! The computer's choice of move.

use crate::base::{Result, message::*};
use crate::solve::{Play, Position, SolvedPosition};
use fastrand::Rng;
use rustc_hash::FxHashSet;

#[apply(received)]
#[derive(Copy)]
pub enum Strength {
    Perfect,
    /// Moves at random half of the time.
    Careless,
}

/// How many moves are weighed when none wins, and how many are listed to draw them from.
const SAMPLE: usize = 24;
const PIECES_SAMPLED: usize = 16;
const LISTED_PER_PIECE: usize = 64;

/// The move to make, or `None` if there is none.
pub async fn choose(solved: &SolvedPosition<'_>, strength: Strength, rng: &mut Rng) -> Result<Option<Play>> {
    if strength == Strength::Careless && rng.bool() {
        return Ok(sample(solved, rng).await?.pop());
    }
    if solved.win {
        return Ok(rng.choice(solved.listed_winning_plays().await?.0));
    }
    let mut sample = sample(solved, rng).await?;
    if !solved.is_short() {
        return Ok(sample.pop());
    }
    let mut rated = Vec::new();
    for play in sample {
        rated.push((ease(solved, &play).await, play));
    }
    rated.sort_by_key(|(ease, _)| *ease);
    let hardest = rated.iter().take_while(|(ease, _)| *ease == rated[0].0).count();
    // A lone hardest move would be learnt by rote, so the next one gets a turn now and then.
    let choices = if hardest == 1 && rng.bool() { rated.len().min(2) } else { hardest };
    rated.truncate(choices);
    Ok(rng.choice(rated).map(|(_, play)| play))
}

/// Some legal moves, in random order.
async fn sample(solved: &SolvedPosition<'_>, rng: &mut Rng) -> Result<Vec<Play>> {
    let count = solved.position.pieces.len();
    let first = rng.usize(..count.max(1));
    let (mut plays, mut live_pieces) = (Vec::new(), 0);
    for index in (first..count).chain(0..first) {
        let (game_solver, piece) = solved.piece(index);
        let options = game_solver.options(piece).take(LISTED_PER_PIECE).await?;
        live_pieces += usize::from(!options.is_empty());
        plays.extend(options.into_iter().map(|(chosen, parts)| Play { piece: index, chosen, parts }));
        if live_pieces == PIECES_SAMPLED {
            break;
        }
    }
    rng.shuffle(&mut plays);
    plays.truncate(SAMPLE);
    Ok(plays)
}

/// How easy `play` is to answer: whether copying answers it, then how many replies win.
async fn ease(solved: &SolvedPosition<'_>, play: &Play) -> (bool, usize) {
    let position = solved.position.after(play.piece, &play.parts);
    let rate = async {
        let next = position.solve(solved.solver).await?;
        let (replies, _) = next.winning_plays(8).await?;
        let mut mirrored = false;
        for reply in &replies {
            mirrored |= pairs_off(solved, &position.after(reply.piece, &reply.parts)).await?;
        }
        Result::<_>::Ok((mirrored, replies.len()))
    };
    // A move to a position past the limits would end the game in an error, so it comes last.
    rate.await.unwrap_or((true, usize::MAX))
}

/// Whether the pieces that still have moves come in equal pairs, as they do after a plain mirror.
async fn pairs_off(solved: &SolvedPosition<'_>, position: &Position) -> Result<bool> {
    let mut unpaired = FxHashSet::default();
    for (game, piece) in &position.pieces {
        let game = &position.games[*game];
        let live = solved.solver.for_game(game).options(piece).next().await?.is_some();
        if live && !unpaired.remove(&(game.name(), piece)) {
            unpaired.insert((game.name(), piece));
        }
    }
    Ok(unpaired.is_empty())
}
