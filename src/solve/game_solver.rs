//! The questions that can be asked about one game's pieces.

use super::{GameCache, table::Period, table::Table};
use crate::base::{Cause, Evaluation, Fuel, Nimber, Result, Tally, fuel, limits};
use crate::games::{Action, AnyGame, Layout, Parts, Piece, Sequence};
use rustc_hash::FxHashSet;
use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

pub struct GameSolver {
    pub game: AnyGame,
    pub fuel: Fuel,
    pub(super) cache: Rc<GameCache>,
    /// Only inside a [`super::LonePiece`].
    pub(super) is_misere: bool,
}

/// The distinct options found that have a wanted value.
pub struct Reached {
    pub moves: Vec<(Action, Parts<Piece>)>,
    /// False if there may be others. Stopping at the number asked for does not clear it.
    pub complete: bool,
    seen: FxHashSet<Parts<Piece>>,
}

impl Reached {
    fn add(&mut self, action: Action, parts: Parts<Piece>) {
        if self.seen.insert(parts.clone()) {
            self.moves.push((action, parts));
        }
    }
}

impl GameSolver {
    pub fn table(&self) -> Option<Ref<'_, Table>> {
        self.cache.table.as_ref().map(|table| table.borrow())
    }

    /// The value of a heap that has been tabulated.
    pub fn table_value(&self, heap: u64) -> u32 {
        self.table().and_then(|table| table.get(heap)).map_or(0, |value| value.get() as u32)
    }

    pub async fn evaluate(&self, piece: &Piece) -> Result<Evaluation> {
        self.fuel.spend(fuel::OPTION + self.game.weight(piece)).await;
        if let Some(known) = self.game.known(piece) {
            return Ok(known);
        }
        if let Some(search) = &self.cache.own_search {
            return Ok(search.value(piece, &self.fuel).await?.into());
        }
        if self.game.loops() {
            // Boxed, so that every other game's future stays small.
            return Ok(Box::pin(self.label(piece)).await?.evaluation);
        }
        let value = match (self.game.interpreted_rule(), piece.number()) {
            // A rule may reach few of the smaller heaps, or fail on one that is never reached.
            (Some(rule), _) => self.evaluate_typed(rule, piece).await?,
            (None, Some(heap)) if self.game.layout() == Layout::Heaps => self.look_up(heap).await?,
            _ => self.search(piece).await?,
        };
        Ok(value.into())
    }

    pub async fn evaluate_option(&self, parts: &[Piece]) -> Result<Evaluation> {
        let mut tally = Tally::default();
        for part in parts {
            tally = tally.with(&self.evaluate(part).await?);
        }
        Ok(tally.total())
    }

    /// Extends the table until it reaches `last` or proves a period.
    pub async fn tabulate(&self, last: u64) -> Result<()> {
        let Some(table) = &self.cache.table else {
            return Err(self.game.not_heaps());
        };
        limits::check_table(last)?;
        if let Some(Sequence::Known { last: known, .. }) = self.game.sequence()
            && last > known
        {
            return Err(Cause::ValuesKnownUpTo { last: known }.into());
        }
        let length = last as usize + 1;
        while table.borrow().get(last).is_none() {
            let heap = table.borrow().values().len();
            self.fuel.report(heap as u64, last + 1);
            let spent = table.borrow_mut().advance(length, self.fuel.left().max(1));
            match spent {
                Some(spent) => self.fuel.spend(spent).await,
                None => {
                    let values = match self.game.interpreted_rule() {
                        Some(rule) => self.next_heaps(rule, heap as u64, last).await?,
                        None => vec![self.search(&Piece::Number(heap as u64)).await?.get() as u32],
                    };
                    // Another task may have added them meanwhile.
                    if table.borrow().values().len() == heap {
                        table.borrow_mut().extend(&values, length);
                    }
                }
            }
        }
        Ok(())
    }

    /// The period, if heaps 0 to `last` prove it.
    pub async fn prove_within(&self, last: u64) -> Result<Option<Period>> {
        self.tabulate(last).await?;
        Ok(self.cache.table.as_ref().and_then(|table| table.borrow_mut().prove_within(last as usize + 1)))
    }

    /// How many zeros the table has before each multiple of some block size, as far as they were counted.
    pub fn zero_counts(&self) -> &RefCell<Vec<u32>> {
        &self.cache.zero_counts
    }

    /// The value of `heap` from the table or its proved period.
    pub(super) async fn look_up(&self, heap: u64) -> Result<Nimber> {
        let provable = |table: Ref<Table>| {
            table.theorem().is_some_and(|theorem| theorem.least_match(limits::TABLE) <= limits::TABLE)
        };
        if heap <= limits::TABLE || self.table().is_some_and(provable) {
            self.tabulate(heap.min(limits::TABLE)).await?;
            if heap > limits::TABLE {
                self.prove_within(limits::TABLE).await?;
            }
        }
        self.table().and_then(|table| table.get(heap)).ok_or_else(|| Cause::BeyondTable { heap }.into())
    }

    /// Up to `most` moves that leave the value `target`.
    pub async fn moves_to(&self, piece: &Piece, target: Nimber, most: usize) -> Result<Reached> {
        let mut reached = Reached { moves: Vec::new(), complete: true, seen: FxHashSet::default() };
        if let Some(mut found) = self.game.moves_to(piece, target) {
            reached.complete = found.complete;
            self.fuel.spend(fuel::OPTION + self.game.weight(piece)).await;
            while reached.moves.len() < most
                && let Some(action) = found.moves.next()
            {
                let parts = self.game.apply(piece, &action).expect("a formula gives legal moves");
                reached.add(action, parts);
            }
            return Ok(reached);
        }
        if let (Some(Sequence::Octal(digits)), Some(heap)) = (self.game.sequence(), piece.number()) {
            for action in self.octal_moves_to(&digits, heap, target, most).await? {
                let parts = self.apply(piece, &action).await?;
                reached.add(action, parts);
            }
            return Ok(reached);
        }
        let mut options = self.options(piece);
        while reached.moves.len() < most
            && let Some((action, parts)) = options.next().await?
        {
            if let (Some(search), [part]) = (&self.cache.own_search, &parts[..]) {
                if search.has_value(part, target, &self.fuel).await? {
                    reached.add(action, parts);
                }
                continue;
            }
            let option = self.evaluate_option(&parts).await?;
            match option.value() {
                Some(value) if value == target => reached.add(action, parts),
                None if target != Nimber::ZERO && option.exits().is_none() => reached.complete = false,
                _ => {}
            }
        }
        Ok(reached)
    }

    /// What `action` leaves, or an error if it is not legal.
    pub async fn apply(&self, piece: &Piece, action: &Action) -> Result<Parts<Piece>> {
        self.fuel.spend(fuel::OPTION + self.game.weight(piece)).await;
        let parts = self.game.apply(piece, action).ok_or(Cause::IllegalMove)?;
        if self.game.capabilities().applies_unchecked {
            let mut options = self.options(piece);
            while options.next().await?.ok_or(Cause::IllegalMove)?.1 != parts {}
        }
        Ok(parts)
    }
}
