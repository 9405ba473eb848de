//! The mex behind one piece's value.

use super::Valued;
use crate::base::{Cause, Nimber, Result, excerpt, limits, message::*, mex};
use crate::games::{About, Layout, Piece, Reach, View, catalogue, merged};
use crate::solve::{GameSolver, table::Period};
use rustc_hash::FxHashSet;

/// Above this many options, a trace gives ranges and counts.
const MOST_LISTED: usize = 50;
/// Above this many moves, a trace does not go through them at all.
const MOST_COUNTED: usize = 20_000;

#[apply(sent)]
pub struct Trace {
    pub piece: String,
    pub value: Option<Nimber>,
    /// Every distinct option, or `None` if there are too many to show.
    pub options: Option<Vec<TracedOption>>,
    /// `None` if there are too many options to go through.
    pub summary: Option<Summary>,
    pub source: Source,
    /// A small position to step through instead, if this one cannot be followed by hand.
    pub twin: Option<String>,
}

#[apply(sent)]
pub struct TracedOption {
    pub parts: Vec<Valued>,
    /// How many more parts there are.
    pub unlisted: u32,
    pub value: Option<Nimber>,
}

#[apply(sent)]
pub struct Summary {
    pub count: u64,
    /// Whether some option has several parts.
    pub splits: bool,
    /// Where the options are too many to show: one for each value, from the smallest on, as far as fits.
    pub samples: Vec<TracedOption>,
    /// The heaps that the options leave, alone or as parts, and the options' values, as ascending ranges.
    pub heaps: Vec<(u64, u64)>,
    pub reached: Vec<(u64, u64)>,
}

#[apply(sent_tagged)]
pub enum Source {
    Definition,
    Formula,
    Period { period: Period },
}

pub async fn trace_option(game_solver: &GameSolver, parts: &[Piece]) -> Result<TracedOption> {
    let mut valued = Vec::new();
    for part in parts.iter().take(limits::PARTS_SENT) {
        valued.push(Valued {
            text: game_solver.game.write(part),
            value: game_solver.verdict(part).await?.value(),
        });
    }
    let unlisted = (parts.len() - valued.len()) as u32;
    Ok(TracedOption { value: game_solver.value_of(parts).await?, parts: valued, unlisted })
}

pub async fn trace(game_solver: &GameSolver, piece: &Piece) -> Result<Trace> {
    let mut value = game_solver.verdict(piece).await?.value();
    let (mut options, mut summary) = (None, None);
    match game_solver.game.reach(piece).filter(|reach| reach.options > MOST_LISTED as u64) {
        Some(Reach { options, heaps, values }) => {
            summary =
                Some(Summary { count: options, splits: false, samples: Vec::new(), heaps, reached: values })
        }
        None if value.is_none() => {}
        None => {
            if let Some((listed, counted)) = go_through(game_solver, piece).await? {
                if let Some(listed) = &listed {
                    // What is shown is the mex of what is shown, whatever shortcut gave the verdict.
                    value = Some(mex(listed.iter().filter_map(|option| option.value)));
                }
                (options, summary) = (listed, Some(counted));
            }
        }
    }
    let source = source(game_solver, piece);
    let twin = (source != Source::Definition || summary.is_none())
        .then(|| twin(game_solver, piece, &source))
        .flatten();
    Ok(Trace { piece: game_solver.game.write(piece), value, options, summary, source, twin })
}

async fn go_through(
    game_solver: &GameSolver,
    piece: &Piece,
) -> Result<Option<(Option<Vec<TracedOption>>, Summary)>> {
    let most = MOST_COUNTED / game_solver.game.weight(piece).div_ceil(16) as usize;
    let mut options = game_solver.options(piece).take(most + 1).await?;
    if options.len() > most {
        return Ok(None);
    }
    let mut seen = FxHashSet::default();
    options.retain(|(_, parts)| seen.insert(parts.clone()));
    let (mut heaps, mut by_value) = (Vec::<(u64, u64)>::new(), Vec::new());
    for (_, parts) in &options {
        let Some(Nimber(value)) = game_solver.value_of(parts).await? else { return Ok(None) };
        by_value.push((value, parts));
        for heap in
            parts.iter().filter_map(Piece::number).filter(|_| game_solver.game.layout() == Layout::Heaps)
        {
            match heaps.last_mut() {
                Some(run) if run.1 + 1 == heap => run.1 = heap,
                _ => heaps.push((heap, heap)),
            }
        }
    }
    let reached = merged(by_value.iter().map(|&(value, _)| (value, value)).collect(), 1);
    let few = options.len() <= MOST_LISTED;
    if !few {
        // An option that splits comes first, since it shows the XOR.
        by_value.sort_by_key(|(value, parts)| (*value, parts.len() < 2));
        by_value.dedup_by_key(|(value, _)| *value);
    }
    let mut shown = Vec::new();
    for (_, parts) in by_value.iter().take(MOST_LISTED) {
        shown.push(trace_option(game_solver, parts).await?);
    }
    let (listed, samples) = if few { (Some(shown), Vec::new()) } else { (None, shown) };
    let splits = options.iter().any(|(_, parts)| parts.len() > 1);
    Ok(Some((
        listed,
        Summary { count: options.len() as u64, splits, samples, heaps: merged(heaps, 1), reached },
    )))
}

