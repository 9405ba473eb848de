//! Everything that the Play room draws for one moment of a game.

use super::moves::{Change, change};
use super::record::{Blunder, Entry, Record};
use crate::base::{Nimber, Result, limits, message::*};
use crate::games::View;
use crate::solve::{Play, SolvedPosition, Solver};
use crate::teach::explain::summary::{Setting, describe};

const PIECES_AT_ONCE: usize = 36;
/// A piece with more moves than this is moved by filling in numbers.
const CHOICES_IF_DRAWN: usize = 400;
const CHOICES_IF_NOT_DRAWN: usize = 24;

#[apply(sent)]
pub struct Board {
    pub start: String,
    pub position: String,
    /// The games, with the pieces that they started with.
    pub setting: Setting,
    pub pieces: Vec<BoardPiece>,
    pub piece_count: u32,
    /// The pieces after those on the board, in the notation, cut short if they are many.
    pub later_pieces: Vec<String>,
    pub total: Option<Nimber>,
    /// Whether the player to move wins.
    pub win: bool,
    pub over: bool,
    pub history: Vec<Entry>,
    pub blunder: Option<Blunder>,
}

#[apply(sent)]
pub struct BoardPiece {
    pub index: u32,
    pub part: u32,
    pub text: String,
    pub value: Option<Nimber>,
    pub view: View,
    pub drawn: bool,
    /// Every move, or `None` if there are too many.
    pub choices: Option<Vec<Change>>,
}

/// The board, showing the pieces on page `page`.
pub async fn board(solver: &Solver, record: Record, page: u32) -> Result<Board> {
    let now = &record.now;
    let solved = now.solve(solver).await?;
    let count = now.pieces.len();
    let first = (page as usize).min(count.saturating_sub(1) / PIECES_AT_ONCE) * PIECES_AT_ONCE;
    let end = count.min(first + PIECES_AT_ONCE);
    let (mut pieces, mut numbers_left) = (Vec::new(), limits::NUMBERS_OFFERED);
    for index in first..end {
        pieces.push(board_piece(&solved, index, &mut numbers_left).await?);
    }
    let over = solved.is_over().await?;
    Ok(Board {
        start: record.start.to_string(),
        position: now.to_string(),
        setting: describe(&record.start),
        pieces,
        piece_count: count as u32,
        later_pieces: (end..count)
            .take(200)
            .map(|index| now.game_of(index).write(&now.pieces[index].1))
            .collect(),
        total: solved.value,
        win: solved.win,
        over,
        blunder: if over { record.blunder(solver).await? } else { None },
        history: record.entries.clone(),
    })
}

async fn board_piece(
    solved: &SolvedPosition<'_>,
    index: usize,
    numbers_left: &mut usize,
) -> Result<BoardPiece> {
    let (game_solver, piece) = solved.piece(index);
    let view = game_solver.game.view(piece);
    let drawn = view.drawn();
    let most = if drawn { CHOICES_IF_DRAWN } else { CHOICES_IF_NOT_DRAWN };
    let options = game_solver.options(piece).take(most + 1).await?;
    let mut choices = None;
    let numbers: usize = options.iter().map(|(chosen, _)| chosen.len()).sum();
    if options.len() <= most && numbers <= *numbers_left {
        *numbers_left -= numbers;
        let choices = choices.insert(Vec::new());
        for (chosen, parts) in options {
            choices.push(change(solved, &Play { piece: index, chosen, parts }).await?);
        }
    }
    Ok(BoardPiece {
        index: index as u32,
        part: solved.position.pieces[index].0 as u32,
        text: game_solver.game.write(piece),
        value: solved.piece_value(index),
        view,
        drawn,
        choices,
    })
}
