//! What stands for `compiled` in the crate on its own, which has no host to run wasm and so only interprets.

use super::{line::Line, memo::Memo, sweep::Swept};
use crate::rules::Rule;

pub enum Machine {}

impl Machine {
    pub fn new(_: &Rule, _: bool) -> Option<Self> {
        None
    }

    pub fn bytes(&self) -> usize {
        match *self {}
    }

    pub fn list(&mut self, _: &mut Memo, _: &mut Line) -> (Option<u32>, u64) {
        match *self {}
    }

    pub fn sweep(&mut self, _: &mut Memo, _: &[u64], _: u64, _: u64) -> Swept {
        match *self {}
    }
}