fn source(game_solver: &GameSolver, piece: &Piece) -> Source {
    if game_solver.game.view(piece).drawn() {
        return Source::Definition;
    }
    if game_solver.game.known(piece).is_some() {
        return Source::Formula;
    }
    match game_solver.table().and_then(|table| table.proved().zip(table.theorem())).zip(piece.number()) {
        Some(((period, theorem), heap)) if heap >= theorem.values_needed(period) => Source::Period { period },
        _ => Source::Definition,
    }
}

/// A small heap at the same place in the period if there is one, and otherwise the game's example.
fn twin(game_solver: &GameSolver, piece: &Piece, source: &Source) -> Option<String> {
    let period = match (source, game_solver.game.view(piece)) {
        (Source::Period { period }, _) => Some(*period),
        (_, View::Heap { group: Some(group @ ..=50), .. }) => {
            Some(Period { preperiod: 0, period: group as u32 })
        }
        _ => None,
    };
    let Some((period, heap)) = period.zip(piece.number()) else {
        // A graph or a rule is the user's own, and has no smaller twin in the catalogue.
        let own = game_solver.game.typed_rule().is_some() || game_solver.game.about() == About::Graph;
        return catalogue::example(&game_solver.game).filter(|_| !own).map(String::from);
    };
    // One period further on, the heap has all the options that a huge one has.
    let twin = period.fold(heap) + u64::from(period.period);
    (twin < heap).then(|| format!("{}: {twin}", game_solver.game.name()))
}

/// The values of the heaps from `first` on, with `None` for any that has none.
pub async fn cells(game_solver: &GameSolver, first: u64, count: u32) -> Result<Vec<Option<Nimber>>> {
    if game_solver.game.layout() != Layout::Heaps {
        return Err(Cause::NotHeaps { game: excerpt(game_solver.game.name()) }.into());
    }
    let mut values = Vec::new();
    for heap in (first..=limits::NUMBER).take(count as usize) {
        // A rule that fails on one heap may take seconds to fail on each of the next.
        let failed = values.last() == Some(&None) && game_solver.game.typed_rule().is_some();
        let verdict = if failed { None } else { game_solver.verdict(&Piece::Number(heap)).await.ok() };
        values.push(verdict.and_then(|verdict| verdict.value()));
    }
    Ok(values)
}

/// The values of the pairs in a square of `side` by `side`, row by row from the game's first pair.
pub async fn grid(game_solver: &GameSolver, side: u32) -> Result<Vec<Option<Nimber>>> {
    let first = match game_solver.game.layout() {
        Layout::Pairs => 0,
        Layout::PositivePairs => 1,
        _ => return Err(Cause::NotPairs { game: excerpt(game_solver.game.name()) }.into()),
    };
    let (mut values, end) = (Vec::new(), first + u64::from(side));
    for a in first..end {
        game_solver.fuel.report(a - first, side.into());
        for b in first..end {
            values.push(game_solver.verdict(&Piece::Pair((a, b))).await?.value());
        }
    }
    Ok(values)
}

/// The first few distinct options of a piece, without solving them.
pub async fn list_first_options(game_solver: &GameSolver, piece: &Piece) -> Result<Vec<Vec<String>>> {
    let mut seen = FxHashSet::default();
    let options = game_solver.options(piece).take(4 * MOST_LISTED).await?.into_iter().map(|(_, parts)| parts);
    let distinct = options.filter(|parts| seen.insert(parts.clone())).take(MOST_LISTED);
    Ok(distinct
        .map(|parts| parts.iter().take(MOST_LISTED).map(|part| game_solver.game.write(part)).collect())
        .collect())
}
