//! What the rooms ask for: explanations, matches, proofs and exercises.

pub mod explain;
pub mod play;
pub mod practice;
pub mod proofs;
