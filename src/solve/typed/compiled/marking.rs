//! Compiling an option: looking its parts up in the lattice and stamping their XOR, or else handing it over.

use super::arena::Register;
use super::clauses::Compiler;
use super::code::{ANYWHERE, Code, Label, Local};
use super::numbers::Most;
use crate::base::limits::TUPLE;
use crate::rules::{Binary, Expr, Item, Pattern, Qualifier, Rule, Unary};

/// The options of a plain loop that share one check.
const AT_ONCE: usize = 4;

/// The locals that hold the registers of the same names.
#[derive(Clone, Copy)]
pub struct Marking {
    pub reached: Local,
    pub bound: Local,
    pub stamp: Local,
    cells: Local,
    /// The lowest number and the side, for each axis.
    axes: [(Local, Local); TUPLE],
}

impl Marking {
    pub fn new(code: &mut Code, rule: &Rule) -> Self {
        let registers = [Register::Reached, Register::Bound, Register::Stamp, Register::Cells];
        let ([reached, bound, stamp, cells], mut axes) =
            (registers.map(|one| code.keep_register(one)), [(0, 0); TUPLE]);
        for (axis, locals) in axes.iter_mut().enumerate().take(rule.shape.count_numbers().unwrap_or(0)) {
            *locals = (code.keep_register(Register::Low(axis)), code.keep_register(Register::Side(axis)));
        }
        Self { reached, bound, stamp, cells, axes }
    }
}

/// 0 if the expression does not change with the variable in `place`, and 1 if it changes in even steps.
fn degree(expr: &Expr, place: usize) -> Option<u8> {
    let fixed = |expr| degree(expr, place).filter(|&degree| degree == 0);
    match expr {
        Expr::Variable(other) => Some((*other == place).into()),
        Expr::Number(_) | Expr::Constant(_) => Some(0),
        Expr::Unary(Unary::Negate, operand) => degree(operand, place),
        Expr::Unary(_, operand) => fixed(operand),
        Expr::Chain(first, rest) => rest.iter().try_fold(degree(first, place)?, |left, (operator, right)| {
            match (operator, left, degree(right, place)?) {
                (Binary::Add | Binary::Subtract, left, right) => Some(left.max(right)),
                (Binary::Multiply, left, right) => (left + right <= 1).then_some(left + right),
                (_, left, right) => (left + right == 0).then_some(0),
            }
        }),
        _ => None,
    }
}

