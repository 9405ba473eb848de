//! Values and moves for the pieces of any game: by its shortcuts where it has them, and otherwise
//! straight from the definition.

mod memo;
mod misere;
mod octal;
mod options;
pub mod position;
mod scout;
mod search;
mod study;
pub mod table;

pub use options::Options;
pub(crate) use position::{Appraisal, Pieces, Play, Position};
pub use study::Study;

use crate::base::{Fuel, Result, Task};
use crate::games::AnyGame;
use crate::solve::table::Table;
use memo::Memo;
use rustc_hash::FxHashMap;
use std::{cell::RefCell, rc::Rc, sync::Arc};

/// What has been worked out about one game. Tasks share it, so no borrow may last across an `await`.
struct Notes {
    table: Option<RefCell<Table>>,
    memo: RefCell<Memo>,
    zero_counts: RefCell<Vec<u32>>,
}

impl Notes {
    fn bytes(&self) -> usize {
        self.table.as_ref().map_or(0, |table| table.borrow().bytes()) + self.memo.borrow().bytes()
    }
}

type Latest = (Arc<str>, Rc<Notes>);

/// The notes on recent games. They only ever save time.
#[derive(Clone, Default)]
pub struct Cache {
    games: Rc<RefCell<FxHashMap<Arc<str>, Rc<Notes>>>>,
    /// The game studied last is never dropped, however large its notes.
    latest: Rc<RefCell<Option<Latest>>>,
    misere: Rc<RefCell<misere::Notes>>,
    /// Each running task holds this, so its count tells whether any is running.
    running: Rc<()>,
}

impl Cache {
    const GAMES: usize = 64;
    const BYTES: usize = 200 << 20;

    /// Starts a task that reads and adds to these notes.
    pub fn task<'a, T, F: Future<Output = Result<T>> + 'a>(
        &self,
        work: impl FnOnce(Solver) -> F,
    ) -> Task<'a, T> {
        let mut games = self.games.borrow_mut();
        let bytes = games.iter().map(|(name, notes)| name.len() + notes.bytes());
        if games.len() > Self::GAMES || bytes.sum::<usize>() > Self::BYTES {
            games.retain(|_, notes| Rc::strong_count(notes) > 1);
        }
        drop(games);
        // A running search refers to its pieces by their places in these notes.
        if Rc::strong_count(&self.running) == 1 && self.misere.borrow().is_large() {
            self.misere.take();
        }
        Task::new(|fuel| work(Solver { fuel, cache: self.clone() }))
    }
}

/// One task's access to fuel and notes.
pub struct Solver {
    pub fuel: Fuel,
    cache: Cache,
}

impl Solver {
    /// Runs `work` to its end with no notes to start from, or refuses if `fuel` is not enough.
    pub fn run<T>(fuel: u64, work: impl AsyncFnOnce(&Solver) -> Result<T>) -> Result<T> {
        Cache::default().task(async |solver| work(&solver).await).finish(fuel)
    }

    #[cfg(test)]
    pub fn stored_bytes(&self) -> usize {
        self.cache.games.borrow().values().map(|notes| notes.bytes()).sum()
    }

    pub fn study(&self, game: &AnyGame) -> Study {
        // A name can be megabytes long, which is too much to look up for each of many pieces or cases.
        if let Some((name, notes)) = &*self.cache.latest.borrow()
            && Arc::ptr_eq(name, game.name())
        {
            return Study { game: game.clone(), fuel: self.fuel.clone(), notes: notes.clone() };
        }
        let mut games = self.cache.games.borrow_mut();
        let notes = games.entry(game.name().clone()).or_insert_with(|| {
            Rc::new(Notes {
                table: game.sequence().map(Table::new).map(RefCell::new),
                memo: RefCell::default(),
                zero_counts: RefCell::new(vec![0]),
            })
        });
        self.cache.latest.replace(Some((game.name().clone(), notes.clone())));
        Study { game: game.clone(), fuel: self.fuel.clone(), notes: notes.clone() }
    }
}
