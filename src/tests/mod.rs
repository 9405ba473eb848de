//! Tests that need the crate's private parts: every shortcut against the definition.

// These two also run in wasm, without the page's parts.
mod kernels;
pub mod tables;

#[cfg(feature = "_page")]
mod catalogue;
#[cfg(feature = "_page")]
mod codegen;
#[cfg(feature = "_page")]
mod compare;
#[cfg(feature = "_page")]
mod edges;
#[cfg(feature = "_page")]
mod explain;
#[cfg(feature = "_page")]
mod formats;
#[cfg(feature = "_page")]
mod limits;
#[cfg(feature = "_page")]
mod matches;
#[cfg(feature = "_page")]
mod opponent;
#[cfg(feature = "_page")]
mod parsers;
#[cfg(feature = "_page")]
mod patterns;
#[cfg(feature = "_page")]
mod places;
#[cfg(feature = "_page")]
mod practice;
#[cfg(feature = "_page")]
mod proofs;
#[cfg(feature = "_page")]
mod rule_errors;

use crate::base::Result;
use crate::games::{Action, AnyGame, Listed, Parts, Piece};
use crate::solve::{Position, Solver};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1935), failure_persistence: None, ..Config::default() }
}

fn solve<T>(work: impl AsyncFnOnce(&Solver) -> Result<T>) -> T {
    Solver::run(u64::MAX, work).unwrap()
}

fn options(game: &AnyGame, piece: &Piece) -> Vec<(Action, Parts<Piece>)> {
    let listed = game.options(piece).filter_map(|listed| match listed {
        Listed::Move(option) => Some(option),
        Listed::Idle => None,
        Listed::Failed(error) => panic!("{error}"),
    });
    listed.collect()
}

/// Every position one move away.
fn successors(position: &Position) -> Vec<Position> {
    let moves_in = |(index, (game, piece)): (usize, &(usize, Piece))| {
        options(&position.games[*game], piece)
            .into_iter()
            .map(move |(_, parts)| position.after(index, &parts))
    };
    position.pieces.iter().enumerate().flat_map(moves_in).collect()
}
