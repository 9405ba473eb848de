//! Exercises made from a seed, and their marking.
//!
//! Links hold only seeds, so what a seed makes must never change: a new sort of question needs a
//! new topic. Every position here is tiny, which is why nothing waits for fuel.

mod facts;
mod generate;
mod mark;
mod positions;
mod slips;

pub use generate::{make_exercise, make_set};
pub use mark::{Marking, mark};
#[cfg(test)]
pub use {mark::Grounds, slips::Slip};

use super::play::moves::ValuedMove;
use crate::base::{Nimber, message::*};
use crate::games::About;

pub const LEVELS: u32 = 5;

#[apply(received)]
#[derive(Copy)]
pub enum Topic {
    Mex,
    Outcome,
    Graph,
    Table,
    Sum,
    Move,
    Moves,
    Blunder,
    Period,
    Streak,
}

/// Everything that decides one exercise.
#[apply(received)]
#[derive(Copy)]
pub struct Ticket {
    pub topic: Topic,
    pub level: u32,
    pub seed: u32,
}

#[apply(sent)]
pub struct Exercise {
    pub question: Question,
    /// A right answer. There may be others.
    pub answer: Attempt,
}

/// Each kind fixes what an [`Attempt`] holds. Where a number says yes or N it is 1, and otherwise 0.
#[apply(sent_tagged)]
pub enum Question {
    /// One number.
    Mex { values: Vec<Nimber> },
    /// Whether the player to move wins.
    Outcome { position: String },
    /// A number for each vertex: its value if `valued`, or else whether it is N. Options come first in `vertices`.
    Graph { game: String, vertices: Vec<String>, valued: bool },
    /// The values of the `blanks` heaps after those in the table.
    Table { table: Excerpt, blanks: u32 },
    /// The value.
    Sum { position: String },
    /// One winning move.
    Move { position: String },
    /// Every winning move.
    Moves { position: String },
    /// The place in `moves` at which the first player threw the win away.
    Blunder { position: String, moves: Vec<ValuedMove> },
    /// The least period and, if `late`, the least heap from which it holds.
    Period { table: Excerpt, late: bool },
    /// Whether `period`, which fits the table, holds for ever.
    Lasting { table: Excerpt, period: u32 },
    /// Both sides' moves in a game from each of these, one game after another. The student starts each.
    Streak { positions: Vec<String> },
}

/// A game's first values.
#[apply(sent)]
pub struct Excerpt {
    pub game: String,
    pub about: About,
    pub values: Vec<Nimber>,
}

#[apply(received)]
#[derive(Default)]
pub struct Attempt {
    pub numbers: Vec<u64>,
    /// Their codes.
    pub moves: Vec<String>,
}
