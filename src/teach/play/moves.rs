//! A move, made or only considered, and what it does to the values.

use crate::base::{Cause, Nimber, Result, limits, message::*};
use crate::solve::{Play, SolvedPosition};
use crate::teach::explain::Valued;

/// A move as links store it: the piece's place in the position, and what the move touches.
#[apply(received)]
pub struct Turn {
    pub piece: u32,
    pub numbers: Vec<u64>,
}

#[apply(sent)]
pub struct Change {
    pub turn: Turn,
    /// The place in the sum of the game moved in.
    pub part: u32,
    pub before: Valued,
    pub after: Vec<Valued>,
    /// How many more pieces it leaves.
    pub unlisted: u32,
    /// The XOR of the values of all that it leaves.
    pub value: Option<Nimber>,
    /// The value of the whole position afterwards.
    pub total: Option<Nimber>,
    /// Whether the move wins for the player who makes it, if that can be known.
    pub wins: Option<bool>,
    /// The position afterwards, unless its text is long.
    pub leads_to: Option<String>,
}

pub async fn legal_play(solved: &SolvedPosition<'_>, turn: &Turn) -> Result<Play> {
    let index = turn.piece as usize;
    if index >= solved.position.pieces.len() {
        return Err(Cause::IllegalMove.into());
    }
    let (game_solver, piece) = solved.piece(index);
    Ok(Play {
        piece: index,
        chosen: turn.numbers[..].into(),
        parts: game_solver.apply(piece, &turn.numbers).await?,
    })
}

pub async fn change(solved: &SolvedPosition<'_>, play: &Play) -> Result<Change> {
    let position = solved.position;
    let (game_solver, piece) = solved.piece(play.piece);
    let prospect = solved.prospect(play).await?;
    let after = play.parts.iter().zip(&prospect.part_values).take(limits::PARTS_SENT);
    Ok(Change {
        turn: Turn { piece: play.piece as u32, numbers: play.chosen.to_vec() },
        part: position.pieces[play.piece].0 as u32,
        before: Valued { text: game_solver.game.write(piece), value: solved.piece_value(play.piece) },
        after: after.map(|(part, &value)| Valued { text: game_solver.game.write(part), value }).collect(),
        unlisted: play.parts.len().saturating_sub(limits::PARTS_SENT) as u32,
        value: prospect.part_values.iter().copied().sum(),
        total: prospect.total,
        wins: prospect.wins,
        leads_to: (solved.is_short() && play.parts.len() < limits::LISTED_TEXT_BYTES)
            .then(|| position.after(play.piece, &play.parts).to_string()),
    })
}

/// The winning moves, for showing.
#[apply(sent)]
pub struct Wins {
    pub changes: Vec<Change>,
    pub complete: bool,
}

pub async fn wins(solved: &SolvedPosition<'_>) -> Result<Wins> {
    let (plays, complete) = solved.listed_winning_plays().await?;
    let (mut changes, mut numbers) = (Vec::new(), 0);
    for play in &plays {
        if numbers < limits::NUMBERS_OFFERED {
            changes.push(change(solved, play).await?);
        }
        numbers += play.chosen.len();
    }
    Ok(Wins { complete: complete && changes.len() == plays.len(), changes })
}

/// A hint's stages: the bit, then the piece and the move, both in `change`.
#[apply(sent)]
pub struct Hint {
    pub bit: Option<u64>,
    /// `None` if no move wins.
    pub change: Option<Change>,
}

pub async fn hint(solved: &SolvedPosition<'_>) -> Result<Hint> {
    let change = match solved.winning_play().await? {
        Some(play) => Some(change(solved, &play).await?),
        None => None,
    };
    Ok(Hint { bit: solved.value.and_then(Nimber::highest_bit), change })
}
