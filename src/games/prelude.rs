//! What a game is written with. Each file of the catalogue imports all of it.

pub(super) use super::{shared::*, *};
pub(super) use crate::base::{Cause, Evaluation, Nimber, Reader, Result, SourceText, excerpt, limits, plain};
pub(super) use smallvec::{SmallVec, smallvec};
