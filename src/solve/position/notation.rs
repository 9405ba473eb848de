//! Text to position and back.

use super::Position;
use crate::base::{Cause, Error, Reader, Result, limits};
use crate::games::{AnyGame, Piece, catalogue};
use rustc_hash::FxHashMap;
use std::{fmt, str::FromStr, sync::Arc};

/// How a term is printed once a move has left nothing of it.
const NO_PIECES: &str = "[]";

/// Whether a game may be named without pieces, as when its table is asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Pieces {
    Needed,
    Optional,
}

impl Position {
    /// Reads a text whose games need not have pieces.
    pub(crate) fn read_setting(text: &str) -> Result<Self> {
        Self::read(text, Pieces::Optional)
    }

    pub(crate) fn read(text: &str, wanted: Pieces) -> Result<Self> {
        let mut reader = Reader::new(text)?;
        let mut position = Self { misere: false, games: Vec::new(), pieces: Vec::new() };
        match reader.peek() {
            None => return Err(Cause::Empty.into()),
            Some('0'..='9' | '[' | '(' | '{' | '-') => {
                position.games.push(catalogue::unnamed_game());
                position.pieces.extend(reader.numbers()?.into_iter().map(|heap| (0, Piece::Number(heap))));
                if reader.peek() == Some('+') {
                    return Err(reader.fault(Cause::ExpectedGame));
                }
            }
            Some(_) => {
                let spellings = ["misere", "misère", "mise\u{300}re"];
                position.misere = reader.attempt(|ahead| spellings.contains(&ahead.name().as_str()));
                let mut games = FxHashMap::default();
                position.read_term(&mut reader, wanted, &mut games)?;
                while reader.eat("+") {
                    position.read_term(&mut reader, wanted, &mut games)?;
                }
            }
        }
        reader.end().map(|()| position)
    }

    /// Terms in the same game share one copy of it, which `games` holds.
    fn read_term(
        &mut self,
        reader: &mut Reader,
        wanted: Pieces,
        games: &mut FxHashMap<Arc<str>, AnyGame>,
    ) -> Result<()> {
        let start = reader.start();
        let (game, entry) = catalogue::read_game(reader)?;
        let game = games.entry(game.name().clone()).or_insert(game).clone();
        let colon = reader.eat(":");
        let missing = || Cause::ExpectedPieces { example: entry.examples[0].into() };
        if reader.term_ends() {
            if wanted == Pieces::Needed {
                return Err(missing().at(reader.since(start)));
            }
        } else if !colon {
            return Err(reader.fault(missing()));
        } else if !reader.eat(NO_PIECES) {
            self.pieces.extend(game.read(reader)?.into_iter().map(|piece| (self.games.len(), piece)));
        }
        self.games.push(game);
        let count = self.pieces.len().max(self.games.len());
        limits::check_pieces(count as u64).map_err(|cause| cause.at(reader.since(start)))
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, Pieces::Needed)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.misere {
            f.write_str("misere ")?;
        }
        let mut pieces = self.pieces.iter().peekable();
        for (index, game) in self.games.iter().enumerate() {
            write!(f, "{}{}:", if index == 0 { "" } else { " + " }, game.name())?;
            if pieces.peek().is_none_or(|(owner, _)| *owner != index) {
                write!(f, " {NO_PIECES}")?;
            }
            while let Some((_, piece)) = pieces.next_if(|(owner, _)| *owner == index) {
                write!(f, " {}", game.write(piece))?;
            }
        }
        Ok(())
    }
}
