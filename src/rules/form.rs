//! A rule once it is read: every name is resolved, and every type has been checked.

use super::{Binary, Formula, Shape, Unary, Value};
use crate::base::{Advice, Type};
use std::{ops::Range, sync::Arc};

pub struct Rule {
    pub shape: Shape,
    /// Its clauses and constants, in the order typed, as they are printed.
    pub lines: Vec<String>,
    /// What the author calls the game, and the sentence that tells it.
    pub name: Option<String>,
    pub about: Option<String>,
    /// Those that were given from outside and are used, then its own. Each uses only earlier ones.
    pub constants: Vec<Arc<Constant>>,
    /// Those that say `lost` come first.
    pub clauses: Vec<Clause>,
    /// The cells that it mentions, in order.
    pub cells: Vec<u8>,
    /// The fuel that one step of the rule costs.
    pub effort: u64,
    /// What the first `^` would be as a power.
    pub power: Option<String>,
    /// The first comparison of a comparison, which Python would read as two.
    pub chain: Option<String>,
}

/// A `let` on a line of its own, or a name that an input layout gives.
#[derive(Debug, PartialEq)]
pub struct Constant {
    pub name: String,
    pub kind: Type,
    /// A given one has none.
    pub definition: Option<Formula>,
    /// Only a rule that is read to be written as a program may lack some, and it cannot be run.
    pub value: Option<Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    pub name: String,
    pub kind: Type,
}

pub struct Clause {
    pub text: String,
    pub span: Range<usize>,
    /// The piece's fields, then every other variable. No two share a place.
    pub variables: Vec<Variable>,
    pub qualifiers: Vec<Qualifier>,
    /// The parts of the option. A clause that says `lost` has none.
    pub results: Vec<Item>,
    /// The fuel that one turn of its loops costs once it is compiled.
    pub effort: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Qualifier {
    For(Pattern, Items),
    If(Expr),
    Let(Pattern, Expr),
}

/// The variables that take a value, or the fields of a tuple.
#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    Place(usize),
    Fields(Vec<Pattern>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Items {
    /// Both ends are included.
    Range(Expr, Expr),
    /// The items of a list, the cells of a row or the rows of a grid.
    Of(Expr),
}

pub enum Item {
    One(Expr),
    /// Only in a rule on heaps.
    Range(Expr, Expr),
    Each(Expr),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i64),
    Cell(u8),
    /// A row or a grid in quotes.
    Quoted(Value),
    /// The variable in this place.
    Variable(usize),
    Constant(Arc<Constant>),
    Unary(Unary, Box<Expr>),
    /// Operations on numbers, applied from left to right, of which the first may compare two cells.
    /// Being flat, a long sum cannot overflow the stack.
    Chain(Box<Expr>, Vec<(Binary, Expr)>),
    /// A condition, then the values if it holds and if it does not.
    Choice(Box<[Expr; 3]>),
    Tuple(Vec<Expr>),
    /// The items' type, and the items.
    List(Type, Vec<Expr>),
    Gather(Box<Gather>),
    Call(Function, Vec<Expr>),
}

/// `[item for … if … let …]`
#[derive(Clone, Debug, PartialEq)]
pub struct Gather {
    pub item: Expr,
    pub qualifiers: Vec<Qualifier>,
    /// The work that one turn counts as.
    pub effort: usize,
}

/// What is done to lists, rows, grids and tuples. docs/notation.md says what each gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Function {
    /// `xs[i]`, `xs[i..j]`, and `t[0]` of a tuple.
    Index,
    Slice,
    Field(usize),
    /// `+` of two or more.
    Join,
    /// `==` of two that are not numbers or cells.
    Same,
    Len,
    Sum,
    Xor,
    Least,
    Greatest,
    Any,
    All,
    Indices,
    Count,
    Sorted,
    Reversed,
    Distinct,
    /// With three arguments, or with four for a grid.
    Set,
    Without,
    Subsets,
    Digits,
    Divisors,
    Factors,
    Rewrite,
    /// The table's value at a heap. Only a formula has it.
    Sg,
}

