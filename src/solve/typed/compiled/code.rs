//! Writing one wasm function and the module around it. All its locals have 64 bits.

use super::arena::{Arena, Register, STACK};
use super::runtime::{Helper, STUCK};
use wasm_encoder::*;

pub type Local = u32;

/// A block that can be left, or a loop that can be repeated.
#[derive(Clone, Copy)]
pub struct Label(u32);

/// The function's two parameters, which it only passes on, the end of its stack, and where the next list goes.
const ARENA: Local = 0;
const LISTING: Local = 1;
pub const STACKED: Local = 2;
pub const TOP: Local = 3;

/// The places of the types of the function itself, of `take_option`, and of a [`Helper`].
const OWN_TYPE: u32 = 0;
const OPTION_TYPE: u32 = 1;
const HELPER_TYPE: u32 = 2;

pub struct Code {
    bytes: Vec<u8>,
    depth: u32,
    locals: u32,
    /// Each one's place in the engine's table of functions, and its type.
    imports: Vec<(usize, u32)>,
    /// Where the branches that are seldom taken stand.
    seldom: Vec<usize>,
    /// The arena's address.
    base: u64,
}

/// Leaving the outermost block means being stuck.
pub const STUCK_LABEL: Label = Label(1);

/// At the address on the stack.
pub const ANYWHERE: MemArg = MemArg { offset: 0, align: 0, target: MemArgTarget::Memory(0), ordering: None };

impl Code {
    pub fn new(arena: &mut Arena) -> Self {
        let base = arena.address() as u64;
        let mut code = Self {
            bytes: Vec::new(),
            depth: 0,
            locals: TOP + 1,
            imports: Vec::new(),
            seldom: Vec::new(),
            base,
        };
        code.block();
        code.op().i64_const(STACK.start as i64).local_set(STACKED);
        code.get(Register::Top);
        code.op().local_set(TOP);
        code
    }

