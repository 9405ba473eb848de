//! From names to games.

use super::{
    AnyGame, Game, chomp::Chomp, coins::Coins, empty_divide::EmptyDivide, fibonacci::Fibonacci, graph::Graph,
    grundy::Grundy, lasker::Lasker, moore::Moore, octal::Octal, rule, silver::Silver, staircase::Staircase,
    subtraction::Subtraction, tree::TreeCutting, wythoff::Wythoff,
};
use crate::base::{Cause, Reader, Result, closest, excerpt};

pub struct Entry {
    /// The printed name, then any others that are understood.
    pub names: &'static [&'static str],
    /// A small position that the first player can win. Each family within the name has its own.
    pub examples: &'static [&'static str],
    build: Build,
}

enum Build {
    Plain(fn() -> AnyGame),
    /// Reads the arguments, up to and including the closing bracket that it is given.
    WithArguments(fn(&mut Reader, &str) -> Result<AnyGame>),
}

use Build::{Plain, WithArguments};

const fn entry(names: &'static [&'static str], examples: &'static [&'static str], build: Build) -> Entry {
    Entry { names, examples, build }
}

fn any(game: impl Game) -> AnyGame {
    AnyGame::new(game)
}

#[rustfmt::skip]
pub const CATALOGUE: &[Entry] = &[
    entry(&["nim", "尼姆", "尼姆游戏"], &["nim: 3 4 5"], Plain(nim)),
    entry(&["bash", "巴什", "巴什博弈"], &["bash(3): 10"], WithArguments(|r, close| Subtraction::bash(r, close).map(any))),
    entry(&["sub"], &["sub(1,3,4): 12", "sub(squares): 19"], WithArguments(|r, close| Subtraction::sub(r, close).map(any))),
    entry(&["kayles"], &["kayles: 11"], Plain(|| any(Octal::kayles()))),
    entry(&["dawson"], &["dawson: 12"], Plain(|| any(Octal::dawson()))),
    entry(&["octal"], &["octal(0.07): 10"], WithArguments(|r, close| Octal::read(r, close).map(any))),
    entry(&["grundy"], &["grundy: 13"], Plain(|| any(Grundy))),
    entry(&["lasker"], &["lasker: 2 5 7"], Plain(|| any(Lasker))),
    entry(&["fibonacci", "斐波那契", "斐波那契博弈"], &["fibonacci: 12"], Plain(|| any(Fibonacci))),
    entry(&["wythoff", "威佐夫", "威佐夫博弈"], &["wythoff: (9,6)"], Plain(|| any(Wythoff))),
    entry(&["empty-divide"], &["empty-divide: (6,7)"], Plain(|| any(EmptyDivide))),
    entry(&["chomp"], &["chomp: (3,5)"], Plain(|| any(Chomp))),
    entry(&["moore"], &["moore(2): 3 5 6 2"], WithArguments(|r, close| Moore::read(r, close).map(any))),
    entry(&["staircase"], &["staircase: 2 1 4 3"], Plain(|| any(Staircase))),
    entry(&["silver"], &["silver: 2 5 9 13"], Plain(|| any(Silver))),
    entry(&["turtles"], &["turtles: THTTHTHH"], Plain(|| any(Coins::Turtles))),
    entry(&["mock-turtles"], &["mock-turtles: HTTHTHTH"], Plain(|| any(Coins::MockTurtles))),
    entry(&["ruler"], &["ruler: THTHHTTH"], Plain(|| any(Coins::Ruler))),
    entry(&["tree"], &["tree: (1-2, 2-3, 2-4, 4-5, 1-6, 6-7)"], Plain(|| any(TreeCutting))),
    entry(&["graph"], &["graph(a>b, a>c, b>d, b>e, c>e, d>e, d>f, e>f): a b"], WithArguments(|r, close| Graph::read(r, close).map(any))),
    entry(&["rule"], &["rule(n -> n - k for k in 1..n/2): 12"], WithArguments(rule::read)),
];

pub fn nim() -> AnyGame {
    any(Subtraction::nim())
}

/// Reads a game's name and arguments.
pub fn read_game(reader: &mut Reader) -> Result<(AnyGame, &'static Entry)> {
    let start = reader.start();
    let name = reader.name();
    if name.is_empty() {
        return Err(reader.fault(Cause::ExpectedGame));
    }
    let span = reader.since(start);
    let Some(entry) = CATALOGUE.iter().find(|entry| entry.names.contains(&name.as_str())) else {
        let names = CATALOGUE.iter().flat_map(|entry| entry.names).copied();
        let suggestion = closest(&name, names.chain(["misere"])).filter(|other| *other != name);
        return Err(Cause::UnknownGame { name: excerpt(&name), suggestion }.at(span));
    };
    let game = match entry.build {
        Plain(build) => build(),
        WithArguments(build) => match reader.open() {
            Some(close) => build(reader, close)?,
            None => return Err(Cause::ExpectedArguments { example: entry.examples[0].into() }.at(span)),
        },
    };
    Ok((game, entry))
}

/// The example of this very game if there is one, and otherwise the first of its name.
pub fn example(game: &AnyGame) -> Option<&'static str> {
    let name = game.name().split('(').next()?;
    let examples = CATALOGUE.iter().find(|entry| entry.names[0] == name)?.examples;
    let same = |example: &&&str| example.split(':').next() == Some(game.name());
    examples.iter().find(same).or(examples.first()).copied()
}
