//! Compiling the making of a list, a row or a grid out of others. It is short work, which a call would double.

use super::arena::BYTES;
use super::clauses::Compiler;
use super::code::{Local, STACKED, STUCK_LABEL, TOP};
use crate::rules::{Expr, Function};

/// Whether nothing else can see the expression's value, which may then be changed where it lies.
/// That is not so of its items.
fn is_fresh(expr: &Expr) -> bool {
    use Function::*;
    matches!(expr, Expr::List(..) | Expr::Gather(_) | Expr::Call(Set | Join | Without | Sorted, _))
}

impl Compiler<'_> {
    /// Copies the items of a span to the top. It may spoil some bytes above that.
    fn append(&mut self, span: Local, width: usize) {
        self.length(span);
        self.code.op().i64_const(width as i64).i64_mul();
        let (count, code) = (self.code.keep(), &mut self.code);
        code.op().local_get(span).local_get(TOP);
        let (to, from) = (code.keep(), code.keep());
        code.op().local_get(TOP).local_get(count).i64_add().local_tee(TOP).i64_const(BYTES as i64).i64_ge_u();
        code.escape_if(STUCK_LABEL);
        let turns = code.repeat();
        for place in [code.past(0), code.past(16)] {
            code.op()
                .local_get(to)
                .i32_wrap_i64()
                .local_get(from)
                .i32_wrap_i64()
                .v128_load(place)
                .v128_store(place);
        }
        code.add_to(from, 32);
        code.add_to(to, 32);
        code.op().local_get(to).local_get(TOP).i64_lt_u();
        code.go_if(turns);
        code.end();
    }

    /// A new list, with the items of each span in turn.
    pub fn joined(&mut self, spans: &[Local], width: usize) -> Local {
        let start = self.code.keep_top();
        spans.iter().for_each(|&span| self.append(span, width));
        self.code
            .op()
            .local_get(TOP)
            .local_get(start)
            .i64_sub()
            .i64_const(3)
            .i64_shr_u()
            .i64_const(8)
            .i64_add();
        self.code.charge();
        self.between(start, TOP, width)
    }

    /// The span of the items from one offset up to another.
    fn between(&mut self, start: Local, end: Local, width: usize) -> Local {
        let mut op = self.code.op();
        op.local_get(end).local_get(start).i64_sub().i64_const(32 - i64::from(width.ilog2())).i64_shl();
        op.local_get(start).i64_or();
        self.code.keep()
    }

    /// The list of what `push_all` stacks.
    pub fn gathered(&mut self, push_all: &dyn Fn(&mut Self)) -> Local {
        self.code.op().local_get(STACKED);
        let start = self.code.keep();
        push_all(self);
        let stacked = self.between(start, STACKED, 8);
        self.code.op().local_get(start).local_set(STACKED);
        self.joined(&[stacked], 8)
    }

    /// The value of `expr`, which is in `span`, where it may be changed.
    pub fn owned(&mut self, expr: &Expr, span: Local, width: usize) -> Local {
        if is_fresh(expr) { span } else { self.joined(&[span], width) }
    }

    fn require_inside(&mut self, span: Local, place: Local) {
        self.is_inside(span, place);
        self.code.op().i32_eqz();
        self.code.escape_if(STUCK_LABEL);
    }

    /// Changes an item of what is owned.
    pub fn set_item(&mut self, span: Local, place: Local, item: Local, width: usize) {
        self.require_inside(span, place);
        let first = self.code.past(0);
        self.offset_of(span, place, width);
        let mut op = self.code.op();
        if width == 1 {
            op.local_get(item).i64_store8(first)
        } else {
            op.local_get(item).i64_store(first)
        };
    }

    pub fn set_cell(&mut self, grid: Local, row: Local, column: Local, cell: Local) {
        self.require_inside(grid, row);
        self.item(grid, row, 8);
        let shared = self.code.keep();
        let cells = self.joined(&[shared], 1);
        self.set_item(cells, column, cell, 1);
        self.set_item(grid, row, cells, 8);
    }

    pub fn without(&mut self, whole: Local, place: Local, width: usize) -> Local {
        self.require_inside(whole, place);
        let mut op = self.code.op();
        op.local_get(place)
            .i64_const(32)
            .i64_shl()
            .local_get(whole)
            .i32_wrap_i64()
            .i64_extend_i32_u()
            .i64_or();
        // Each item that is passed over shortens a span by one and moves it up by its width.
        op.local_get(place).i64_const(1).i64_add().i64_const(width as i64 - (1 << 32)).i64_mul();
        op.local_get(whole).i64_add();
        let (after, before) = (self.code.keep(), self.code.keep());
        self.joined(&[before, after], width)
    }
}
