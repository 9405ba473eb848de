//! Compiling an expression of any type, and what is done to lists, rows, grids and tuples.

use super::arena::{BYTES, Borrowed, item_bytes};
use super::clauses::{Body, Compiler};
use super::code::{Local, STUCK_LABEL};
use super::numbers::{ANY, Most};
use super::rewrite::{rewrite_grid, rewrite_row};
use super::runtime::{self, Helper};
use crate::base::Type;
use crate::rules::{BLANK, Binary, Expr, Function, Value};

/// Whether its items are numbers or cells, so that equal values have equal bytes.
fn is_flat(kind: &Type) -> bool {
    match kind {
        Type::Tuple { fields } => fields.iter().all(Type::is_scalar),
        _ => kind.item().is_some_and(|item| item.is_scalar()),
    }
}

impl Compiler<'_> {
    pub fn kind(&self, expr: &Expr) -> Type {
        expr.kind(&self.clause.variables)
    }

    /// Puts the expression's word on the stack.
    pub fn value(&mut self, expr: &Expr) -> Most {
        match expr {
            Expr::Number(number) => self.constant(Some(*number)),
            Expr::Cell(cell) => self.constant(Some((*cell).into())),
            Expr::Quoted(value) => self.stored(value),
            Expr::Constant(constant) => {
                self.stored(constant.value.as_ref().expect("a rule that is run has its constants"))
            }
            Expr::Variable(place) => {
                let (local, most) = self.variables[*place];
                self.code.op().local_get(local);
                most
            }
            Expr::Unary(operator, operand) => {
                let most = self.value(operand);
                self.unary(*operator, most)
            }
            Expr::Chain(first, rest) => {
                let most = self.value(first);
                rest.iter().fold(most, |most, (operator, right)| self.operate(*operator, most, right))
            }
            Expr::Choice(parts) => {
                self.value(&parts[0]);
                self.code.op().i64_const(0).i64_ne();
                self.code.choose();
                let most = self.value(&parts[1]);
                self.code.op().else_();
                let most = self.value(&parts[2]).max(most);
                self.code.end();
                most
            }
            Expr::Tuple(items) | Expr::List(_, items) => {
                let made = self.gathered(&|this| items.iter().for_each(|item| this.push(item)));
                self.give(made)
            }
            Expr::Gather(gather) => {
                let made = self.gathered(&|this| this.qualified(&gather.qualifiers, Body::Item(gather)));
                self.give(made)
            }
            Expr::Call(function, arguments) => self.call(*function, arguments),
        }
    }

    pub fn kept(&mut self, expr: &Expr) -> (Local, Most) {
        let most = self.value(expr);
        (self.code.keep(), most)
    }

    pub fn push(&mut self, expr: &Expr) {
        let word = self.kept(expr).0;
        self.code.push(word);
    }

    fn stored(&mut self, value: &Value) -> Most {
        let known = self.stored.iter().find(|known| std::ptr::eq(known.0, value)).map(|known| known.1);
        let word = known.unwrap_or_else(|| self.arena.store(value));
        self.stored.extend(known.is_none().then_some((value as *const Value, word)));
        self.constant(word)
    }

    fn give(&mut self, span: Local) -> Most {
        self.code.op().local_get(span);
        ANY
    }

    pub fn length(&mut self, span: Local) -> Most {
        self.code.op().local_get(span).i64_const(32).i64_shr_u();
        BYTES as Most
    }

    pub fn offset_of(&mut self, span: Local, place: Local, width: usize) {
        self.code
            .op()
            .local_get(span)
            .local_get(place)
            .i64_const(width as i64)
            .i64_mul()
            .i64_add()
            .i32_wrap_i64();
    }

    /// The item at a place that is known to be inside.
    pub fn item(&mut self, span: Local, place: Local, width: usize) -> Most {
        let first = self.code.past(0);
        self.offset_of(span, place, width);
        let mut op = self.code.op();
        if width == 1 { (op.i64_load8_u(first), 255).1 } else { (op.i64_load(first), ANY).1 }
    }

    pub fn field(&mut self, tuple: Local, place: usize) -> Most {
        let place = self.code.past(8 * place);
        self.code.op().local_get(tuple).i32_wrap_i64().i64_load(place);
        ANY
    }

    /// Whether a place is inside, as a condition.
    pub fn is_inside(&mut self, span: Local, place: Local) {
        self.length(span);
        self.code.op().local_get(place).i64_gt_u();
    }

    fn index(&mut self, whole: Local, place: Local, kind: &Type) -> Most {
        self.is_inside(whole, place);
        self.code.choose();
        let most = self.item(whole, place, item_bytes(kind));
        self.code.op().else_();
        self.constant(match kind {
            Type::Row => Some(BLANK.into()),
            // The span of an empty row.
            Type::Grid => Some(0),
            _ => None,
        });
        self.code.end();
        most
    }

    fn slice(&mut self, &[whole, first, last]: &[Local; 3], width: usize) {
        self.code.op().local_get(first).local_get(last).i64_gt_s();
        self.code.choose();
        self.code.op().i64_const(0).else_();
        self.is_inside(whole, first);
        self.is_inside(whole, last);
        self.code.op().i32_and();
        self.code.choose();
        let mut op = self.code.op();
        op.local_get(last).local_get(first).i64_sub().i64_const(1).i64_add().i64_const(32).i64_shl();
        op.local_get(whole).i32_wrap_i64().i64_extend_i32_u().i64_add();
        op.local_get(first).i64_const(width as i64).i64_mul().i64_add().else_();
        match width {
            1 => self.code.call(runtime::pad, &[whole, first, last], 0),
            _ => self.code.go(STUCK_LABEL),
        }
        self.code.end();
        self.code.end();
    }

    /// Whether a row has these cells, of which there are from one to seven.
    fn spells(&mut self, row: Local, cells: &[u8]) {
        let (word, first) =
            (cells.iter().rev().fold(0, |word, &cell| word << 8 | i64::from(cell)), self.code.past(0));
        self.length(row);
        let mut op = self.code.op();
        op.i64_const(cells.len() as i64).i64_eq().local_get(row).i32_wrap_i64().i64_load(first);
        op.i64_const((1 << (8 * cells.len())) - 1)
            .i64_and()
            .i64_const(word)
            .i64_eq()
            .i32_and()
            .i64_extend_i32_u();
    }

    fn fold(&mut self, numbers: Local, operator: Binary, start: i64) {
        if let Binary::Min | Binary::Max = operator {
            self.length(numbers);
            self.code.op().i64_eqz();
            self.code.escape_if(STUCK_LABEL);
        }
        let total = self.code.keep_number(start);
        self.for_items(numbers, 8, 2, &mut |this, item| {
            this.binary(operator, (total, ANY), item);
            this.code.op().local_set(total);
        });
        self.code.op().local_get(total);
    }

    fn call(&mut self, function: Function, arguments: &[Expr]) -> Most {
        use Function::*;
        let locals = Vec::from_iter(arguments.iter().map(|argument| self.kept(argument).0));
        let (first, kind) = (locals[0], self.kind(&arguments[0]));
        let width = item_bytes(&kind);
        let mut helper = |helper: Helper| self.code.call(helper, &locals, width);
        match (function, &kind) {
            (Index, _) => return self.index(first, locals[1], &kind),
            (Field(place), _) => return self.field(first, place),
            (Len, _) => return self.length(first),
            (Slice, _) => self.slice(&[first, locals[1], locals[2]], width),
            (Join, _) => {
                let made = self.joined(&locals, width);
                self.give(made);
            }
            (Without, _) => {
                let made = self.without(first, locals[1], width);
                self.give(made);
            }
            (Set, _) => {
                let made = self.owned(&arguments[0], first, width);
                match kind {
                    Type::Grid => self.set_cell(made, locals[1], locals[2], locals[3]),
                    _ => self.set_item(made, locals[1], locals[2], width),
                }
                self.give(made);
            }
            (Same, _) if is_flat(&kind) => match &arguments[1] {
                Expr::Quoted(Value::Row(cells)) if (1..8).contains(&cells.len()) => self.spells(first, cells),
                _ => helper(runtime::same),
            },
            (Sum, _) => self.fold(first, Binary::Add, 0),
            (Xor, _) => self.fold(first, Binary::BitXor, 0),
            (Any, _) => self.fold(first, Binary::Or, 0),
            (All, _) => self.fold(first, Binary::And, 1),
            (Least, _) => self.fold(first, Binary::Min, ANY as i64),
            (Greatest, _) => self.fold(first, Binary::Max, -(ANY as i64)),
            (Count, Type::Grid) => helper(runtime::count_in_grid),
            (Count, _) if is_flat(&kind) => {
                let count = self.code.keep_number(0);
                self.for_items(first, width, 1, &mut |this, item| {
                    this.binary(Binary::Equal, item, (locals[1], ANY));
                    this.code.op().local_get(count).i64_add().local_set(count);
                });
                self.code.op().local_get(count);
                return BYTES as Most;
            }
            (Sorted, _) if is_flat(&kind) => {
                let made = self.owned(&arguments[0], first, width);
                self.code.call(runtime::sort, &[made], 0);
            }
            (Divisors, _) => helper(runtime::divisors),
            (Subsets, _) => helper(runtime::subsets),
            (Reversed, _) => helper(runtime::reversed),
            (Rewrite, Type::Grid) => helper(rewrite_grid),
            (Rewrite, _) => helper(rewrite_row),
            _ => {
                let kinds = arguments.iter().map(|argument| self.kind(argument)).collect();
                let place = self.borrow(Borrowed::Function(function, kinds));
                self.code.call(runtime::borrow_function, &locals, place);
            }
        }
        ANY
    }
}
