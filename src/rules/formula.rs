//! A formula to hold against a table: one expression, in `n` for heaps or in `a` and `b` for pairs.

use super::{Expr, parse::Parser, tokens, tokens::Kind};
use crate::base::{Reader, Result, excerpt};
use std::ops::Range;

pub struct Formula {
    expr: Expr,
    text: String,
    span: Range<usize>,
}

impl Formula {
    pub fn read(text: &str, variables: &[&'static str]) -> Result<Self> {
        let tokens = tokens::read(&mut Reader::new(text)?, None)?;
        let mut parser = Parser::new(&tokens);
        parser.variables.extend(variables);
        let expr = parser.expression()?;
        if parser.next().kind != Kind::End {
            return Err(parser.unexpected());
        }
        Ok(Self { expr, text: tokens::printed(&tokens[..parser.at]), span: parser.span_from(0) })
    }

    pub fn at(&self, piece: &[i64]) -> Result<i64> {
        self.expr.value(piece).map_err(|fault| {
            let piece: Vec<_> = piece.iter().map(|&number| number as u64).collect();
            fault.cause(super::run::written(&piece), excerpt(&self.text)).at(self.span.clone())
        })
    }

    /// The fuel that one use costs.
    pub fn effort(&self) -> u64 {
        8 + 2 * self.text.len() as u64
    }
}
