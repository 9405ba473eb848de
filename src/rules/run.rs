//! Running a rule on one piece, a bounded step at a time.

use super::rule::{Clause, Item, Items, Qualifier, Rule};
use super::{Expr, eval::Fault};
use crate::base::{Result, excerpt, limits};
use smallvec::SmallVec;
use std::{ops::RangeInclusive, slice};

/// An option's heaps, or its pairs' numbers in a row.
pub type Numbers = SmallVec<[u64; 2]>;

/// What one step found.
pub enum Step {
    Option(Numbers),
    Nothing,
}

/// The state of one `for`.
enum Loop<'a> {
    Range(RangeInclusive<i64>),
    List(slice::Iter<'a, Expr>),
    /// Trial division. Each small divisor's partner waits, so that all come in ascending order.
    Divisors {
        of: u64,
        trials: RangeInclusive<u64>,
        partners: Vec<i64>,
    },
}

enum Iteration {
    Value(i64),
    Working,
    Done,
}

impl Loop<'_> {
    fn turn(&mut self, variables: &[i64]) -> Result<Iteration, Fault> {
        let value = match self {
            Self::Range(range) => range.next(),
            Self::List(items) => items.next().map(|item| item.value(variables)).transpose()?,
            Self::Divisors { trials, partners, .. } if trials.is_empty() => partners.pop(),
            Self::Divisors { of, trials, partners } => {
                let Some(divisor) = trials.take(16).find(|trial| *of % trial == 0) else {
                    return Ok(Iteration::Working);
                };
                partners.extend((*of / divisor != divisor).then_some((*of / divisor) as i64));
                Some(divisor as i64)
            }
        };
        Ok(value.map_or(Iteration::Done, Iteration::Value))
    }
}

pub struct Run<'a> {
    /// The clause being run, and those after it.
    clauses: &'a [Clause],
    piece: Numbers,
    variables: SmallVec<[i64; 4]>,
    /// The open loops, each with the place of its qualifier and of its variable.
    loops: SmallVec<[(usize, usize, Loop<'a>); 1]>,
    numbers: Numbers,
    started: bool,
    steps: u32,
}

impl Rule {
    pub fn options<'a>(&'a self, piece: &[u64]) -> Run<'a> {
        Run::new(&self.clauses, piece)
    }
}

pub fn written(piece: &[u64]) -> String {
    match piece {
        [a, b] => format!("({a},{b})"),
        _ => piece[0].to_string(),
    }
}

impl<'a> Run<'a> {
    pub fn new(clauses: &'a [Clause], piece: &[u64]) -> Self {
        let variables = piece.iter().map(|&number| number as i64).collect();
        Self {
            clauses,
            piece: piece.into(),
            variables,
            loops: SmallVec::new(),
            numbers: Numbers::new(),
            started: false,
            steps: 0,
        }
    }

    /// Starts again on another piece of the same rule, which is much quicker than making a new run.
    #[inline(always)]
    pub fn restart(&mut self, rule: &'a Rule, piece: &[u64]) {
        for ((own, variable), &number) in self.piece.iter_mut().zip(&mut self.variables).zip(piece) {
            (*own, *variable) = (number, number as i64);
        }
        if !self.loops.is_empty() {
            self.loops.clear();
        }
        (self.clauses, self.started, self.steps) = (&rule.clauses, false, 0);
    }

    /// The clause that gave the last option.
    pub fn clause(&self) -> Option<&'a Clause> {
        self.clauses.first()
    }

    /// The values that its variables had then.
    pub fn variables(&self) -> &[i64] {
        &self.variables
    }

    /// Whether this step found an option, or `None` when the clause has no more.
    #[inline(always)]
    fn step(&mut self, clause: &'a Clause) -> Result<Option<bool>, Fault> {
        self.steps += 1;
        if self.steps > limits::RULE_STEPS {
            return Err(Fault::RunsOn);
        }
        let mut next = 0;
        if std::mem::replace(&mut self.started, true) {
            let Some((qualifier, variable, state)) = self.loops.last_mut() else { return Ok(None) };
            match state.turn(&self.variables)? {
                Iteration::Value(value) => (self.variables[*variable], next) = (value, *qualifier + 1),
                Iteration::Working => return Ok(Some(false)),
                Iteration::Done => {
                    self.loops.pop();
                    return Ok((!self.loops.is_empty()).then_some(false));
                }
            }
        } else if self.variables.len() < clause.variables.len() {
            self.variables.resize(clause.variables.len(), 0);
        }
        for (place, qualifier) in clause.qualifiers.iter().enumerate().skip(next) {
            match qualifier {
                Qualifier::If(condition) if condition.value(&self.variables)? != 0 => continue,
                Qualifier::If(_) => {}
                Qualifier::For(variable, items) => self.loops.push((place, *variable, self.open(items)?)),
            }
            return Ok(Some(false));
        }
        self.option(&clause.results).map(Some)
    }

    fn open(&self, items: &'a Items) -> Result<Loop<'a>, Fault> {
        Ok(match items {
            Items::Range(first, last) => {
                Loop::Range(first.value(&self.variables)?..=last.value(&self.variables)?)
            }
            Items::List(items) => Loop::List(items.iter()),
            Items::Divisors(number) => {
                let of = number.value(&self.variables)?.max(0) as u64;
                Loop::Divisors { of, trials: 1..=of.isqrt(), partners: Vec::new() }
            }
        })
    }

    /// Fills `numbers`, and tells whether they are an option. One with a negative number is skipped.
    #[inline(always)]
    fn option(&mut self, results: &[Item]) -> Result<bool, Fault> {
        let (mut count, mut negative, mut too_large) = (0, false, false);
        for item in results {
            let (first, last) = match item {
                Item::One(only) => only.value(&self.variables).map(|value| (value, value))?,
                Item::Range(first, last) => (first.value(&self.variables)?, last.value(&self.variables)?),
            };
            if first > last {
                continue;
            }
            negative |= first < 0;
            too_large |=
                last > limits::NUMBER as i64 || last.abs_diff(first) >= (limits::PIECES - count) as u64;
            if !negative && !too_large {
                self.steps += (last - first) as u32;
                for number in first as u64..last as u64 + 1 {
                    match self.numbers.get_mut(count) {
                        Some(place) => *place = number,
                        None => self.numbers.push(number),
                    }
                    count += 1;
                }
            }
        }
        if count < self.numbers.len() {
            self.numbers.truncate(count);
        }
        if too_large && !negative { Err(Fault::OptionTooLarge) } else { Ok(!negative) }
    }

    /// Takes a step, and tells whether it found an option. This copies nothing, so it is quicker than `next`.
    #[inline(always)]
    pub fn advance(&mut self) -> Option<Result<bool, Fault>> {
        loop {
            let (clause, later) = self.clauses.split_first()?;
            match self.step(clause).transpose() {
                None => (self.clauses, self.started) = (later, false),
                found => return found,
            }
        }
    }

    /// The option that `advance` found.
    #[inline(always)]
    pub fn numbers(&self) -> &[u64] {
        &self.numbers
    }
}

impl Iterator for Run<'_> {
    type Item = Result<Step>;

    fn next(&mut self) -> Option<Result<Step>> {
        Some(match self.advance()? {
            Ok(true) => Ok(Step::Option(std::mem::take(&mut self.numbers))),
            Ok(false) => Ok(Step::Nothing),
            Err(fault) => {
                let clause = &std::mem::take(&mut self.clauses)[0];
                Err(fault.cause(written(&self.piece), excerpt(&clause.text)).at(clause.span.clone()))
            }
        })
    }
}
