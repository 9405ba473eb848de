//! A game's pieces within bounds, each with what is known of it: the table of any state, and of misère and loopy play.

mod bounds;
mod chart;
mod compare;
mod export;
mod formula;
mod space;

pub use chart::{SurveyOutline, Surveyed};
pub use compare::{Entries, SurveyComparison};

use crate::base::{Cause, Error, Evaluation, Result, Type, fuel, limits, message::*};
use crate::games::{AnyGame, Piece};
use crate::rules::{Formula, Shape, Value};
use crate::solve::{LonePiece, Position, Solver};
use space::Space;

pub struct Survey {
    /// The names that a formula uses for a piece.
    pub shape: Shape,
    /// The values of each piece's fields, with the smallest pieces first.
    pub entries: Vec<(Vec<Value>, Evaluation)>,
}

/// What to survey.
#[apply(received)]
#[derive(Default)]
pub struct Scope {
    /// One game, perhaps misère or loopy. Any pieces after it only lend their cells.
    pub game: String,
    /// A piece with names for what varies, or nothing if all of it does.
    pub slice: String,
    /// The largest number, and the most items or cells.
    pub to: Option<u64>,
    pub len: Option<u32>,
    /// How many of the smallest places to look at, if not all.
    pub count: Option<u32>,
}

impl Scope {
    #[cfg(test)]
    pub fn of(game: &str) -> Self {
        Self { game: game.into(), ..Self::default() }
    }
}

pub struct Surveyor<'a> {
    solver: &'a Solver,
    pub game: AnyGame,
    misere: bool,
    /// The shape of the game's pieces. The space has that of what varies.
    whole: Shape,
    slice: Option<Formula>,
    space: Space,
    count: usize,
}

/// The places that hold a piece, with the smallest first.
type Walk = Vec<(u32, Evaluation)>;

impl<'a> Surveyor<'a> {
    pub async fn open(solver: &'a Solver, scope: &Scope) -> Result<Self> {
        let position = Position::read_setting(&scope.game)?;
        let game = position.only_game()?.clone();
        let states = game.states().ok_or_else(|| game.not_heaps())?;
        let (slice, shape, least) = if scope.slice.trim().is_empty() {
            (None, states.shape.clone(), states.least)
        } else {
            let (slice, shape) = bounds::read_slice(&scope.slice, &states.shape)?;
            let least =
                if shape.fields.len() == 1 && shape.kind() == Type::Number { 0 } else { states.least };
            (Some(slice), shape, least)
        };
        let space = Space { shape, least, to: 1, len: 1, cells: cells_of(&position, &states.shape) };
        let count = scope.count.map_or(usize::MAX, |count| count as usize);
        let mut this =
            Self { solver, game, misere: position.misere, whole: states.shape, slice, space, count };
        this.space.bound(None, None, bounds::USUAL_PLACES)?;
        let usual = match this.misere {
            true if this.game.tabulated_piece(1) != "1" => bounds::FEWEST_PLACES,
            true if this.splits().await => bounds::FEW_PLACES,
            _ => bounds::USUAL_PLACES,
        };
        this.space.bound(scope.to, scope.len, usual)?;
        Ok(this)
    }

    /// Whether a move is seen to leave several pieces, in a glance at a few.
    async fn splits(&self) -> bool {
        let (solver, count) = (self.solver.for_game(&self.game), self.space.count());
        for eighth in 1..=8 {
            let values = self.space.values_at(((count - 1) * eighth / 8) as u32);
            let Some((piece, _)) = self.piece(&values).await else { continue };
            let (mut options, mut left) = (solver.options(&piece), 500);
            while left > 0
                && let Ok(Some((_, parts))) = options.next().await
            {
                if parts.len() > 1 {
                    return true;
                }
                left -= 1;
            }
        }
        false
    }

    /// The piece where what varies has these values, if there is one, and that piece as a value.
    async fn piece(&self, values: &[Value]) -> Option<(Piece, Value)> {
        let (value, cost) = match (&self.slice, values) {
            (Some(slice), _) => match slice.evaluate(values, None) {
                Ok((value, cost)) => (Some(value), cost),
                Err(_) => (None, FAULT_FUEL),
            },
            (None, [only]) => (Some(only.clone()), 0),
            (None, _) => (Some(values.to_vec().into()), 0),
        };
        self.solver.fuel.spend(cost + PLACE_FUEL).await;
        value.and_then(|value| Some((self.game.piece_of(&self.whole, &value)?, value)))
    }

    /// Misère and loopy play are tabulated by outcomes alone.
    fn has_values(&self) -> bool {
        !self.misere && !self.game.loops()
    }

    async fn evaluate(&self, piece: Piece) -> Result<Evaluation> {
        let position = Position { misere: self.misere, ..Position::of(&self.game, [piece]) };
        let solved = position.solve(self.solver).await?;
        Ok(if self.game.loops() {
            Evaluation::OutcomeOnly { outcome: solved.outcome() }
        } else {
            solved.evaluation
        })
    }

