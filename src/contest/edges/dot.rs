//! Graphviz's DOT language. Attributes and ports only say how to draw, so they are skipped.

use super::words::{Word, skip_nested};
use crate::base::{Cause, Reader, Result};
use crate::games::catalogue::graph::{Draft, Graph};

const DEEPEST_SUBGRAPH: usize = 64;

pub fn starts(reader: &Reader) -> bool {
    open_graph(&mut reader.clone())
}

pub fn read(mut reader: Reader) -> Result<Graph> {
    open_graph(&mut reader);
    let mut draft = Draft::default();
    block(&mut reader, &mut draft, 0)?;
    eat(&mut reader, ";");
    skip_comments(&mut reader);
    reader.end().and_then(|()| draft.finish())
}

/// Reads up to and including the graph's `{`.
fn open_graph(reader: &mut Reader) -> bool {
    keyword(reader, "strict");
    // The notation has `graph{a>b}` too, but never `--`.
    let directed = keyword(reader, "digraph");
    let opens = (directed || keyword(reader, "graph"))
        && (eat(reader, "{") || id(reader).is_ok() && eat(reader, "{"));
    opens && (directed || reader.rest().contains("--"))
}

/// Reads statements up to and including `}`, and gives the vertices that they name.
fn block<'a>(reader: &mut Reader<'a>, draft: &mut Draft, depth: usize) -> Result<Vec<Word<'a>>> {
    let mut named = Vec::new();
    while !eat(reader, "}") {
        if reader.here().is_none() {
            reader.expect("}")?;
        }
        if reader.attempt(|setting| id(setting).is_ok() && eat(setting, "=")) {
            id(reader)?;
        } else if !["graph", "node", "edge"].iter().any(|word| keyword(reader, word)) {
            let mut tails = vertices(reader, draft, depth)?;
            while eat(reader, "->") {
                let heads = vertices(reader, draft, depth)?;
                for (tail, head) in tails.iter().flat_map(|tail| heads.iter().map(move |head| (tail, head))) {
                    draft.add(&tail.text, Some(&head.text), tail.span.start..head.span.end)?;
                }
                named.extend(std::mem::replace(&mut tails, heads).into_iter().filter(|_| depth > 0));
            }
            let start = reader.start();
            if reader.eat_here("--") {
                return Err(Cause::Undirected.at(reader.since(start)));
            }
            for vertex in &tails {
                draft.add_unless_named(&vertex.text, vertex.span.clone())?;
            }
            named.extend(tails.into_iter().filter(|_| depth > 0));
        }
        skip_attributes(reader)?;
        eat(reader, ";");
    }
    Ok(named)
}

/// Reads one side of an arrow: a subgraph, or vertices with commas between them.
fn vertices<'a>(reader: &mut Reader<'a>, draft: &mut Draft, depth: usize) -> Result<Vec<Word<'a>>> {
    if keyword(reader, "subgraph") && !eat(&mut reader.clone(), "{") {
        id(reader)?;
    }
    if depth < DEEPEST_SUBGRAPH && eat(reader, "{") {
        return block(reader, draft, depth + 1);
    }
    let mut vertices = Vec::new();
    while vertices.is_empty() || eat(reader, ",") {
        vertices.push(Word::whole(id(reader)?, true)?);
        while eat(reader, ":") {
            id(reader)?;
        }
    }
    Ok(vertices)
}

/// Skips any lists such as `[color=red, label="a]"]`.
pub fn skip_attributes(reader: &mut Reader) -> Result<()> {
    while reader.attempt(|ahead| eat(ahead, "[")) {
        while !eat(reader, "]") {
            if matches!(reader.here(), None | Some('}')) {
                reader.expect("]")?;
            }
            if !["=", ",", ";", "+"].iter().any(|mark| reader.eat_here(mark)) {
                id(reader)?;
            }
        }
    }
    Ok(())
}

/// Reads a name, a number, a string or an HTML label, and gives its text.
fn id<'a>(reader: &mut Reader<'a>) -> Result<Reader<'a>> {
    skip_comments(reader);
    if let Some(inside) = reader.quoted()? {
        return Ok(inside);
    }
    let start = reader.offset();
    if reader.here() == Some('<') {
        skip_nested(reader, '<', '>')?;
    } else {
        reader.eat_here("-");
        if reader.take_while(|c| c.is_ascii_alphanumeric() || "_.".contains(c) || !c.is_ascii()).is_empty() {
            return Err(reader.unexpected());
        }
    }
    Ok(reader.slice(start..reader.offset()))
}

fn keyword(reader: &mut Reader, word: &str) -> bool {
    reader.attempt(|ahead| {
        skip_comments(ahead);
        ahead.take_while(|c| c.is_alphanumeric() || c == '_').eq_ignore_ascii_case(word)
    })
}

fn eat(reader: &mut Reader, symbol: &str) -> bool {
    skip_comments(reader);
    reader.eat_here(symbol)
}

fn skip_comments(reader: &mut Reader) {
    loop {
        reader.start();
        if reader.eat_here("/*") {
            while reader.here().is_some() && !reader.eat_here("*/") {
                reader.bump();
            }
        } else if !reader.comment() {
            return;
        }
    }
}
