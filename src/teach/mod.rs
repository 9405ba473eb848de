//! What the rooms ask for: explanations, matches, proofs, exercises and puzzles.

mod dice;
pub mod explain;
pub mod play;
pub mod practice;
pub mod proofs;
pub mod puzzle;
