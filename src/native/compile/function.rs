//! From blocks to Cranelift's instructions.
//!
//! Compiled code takes the stack, the heap and the first arguments in registers, and only ever tail-calls other
//! compiled code. It returns to leave for the runtime. The engine's space is in the pinned register.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::types::{F32, F64, I32, I64};
use cranelift_codegen::ir::{
    self, AbiParam, InstBuilder, JumpTableData, MemFlagsData, Signature, TrapCode, Type, Value,
};
use cranelift_codegen::isa::{CallConv, TargetIsa};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext, Variable};
use rustc_hash::FxHashMap;

use super::Helper;
use crate::native::blocks::{
    BASE, Binary, Block, BlockId, Class, Condition, Exit, FAST_ARGUMENTS, FIRST_FREE, HEAP, Instruction, MOST_LIVE,
    Operand, Procedure, Register, STACK, Unary, Width, argument, helper,
};
use crate::native::code::Role;
use crate::native::layout::{EntryPoint, space};

const TRUSTED: MemFlagsData = MemFlagsData::trusted();

/// The registers that compiled code is given, in order.
fn passed(arguments: usize) -> impl Iterator<Item = Register> {
    [STACK, HEAP].into_iter().chain((0..arguments.min(FAST_ARGUMENTS)).map(argument))
}

/// Code that is given fewer arguments than it has parameters does not read the others.
fn signature(convention: CallConv, parameters: usize) -> Signature {
    Signature { params: vec![AbiParam::new(I64); parameters], returns: Vec::new(), call_conv: convention }
}

/// What becomes of a block that compiled code can reach.
#[derive(Clone, Copy)]
pub(super) enum Treatment {
    Compile,
    /// It is left to the interpreter, by way of this entry point.
    SideExit(EntryPoint),
    /// It starts another region, which has this entry point.
    Transfer(EntryPoint),
}

pub(super) struct Translator<'f> {
    builder: FunctionBuilder<'f>,
    isa: &'f dyn TargetIsa,
    variables: FxHashMap<Register, Variable>,
    /// Absent for the trampolines.
    procedure: Option<&'f Procedure>,
    blocks: FxHashMap<BlockId, ir::Block>,
}

impl<'f> Translator<'f> {
    pub fn new(
        function: &'f mut ir::Function,
        context: &'f mut FunctionBuilderContext,
        isa: &'f dyn TargetIsa,
    ) -> Self {
        let (variables, blocks) = Default::default();
        Translator { builder: FunctionBuilder::new(function, context), isa, variables, procedure: None, blocks }
    }

    fn start(&mut self, signature: Signature) -> Vec<Value> {
        self.builder.func.signature = signature;
        let block = self.builder.create_block();
        self.builder.append_block_params_for_function_params(block);
        self.builder.switch_to_block(block);
        self.builder.block_params(block).to_vec()
    }

    fn start_compiled(&mut self) {
        let parameters = self.start(signature(CallConv::Tail, passed(FAST_ARGUMENTS).count()));
        passed(FAST_ARGUMENTS).zip(parameters).for_each(|(register, value)| self.set(register, value));
    }

    fn finish(mut self) {
        self.builder.seal_all_blocks();
        self.builder.finalize(self.isa.frontend_config());
    }

    /// The trampoline by which the runtime enters compiled code.
    pub fn enter(mut self) {
        let parameters = self.start(signature(self.isa.default_call_conv(), 2));
        let callers = self.builder.ins().get_pinned_reg(I64);
        self.builder.ins().set_pinned_reg(parameters[0]);
        let arguments: Vec<Value> = passed(FAST_ARGUMENTS).map(|register| self.fetch(register)).collect();
        let signature = self.builder.import_signature(signature(CallConv::Tail, arguments.len()));
        self.builder.ins().call_indirect(signature, parameters[1], &arguments);
        self.builder.ins().set_pinned_reg(callers);
        self.builder.ins().return_(&[]);
        self.finish();
    }

    /// The trampoline by which compiled code returns to the runtime.
    pub fn leave(mut self) {
        self.start_compiled();
        passed(FAST_ARGUMENTS).for_each(|register| self.spill(register));
        self.builder.ins().return_(&[]);
        self.finish();
    }

