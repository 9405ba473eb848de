//! Compiling a rule's clauses, and the loop over pieces around them.

use super::arena::{Arena, Register, item_bytes};
use super::code::{ANYWHERE, Code, Label, Local, STUCK_LABEL};
use super::numbers::{ANY, Most};
use super::{PIECE_FUEL, marking::Marking};
use crate::base::limits;
use crate::rules::{Clause, Expr, Function, Gather, Items, Pattern, Qualifier, Rule, Value};

/// The most copies of a clause's body that are made to save a loop over a few items.
const MOST_COPIES: usize = 12;

pub struct Compiler<'a> {
    pub code: Code,
    pub arena: &'a mut Arena,
    pub rule: &'a Rule,
    pub clause: &'a Clause,
    /// By their places in the clause.
    pub variables: Vec<(Local, Most)>,
    /// The word of each constant, if it fitted.
    pub stored: Vec<(*const Value, Option<i64>)>,
    pub marking: Marking,
    /// Where to go once no more options are wanted.
    pub listed: Label,
    copies: usize,
}

/// What is done for each setting of the variables.
#[derive(Clone, Copy)]
pub enum Body<'a> {
    Option,
    Item(&'a Gather),
}

type Turn<'a, 'b> = &'b mut dyn FnMut(&mut Compiler<'a>, (Local, Most));

/// The module whose function values one piece after another, counting up in the field `axis`.
pub fn compile(rule: &Rule, axis: usize, is_misere: bool, arena: &mut Arena) -> Option<Vec<u8>> {
    let mut code = Code::new(arena);
    let [left, mark, step] =
        [Register::Left, Register::Mark, Register::Step].map(|one| code.keep_register(one));
    let top = code.keep_top();
    let marking @ Marking { reached, bound, stamp, .. } = Marking::new(&mut code, rule);
    let field = |field| (code.keep_register(Register::Field(field)), limits::NUMBER);
    let variables = Vec::from_iter((0..rule.shape.fields.len()).map(field));
    let counter = variables[axis].0;

    let (pieces, valued) = (code.repeat(), code.block());
    code.op()
        .local_get(mark)
        .i32_wrap_i64()
        .i64_load32_u(ANYWHERE)
        .i64_const(1)
        .i64_sub()
        .local_get(bound)
        .i64_lt_u();
    code.go_if(valued);
    code.add_to(stamp, 1);
    code.set(Register::Stamp, stamp);
    let listed = code.block();
    let clause = rule.clauses.first()?;
    let mut this =
        Compiler { code, arena, rule, clause, variables, stored: Vec::new(), marking, listed, copies: 1 };
    for clause in &rule.clauses {
        this.clause = clause;
        this.variables.resize(clause.variables.len(), (0, 0));
        this.qualified(&clause.qualifiers, Body::Option);
    }
    let mut code = this.code;
    code.end();
    code.free_above(top);

    let (mex, scan) = (code.keep_number(0), code.repeat());
    let mut op = code.op();
    op.local_get(mex)
        .i64_const(2)
        .i64_shl()
        .local_get(reached)
        .i64_add()
        .i32_wrap_i64()
        .i64_load32_u(ANYWHERE);
    op.local_get(stamp).i64_eq();
    code.add_to(mex, 1);
    code.go_if(scan);
    code.end();
    // The scan has gone one past the mex, which is just how a mark holds it.
    if is_misere {
        // What `Memo::value_for` does, on marks.
        code.op()
            .local_get(mex)
            .i64_const(2)
            .i64_eq()
            .i64_extend_i32_u()
            .i64_const(1)
            .i64_add()
            .local_set(mex);
    }
    code.op().local_get(mark).i32_wrap_i64().local_get(mex).i64_store32(ANYWHERE);
    code.end();

    code.add_to(left, -1);
    code.get(Register::Fuel);
    code.op().i64_const(rule.clauses.iter().map(|clause| 2 + clause.effort as i64).sum()).i64_sub();
    let fuel = code.keep();
    code.set(Register::Fuel, fuel);
    // A value that has reached the bound needs more stamps.
    let mut op = code.op();
    op.local_get(mark).i32_wrap_i64().i64_load32_u(ANYWHERE).local_get(bound).i64_le_u();
    op.local_get(left)
        .i64_const(0)
        .i64_ne()
        .i32_and()
        .local_get(fuel)
        .i64_const(PIECE_FUEL)
        .i64_gt_s()
        .i32_and();
    op.local_get(mark).local_get(step).i64_add().local_set(mark);
    code.add_to(counter, 1);
    code.go_if(pieces);
    code.end();
    Some(code.finish(|code| code.set(Register::Left, left)))
}