    pub fn op(&mut self) -> InstructionSink<'_> {
        InstructionSink::new(&mut self.bytes)
    }

    /// Moves the number on the stack into a new local.
    pub fn keep(&mut self) -> Local {
        let local = self.locals;
        self.locals += 1;
        self.op().local_set(local);
        local
    }

    pub fn keep_number(&mut self, number: i64) -> Local {
        self.op().i64_const(number);
        self.keep()
    }

    pub fn keep_top(&mut self) -> Local {
        self.op().local_get(TOP);
        self.keep()
    }

    /// Throws away the lists that were made since `top` was kept.
    pub fn free_above(&mut self, top: Local) {
        self.op().local_get(top).local_set(TOP);
    }

    pub fn add_to(&mut self, local: Local, amount: i64) {
        self.op().local_get(local).i64_const(amount).i64_add().local_set(local);
    }

    fn opened(&mut self) -> Label {
        self.depth += 1;
        Label(self.depth)
    }

    pub fn block(&mut self) -> Label {
        self.op().block(BlockType::Empty);
        self.opened()
    }

    pub fn repeat(&mut self) -> Label {
        self.op().loop_(BlockType::Empty);
        self.opened()
    }

    /// Starts an `if` whose branches each give a number.
    pub fn choose(&mut self) {
        self.op().if_(BlockType::Result(ValType::I64));
        self.opened();
    }

    pub fn end(&mut self) {
        self.op().end();
        self.depth -= 1;
    }

    pub fn go(&mut self, label: Label) {
        let depth = self.depth - label.0;
        self.op().br(depth);
    }

    pub fn go_if(&mut self, label: Label) {
        let depth = self.depth - label.0;
        self.op().br_if(depth);
    }

    /// The same for a branch that is seldom taken. Told so, a browser keeps a loop's numbers in registers.
    pub fn escape_if(&mut self, label: Label) {
        self.seldom.push(self.bytes.len());
        self.go_if(label);
    }

    /// So far past the arena's offset that is on the stack.
    pub fn past(&self, bytes: usize) -> MemArg {
        MemArg { offset: self.base + bytes as u64, ..ANYWHERE }
    }

    pub fn get(&mut self, register: Register) {
        let place = self.past(register.offset());
        self.op().i32_const(0).i64_load(place);
    }

    pub fn keep_register(&mut self, register: Register) -> Local {
        self.get(register);
        self.keep()
    }

    pub fn set(&mut self, register: Register, local: Local) {
        let place = self.past(register.offset());
        self.op().i32_const(0).local_get(local).i64_store(place);
    }

    /// Takes the number on the stack off the fuel.
    pub fn charge(&mut self) {
        let price = self.keep();
        self.get(Register::Fuel);
        self.op().local_get(price).i64_sub().local_set(price);
        self.set(Register::Fuel, price);
        self.op().local_get(price).i64_const(0).i64_lt_s();
        self.escape_if(STUCK_LABEL);
    }

    /// Puts a word on the arena's stack.
    pub fn push(&mut self, word: Local) {
        let place = self.past(0);
        self.op().local_get(STACKED).i64_const(STACK.end as i64).i64_ge_u();
        self.escape_if(STUCK_LABEL);
        self.op().local_get(STACKED).i32_wrap_i64().local_get(word).i64_store(place);
        self.add_to(STACKED, 8);
    }

    /// Calls an import whose arguments are on the stack, and leaves its result there.
    fn call_import(&mut self, import: (usize, u32)) {
        let index = self.imports.iter().position(|known| *known == import).unwrap_or(self.imports.len());
        self.imports.extend((index == self.imports.len()).then_some(import));
        self.op().call(index as u32);
        let result = self.keep();
        self.op().local_get(result).i64_const(STUCK).i64_eq();
        self.escape_if(STUCK_LABEL);
        self.op().local_get(result);
    }

    /// Calls `helper` with some locals, and then `last` for each argument that is left.
    pub fn call(&mut self, helper: Helper, locals: &[Local], last: usize) {
        self.set(Register::Top, TOP);
        self.op().local_get(ARENA);
        for place in 0..5 {
            match locals.get(place) {
                Some(&local) => self.op().local_get(local),
                None => self.op().i64_const(last as i64),
            };
        }
        self.call_import((helper as usize, HELPER_TYPE));
        self.get(Register::Top);
        self.op().local_set(TOP);
    }

    /// Hands over the option on the arena's stack. Goes to `listed` if no more are wanted.
    pub fn take_option(&mut self, listed: Label) {
        self.op().local_get(ARENA).local_get(LISTING).local_get(STACKED);
        self.call_import((super::options::take_option as *const () as usize, OPTION_TYPE));
        self.op().i64_const(STACK.start as i64).local_set(STACKED).i32_wrap_i64();
        self.go_if(listed);
    }

    /// The module. `last` is what the function does before it returns, whether or not it is stuck.
    pub fn finish(mut self, last: impl Fn(&mut Self)) -> Vec<u8> {
        use ValType::{I32, I64};
        last(&mut self);
        self.op().i32_const(0).return_().end();
        last(&mut self);
        self.op().i32_const(1).end();

        let mut types = TypeSection::new();
        let signatures: [(&[ValType], ValType); 3] =
            [(&[I32, I32], I32), (&[I32, I32, I64], I64), (&[I32, I64, I64, I64, I64, I64], I64)];
        for (parameters, result) in signatures {
            types.ty().function(parameters.iter().copied(), [result]);
        }
        let mut imports = ImportSection::new();
        let memory =
            MemoryType { minimum: 0, maximum: None, memory64: false, shared: false, page_size_log2: None };
        imports.import("engine", "memory", memory);
        for &(place, kind) in &self.imports {
            imports.import("table", &place.to_string(), EntityType::Function(kind));
        }
        let mut body = Function::new([(self.locals - STACKED, I64)]);
        let hint = |&at: &usize| BranchHint {
            branch_func_offset: (body.byte_len() + at) as u32,
            branch_hint_value: 0,
        };
        let mut hints = BranchHints::new();
        hints.function_hints(self.imports.len() as u32, self.seldom.iter().map(hint));
        body.raw(self.bytes);
        let mut module = Module::new();
        module.section(&types).section(&imports).section(FunctionSection::new().function(OWN_TYPE));
        module.section(ExportSection::new().export("run", ExportKind::Func, self.imports.len() as u32));
        module.section(&hints).section(CodeSection::new().function(&body));
        module.finish()
    }
}
