//! What a text names: its games and pieces, and the XOR of their values.

use crate::base::{Nimber, Result, message::*};
use crate::contest::judge;
use crate::games::{About, Layout, catalogue::CATALOGUE};
use crate::solve::{Position, Solver};

#[apply(sent)]
pub struct Setting {
    pub misere: bool,
    pub parts: Vec<Part>,
}

#[apply(sent)]
pub struct Part {
    pub game: String,
    pub about: About,
    pub layout: Layout,
    /// Whether the game has a table of heaps 0, 1, 2, …
    pub tabulated: bool,
    /// Whether contest input can describe its positions.
    pub judged: bool,
    /// The pieces in the notation, with a space between them.
    pub text: String,
    /// The same pieces one by one, or `None` if there are too many to edit by hand.
    pub pieces: Option<Vec<String>>,
}

const MOST_LISTED: usize = 36;

pub fn describe(position: &Position) -> Setting {
    let parts = position.games.iter().zip(position.piece_texts()).map(|(game, pieces)| Part {
        game: game.name().to_string(),
        about: game.about(),
        layout: game.layout(),
        tabulated: game.sequence().is_some(),
        judged: judge::can_judge(game),
        text: pieces.join(" "),
        pieces: (pieces.len() <= MOST_LISTED).then_some(pieces),
    });
    Setting { misere: position.misere, parts: parts.collect() }
}

#[apply(sent)]
pub struct Sum {
    pub terms: Vec<Term>,
    /// How many more pieces there are, and the XOR of their values.
    pub unlisted: u32,
    pub unlisted_value: Option<Nimber>,
    pub total: Option<Nimber>,
}

#[apply(sent)]
pub struct Term {
    pub game: String,
    pub about: About,
    pub layout: Layout,
    pub piece: String,
    pub value: Option<Nimber>,
}

pub async fn add_values(solver: &Solver, position: &Position) -> Result<Sum> {
    let solved = position.solve(solver).await?;
    let (count, listed) = (position.pieces.len(), position.pieces.len().min(MOST_LISTED));
    let terms = (0..listed).map(|index| {
        let (game_solver, piece) = solved.piece(index);
        let game = &game_solver.game;
        Term {
            game: game.name().to_string(),
            about: game.about(),
            layout: game.layout(),
            piece: game.write(piece),
            value: solved.piece_value(index),
        }
    });
    Ok(Sum {
        terms: terms.collect(),
        unlisted: (count - listed) as u32,
        unlisted_value: (listed..count).map(|index| solved.piece_value(index)).sum(),
        total: solved.value,
    })
}

/// The example position of every game.
pub fn describe_catalogue() -> Result<Vec<Setting>> {
    let examples = CATALOGUE.iter().flat_map(|entry| entry.examples);
    examples.map(|example| Ok(describe(&example.parse()?))).collect()
}
