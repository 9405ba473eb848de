//! The one place where a game's own types are erased.

use super::{
    About, Action, ClosedForm, Found, Game, Layout, Listed, Misere, Parts, Piece, PieceType, Reach, Sequence,
    View, Working,
};
use crate::base::{Evaluation, Nimber, Reader, Result};
use crate::rules::Rule;
use std::{ops::Deref, sync::Arc};

/// A piece's moves, each with what it leaves.
pub type Listing<'a> = Box<dyn Iterator<Item = Listed<(Action, Parts<Piece>)>> + 'a>;

/// Any game. Two are the same game when they print the same.
#[derive(Clone)]
pub struct AnyGame {
    name: Arc<str>,
    rules: Arc<dyn ErasedGame>,
}

impl AnyGame {
    pub fn new(game: impl Game) -> Self {
        Self { name: game.name().into(), rules: Arc::new(Erased(game)) }
    }

    pub fn name(&self) -> &Arc<str> {
        &self.name
    }
}

impl PartialEq for AnyGame {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.name, &other.name) || self.name == other.name
    }
}

impl Deref for AnyGame {
    type Target = dyn ErasedGame;

    fn deref(&self) -> &Self::Target {
        &*self.rules
    }
}

/// [`Game`], method for method, on erased pieces.
pub trait ErasedGame: Send + Sync {
    fn about(&self) -> About;
    fn read(&self, reader: &mut Reader) -> Result<Vec<Piece>>;
    fn write(&self, piece: &Piece) -> String;
    fn view(&self, piece: &Piece) -> View;
    fn weight(&self, piece: &Piece) -> u64;
    fn options<'a>(&'a self, piece: &'a Piece) -> Listing<'a>;
    fn apply(&self, piece: &Piece, action: &Action) -> Option<Parts<Piece>>;
    fn layout(&self) -> Layout;
    fn sequence(&self) -> Option<Sequence>;
    fn tabulated_piece(&self, heap: u64) -> String;
    fn known(&self, piece: &Piece) -> Option<Evaluation>;
    fn closed_form(&self) -> Option<ClosedForm>;
    fn working(&self, piece: &Piece) -> Option<Working>;
    fn moves_to<'a>(&'a self, piece: &'a Piece, target: Nimber) -> Option<Found<'a>>;
    fn reach(&self, piece: &Piece) -> Option<Reach>;
    fn misere(&self, pieces: &[&Piece]) -> Option<Misere>;
    fn all_pieces(&self) -> Vec<Piece>;
    fn typed_rule(&self) -> Option<&Rule>;
}

struct Erased<G>(G);

impl<G: Game> ErasedGame for Erased<G> {
    fn about(&self) -> About {
        self.0.about()
    }

    fn read(&self, reader: &mut Reader) -> Result<Vec<Piece>> {
        Ok(self.0.read(reader)?.into_iter().map(PieceType::erase).collect())
    }

    fn write(&self, piece: &Piece) -> String {
        self.0.write(piece.typed())
    }

    fn view(&self, piece: &Piece) -> View {
        self.0.view(piece.typed())
    }

    fn weight(&self, piece: &Piece) -> u64 {
        piece.typed::<G::Piece>().weight()
    }

    fn options<'a>(&'a self, piece: &'a Piece) -> Listing<'a> {
        let piece = piece.typed();
        Box::new(self.0.moves(piece).map(move |listed| match listed.into() {
            Listed::Move(action) => {
                let parts = self.0.apply(piece, &action).expect("a listed move is legal");
                Listed::Move((action, erase_all(parts)))
            }
            Listed::Idle => Listed::Idle,
            Listed::Failed(error) => Listed::Failed(error),
        }))
    }

    fn apply(&self, piece: &Piece, action: &Action) -> Option<Parts<Piece>> {
        self.0.apply(piece.typed(), action).map(erase_all)
    }

    fn layout(&self) -> Layout {
        self.0.layout()
    }

    fn sequence(&self) -> Option<Sequence> {
        self.0.sequence()
    }

    fn tabulated_piece(&self, heap: u64) -> String {
        self.0.tabulated_piece(heap)
    }

    fn known(&self, piece: &Piece) -> Option<Evaluation> {
        self.0.known(piece.typed())
    }

    fn closed_form(&self) -> Option<ClosedForm> {
        self.0.closed_form()
    }

    fn working(&self, piece: &Piece) -> Option<Working> {
        self.0.working(piece.typed())
    }

    fn moves_to<'a>(&'a self, piece: &'a Piece, target: Nimber) -> Option<Found<'a>> {
        self.0.moves_to(piece.typed(), target)
    }

    fn reach(&self, piece: &Piece) -> Option<Reach> {
        self.0.reach(piece.typed())
    }

    fn misere(&self, pieces: &[&Piece]) -> Option<Misere> {
        self.0.misere(&pieces.iter().map(|piece| piece.typed()).collect::<Vec<_>>())
    }

    fn all_pieces(&self) -> Vec<Piece> {
        self.0.all_pieces().into_iter().map(PieceType::erase).collect()
    }

    fn typed_rule(&self) -> Option<&Rule> {
        self.0.typed_rule()
    }
}

fn erase_all<P: PieceType>(parts: Parts<P>) -> Parts<Piece> {
    parts.into_iter().map(PieceType::erase).collect()
}
