//! Where the Step room stands among a game's heaps or pairs, and how far it goes.

use super::summary::MOST_LISTED;
use crate::base::{Result, message::*, read_link_number};
use crate::games::{Layout, Piece};
use crate::solve::Position;

const USUAL_LAST_HEAP: u64 = 12;
const USUAL_LAST_DIAGONAL: u64 = 7;
/// How many places on either side are sent, so that keys can outrun the engine.
const NEAR: u128 = 64;

#[apply(sent)]
pub struct Itinerary {
    pub at: Stop,
    pub last: Stop,
    /// What `to` must say for the itinerary to stay the same once `at` has moved.
    pub to: Option<String>,
    /// The stops around `at` in order, itself included.
    pub near: Vec<Stop>,
}

#[apply(sent)]
pub struct Stop {
    pub piece: String,
    pub place: u128,
    pub pair: Option<(u64, u64)>,
}

/// An itinerary that runs as far as `to`, or else the term's largest piece, and in any case reaches `at`.
pub fn plan_itinerary(term: &Position, to: Option<String>, at: Option<&str>) -> Result<Itinerary> {
    let game = term.only_game()?;
    let layout = game.layout();
    let usual = match layout.origin() {
        Some(origin) => Piece::Pair((origin + USUAL_LAST_DIAGONAL, origin)),
        None if layout == Layout::Heaps => Piece::Number(USUAL_LAST_HEAP),
        None => return Err(game.not_heaps()),
    };
    let read_place =
        |text: Option<&str>| text.and_then(read_linked_piece).map_or(0, |piece| layout.place_of(&piece));
    let own = term.pieces.iter().filter(|_| term.pieces.len() <= MOST_LISTED);
    let planned = match read_place(to.as_deref()) {
        0 => own.map(|(_, piece)| layout.place_of(piece)).fold(layout.place_of(&usual), u128::max),
        place => place,
    };
    let stop = |place| {
        let piece = layout.piece_at(place);
        Stop {
            piece: game.write(&piece),
            place,
            pair: if let Piece::Pair(pair) = piece { Some(pair) } else { None },
        }
    };
    let at = read_place(at);
    let last = planned.max(at);
    let near = (at.saturating_sub(NEAR)..=last.min(at + NEAR)).map(stop).collect();
    Ok(Itinerary {
        at: stop(at),
        last: stop(last),
        to: if at > planned { Some(stop(at).piece) } else { to },
        near,
    })
}

fn read_linked_piece(text: &str) -> Option<Piece> {
    let Some(inside) = text.strip_prefix('(') else { return read_link_number(text).map(Piece::Number) };
    let (a, b) = inside.strip_suffix(')')?.split_once(',')?;
    read_link_number(a.trim()).zip(read_link_number(b.trim())).map(Piece::Pair)
}
