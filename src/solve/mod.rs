//! Values and moves for the pieces of any game: by its shortcuts where it has them, and otherwise
//! straight from the definition.

mod game_solver;
pub mod loopy;
mod misere;
mod octal;
mod options;
pub mod position;
mod search;
pub mod table;
mod typed;

pub use game_solver::GameSolver;
pub(crate) use position::{LegalMove, Pieces, Position, SolvedPosition};
pub use typed::LonePiece;

use crate::base::{Fuel, Nimber, Result, Task};
use crate::games::{AnyGame, AnySearch, Piece};
use crate::solve::table::Table;
use rustc_hash::FxHashMap;
use std::{cell::RefCell, rc::Rc, sync::Arc};
use typed::RuleCache;

/// What has been worked out about one game. Tasks share it, so no borrow may last across an `await`.
struct GameCache {
    table: Option<RefCell<Table>>,
    searched: RefCell<FxHashMap<Piece, Nimber>>,
    /// For normal play and for misère.
    typed: Option<[RefCell<RuleCache>; 2]>,
    own_search: Option<Box<dyn AnySearch>>,
    labels: RefCell<loopy::Labels>,
    zero_counts: RefCell<Vec<u32>>,
}

impl GameCache {
    fn bytes(&self) -> usize {
        let own = self.own_search.as_ref().map_or(0, |search| search.bytes());
        self.table.as_ref().map_or(0, |table| table.borrow().bytes())
            + 64 * self.searched.borrow().len()
            + self.typed.iter().flatten().map(|typed| typed.borrow().bytes()).sum::<usize>()
            + 128 * self.labels.borrow().len()
            + own
    }
}

type Latest = (Arc<str>, Rc<GameCache>);

/// What has been worked out about recent games. It only ever saves time.
#[derive(Clone, Default)]
pub struct Cache {
    games: Rc<RefCell<FxHashMap<Arc<str>, Rc<GameCache>>>>,
    /// The game asked about last is never dropped, however much is kept of it.
    latest: Rc<RefCell<Option<Latest>>>,
    misere: Rc<RefCell<misere::MisereCache>>,
    /// Each running task holds this, so its count tells whether any is running.
    running: Rc<()>,
}

impl Cache {
    const GAMES: usize = 64;
    const BYTES: usize = 200 << 20;

    fn is_full(&self) -> bool {
        let games = self.games.borrow();
        let bytes = games.iter().map(|(name, kept)| name.len() + kept.bytes());
        games.len() > Self::GAMES || bytes.sum::<usize>() > Self::BYTES
    }

    /// Starts a task that reads and adds to this cache.
    pub fn task<'a, T, F: Future<Output = Result<T>> + 'a>(
        &self,
        work: impl FnOnce(Solver) -> F,
    ) -> Task<'a, T> {
        if self.is_full() {
            self.games.borrow_mut().retain(|_, kept| Rc::strong_count(kept) > 1);
        }
        // A running search refers to its pieces by their places in this cache.
        if Rc::strong_count(&self.running) == 1 && self.misere.borrow().is_large() {
            self.misere.take();
        }
        Task::new(|fuel| work(Solver { fuel, cache: self.clone() }))
    }
}

/// One task's access to fuel and the cache.
pub struct Solver {
    pub fuel: Fuel,
    cache: Cache,
}

impl Solver {
    /// Runs `work` to its end with an empty cache, or refuses if `fuel` is not enough.
    pub fn run<T>(fuel: u64, work: impl AsyncFnOnce(&Solver) -> Result<T>) -> Result<T> {
        Cache::default().task(async |solver| work(&solver).await).finish(fuel)
    }

    /// For a task that meets game after game: the same solver, with an empty cache if this one is full.
    pub fn with_room(&self) -> Self {
        let is_full = self.cache.is_full() || self.cache.misere.borrow().is_large();
        Self { fuel: self.fuel.clone(), cache: if is_full { Cache::default() } else { self.cache.clone() } }
    }

    pub fn stored_bytes(&self) -> usize {
        self.cache.games.borrow().values().map(|kept| kept.bytes()).sum()
    }

    pub fn for_game(&self, game: &AnyGame) -> GameSolver {
        let with = |kept: &Rc<GameCache>| GameSolver {
            game: game.clone(),
            fuel: self.fuel.clone(),
            cache: kept.clone(),
            is_misere: false,
        };
        // A name can be megabytes long, which is too much to look up for each of many pieces or cases.
        if let Some((name, kept)) = &*self.cache.latest.borrow()
            && Arc::ptr_eq(name, game.name())
        {
            return with(kept);
        }
        let mut games = self.cache.games.borrow_mut();
        let kept = games.entry(game.name().clone()).or_insert_with(|| {
            Rc::new(GameCache {
                table: game.sequence().map(Table::new).map(RefCell::new),
                searched: RefCell::default(),
                typed: game
                    .interpreted_rule()
                    .map(|rule| [false, true].map(|is_misere| RuleCache::new(rule, is_misere).into())),
                own_search: game.own_search(),
                labels: RefCell::default(),
                zero_counts: RefCell::new(vec![0]),
            })
        });
        self.cache.latest.replace(Some((game.name().clone(), kept.clone())));
        with(kept)
    }
}