impl Rule {
    /// The lines that give its name and its sentence. They are printed before the others.
    pub fn told(&self) -> Vec<String> {
        let line = |word, said: &Option<String>| Some(format!("{word} \"{}\"", said.as_ref()?));
        line("name", &self.name).into_iter().chain(line("about", &self.about)).collect()
    }

    /// Whether a move is written so that it could leave several pieces.
    pub fn may_split(&self) -> bool {
        self.clauses.iter().any(|clause| !matches!(clause.results[..], [] | [Item::One(_)]))
    }

    /// The places of the fields that some move may change.
    pub fn varying_fields(&self) -> Vec<usize> {
        let keeps = |item: &Item, place: usize| matches!(item, Item::One(Expr::Tuple(fields)) if fields[place] == Expr::Variable(place));
        let items = || self.clauses.iter().flat_map(|clause| &clause.results);
        (0..self.shape.fields.len()).filter(|&place| !items().all(|item| keeps(item, place))).collect()
    }

    /// A reminder, if the rule has a `^`. That is often meant as a power, but may be meant as what it is.
    pub fn caret(&self) -> Option<Advice> {
        self.power.clone().map(|power| Advice::Caret { power })
    }
}

impl Clause {
    pub fn says_lost(&self) -> bool {
        self.results.is_empty()
    }
}

impl Variable {
    pub fn number(name: &str) -> Self {
        Self { name: name.into(), kind: Type::Number }
    }
}

impl Pattern {
    pub fn places(&self) -> Vec<usize> {
        match self {
            Self::Place(place) => vec![*place],
            Self::Fields(fields) => fields.iter().flat_map(Self::places).collect(),
        }
    }
}

impl Expr {
    pub fn kind(&self, variables: &[Variable]) -> Type {
        match self {
            Self::Number(_) | Self::Unary(..) | Self::Chain(..) => Type::Number,
            Self::Cell(_) => Type::Cell,
            Self::Quoted(Value::Grid(_)) => Type::Grid,
            Self::Quoted(_) => Type::Row,
            Self::Variable(place) => variables[*place].kind.clone(),
            Self::Constant(constant) => constant.kind.clone(),
            Self::Choice(parts) => parts[1].kind(variables),
            Self::Tuple(fields) => {
                Type::Tuple { fields: fields.iter().map(|field| field.kind(variables)).collect() }
            }
            Self::List(item, _) => item.clone().list_of(),
            Self::Gather(gather) => gather.item.kind(variables).list_of(),
            Self::Call(function, arguments) => function.result(arguments[0].kind(variables)),
        }
    }

    /// Whether it is made of numbers alone, so that its cost is bounded by its length.
    pub fn is_arithmetic(&self) -> bool {
        match self {
            Self::Number(_) | Self::Variable(_) => true,
            Self::Constant(constant) => constant.kind == Type::Number,
            Self::Unary(_, operand) => operand.is_arithmetic(),
            Self::Chain(first, rest) => {
                first.is_arithmetic() && rest.iter().all(|step| step.1.is_arithmetic())
            }
            Self::Choice(parts) => parts.iter().all(Self::is_arithmetic),
            _ => false,
        }
    }
}

impl Function {
    /// The type that it gives, from that of its first argument.
    fn result(self, first: Type) -> Type {
        use Function::*;
        match (self, first) {
            (Index, first) => first.item().expect("an index was checked"),
            (Field(place), Type::Tuple { mut fields }) => fields.swap_remove(place),
            (Slice | Join | Sorted | Reversed | Distinct | Set | Without, first) => first,
            (Subsets | Rewrite, first) => first.list_of(),
            (Indices | Digits | Divisors | Factors, _) => Type::Number.list_of(),
            _ => Type::Number,
        }
    }
}
