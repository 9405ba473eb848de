//! Long computations that stop when their fuel is spent and go on when given more.
//!
//! They are written as `async` functions, so the compiler builds the state machines. Nothing here
//! waits for I/O or reads a clock: the only thing ever awaited is more fuel.

use super::{Cause, Result};
use std::{
    cell::Cell,
    future::{Future, poll_fn},
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

/// The price of listing one option through a game's rules. A step of a table's inner loop costs 1.
pub const OPTION: u64 = 40;

#[derive(Clone, Default)]
pub struct Fuel(Rc<Tank>);

#[derive(Default)]
struct Tank {
    left: Cell<u64>,
    progress: Cell<Option<(u64, u64)>>,
}

impl Fuel {
    pub fn left(&self) -> u64 {
        self.0.left.get()
    }

    /// Pays for work done, and pauses the task if that empties the tank.
    pub fn spend(&self, amount: u64) -> impl Future<Output = ()> {
        self.0.left.set(self.left().saturating_sub(amount));
        poll_fn(|_| if self.left() > 0 { Poll::Ready(()) } else { Poll::Pending })
    }

    pub fn report(&self, done: u64, total: u64) {
        self.0.progress.set(Some((done, total)));
    }
}

/// A computation in progress. Dropping it cancels it.
pub struct Task<'a, T> {
    fuel: Fuel,
    work: Pin<Box<dyn Future<Output = Result<T>> + 'a>>,
}

impl<'a, T> Task<'a, T> {
    pub fn new<F: Future<Output = Result<T>> + 'a>(start: impl FnOnce(Fuel) -> F) -> Self {
        let fuel = Fuel::default();
        Self { work: Box::pin(start(fuel.clone())), fuel }
    }

    /// Works until the answer is found or `fuel` is spent.
    pub fn advance(&mut self, fuel: u64) -> Poll<Result<T>> {
        self.fuel.0.left.set(fuel);
        self.work.as_mut().poll(&mut Context::from_waker(Waker::noop()))
    }

    /// How much is done and of how much, where the work can tell.
    pub fn progress(&self) -> Option<(u64, u64)> {
        self.fuel.0.progress.get()
    }

    /// The answer, or a refusal if `fuel` is not enough.
    pub fn finish(mut self, fuel: u64) -> Result<T> {
        match self.advance(fuel) {
            Poll::Ready(answer) => answer,
            Poll::Pending => Err(Cause::TooSlow.into()),
        }
    }
}
