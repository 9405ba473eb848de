//! The language of users' rules and formulas: signed 64-bit integers with C++'s operators.

mod advice;
mod batch;
mod column;
mod eval;
mod formula;
mod parse;
mod rule;
mod run;
mod tokens;

pub use batch::Batch;
pub use column::Column;
pub use formula::Formula;
pub use rule::{Clause, Item, Items, Qualifier, Rule};
pub use run::{Numbers, Run, Step};

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i64),
    /// The variable in this place of the clause's list.
    Variable(usize),
    Unary(Unary, Box<Expr>),
    /// Operations applied from left to right. Being flat, a long sum cannot overflow the stack.
    Chain(Box<Expr>, Vec<(Binary, Expr)>),
    /// A condition, then the values if it holds and if it does not.
    Choice(Box<[Expr; 3]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unary {
    Negate,
    Not,
    Abs,
    Isqrt,
    Popcount,
    Lowbit,
    IsPrime,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binary {
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    ShiftLeft,
    ShiftRight,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
    Gcd,
    Pow,
}

/// Each operator's symbol and precedence. A higher one binds tighter.
pub const OPERATORS: &[(&str, Binary, u8)] = &[
    ("||", Binary::Or, 1),
    ("&&", Binary::And, 2),
    ("|", Binary::BitOr, 3),
    ("^", Binary::BitXor, 4),
    ("&", Binary::BitAnd, 5),
    ("==", Binary::Equal, 6),
    ("!=", Binary::Unequal, 6),
    ("<", Binary::Less, 7),
    ("<=", Binary::AtMost, 7),
    (">", Binary::Greater, 7),
    (">=", Binary::AtLeast, 7),
    ("<<", Binary::ShiftLeft, 8),
    (">>", Binary::ShiftRight, 8),
    ("+", Binary::Add, 9),
    ("-", Binary::Subtract, 9),
    ("*", Binary::Multiply, 10),
    ("/", Binary::Divide, 10),
    ("%", Binary::Remainder, 10),
];

pub const UNARY_FUNCTIONS: &[(&str, Unary)] = &[
    ("abs", Unary::Abs),
    ("isqrt", Unary::Isqrt),
    ("popcount", Unary::Popcount),
    ("lowbit", Unary::Lowbit),
    ("isprime", Unary::IsPrime),
];

pub const BINARY_FUNCTIONS: &[(&str, Binary)] =
    &[("min", Binary::Min), ("max", Binary::Max), ("gcd", Binary::Gcd), ("pow", Binary::Pow)];