    /// `order` starts with the entry.
    pub fn procedure(
        mut self,
        procedure: &'f Procedure,
        order: &[(BlockId, Treatment)],
        role: Role,
        helper: Helper,
        is_compiled: &dyn Fn(EntryPoint) -> bool,
    ) {
        self.procedure = Some(procedure);
        self.start_compiled();
        self.blocks = order.iter().map(|&(id, _)| (id, self.builder.create_block())).collect();
        if role == Role::OnStackReplacement {
            for register in self.held_in_registers(&procedure.blocks[order[0].0]) {
                let value = self.fetch(register);
                self.set(register, value);
            }
        }
        self.builder.ins().jump(self.blocks[&order[0].0], &[]);
        for &(id, treatment) in order {
            let block = &procedure.blocks[id];
            self.builder.switch_to_block(self.blocks[&id]);
            match treatment {
                Treatment::Compile => {
                    block.instructions.iter().for_each(|&instruction| self.instruction(instruction, helper));
                    self.exit(&block.exit, is_compiled);
                }
                Treatment::SideExit(entry) => {
                    self.builder.set_cold_block(self.blocks[&id]);
                    passed(0).chain(self.held_in_registers(block)).for_each(|register| self.spill(register));
                    self.announce(entry.into());
                    self.builder.ins().return_(&[]);
                }
                Treatment::Transfer(entry) => {
                    self.held_in_registers(block).into_iter().for_each(|register| self.spill(register));
                    self.exit(&Exit::Transfer { target: entry.into(), arguments: 0, resume: None }, is_compiled);
                }
            }
        }
        self.finish();
    }

    /// What is live at a block and is not already where the interpreter keeps it.
    fn held_in_registers(&self, block: &Block) -> Vec<Register> {
        let mut held = Vec::new();
        if block.live.len() <= MOST_LIVE {
            block.live.for_each(|register| held.extend((!self.is_in_memory(register)).then_some(register)));
        }
        held
    }

    fn is_in_memory(&self, register: Register) -> bool {
        (argument(FAST_ARGUMENTS)..FIRST_FREE).contains(&register)
            || self.procedure.is_some_and(|procedure| procedure.spilled.contains(register.0 as usize))
    }

    fn type_of(&self, register: Register) -> Type {
        if self.procedure.is_some_and(|it| it.classes[register.0 as usize] == Class::Float) { F64 } else { I64 }
    }

    fn variable(&mut self, register: Register) -> Variable {
        let kind = self.type_of(register);
        *self.variables.entry(register).or_insert_with(|| self.builder.declare_var(kind))
    }

    fn base(&mut self) -> Value {
        self.builder.ins().get_pinned_reg(I64)
    }

    /// Reads a register from where the interpreter keeps it.
    fn fetch(&mut self, register: Register) -> Value {
        let (kind, base) = (self.type_of(register), self.base());
        self.builder.ins().load(kind, TRUSTED, base, register.offset() as i32)
    }

    fn put(&mut self, offset: u64, value: Value) {
        let base = self.base();
        self.builder.ins().store(TRUSTED, value, base, offset as i32);
    }

    fn spill(&mut self, register: Register) {
        let value = self.get(register.into(), self.type_of(register));
        self.put(register.offset(), value);
    }

    fn announce(&mut self, target: Operand) {
        let target = self.int(target);
        self.put(space::TARGET, target);
    }

    fn cast(&mut self, value: Value, kind: Type) -> Value {
        if self.builder.func.dfg.value_type(value) == kind {
            value
        } else {
            self.builder.ins().bitcast(kind, MemFlagsData::new(), value)
        }
    }

    fn get(&mut self, operand: Operand, kind: Type) -> Value {
        let value = match operand {
            Operand::Immediate(bits) if kind == F64 => self.builder.ins().f64const(f64::from_bits(bits as u64)),
            Operand::Immediate(number) => self.builder.ins().iconst(I64, number),
            Operand::Register(BASE) => self.base(),
            Operand::Register(register) if self.is_in_memory(register) => self.fetch(register),
            Operand::Register(register) => {
                let variable = self.variable(register);
                self.builder.use_var(variable)
            }
        };
        self.cast(value, kind)
    }

    fn int(&mut self, operand: Operand) -> Value {
        self.get(operand, I64)
    }

