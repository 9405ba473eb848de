//! Questions about a whole game, asked in text. The crate and the page's `mexlab` object share them.

use super::{judge, pattern, pattern::Pattern};
use crate::base::{Cause, Error, Nimber, Result, limits};
use crate::solve::{Pieces, Position, Solver, Study};

/// The values of heaps 0 to `last` in `game`. It takes as long as the table needs.
///
/// `game` names one game of heaps or coins, in normal play. Any other is `Unsupported`.
///
/// ```
/// let values = mexlab::values("sub(1,3,4)", 8)?;
/// let numbers: Vec<u64> = values.iter().map(|value| value.get()).collect();
/// assert_eq!(numbers, [0, 1, 0, 1, 2, 3, 2, 0, 1]);
/// # Ok::<(), mexlab::Error>(())
/// ```
pub fn values(game: &str, last: u64) -> Result<Vec<Nimber>, Error> {
    let values = Solver::run(u64::MAX, async |solver| tabulated(&study(solver, game)?, 0, last).await)?;
    Ok(values.into_iter().map(|value| Nimber(value.into())).collect())
}

/// G(n + `period`) = G(n) for every n from `preperiod` on. Both are the smallest that hold.
///
/// [`period`] finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Periodicity {
    /// Whether a theorem shows that it holds for ever. If not, it is a guess from the heaps looked at.
    pub proved: bool,
    /// The heap at which the repetition starts.
    pub preperiod: u64,
    /// Its length.
    pub period: u64,
}

/// The period of `game`, looking at heaps up to `last` and stopping as soon as there is a proof.
/// Without one, a pattern that fills the table's last half and repeats three times is a guess.
///
/// ```
/// let found = mexlab::period("kayles", 1000)?.unwrap();
/// assert_eq!((found.proved, found.preperiod, found.period), (true, 71, 12));
/// # Ok::<(), mexlab::Error>(())
/// ```
pub fn period(game: &str, last: u64) -> Result<Option<Periodicity>, Error> {
    Solver::run(u64::MAX, async |solver| periodicity(&study(solver, game)?, last).await)
}

pub(crate) async fn periodicity(study: &Study, last: u64) -> Result<Option<Periodicity>> {
    Ok(pattern::period(study, last).await?.map(|Pattern { repeat, proof, .. }| Periodicity {
        proved: proof.is_some(),
        preperiod: repeat.preperiod.into(),
        period: repeat.period.into(),
    }))
}

/// Answers contest input for a game of heaps: `T`, then `T` times `n` and `n` heaps. Each case gets
/// a line: `Yes` if the player to move wins, and `No` otherwise. In a coin game the numbers are the places of
/// the heads, counted from 1.
///
/// ```
/// assert_eq!(mexlab::judge("nim", "2\n2\n1 1\n2\n1 0\n")?, "No\nYes\n");
/// # Ok::<(), mexlab::Error>(())
/// ```
pub fn judge(game: &str, input: &str) -> Result<String, Error> {
    let setting = Position::read(game, Pieces::Optional)?;
    Solver::run(limits::BLOCKING_FUEL, async |solver| Ok(judge::judge(solver, &setting, input).await?.output))
}

/// The one game that `text` names, in normal play.
pub(crate) fn study(solver: &Solver, text: &str) -> Result<Study> {
    let setting = Position::read(text, Pieces::Optional)?;
    if setting.misere {
        return Err(Cause::MisereHasNoValues.into());
    }
    Ok(solver.study(setting.only_game()?))
}

/// The values of heaps `first` to `last`, from the table and never from a game's own formula.
pub(crate) async fn tabulated(study: &Study, first: u64, last: u64) -> Result<Vec<u32>> {
    study.tabulate(last).await?;
    let table = study.table().expect("tabulating made a table");
    Ok(table.copy(first, (last + 1).saturating_sub(first) as usize))
}