impl<'a> Compiler<'a> {
    /// Every number of the clause's option in turn, if its pieces are numbers and each is written out.
    fn written_numbers(&self) -> Option<Vec<&'a Expr>> {
        let (axes, mut numbers) = (self.rule.shape.count_numbers()?, Vec::new());
        for item in &self.clause.results {
            match item {
                Item::One(heap) if axes == 1 => numbers.push(heap),
                Item::One(Expr::Tuple(fields)) => numbers.extend(fields),
                _ => return None,
            }
        }
        Some(numbers)
    }

    /// The address of each part's cell. Goes to `outside` if one has none.
    fn addresses(&mut self, numbers: &[Local], outside: Label) -> Vec<Local> {
        let (Marking { cells, axes, .. }, code) = (self.marking, &mut self.code);
        let address = |part: &[Local]| {
            code.op().i64_const(0);
            for (&number, (low, side)) in part.iter().zip(axes) {
                code.op().local_get(side).i64_mul().local_get(number).local_get(low).i64_sub();
                let along = code.keep();
                code.op().local_get(along).local_get(side).i64_ge_u();
                code.escape_if(outside);
                code.op().local_get(along).i64_add();
            }
            code.op().i64_const(2).i64_shl().local_get(cells).i64_add();
            code.keep()
        };
        numbers.chunks(self.rule.shape.fields.len()).map(address).collect()
    }

    /// Stamps the XOR of the values at each option's addresses. Goes to `unsolved` instead if one has none.
    fn stamp(&mut self, options: &[Vec<Local>], unsolved: Label) {
        let (Marking { reached, bound, stamp, .. }, code) = (self.marking, &mut self.code);
        let mut value = |&address: &Local| {
            code.op().local_get(address).i32_wrap_i64().i64_load32_u(ANYWHERE).i64_const(1).i64_sub();
            code.keep()
        };
        let options =
            Vec::from_iter(options.iter().map(|parts| Vec::from_iter(parts.iter().map(&mut value))));
        let mut op = code.op();
        options.iter().flatten().fold(op.i64_const(0), |op, &value| op.local_get(value).i64_or());
        op.local_get(bound).i64_ge_u();
        code.escape_if(unsolved);
        for values in options {
            let mut op = code.op();
            values.iter().fold(op.i64_const(0), |op, &value| op.local_get(value).i64_xor());
            op.i64_const(2)
                .i64_shl()
                .local_get(reached)
                .i64_add()
                .i32_wrap_i64()
                .local_get(stamp)
                .i64_store32(ANYWHERE);
        }
    }

    fn keep_all(&mut self, numbers: &[&Expr]) -> Vec<Local> {
        numbers.iter().map(|number| self.kept(number).0).collect()
    }

    pub fn option(&mut self) {
        let Some(numbers) = self.written_numbers() else {
            self.clause.results.iter().for_each(|item| self.push_parts(item));
            return self.code.take_option(self.listed);
        };
        let (numbers, done, slow) = (self.keep_all(&numbers), self.code.block(), self.code.block());
        let addresses = self.addresses(&numbers, slow);
        self.stamp(&[addresses], slow);
        self.code.go(done);
        self.code.end();
        let mut op = self.code.op();
        numbers
            .iter()
            .fold(op.i64_const(0), |op, &number| op.local_get(number).i64_or())
            .i64_const(0)
            .i64_lt_s();
        self.code.go_if(done);
        numbers.iter().for_each(|&number| self.code.push(number));
        self.code.take_option(self.listed);
        self.code.end();
    }

    fn push_parts(&mut self, item: &Item) {
        let fields = self.rule.shape.fields.len();
        let mut push_part = |this: &mut Self, (part, _): (Local, Most)| {
            for place in 0..fields {
                let field = if fields == 1 { part } else { (this.field(part, place), this.code.keep()).1 };
                this.code.push(field);
            }
        };
        match item {
            Item::One(Expr::Tuple(fields)) => fields.iter().for_each(|field| self.push(field)),
            Item::One(part) => {
                let part = self.kept(part);
                push_part(self, part);
            }
            Item::Range(first, last) => {
                let (first, last) = (self.kept(first), self.kept(last));
                self.for_range(first, last, 2, None, &mut push_part);
            }
            Item::Each(parts) => {
                let parts = self.kept(parts).0;
                self.for_items(parts, 8, 2, &mut push_part);
            }
        }
    }

    /// The quick way through a loop whose option's numbers change in even steps, where only conditions follow.
    /// If the first and the last option have cells, so have all between, and their addresses are evenly spaced.
    /// It goes to `done`, or else leaves `counter` at the turn that the usual loop must go on from.
    pub fn stride(
        &mut self,
        pattern: &Pattern,
        rest: &[Qualifier],
        counter: (Local, Most),
        last: Local,
        done: Label,
    ) {
        let (&Pattern::Place(place), Some(numbers)) = (pattern, self.written_numbers()) else { return };
        let conditions = rest.iter().map(|qualifier| match qualifier {
            Qualifier::If(condition) => Some(condition).filter(|condition| condition.is_arithmetic()),
            _ => None,
        });
        let Some(conditions) = conditions.collect::<Option<Vec<_>>>() else { return };
        if numbers.is_empty() || numbers.iter().any(|number| degree(number, place).is_none()) {
            return;
        }
        let slow = self.code.block();
        let [ends, addresses] = [last, counter.0].map(|end| {
            self.bind(pattern, (end, counter.1));
            let numbers = self.keep_all(&numbers);
            self.addresses(&numbers, slow)
        });
        let step = |(&end, &address): (&Local, &Local)| {
            let mut op = self.code.op();
            op.local_get(end)
                .local_get(address)
                .i64_sub()
                .i32_wrap_i64()
                .local_get(last)
                .local_get(counter.0)
                .i64_sub();
            op.i32_wrap_i64()
                .local_get(last)
                .local_get(counter.0)
                .i64_eq()
                .i32_add()
                .i32_div_s()
                .i64_extend_i32_s();
            self.code.keep()
        };
        let steps = Vec::from_iter(ends.iter().zip(&addresses).map(step));
        let stepped = |code: &mut Code, from: &[Local]| {
            let step = |(&address, &step): (&Local, &Local)| {
                code.op().local_get(address).local_get(step).i64_add();
                code.keep()
            };
            Vec::from_iter(from.iter().zip(&steps).map(step))
        };
        let move_past = |code: &mut Code, option: &[Local]| {
            for (next, &address) in stepped(code, option).into_iter().zip(&addresses) {
                code.op().local_get(next).local_set(address);
            }
        };
        if conditions.is_empty() {
            // At least one turn is left for the loop below.
            let (few, turns, mut options) = (self.code.block(), self.code.repeat(), vec![addresses.clone()]);
            self.code
                .op()
                .local_get(counter.0)
                .i64_const(AT_ONCE as i64)
                .i64_add()
                .local_get(last)
                .i64_gt_s();
            self.code.go_if(few);
            (1..AT_ONCE).for_each(|turn| options.push(stepped(&mut self.code, &options[turn - 1])));
            self.stamp(&options, few);
            move_past(&mut self.code, &options[AT_ONCE - 1]);
            self.code.add_to(counter.0, AT_ONCE as i64);
            self.code.go(turns);
            self.code.end();
            self.code.end();
        }
        let (turns, skipped) = (self.code.repeat(), self.code.block());
        conditions.iter().for_each(|condition| self.go_unless(condition, skipped));
        self.stamp(std::slice::from_ref(&addresses), slow);
        self.code.end();
        move_past(&mut self.code, &addresses);
        self.go_round(counter.0, last, turns);
        self.code.go(done);
        self.code.end();
    }
}
