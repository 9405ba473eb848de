//! An edge list cut into the names and numbers of its vertices.

use super::dot;
use crate::base::{Cause, Reader, Result, excerpt, is_unreadable, limits, plain};
use std::{borrow::Cow, ops::Range};

const ARROWS: &[&str] = &["->", "-->", "=>", "→", ">"];

/// What joins a word to the one before it.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Link {
    #[default]
    None,
    Arrow,
    Hyphen,
}

#[derive(Default)]
pub struct Word<'a> {
    pub text: Cow<'a, str>,
    pub span: Range<usize>,
    /// A row is a line, or the inside of brackets such as `(3, 2)`.
    pub starts_row: bool,
    pub link: Link,
    /// Whether a colon follows, and then the vertices that this one leads to.
    pub leads: bool,
    /// Whether attributes follow, as they follow only an edge.
    pub has_data: bool,
    /// How many brackets it is in.
    pub depth: u32,
}

impl<'a> Word<'a> {
    fn read(reader: &mut Reader<'a>, starts_row: bool) -> Result<Self> {
        let (start, mut cell) = (reader.start(), reader.clone());
        let text = reader.vertex().map_err(|_| reader.unexpected())?;
        if matches!(reader.here(), Some('.' | '+' | '/')) {
            // These have better words for `2.0`, `1E+06` and `N/A`.
            cell.refuse_lost_value()?;
            if text.starts_with(|c: char| c.is_ascii_digit()) {
                cell.literal()?;
            }
        }
        Ok(Self { text, span: reader.since(start), starts_row, ..Self::default() })
    }

    /// Reads a cell or a string, all of which must be one name.
    pub fn whole(mut cell: Reader<'a>, starts_row: bool) -> Result<Self> {
        let (typed, span) = (cell.rest(), cell.rest_span());
        cell.refuse_lost_value()?;
        let cause = match Self::read(&mut cell, starts_row) {
            Ok(word) if cell.peek().is_none() => return Ok(word),
            Err(error) if !matches!(error.cause(), Cause::Unexpected { .. }) => return Err(error),
            _ if span.is_empty() => Cause::ExpectedVertex,
            _ if typed.contains(is_unreadable) => Cause::Unreadable,
            _ => Cause::BadVertexName { name: excerpt(typed) },
        };
        Err(cause.at(span))
    }

    pub fn is_plain(&self) -> bool {
        self.link == Link::None && !self.leads
    }

    pub fn is_number(&self) -> bool {
        self.is_plain() && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn number(&self) -> u64 {
        self.text.parse().unwrap_or(u64::MAX)
    }

    /// The number without zeros in front.
    pub fn digits(&self) -> &str {
        &self.text[self.text.find(|digit| digit != '0').unwrap_or(self.text.len() - 1)..]
    }
}

pub fn has_arrow(line: &str) -> bool {
    line.contains(|c| matches!(plain(c), '>' | '<' | '→'))
}

pub fn words(mut reader: Reader<'_>) -> Result<Vec<Word<'_>>> {
    // Each open bracket has the one that closes it, and how many words came before it.
    let (mut words, mut closers) = (Vec::<Word>::new(), Vec::<(&str, usize)>::new());
    let (mut in_row, mut link) = (0, None);
    loop {
        reader.take_while(|c| " ,;\"'".contains(c));
        reader.comment();
        let (before, start) = (reader.clone(), reader.offset());
        let after_word = words.last_mut().filter(|_| in_row > 0 && link.is_none());
        match (reader.here(), after_word) {
            (None | Some('\n'), _) if link.is_some() => {
                return Err(Cause::ExpectedEdge.at(reader.since(words[words.len() - 1].span.start)));
            }
            (None, _) => {
                return closers.last().map_or(Ok(()), |(close, _)| reader.expect(close)).map(|()| words);
            }
            (Some('\n'), _) => {
                // JSON puts each end of an edge on a line of its own.
                in_row = if closers.len() < 2 { 0 } else { in_row };
                reader.bump();
            }
            (Some('['), Some(last)) if has_key(&reader, "=") => {
                last.has_data = true;
                dot::skip_attributes(&mut reader)?;
            }
            (Some('{'), Some(last)) if in_row == 2 && !last.leads && has_key(&reader, ":") => {
                last.has_data = true;
                skip_nested(&mut reader, '{', '}')?;
            }
            (Some('(' | '[' | '{'), after_word) => {
                let close = reader.open().expect("a bracket is here");
                // `[[1,2],[2],[]]` lists each vertex's heads, and must not pass for edges.
                if !closers.is_empty()
                    && after_word.is_none_or(|last| !last.leads)
                    && reader.clone().eat(close)
                {
                    return Err(Cause::ExpectedEdge.at(reader.since(start)));
                }
                closers.push((close, words.len()));
            }
            (Some(')' | ']' | '}'), _) => {
                // The brackets of `(3, 2)` hold a row, and those of `(a) -> (b)` do not.
                if closers.pop().is_some_and(|(_, earlier)| words.len() > earlier + 1) {
                    in_row = 0;
                }
                reader.bump();
            }
            (Some(':'), Some(last)) => {
                last.leads = true;
                reader.bump();
            }
            (Some(next), after_word)
                if !next.is_alphanumeric() && ARROWS.iter().any(|arrow| reader.eat_here(arrow)) =>
            {
                after_word.ok_or_else(|| Cause::ExpectedEdge.at(reader.since(start)))?;
                link = Some(Link::Arrow);
            }
            (Some('-'), Some(last)) => {
                if reader.eat_here("--") {
                    return Err(Cause::Undirected.at(reader.since(start)));
                }
                reader.bump();
                // In `1 -2` it is a sign.
                if (last.span.end == start) == (reader.here() == Some(' ')) {
                    return Err(before.clone().unexpected());
                }
                link = Some(Link::Hyphen);
            }
            _ => {
                if reader.here() == Some('#') {
                    reader.refuse_lost_value()?;
                }
                let word = Word::read(&mut reader, in_row == 0)?;
                words.push(Word {
                    link: link.take().unwrap_or_default(),
                    depth: closers.len() as u32,
                    ..word
                });
                in_row += 1;
                if words.len() > 2 * (limits::ARROWS + limits::VERTICES) {
                    return Err(Cause::GraphTooLarge.at(reader.since(start)));
                }
            }
        }
    }
}

/// Whether the bracket here holds settings and not vertices: a name and then `mark`, or for a dictionary nothing.
fn has_key(reader: &Reader, mark: &str) -> bool {
    let mut ahead = reader.clone();
    ahead.bump();
    ahead.take_while(|c| c.is_alphanumeric() || " _\"'".contains(c));
    ahead.eat_here(mark) || reader.clone().eat_here("{}")
}

/// Skips the bracket here and all in it: the dictionary that NetworkX writes after an edge, or an HTML label.
pub fn skip_nested(reader: &mut Reader, open: char, close: char) -> Result<()> {
    let mut depth = 0;
    loop {
        match reader.here() {
            None => return reader.expect(&close.to_string()),
            next => depth += i32::from(next == Some(open)) - i32::from(next == Some(close)),
        }
        reader.bump();
        if depth == 0 {
            return Ok(());
        }
    }
}

pub fn rows<'w, 'a>(words: &'w [Word<'a>]) -> impl Iterator<Item = &'w [Word<'a>]> {
    words.chunk_by(|_, next| !next.starts_row)
}

/// The two ends of a row may have been swapped.
pub fn span_of(row: &[Word]) -> Range<usize> {
    let (first, last) = (&row[0].span, &row[row.len() - 1].span);
    first.start.min(last.start)..first.end.max(last.end)
}
