//! The search for a typed rule's values.
//!
//! One memo and one line of play serve two ways of listing a piece's options. The interpreter can list any piece,
//! can pause, and words every fault. Once it has worked for a moment, the page compiles the rule to wasm, which
//! lists all the ordinary pieces and hands back the others.

#[cfg_attr(not(any(feature = "_page", test)), path = "uncompiled.rs")]
mod compiled;
mod interned;
mod key;
mod lattice;
mod line;
mod memo;
mod misere;
mod pace;
mod runaway;
mod sweep;

use super::GameSolver;
use crate::base::{Cause, Error, Nimber, Result, Seen, fuel, limits};
use crate::games::Piece;
use crate::rules::{Rule, Step};
use compiled::Machine;
use lattice::Bounds;
use line::Line;
use memo::{Mark, Memo};
pub use misere::LonePiece;
use pace::Pace;
use std::cell::RefCell;
use sweep::Sweep;

/// The fuel that the interpreter spends on a game before it is compiled: about what compiling costs.
const COMPILED_AFTER: u64 = 1 << 19;
/// Once the line is this long, the search makes sure that play ends within the limit.
const PROBED_DEPTH: usize = 1 << 15;
/// The most fuel for compiled code between two looks at how the search stands.
const STRETCH: u64 = 1 << 17;

/// What is kept of one rule.
pub struct RuleCache {
    memo: Memo,
    /// `None` until compiling has been tried.
    machine: Option<Option<Machine>>,
    /// The fuel that the interpreter has spent.
    pub interpreted: u64,
}

impl RuleCache {
    pub fn new(rule: &Rule, is_misere: bool) -> Self {
        Self { memo: Memo::new(rule, is_misere), machine: None, interpreted: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.memo.bytes() + self.machine.iter().flatten().map(Machine::bytes).sum::<usize>()
    }

    pub fn compile(&mut self, rule: &Rule) {
        self.machine.get_or_insert_with(|| Machine::new(rule, self.memo.is_misere));
    }

    fn compiled(&mut self, rule: &Rule) -> Option<(&mut Machine, &mut Memo)> {
        if self.interpreted >= COMPILED_AFTER {
            self.compile(rule);
        }
        Some((self.machine.as_mut()?.as_mut()?, &mut self.memo))
    }
}

impl GameSolver {
    pub fn rule_cache(&self) -> &RefCell<RuleCache> {
        &self.cache.typed.as_ref().expect("the game has a typed rule")[usize::from(self.is_misere)]
    }

    pub(super) async fn evaluate_typed(&self, rule: &Rule, piece: &Piece) -> Result<Nimber> {
        let mark = match *piece {
            Piece::Number(heap) => self.rule_cache().borrow_mut().memo.peek(&[heap]),
            Piece::Pair((a, b)) => self.rule_cache().borrow_mut().memo.peek(&[a, b]),
            _ => self.rule_cache().borrow_mut().memo.peek(&piece.numbers()),
        };
        match mark {
            Mark::Solved(value) => Ok(Nimber(value.into())),
            // Boxed, so that every other game's future stays small.
            _ => Box::pin(self.search_typed(rule, &piece.numbers())).await,
        }
    }

    async fn search_typed(&self, rule: &Rule, root: &[u64]) -> Result<Nimber> {
        let cache = self.rule_cache();
        let mut line = Line::new(&mut cache.borrow_mut().memo, root);
        let (mut pace, mut probed) = (Pace::default(), false);
        loop {
            cache.borrow_mut().memo.widen_if_worthwhile();
            if !line.open_next(&mut cache.borrow_mut().memo) {
                return Ok(Nimber(line.last_value.into()));
            }
            let explained = |error, piece: &[u64]| rule.explained(error, root, piece);
            if line.is_too_wide() {
                line.unpack(&cache.borrow().memo, rule);
                return Err(explained(Cause::SearchTooWide.into(), &line.piece));
            }
            let stretch = self.fuel.left().clamp(1, STRETCH);
            let advanced = cache
                .borrow_mut()
                .compiled(rule)
                .map(|compiled| pace.advance(compiled, rule, root, &mut line, stretch));
            let (work, listed) = advanced.unwrap_or((0, false));
            pace.sweep.iter().for_each(|sweep| self.fuel.report(sweep.done, sweep.total));
            self.fuel.spend(work).await;
            if !listed {
                self.interpret(rule, &mut line).await.map_err(|error| explained(error, &line.piece))?;
            }
            let is_unswept = pace.sweep.is_none() && (pace.has_considered_sweep() || advanced.is_none());
            if !probed && is_unswept && line.len() >= PROBED_DEPTH {
                probed = true;
                if let Some(end) = self.find_runaway(rule, &line).await {
                    return Err(explained(Cause::SearchTooWide.into(), &end));
                }
            }
        }
    }