    fn set(&mut self, register: Register, value: Value) {
        if self.is_in_memory(register) {
            return self.put(register.offset(), value);
        }
        let (variable, value) = (self.variable(register), self.cast(value, self.type_of(register)));
        self.builder.def_var(variable, value);
    }

    fn instruction(&mut self, instruction: Instruction, helper: Helper) {
        let (register, value) = match instruction {
            Instruction::Copy(to, a) => (to, self.get(a, self.type_of(to))),
            Instruction::Unary(to, operation, a) => (to, self.unary(operation, a)),
            Instruction::Binary(to, operation, a, b) => (to, self.binary(operation, a, b)),
            Instruction::Test(to, condition, a, b) => {
                let truth = self.condition(condition, a, b);
                (to, self.builder.ins().uextend(I64, truth))
            }
            Instruction::Load(to, width, from, offset) => (to, self.load(self.type_of(to), width, from, offset)),
            Instruction::Store(width, to, offset, word) => return self.store(width, to, offset, word),
            Instruction::Helper(to, request) => {
                let mut signature = signature(self.isa.default_call_conv(), 2);
                signature.returns.push(AbiParam::new(I64));
                let signature = self.builder.import_signature(signature);
                let moved = if request >= helper::POP_FRAME { STACK } else { HEAP };
                self.spill(moved);
                let (callee, arguments) =
                    (self.int((helper as usize as i64).into()), [self.base(), self.int(i64::from(request).into())]);
                let call = self.builder.ins().call_indirect(signature, callee, &arguments);
                let top = self.fetch(moved);
                self.set(moved, top);
                (to, self.builder.inst_results(call)[0])
            }
        };
        self.set(register, value);
    }

    fn load(&mut self, kind: Type, width: Width, from: Operand, offset: i32) -> Value {
        let address = self.int(from);
        match width {
            Width::Byte => self.builder.ins().uload8(I64, TRUSTED, address, offset),
            Width::Half => self.builder.ins().uload32(TRUSTED, address, offset),
            Width::SignedHalf => self.builder.ins().sload32(TRUSTED, address, offset),
            Width::Full => self.builder.ins().load(kind, TRUSTED, address, offset),
            // An ordinary load would be hoisted out of a loop that stores nothing.
            Width::Atomic => {
                let address = self.binary(Binary::Add, from, i64::from(offset).into());
                self.builder.ins().atomic_load(I64, TRUSTED, address)
            }
        }
    }

    fn store(&mut self, width: Width, to: Operand, offset: i32, word: Operand) {
        let (address, value) = (self.int(to), self.get(word, word.register().map_or(I64, |it| self.type_of(it))));
        match width {
            Width::Byte => self.builder.ins().istore8(TRUSTED, value, address, offset),
            Width::Half | Width::SignedHalf => self.builder.ins().istore32(TRUSTED, value, address, offset),
            Width::Full | Width::Atomic => self.builder.ins().store(TRUSTED, value, address, offset),
        };
    }

    fn unary(&mut self, operation: Unary, a: Operand) -> Value {
        let takes_int =
            matches!(operation, Unary::CountOnes | Unary::LeadingZeros | Unary::TrailingZeros | Unary::ToFloat);
        let a = self.get(a, if takes_int { I64 } else { F64 });
        let write = self.builder.ins();
        match operation {
            Unary::CountOnes => write.popcnt(a),
            Unary::LeadingZeros => write.clz(a),
            Unary::TrailingZeros => write.ctz(a),
            Unary::ToFloat => write.fcvt_from_sint(F64, a),
            Unary::ToInt => write.fcvt_to_sint_sat(I64, a),
            Unary::FloatNegate => write.fneg(a),
            Unary::FloatAbs => write.fabs(a),
            Unary::FloatSqrt => write.sqrt(a),
            Unary::Floor => write.floor(a),
            Unary::Ceiling => write.ceil(a),
            Unary::Nearest => write.nearest(a),
            Unary::Narrow => {
                let single = write.fdemote(F32, a);
                self.builder.ins().fpromote(F64, single)
            }
        }
    }