impl<'a> Compiler<'a> {
    pub fn qualified(&mut self, qualifiers: &[Qualifier], body: Body) {
        let Some((qualifier, rest)) = qualifiers.split_first() else {
            return match body {
                Body::Item(gather) => self.push(&gather.item),
                Body::Option if self.clause.says_lost() => self.code.go(self.listed),
                Body::Option => self.option(),
            };
        };
        match qualifier {
            Qualifier::If(condition) => {
                let skipped = self.code.block();
                self.go_unless(condition, skipped);
                self.qualified(rest, body);
                self.code.end();
            }
            Qualifier::Let(pattern, expr) => {
                let value = self.kept(expr);
                self.bind(pattern, value);
                self.qualified(rest, body);
            }
            Qualifier::For(pattern, items) => self.for_each(pattern, items, rest, body),
        }
    }

    pub fn go_unless(&mut self, condition: &Expr, label: Label) {
        self.value(condition);
        self.code.op().i64_eqz();
        self.code.go_if(label);
    }

    pub fn bind(&mut self, pattern: &Pattern, value: (Local, Most)) {
        match pattern {
            Pattern::Place(place) => self.variables[*place] = value,
            Pattern::Fields(fields) => {
                for (place, field) in fields.iter().enumerate() {
                    let most = self.field(value.0, place);
                    let local = self.code.keep();
                    self.bind(field, (local, most));
                }
            }
        }
    }

    fn for_each(&mut self, pattern: &Pattern, items: &Items, rest: &[Qualifier], body: Body) {
        let (effort, keeps_lists) = match body {
            Body::Option => (self.clause.effort, false),
            Body::Item(gather) => (2 * gather.effort, !self.kind(&gather.item).is_scalar()),
        };
        // What one turn makes is thrown away before the next, unless it is being gathered.
        let turn = |this: &mut Self, item, top| {
            this.bind(pattern, item);
            this.qualified(rest, body);
            if !keeps_lists {
                this.code.free_above(top);
            }
        };
        let (first, last) = match items {
            Items::Range(first, last) => (self.kept(first), self.kept(last)),
            Items::Of(Expr::Call(Function::Indices, of)) => {
                let whole = self.kept(&of[0]).0;
                self.indices(whole)
            }
            Items::Of(Expr::List(_, items)) if self.copies * items.len() <= MOST_COPIES => {
                let (items, copies) = (Vec::from_iter(items.iter().map(|item| self.kept(item))), self.copies);
                let top = self.code.keep_top();
                self.copies *= items.len();
                items.into_iter().for_each(|item| turn(self, item, top));
                self.copies = copies;
                return;
            }
            Items::Of(whole) => {
                let (span, width) = (self.kept(whole).0, item_bytes(&self.kind(whole)));
                let top = self.code.keep_top();
                return self.for_items(span, width, effort, &mut |this, item| turn(this, item, top));
            }
        };
        let top = self.code.keep_top();
        let stride = matches!(body, Body::Option).then_some((pattern, rest));
        self.for_range(first, last, effort, stride, &mut |this, number| turn(this, number, top));
    }

    fn indices(&mut self, span: Local) -> ((Local, Most), (Local, Most)) {
        let most = self.length(span);
        self.code.op().i64_const(1).i64_sub();
        let last = self.code.keep();
        ((self.code.keep_number(0), 0), (last, most))
    }

    pub fn for_items(&mut self, span: Local, width: usize, effort: usize, turn: Turn<'a, '_>) {
        let (first, last) = self.indices(span);
        self.for_range(first, last, effort, None, &mut |this, place| {
            let most = this.item(span, place.0, width);
            let item = this.code.keep();
            turn(this, (item, most));
        });
    }

    /// A loop that uses up `first`. It is paid for at its start, so a turn counts nothing.
    /// `stride` is its variable and what follows it, if it ends in an option.
    pub fn for_range(
        &mut self,
        first: (Local, Most),
        last: (Local, Most),
        effort: usize,
        stride: Option<(&Pattern, &[Qualifier])>,
        turn: Turn<'a, '_>,
    ) {
        let (counter, done) = ((first.0, first.1.max(last.1).min(ANY)), self.code.block());
        self.code.op().local_get(last.0).local_get(first.0).i64_sub();
        let more = self.code.keep();
        self.code.op().local_get(more).i64_const(0).i64_lt_s();
        self.code.go_if(done);
        self.code.op().local_get(more).i64_const(PIECE_FUEL).i64_gt_s();
        self.code.escape_if(STUCK_LABEL);
        let effort = (effort * self.copies) as i64;
        self.code.op().local_get(more).i64_const(effort).i64_mul().i64_const(effort).i64_add();
        self.code.charge();
        if let Some((pattern, rest)) = stride {
            self.stride(pattern, rest, counter, last.0, done);
        }
        let turns = self.code.repeat();
        turn(self, counter);
        self.go_round(first.0, last.0, turns);
        self.code.end();
    }

    /// Ends a loop, which goes round again until `counter` has been `last`.
    pub fn go_round(&mut self, counter: Local, last: Local, turns: Label) {
        self.code.add_to(counter, 1);
        self.code.op().local_get(counter).local_get(last).i64_le_s();
        self.code.go_if(turns);
        self.code.end();
    }
}
