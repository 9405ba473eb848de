//! The one reader of typed and pasted text. It forgives how a thing was typed, refuses what is
//! ambiguous, and keeps byte offsets into the text as given so that errors can point at it.

mod files;
mod numbers;
mod rows;

pub use files::is_lost_value;
pub use numbers::read_link_number;

use super::{Cause, Error, Result, limits};
use std::{borrow::Cow, ops::Range};
use unicode_normalization::char::compose;

/// The plain character that `typed` stands for. Unicode's own folding is no use here: it turns
/// `2²` into `22`, and misses the Chinese comma and full stop.
pub fn plain(typed: char) -> char {
    match typed {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '!'..='~' => typed,
        '！'..='～' => char::from((typed as u32 - 0xFEE0) as u8),
        '、' => ',',
        '。' => '.',
        '−' | '–' => '-',
        '×' => '*',
        '【' => '[',
        '】' => ']',
        '《' => '<',
        '》' => '>',
        '“' | '”' => '"',
        // Unseen marks: DOS's end of file, and those that come along with copied text.
        '\u{1a}' | '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' => ' ',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}

/// Whether this is what is left of a character once its file is read in the wrong encoding.
pub fn is_unreadable(c: char) -> bool {
    matches!(c, char::REPLACEMENT_CHARACTER | '\0')
}

/// Whether this is an accent or a voicing mark that is written after its letter.
fn is_mark(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{3099}' | '\u{309a}') && !c.is_alphabetic()
}

/// The name with its marks joined to their letters, so that both spellings of é are one vertex.
fn composed(typed: &str) -> String {
    let mut name = String::new();
    for c in typed.chars().map(plain) {
        let joined = name.chars().next_back().filter(|_| is_mark(c)).and_then(|letter| compose(letter, c));
        if joined.is_some() {
            name.pop();
        }
        name.push(joined.unwrap_or(c));
    }
    name
}

#[derive(Clone)]
pub struct Reader<'a> {
    text: &'a str,
    at: usize,
    /// How many items the text has asked for without spelling them out.
    implied: u64,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        if text.len() > limits::TEXT_BYTES {
            return Err(Cause::TextTooLong.into());
        }
        Ok(Self { text, at: 0, implied: 0 })
    }

    /// Reads `text` as one item and nothing else.
    pub fn read_whole<T>(text: &'a str, item: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut reader = Self::new(text)?;
        let item = item(&mut reader)?;
        reader.end().map(|()| item)
    }

    /// The very next character, space or not.
    pub fn here(&self) -> Option<char> {
        match *self.text.as_bytes().get(self.at)? {
            byte @ (b' '..=b'~' | b'\n') => Some(byte.into()),
            _ => self.text[self.at..].chars().next().map(plain),
        }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    pub fn bump(&mut self) {
        // A character's first byte tells its length.
        self.at += self.text.as_bytes().get(self.at).map_or(0, |byte| byte.leading_ones().max(1) as usize);
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let start = self.at;
        while self.here().is_some_and(&wanted) {
            self.bump();
        }
        &self.text[start..self.at]
    }

    /// Skips spaces, and gives the offset at which the next thing starts.
    pub fn start(&mut self) -> usize {
        self.take_while(|c| c == ' ' || c == '\n');
        self.at
    }

    /// The span from `start` to the end of the last thing read.
    pub fn since(&self, start: usize) -> Range<usize> {
        let read = self.text[start..self.at].trim_end_matches(|c| matches!(plain(c), ' ' | '\n'));
        start..start + read.len()
    }

    /// The next character that is not a space.
    pub fn peek(&mut self) -> Option<char> {
        self.start();
        self.here()
    }

    pub fn eat(&mut self, symbol: &str) -> bool {
        self.start();
        self.eat_here(symbol)
    }

    /// Like `eat`, but with no space allowed before the symbol.
    pub fn eat_here(&mut self, symbol: &str) -> bool {
        let start = self.at;
        for wanted in symbol.chars() {
            if self.here() != Some(wanted) {
                self.at = start;
                return false;
            }
            self.bump();
        }
        true
    }

    /// Keeps what `read` has read if it succeeds, and otherwise stays in place.
    pub fn attempt(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        let mut ahead = self.clone();
        let found = read(&mut ahead);
        if found {
            *self = ahead;
        }
        found
    }

    pub fn expect(&mut self, symbol: &str) -> Result<()> {
        if self.eat(symbol) {
            return Ok(());
        }
        Err(self.fault(Cause::ExpectedSymbol { symbol: symbol.into() }))
    }

    /// Reads any opening bracket, and gives the one that must close it.
    pub fn open(&mut self) -> Option<&'static str> {
        [("(", ")"), ("[", "]"), ("{", "}")].into_iter().find(|(open, _)| self.eat(open)).map(|pair| pair.1)
    }

    /// Reads a name made of letters and hyphens, in lower case. It is empty if there is none.
    pub fn name(&mut self) -> String {
        if !self.peek().is_some_and(char::is_alphabetic) {
            return String::new();
        }
        let typed = self.take_while(|c| c.is_alphabetic() || c == '-' || is_mark(c));
        typed.chars().map(plain).flat_map(char::to_lowercase).collect()
    }

    /// Reads the name of a vertex, which keeps its case.
    pub fn vertex(&mut self) -> Result<Cow<'a, str>> {
        self.start();
        match self.take_while(|c| c.is_alphanumeric() || c == '_' || is_mark(c)) {
            "" => Err(self.fault(Cause::ExpectedVertex)),
            typed if typed.is_ascii() => Ok(typed.into()),
            typed => Ok(composed(typed).into()),
        }
    }

    /// Allows what was read since `start` to stand for `count` items, which a short text could use to fill the memory.
    pub fn imply(&mut self, count: u64, start: usize) -> Result<()> {
        self.implied = self.implied.saturating_add(count);
        limits::check_pieces(self.implied).map_err(|cause| cause.at(self.since(start)))
    }

    /// Whether a term of a sum ends here.
    pub fn term_ends(&mut self) -> bool {
        matches!(self.peek(), None | Some('+'))
    }

    /// Reads pieces, with or without commas, to the end of a term of a sum.
    pub fn pieces<T>(&mut self, mut piece: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut pieces = Vec::new();
        while !self.term_ends() {
            limits::check_pieces(pieces.len() as u64 + 1).map_err(|cause| self.fault(cause))?;
            pieces.push(piece(self)?);
            self.eat(",");
        }
        Ok(pieces)
    }

    /// Reads items, with or without commas, up to and including `close`.
    pub fn items<T>(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if matches!(self.peek(), None | Some(':' | '+' | ')' | ']' | '}')) {
                return Err(self.fault(Cause::ExpectedSymbol { symbol: close.into() }));
            }
            limits::check_pieces(items.len() as u64 + 1).map_err(|cause| self.fault(cause))?;
            items.push(item(self)?);
            self.eat(",");
        }
        Ok(items)
    }

    pub fn end(&mut self) -> Result<()> {
        if self.peek().is_some() { Err(self.unexpected()) } else { Ok(()) }
    }

    /// An error that points at the next word or symbol.
    pub fn fault(&mut self, cause: Cause) -> Error {
        let span = self.next_token();
        if self.here().is_some_and(is_unreadable) { Cause::Unreadable } else { cause }.at(span)
    }

    pub fn unexpected(&mut self) -> Error {
        let span = self.next_token();
        self.fault(Cause::Unexpected { found: excerpt(&self.text[span]) })
    }

    fn next_token(&mut self) -> Range<usize> {
        let start = self.start();
        let mut ahead = self.clone();
        if ahead.take_while(char::is_alphanumeric).is_empty() {
            ahead.bump();
        }
        start..ahead.at
    }
}

/// Enough of a user's text to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// The closest of `names` to a misspelt one if any is close, or else one that it cuts short or goes on from.
pub fn closest<'n>(typed: &str, mut names: impl Iterator<Item = &'n str> + Clone) -> Option<String> {
    let typed = excerpt(typed);
    let (distance, name) = names.clone().map(|name| (strsim::osa_distance(&typed, name), name)).min()?;
    if distance <= name.chars().count().div_ceil(3) {
        return Some(name.into());
    }
    names
        .find(|name| typed.len() > 2 && (name.starts_with(&typed) || typed.starts_with(name)))
        .map(String::from)
}