    fn binary(&mut self, operation: Binary, a: Operand, b: Operand) -> Value {
        use Binary::*;
        let kind = if matches!(operation, FloatAdd | FloatSubtract | FloatMultiply | FloatDivide) { F64 } else { I64 };
        let (a, b) = (self.get(a, kind), self.get(b, kind));
        let write = self.builder.ins();
        match operation {
            Add => write.iadd(a, b),
            Subtract => write.isub(a, b),
            Multiply => write.imul(a, b),
            Quotient => write.sdiv(a, b),
            Remainder => write.srem(a, b),
            UnsignedQuotient => write.udiv(a, b),
            UnsignedRemainder => write.urem(a, b),
            And => write.band(a, b),
            Or => write.bor(a, b),
            Xor => write.bxor(a, b),
            ShiftLeft => write.ishl(a, b),
            ShiftRight => write.sshr(a, b),
            UnsignedShiftRight => write.ushr(a, b),
            FloatAdd => write.fadd(a, b),
            FloatSubtract => write.fsub(a, b),
            FloatMultiply => write.fmul(a, b),
            FloatDivide => write.fdiv(a, b),
        }
    }

    fn condition(&mut self, condition: Condition, a: Operand, b: Operand) -> Value {
        use Condition::*;
        let kind = if matches!(condition, FloatEqual | FloatNotEqual | FloatLess | FloatLessEqual) { F64 } else { I64 };
        let (a, b) = (self.get(a, kind), self.get(b, kind));
        let write = self.builder.ins();
        match condition {
            Equal => write.icmp(IntCC::Equal, a, b),
            NotEqual => write.icmp(IntCC::NotEqual, a, b),
            Less => write.icmp(IntCC::SignedLessThan, a, b),
            LessEqual => write.icmp(IntCC::SignedLessThanOrEqual, a, b),
            Below => write.icmp(IntCC::UnsignedLessThan, a, b),
            BelowEqual => write.icmp(IntCC::UnsignedLessThanOrEqual, a, b),
            FloatEqual => write.fcmp(FloatCC::Equal, a, b),
            FloatNotEqual => write.fcmp(FloatCC::NotEqual, a, b),
            FloatLess => write.fcmp(FloatCC::LessThan, a, b),
            FloatLessEqual => write.fcmp(FloatCC::LessThanOrEqual, a, b),
            // This condition is only ever branched on, so any nonzero word may stand for true.
            SharesBits => write.band(a, b),
            AddOverflows => write.sadd_overflow(a, b).1,
            SubtractOverflows => write.ssub_overflow(a, b).1,
            MultiplyOverflows => write.smul_overflow(a, b).1,
        }
    }

    fn exit(&mut self, exit: &Exit, is_compiled: &dyn Fn(EntryPoint) -> bool) {
        match *exit {
            Exit::Unreachable => _ = self.builder.ins().trap(TrapCode::unwrap_user(1)),
            Exit::Jump(block) => _ = self.builder.ins().jump(self.blocks[&block], &[]),
            Exit::Branch(condition, a, b, [yes, no]) => {
                let truth = self.condition(condition, a, b);
                self.builder.ins().brif(truth, self.blocks[&yes], &[], self.blocks[&no], &[]);
            }
            Exit::Switch(index, ref blocks) => {
                let (index, last) = (self.int(index), self.int((blocks.len() as i64).into()));
                let index = self.builder.ins().umin(index, last);
                let index = self.builder.ins().ireduce(I32, index);
                let calls: Vec<_> =
                    blocks.iter().map(|block| self.builder.func.dfg.block_call(self.blocks[block], &[])).collect();
                let (default, rest) = (calls[calls.len() - 1], &calls[..calls.len() - 1]);
                let table = self.builder.create_jump_table(JumpTableData::new(default, rest));
                self.builder.ins().br_table(index, table);
            }
            Exit::Transfer { target, arguments, .. } => {
                if !matches!(target, Operand::Immediate(entry) if is_compiled(EntryPoint(entry as u32))) {
                    self.announce(target);
                }
                let entry = self.binary(Binary::Add, BASE.into(), target);
                let address = self.builder.ins().load(I64, TRUSTED, entry, 0);
                let arguments: Vec<Value> = passed(arguments).map(|register| self.int(register.into())).collect();
                let signature = self.builder.import_signature(signature(CallConv::Tail, arguments.len()));
                self.builder.ins().return_call_indirect(signature, address, &arguments);
            }
        }
    }
}
