//! The values of a game's pieces in loopy play. Pieces that lead to each other are settled together, after
//! all else that they lead to, so a move that splits a piece can be valued as a sum.

use super::{Settled, Vertex, parts::strong_parts, settle, whole::Numbering};
use crate::base::{Cause, Evaluation, Result, Tally, excerpt, fuel, limits};
use crate::games::Piece;
use crate::solve::GameSolver;
use rustc_hash::FxHashMap;

#[derive(Clone)]
pub struct Label {
    pub evaluation: Evaluation,
    pub rank: Rank,
}

/// When a piece was labelled. It does not depend on where the search began, so that a match can go on from any cache.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// How often play from it can pass a point of no return.
    height: u32,
    settled: Settled,
}

pub type Labels = FxHashMap<Piece, Label>;

impl Label {
    fn is_dead_end(&self) -> bool {
        self.rank.height == 0 && !self.rank.settled.infinite
    }
}

/// A piece's options, as the numbers of their parts one after another, and where each option ends.
#[derive(Default)]
struct Options {
    parts: Vec<u32>,
    ends: Vec<u32>,
}

impl Options {
    fn each(&self) -> impl Iterator<Item = &[u32]> {
        let starts = [&0].into_iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.parts[start as usize..end as usize])
    }
}

/// The pieces that one piece leads to. Those that were labelled before have no options listed.
struct Reach {
    pieces: Vec<Piece>,
    options: Vec<Options>,
    labels: Vec<Option<Label>>,
}

impl GameSolver {
    pub(in crate::solve) async fn label(&self, root: &Piece) -> Result<Label> {
        if let Some(label) = self.cache.labels.borrow().get(root) {
            return Ok(label.clone());
        }
        let mut reach = self.explore(root).await?;
        self.cache.labels.borrow_mut().reserve(reach.labels.iter().filter(|label| label.is_none()).count());
        let mut places = vec![0; reach.pieces.len()];
        for part in strong_parts(reach.pieces.len(), |piece| &reach.options[piece as usize].parts) {
            if reach.labels[part[0] as usize].is_none() {
                (0..).zip(&part).for_each(|(place, &piece)| places[piece as usize] = place);
                self.label_part(&mut reach, &part, &places).await?;
            }
        }
        Ok(reach.labels.swap_remove(0).expect("the root is in the last part"))
    }

    async fn explore(&self, root: &Piece) -> Result<Reach> {
        let (mut met, mut options, mut labels, mut moves) = (Numbering::new(), Vec::new(), Vec::new(), 0);
        met.number(root.clone());
        while let Some(piece) = met.items.get(options.len()).cloned() {
            let (known, mut listed) = (self.cache.labels.borrow().get(&piece).cloned(), Options::default());
            let mut listing = self.options(&piece);
            while known.is_none()
                && let Some((_, parts)) =
                    listing.next().await.map_err(|error| self.explained(error, root, &piece))?
            {
                moves += parts.len().max(1);
                if moves > limits::LOOPY_MOVES || met.items.len() > limits::LOOPY_PIECES {
                    return Err(self.explained(Cause::LoopyTooWide.into(), root, &piece));
                }
                listed.parts.extend(parts.into_iter().map(|part| met.number(part)));
                listed.ends.push(listed.parts.len() as u32);
            }
            options.push(listed);
            labels.push(known);
        }
        Ok(Reach { pieces: met.items, options, labels })
    }

    /// All that `part` leads to has a label already. `places` gives each of its pieces' place in it.
    async fn label_part(&self, reach: &mut Reach, part: &[u32], places: &[u32]) -> Result<()> {
        let (mut vertices, mut height) = (Vec::new(), 0);
        for &piece in part {
            let (options, mut vertex) = (&reach.options[piece as usize], Vertex::default());
            for parts in options.each() {
                let labels = || parts.iter().filter_map(|&part| reach.labels[part as usize].as_ref());
                let mut within = parts.iter().filter(|&&part| reach.labels[part as usize].is_none());
                match (within.next(), within.next()) {
                    (None, _) => {
                        height =
                            labels().fold(height.max(1), |height, label| height.max(label.rank.height + 1));
                        let sum = labels().fold(Tally::default(), |sum, label| sum.with(&label.evaluation));
                        vertex.outer.push(sum.total());
                    }
                    (Some(&back), None) if labels().all(Label::is_dead_end) => {
                        vertex.inner.push(places[back as usize])
                    }
                    _ => {
                        let piece = excerpt(&self.game.write(&reach.pieces[piece as usize]));
                        return Err(Cause::SplitReturns { piece }.into());
                    }
                }
            }
            self.fuel.spend(fuel::OPTION * (4 + options.ends.len() as u64 / 2)).await;
            vertices.push(vertex);
        }
        let settled = settle(&vertices, &self.fuel).await;
        for ((&piece, Vertex { inner, outer }), &own) in part.iter().zip(&vertices).zip(&settled) {
            let within = inner.iter().filter_map(|&option| settled[option as usize].value());
            let exits = within.chain(outer.iter().filter_map(Evaluation::value));
            let evaluation =
                own.value().map_or_else(|| Evaluation::infinite(exits.collect()), Evaluation::from);
            reach.labels[piece as usize] = Some(Label { evaluation, rank: Rank { height, settled: own } });
        }
        let labelled = |&piece: &u32| {
            Some((reach.pieces[piece as usize].clone(), reach.labels[piece as usize].clone()?))
        };
        self.cache.labels.borrow_mut().extend(part.iter().filter_map(labelled));
        Ok(())
    }
}
