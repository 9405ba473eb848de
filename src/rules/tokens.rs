//! A rule's text as words, numbers and symbols.

use crate::base::{Cause, Reader, Result, excerpt, limits, plain};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Number(i64),
    Name,
    /// A symbol or a keyword, in its one usual spelling.
    Symbol(&'static str),
    End,
}

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    /// How it is printed.
    pub text: String,
    pub span: Range<usize>,
    pub after_space: bool,
    pub starts_line: bool,
}

/// Longer symbols come before those that they start with.
const SYMBOLS: &[&str] = &[
    "->", "..", "||", "&&", "==", "!=", "<=", ">=", "<<", ">>", "|", "^", "&", "<", ">", "+", "-", "*", "/",
    "%", "!", "?", ":", "(", ")", "[", "]", ",", ";", "=", "}",
];
const TYPESET: &[(&str, &str)] = &[("→", "->"), ("≤", "<="), ("≥", ">="), ("≠", "!=")];
const KEYWORDS: &[(&str, &str)] =
    &[("and", "&&"), ("or", "||"), ("not", "!"), ("mod", "%"), ("for", "for"), ("in", "in"), ("if", "if")];

/// Reads up to and including the unmatched bracket `close`, or with none to the end. The last token is `End`.
pub fn read(reader: &mut Reader, close: Option<&str>) -> Result<Vec<Token>> {
    let (mut tokens, mut depth) = (Vec::new(), 0_usize);
    loop {
        let mut skipped = String::new();
        while matches!(reader.here(), Some(' ' | '\n' | '#')) {
            if reader.eat_here("#") {
                reader.take_while(|c| c != '\n');
            }
            skipped.extend(reader.take_while(|c| c == ' ' || c == '\n').chars().map(plain));
        }
        let start = reader.start();
        let (mut kind, text) = next(reader)?;
        match kind {
            Kind::Symbol(symbol) if depth == 0 && Some(symbol) == close => kind = Kind::End,
            Kind::Symbol("(" | "[") => depth += 1,
            Kind::Symbol(")" | "]") if depth == 0 && close.is_none() => {
                return Err(Cause::UnopenedBracket { bracket: text }.at(reader.since(start)));
            }
            Kind::Symbol(")" | "]") => depth = depth.saturating_sub(1),
            Kind::End => close.map_or(Ok(()), |close| reader.expect(close))?,
            _ => {}
        }
        let (span, ended) = (reader.since(start), kind == Kind::End);
        if tokens.len() > limits::RULE_TOKENS {
            return Err(Cause::RuleTooComplex.at(span));
        }
        tokens.push(Token {
            kind,
            text,
            span,
            after_space: !skipped.is_empty(),
            starts_line: skipped.contains('\n'),
        });
        if ended {
            return Ok(tokens);
        }
    }
}

fn next(reader: &mut Reader) -> Result<(Kind, String)> {
    let start = reader.start();
    match reader.here() {
        None => Ok((Kind::End, String::new())),
        Some('0'..='9') => {
            let number = i64::try_from(reader.literal()?)
                .map_err(|_| Cause::NumberTooLarge.at(reader.since(start)))?;
            Ok((Kind::Number(number), number.to_string()))
        }
        Some(first) if first.is_alphabetic() || first == '_' => {
            let typed = reader.take_while(|c| c.is_alphabetic() || c.is_ascii_digit() || c == '_');
            let word: String = typed.chars().map(|c| plain(c).to_ascii_lowercase()).collect();
            let keyword = KEYWORDS.iter().find(|keyword| keyword.0 == word);
            Ok((keyword.map_or(Kind::Name, |keyword| Kind::Symbol(keyword.1)), word))
        }
        Some(_) if reader.eat_here("**") || reader.eat_here("²") || reader.eat_here("³") => {
            Err(Cause::PowerSign.at(reader.since(start)))
        }
        Some(_) => {
            let mut spellings = SYMBOLS.iter().map(|&symbol| (symbol, symbol)).chain(TYPESET.iter().copied());
            match spellings.find(|(typed, _)| reader.eat_here(typed)) {
                Some((_, symbol)) => Ok((Kind::Symbol(symbol), symbol.into())),
                None => Err(reader.unexpected()),
            }
        }
    }
}

/// The call that computes the power that the `^` at `caret` looks like.
pub fn as_power(tokens: &[Token], caret: usize) -> String {
    let single = |token: &&Token| matches!(token.kind, Kind::Number(_) | Kind::Name);
    let called = tokens.get(caret + 2).is_some_and(|next| next.kind == Kind::Symbol("("));
    match (tokens[..caret].last().filter(single), tokens.get(caret + 1).filter(single)) {
        (Some(base), Some(exponent)) if !called => {
            format!("pow({}, {})", excerpt(&base.text), excerpt(&exponent.text))
        }
        _ => "pow(…, …)".into(),
    }
}

/// The tokens on one line, spaced as they were typed.
pub fn printed(tokens: &[Token]) -> String {
    let mut text = String::new();
    for (index, token) in tokens.iter().enumerate() {
        // Typeset symbols need no space to stay apart from their neighbours, but their spellings may.
        let joins = |symbol: &&str| {
            symbol.len() == 2 && text.ends_with(&symbol[..1]) && token.text.starts_with(&symbol[1..])
        };
        if index > 0 && (token.after_space || SYMBOLS.iter().any(joins)) {
            text.push(' ');
        }
        text += &token.text;
    }
    text
}
