//! Expressions from tokens, by precedence climbing.

use super::tokens::{Kind, Token, as_power};
use super::{BINARY_FUNCTIONS, Binary, Expr, OPERATORS, UNARY_FUNCTIONS, Unary};
use crate::base::{Advice, Cause, Error, Result, closest, excerpt, limits};
use std::ops::Range;

pub struct Parser<'a> {
    pub tokens: &'a [Token],
    pub at: usize,
    /// The variables in scope.
    pub variables: Vec<&'a str>,
    depth: usize,
}

fn function_names<'a>() -> impl Iterator<Item = &'a str> + Clone {
    let names = UNARY_FUNCTIONS.iter().map(|function| function.0);
    names.chain(BINARY_FUNCTIONS.iter().map(|function| function.0)).chain(["divisors"])
}

impl<'a> Parser<'a> {
    pub fn new(tokens: &'a [Token]) -> Self {
        Self { tokens, at: 0, variables: Vec::new(), depth: 0 }
    }

    pub fn next(&self) -> &'a Token {
        &self.tokens[self.at]
    }

    pub fn sees(&self, symbol: &'static str) -> bool {
        self.next().kind == Kind::Symbol(symbol)
    }

    pub fn eat(&mut self, symbol: &'static str) -> bool {
        let seen = self.sees(symbol);
        self.at += usize::from(seen);
        seen
    }

    pub fn expect(&mut self, symbol: &'static str) -> Result<()> {
        if self.eat(symbol) {
            Ok(())
        } else {
            Err(self.fault(Cause::ExpectedSymbol { symbol: symbol.into() }))
        }
    }

    pub fn fault(&self, cause: Cause) -> Error {
        cause.at(self.next().span.clone())
    }

    pub fn unexpected(&self) -> Error {
        match self.sees("=") {
            true => self.fault(Cause::ExpectedSymbol { symbol: "==".into() }),
            false => self.fault(Cause::Unexpected { found: excerpt(&self.next().text) }),
        }
    }

    /// The text from the token at `first` to the last one read.
    pub fn span_from(&self, first: usize) -> Range<usize> {
        self.tokens[first].span.start..self.tokens[self.at.max(first + 1) - 1].span.end
    }

    /// Reads the name of a new variable.
    pub fn new_name(&mut self) -> Result<&'a str> {
        let name = self.next().text.as_str();
        if self.next().kind != Kind::Name {
            return Err(self.fault(Cause::ExpectedName));
        }
        if self.variables.contains(&name) || function_names().any(|function| function == name) {
            return Err(self.fault(Cause::NameTaken { name: excerpt(name) }));
        }
        self.at += 1;
        Ok(name)
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth > limits::RULE_NESTING {
            return Err(self.fault(Cause::RuleTooComplex));
        }
        self.depth += 1;
        let inner = read(self);
        self.depth -= 1;
        inner
    }

    pub fn expression(&mut self) -> Result<Expr> {
        self.nested(|parser| {
            let (condition, _) = parser.operations(0)?;
            if !parser.eat("?") {
                return Ok(condition);
            }
            let then = parser.expression()?;
            parser.expect(":")?;
            Ok(Expr::Choice(Box::new([condition, then, parser.expression()?])))
        })
    }

    /// Reads expressions separated by commas, up to and including `close`.
    pub fn list(&mut self, close: &'static str) -> Result<Vec<Expr>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                self.expect(close)?;
            }
            items.push(self.expression()?);
        }
        Ok(items)
    }

    /// Reads operators that bind tighter than `looser`, and tells whether the last is a comparison.
    fn operations(&mut self, looser: u8) -> Result<(Expr, bool)> {
        let start = self.at;
        let (first, mut rest, mut compares) = (self.operand()?, Vec::new(), false);
        while let Some(&(symbol, operator, level)) =
            OPERATORS.iter().find(|entry| self.sees(entry.0) && entry.2 > looser)
        {
            let caret = (operator == Binary::BitXor).then_some(self.at);
            if caret.is_some() {
                self.refuse_power()?;
            }
            self.at += 1;
            let (right, right_compares) = self.operations(level)?;
            if matches!(operator, Binary::BitAnd | Binary::BitOr | Binary::BitXor)
                && (compares || right_compares)
            {
                let error = Cause::ComparisonBesideBits { operator: symbol.into() }.at(self.span_from(start));
                return Err(
                    error.advising(caret.map(|at| Advice::Caret { power: as_power(self.tokens, at) }))
                );
            }
            compares = matches!(level, 6 | 7);
            rest.push((operator, right));
        }
        Ok((if rest.is_empty() { first } else { Expr::Chain(Box::new(first), rest) }, compares))
    }

    /// `10^9` and `2^20` are almost surely meant as powers.
    fn refuse_power(&self) -> Result<()> {
        let [base, caret, exponent] = [self.at - 1, self.at, self.at + 1].map(|at| &self.tokens[at]);
        match (&base.kind, &exponent.kind) {
            (&Kind::Number(number), Kind::Number(_)) if number == 10 || number == 2 && !caret.after_space => {
                Err(Cause::CaretIsXor { power: as_power(self.tokens, self.at) }
                    .at(base.span.start..exponent.span.end))
            }
            _ => Ok(()),
        }
    }

    fn operand(&mut self) -> Result<Expr> {
        let token = self.next();
        if !matches!(token.kind, Kind::Number(_) | Kind::Name | Kind::Symbol("(" | "-" | "+" | "!")) {
            return Err(self.fault(Cause::ExpectedValue));
        }
        self.at += 1;
        match token.kind {
            Kind::Number(number) => Ok(Expr::Number(number)),
            Kind::Symbol("(") => {
                let inner = self.expression()?;
                self.expect(")").map(|()| inner)
            }
            Kind::Symbol("-") => Ok(Expr::Unary(Unary::Negate, Box::new(self.nested(Self::operand)?))),
            Kind::Symbol("!") => Ok(Expr::Unary(Unary::Not, Box::new(self.nested(Self::operand)?))),
            Kind::Symbol(_) => self.nested(Self::operand),
            _ => self.named(token),
        }
    }

    fn named(&mut self, token: &Token) -> Result<Expr> {
        let (name, start) = (token.text.as_str(), self.at - 1);
        if let Some(place) = self.variables.iter().position(|&variable| variable == name) {
            return Ok(Expr::Variable(place));
        }
        let unary = UNARY_FUNCTIONS.iter().find(|function| function.0 == name);
        let binary = BINARY_FUNCTIONS.iter().find(|function| function.0 == name);
        if unary.is_none() && binary.is_none() {
            let suggestion = closest(name, function_names()).filter(|_| self.sees("("));
            let unknown = Cause::UnknownName { name: excerpt(name), suggestion };
            return Err(if name == "divisors" { Cause::ListAsValue } else { unknown }.at(token.span.clone()));
        }
        self.expect("(")?;
        let mut arguments = self.list(")")?.into_iter();
        match (unary, binary, arguments.next(), arguments.len()) {
            (Some(&(_, function)), _, Some(only), 0) => Ok(Expr::Unary(function, Box::new(only))),
            (_, Some(&(_, function)), Some(first), others)
                if others == 1 || others > 1 && function != Binary::Pow =>
            {
                Ok(Expr::Chain(Box::new(first), arguments.map(|argument| (function, argument)).collect()))
            }
            _ => {
                let count = if unary.is_some() { 1 } else { 2 };
                Err(Cause::ArgumentCount { name: name.into(), count }.at(self.span_from(start)))
            }
        }
    }
}