    async fn walk(&self) -> Result<Walk> {
        let (total, mut keys, mut walk) = (self.space.count(), Vec::new(), Walk::new());
        for place in 0..total as u32 {
            self.solver.fuel.spend(PLACE_FUEL).await;
            keys.push(self.space.size_key(place));
        }
        keys.sort_unstable();
        let (solver, most_bytes) =
            (self.solver.for_game(&self.game), self.solver.stored_bytes() + ADDED_BYTES);
        let is_typed = self.has_values() && self.game.interpreted_rule().is_some();
        for (done, &key) in (0..).zip(keys.iter().take(self.count)) {
            self.solver.fuel.report(done, total);
            if done % 16 == 0 && self.solver.stored_bytes() > most_bytes {
                return Err(Cause::SearchTooWide.into());
            }
            let place = Space::place_in_key(key);
            let piece = match self.space.numbers_at(place).filter(|_| self.slice.is_none()) {
                Some(numbers) => self.game.piece_of_numbers(&self.whole, &numbers),
                None => self.piece(&self.space.values_at(place)).await.map(|found| found.0),
            };
            let Some(piece) = piece else { continue };
            let evaluated = if is_typed { solver.evaluate(&piece).await } else { self.evaluate(piece).await };
            // A fault is that piece's own affair, unless it took so long that the larger pieces are hopeless.
            walk.push(match evaluated {
                Err(error) if is_exhausting(&error) => return Err(error),
                evaluated => (place, evaluated.unwrap_or_else(Evaluation::from)),
            });
        }
        Ok(walk)
    }

    /// Sweeps ever larger boxes of a rule's numbers, so that the progress shown is true. Gives whether that valued all.
    async fn sweep(&self) -> bool {
        let axes = self.space.shape.count_numbers().filter(|_| self.slice.is_none());
        let lone = if self.misere { LonePiece::of(self.solver, &self.game) } else { None };
        let Some(axes) = axes.filter(|_| self.has_values() || lone.is_some()) else { return false };
        let (solver, total, mut side) =
            (self.solver.for_game(&self.game), self.space.count(), self.space.least);
        while total >= SWEPT_PLACES && side < self.space.to {
            side = self.space.to.min(side + 1 + side / 8);
            let corner = vec![side; axes];
            let is_swept = match &lone {
                Some(lone) => lone.sweep_under(&corner).await,
                None => solver.sweep_under(&corner).await,
            };
            if !is_swept {
                return false;
            }
            self.solver.fuel.report((side + 1 - self.space.least).pow(axes as u32), total);
        }
        total >= SWEPT_PLACES
    }

    /// Works everything out and reports its progress, so that later questions are quick.
    pub async fn fill(&self) -> Result<()> {
        if self.sweep().await { Ok(()) } else { self.walk().await.map(drop) }
    }

    pub async fn survey(&self) -> Result<Survey> {
        let mut entries = Vec::new();
        for (place, evaluation) in self.walk().await? {
            self.solver.fuel.spend(PLACE_FUEL).await;
            entries.push((self.space.values_at(place), evaluation));
        }
        Ok(Survey { shape: self.space.shape.clone(), entries })
    }
}

/// What all of a survey's searches together may add to the cache. Each alone has a limit of its own.
const ADDED_BYTES: usize = 400 << 20;
/// A smaller survey is not worth compiling its rule for.
const SWEPT_PLACES: u64 = 1 << 10;
/// The price of turning a place into its values, or those into a piece.
const PLACE_FUEL: u64 = 8 * fuel::OPTION;
/// A formula that faults does not say what it spent, so it pays for all that it might have.
const FAULT_FUEL: u64 = 8 * limits::RULE_ITEMS as u64;

fn is_exhausting(error: &Error) -> bool {
    use Cause::*;
    matches!(error.cause(), SearchTooWide | LoopyTooWide | RuleRunsOn { .. } | ListsTooLarge { .. })
}

/// The cells that the rule mentions or the position's pieces have, with a dot if that makes fewer than two.
fn cells_of(position: &Position, shape: &Shape) -> Vec<u8> {
    let Some(rule) = position.games[0].interpreted_rule() else { return Vec::new() };
    let mut seen = [false; 256];
    // A rule mentions the space to ask what is outside.
    rule.cells.iter().for_each(|&cell| seen[cell as usize] |= cell != b' ');
    for (_, piece) in &position.pieces {
        for value in shape.values(&piece.numbers()) {
            value.all_cells().into_iter().for_each(|cell| seen[cell as usize] = true);
        }
    }
    let mut cells = Vec::from_iter((b' '..=b'~').filter(|&cell| cell != b'.' && seen[cell as usize]));
    if seen[b'.' as usize] || cells.len() < 2 {
        cells.insert(0, b'.');
    }
    cells
}
