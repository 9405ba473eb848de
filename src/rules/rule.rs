//! A rule: clauses that each list some options, such as `n -> n - k for k in 1..n/2`.

use super::tokens::{Kind, Token};
use super::{Expr, parse::Parser, tokens};
use crate::base::{Advice, Cause, Reader, Result, limits};
use std::ops::Range;

pub struct Rule {
    pub clauses: Vec<Clause>,
    /// The fuel that one step of the rule costs.
    pub effort: u64,
    /// What the first `^` would be as a power.
    pub power: Option<String>,
}

pub struct Clause {
    pub text: String,
    pub span: Range<usize>,
    /// The names of the piece's one or two numbers, then of each loop's variable.
    pub variables: Vec<String>,
    pub on_pairs: bool,
    pub qualifiers: Vec<Qualifier>,
    /// What the option is made of. In a clause on pairs, each two make a pair.
    pub results: Vec<Item>,
    /// The fuel that one row of a batch costs.
    pub row_effort: usize,
}

pub enum Qualifier {
    /// Runs the variable in this place through the items.
    For(usize, Items),
    If(Expr),
}

pub enum Items {
    Range(Expr, Expr),
    List(Vec<Expr>),
    Divisors(Expr),
}

pub enum Item {
    One(Expr),
    Range(Expr, Expr),
}

impl Rule {
    /// Reads clauses up to and including `close`.
    pub fn read(reader: &mut Reader, close: &str) -> Result<Self> {
        let tokens = tokens::read(reader, Some(close))?;
        // Nothing else may follow a game, so here the bracket has most likely closed the rule too soon.
        if !matches!(reader.peek(), None | Some(':' | '+'))
            && tokens::read(&mut reader.clone(), Some(close)).is_ok()
        {
            let early = tokens[tokens.len() - 1].span.clone();
            return Err(Cause::UnopenedBracket { bracket: close.into() }.at(early));
        }
        Self::parse(&tokens)
    }

    /// Reads a text that is clauses alone, as the editor has them.
    pub fn read_clauses(text: &str) -> Result<Self> {
        Self::parse(&tokens::read(&mut Reader::new(text)?, None)?)
    }

    fn parse(tokens: &[Token]) -> Result<Self> {
        let mut parser = Parser::new(tokens);
        let mut clauses: Vec<Clause> = Vec::new();
        loop {
            while parser.eat(";") {}
            if parser.next().kind == Kind::End && !clauses.is_empty() {
                break;
            }
            let clause = read_clause(&mut parser)?;
            if clauses.first().is_some_and(|first| first.on_pairs != clause.on_pairs) {
                return Err(Cause::MixedClauses.at(clause.span));
            }
            clauses.push(clause);
        }
        let effort = (2 * tokens.len() / clauses.len() + slow_calls_effort(tokens)) as u64;
        let caret = tokens.iter().position(|token| token.kind == Kind::Symbol("^"));
        Ok(Self { clauses, effort, power: caret.map(|at| tokens::as_power(tokens, at)) })
    }

    /// A reminder, if the rule has a `^`. That is often meant as a power, but may be meant as what it is.
    pub fn caret(&self) -> Option<Advice> {
        self.power.clone().map(|power| Advice::Caret { power })
    }

    pub fn on_pairs(&self) -> bool {
        self.clauses[0].on_pairs
    }
}

fn slow_calls_effort(tokens: &[Token]) -> usize {
    300 * tokens.iter().filter(|token| ["isprime", "gcd"].contains(&token.text.as_str())).count()
}

fn read_clause(parser: &mut Parser) -> Result<Clause> {
    let start = parser.at;
    parser.variables.clear();
    let on_pairs = parser.eat("(");
    declare(parser)?;
    if on_pairs {
        parser.expect(",")?;
        declare(parser)?;
        parser.expect(")")?;
    }
    parser.expect("->")?;

    // The results use the loops' variables, which are declared after them. So the names are collected
    // first, and then hidden again until each loop is reached.
    let own = parser.variables.len();
    let ahead = parser.tokens[parser.at..].windows(2).take_while(|pair| pair[0].kind != Kind::Symbol("->"));
    let loops = ahead.filter(|pair| pair[0].kind == Kind::Symbol("for")).map(|pair| pair[1].text.as_str());
    parser.variables.extend(loops);
    let results = read_results(parser, on_pairs)?;
    parser.variables.truncate(own);
    let qualifiers = read_qualifiers(parser)?;

    let next = parser.next();
    if !(next.kind == Kind::End || next.starts_line || parser.sees(";")) {
        return Err(parser.unexpected());
    }
    Ok(Clause {
        text: tokens::printed(&parser.tokens[start..parser.at]),
        span: parser.span_from(start),
        variables: parser.variables.iter().map(|name| name.to_string()).collect(),
        on_pairs,
        qualifiers,
        results,
        row_effort: (parser.at - start) / 6 + 1 + slow_calls_effort(&parser.tokens[start..parser.at]),
    })
}

fn declare(parser: &mut Parser) -> Result<()> {
    parser.new_name().map(|name| parser.variables.push(name))
}

fn read_results(parser: &mut Parser, on_pairs: bool) -> Result<Vec<Item>> {
    let mut results = Vec::new();
    while results.is_empty() || parser.eat(",") {
        if on_pairs {
            let start = parser.at;
            let pair = if parser.eat("(") { parser.list(")")? } else { Vec::new() };
            if pair.len() != 2 {
                return Err(Cause::ExpectedPair.at(parser.span_from(start)));
            }
            results.extend(pair.into_iter().map(Item::One));
        } else {
            let first = parser.expression()?;
            results.push(if parser.eat("..") {
                Item::Range(first, parser.expression()?)
            } else {
                Item::One(first)
            });
        }
    }
    Ok(results)
}

fn read_qualifiers(parser: &mut Parser) -> Result<Vec<Qualifier>> {
    let mut qualifiers = Vec::new();
    while parser.sees("for") || parser.sees("if") {
        if qualifiers.len() == limits::RULE_NESTING {
            return Err(parser.fault(Cause::RuleTooComplex));
        }
        if parser.eat("if") {
            qualifiers.push(Qualifier::If(parser.expression()?));
            continue;
        }
        parser.expect("for")?;
        let name = parser.new_name()?;
        parser.expect("in")?;
        qualifiers.push(Qualifier::For(parser.variables.len(), read_items(parser)?));
        parser.variables.push(name);
    }
    Ok(qualifiers)
}

fn read_items(parser: &mut Parser) -> Result<Items> {
    if parser.eat("[") {
        return parser.list("]").map(Items::List);
    }
    if parser.next().text == "divisors" {
        parser.at += 1;
        parser.expect("(")?;
        let number = parser.expression()?;
        return parser.expect(")").map(|()| Items::Divisors(number));
    }
    let first = parser.expression()?;
    parser.expect("..")?;
    Ok(Items::Range(first, parser.expression()?))
}