    /// Lists the line's open piece, which either values it or adds some of its options to the line.
    async fn interpret(&self, rule: &Rule, line: &mut Line) -> Result<()> {
        let cache = self.rule_cache();
        line.unpack(&cache.borrow().memo, rule);
        let (mut run, mut seen) = (rule.options(&line.piece), Seen::default());
        let price = fuel::OPTION + rule.effort + 8 * line.piece.len() as u64;
        let (mut owed, mut has_enough) = (price, false);
        loop {
            cache.borrow_mut().interpreted += owed;
            self.fuel.spend(owed).await;
            let Some(step) = (!has_enough).then(|| run.next()).flatten() else { break };
            owed = match step? {
                Step::Nothing(work) => price + work,
                Step::Option(numbers) => {
                    let (memo, mut value) = (&mut cache.borrow_mut().memo, 0);
                    for part in rule.shape.parts(&numbers) {
                        value ^= line.look_up(memo, part).ok_or_else(|| rule.returns(&line.piece, part))?;
                    }
                    seen.insert(Nimber(value.into()));
                    has_enough = line.end_option(memo);
                    price + 8 * numbers.len() as u64
                }
            };
        }
        line.close(&mut cache.borrow_mut().memo, seen.mex().get() as u32);
        Ok(())
    }

    /// Values pieces of numbers up to `corner`, where that is quick. Gives whether it has valued them all.
    pub async fn sweep_under(&self, corner: &[u64]) -> bool {
        let Some(rule) = self.game.interpreted_rule() else { return false };
        let cache = self.rule_cache();
        cache.borrow_mut().compile(rule);
        let sweep = cache.borrow_mut().compiled(rule).and_then(|(_, memo)| Sweep::under(rule, corner, memo));
        let Some(mut sweep) = sweep else { return false };
        while !sweep.is_over() {
            let work = cache
                .borrow_mut()
                .compiled(rule)
                .map(|(machine, memo)| sweep.advance(machine, memo, STRETCH));
            self.fuel.spend(work.expect("a rule stays compiled")).await;
        }
        sweep.count_valued() == Bounds::up_to(corner).volume()
    }

    /// The values of one heap or more from `first` on, and none past `last`.
    pub(super) async fn next_heaps(&self, rule: &Rule, first: u64, last: u64) -> Result<Vec<u32>> {
        let (mut values, mut work) = (Vec::new(), 0);
        if let Some((machine, memo)) = self.rule_cache().borrow_mut().compiled(rule) {
            // A table that is slow to make is seldom finished, so room is made for it in stages.
            let has_room = memo.lattice.place(&[first]).is_some()
                || memo.cover(Bounds::up_to(&[last.min(8 * first + limits::TABLE / 512)]));
            if has_room {
                let count = memo.lattice.count_from(&[first], 0).min(last + 1 - first);
                let swept = machine.sweep(memo, &[first], count, self.fuel.left().clamp(1, STRETCH));
                values.extend(memo.lattice.run(&[first], swept.count).iter().map(|mark| mark - 1));
                work = swept.fuel;
            }
        }
        self.fuel.spend(work).await;
        if values.is_empty() {
            values.push(self.evaluate_typed(rule, &Piece::Number(first)).await?.get() as u32);
        }
        Ok(values)
    }

    pub(super) fn explained(&self, error: Error, root: &Piece, piece: &Piece) -> Error {
        match self.game.interpreted_rule() {
            Some(rule) => rule.explained(error, &root.numbers(), &piece.numbers()),
            None => error,
        }
    }
}
