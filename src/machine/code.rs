//! The machine's form of a closure: core laid out as a line of instructions over numbered slots.

use std::cell::{Cell, OnceCell};

use rustc_hash::FxHashMap;
use typed_arena::Arena;

use super::arithmetic::Quick;
use super::value::Value;
use crate::core::{
    BindingKind, Closure, Coercion, Constructor, Definition, Operation, Operator, Selection, Step, Var, Waiting,
};
use crate::resolve::definitions::ValueId;

/// An index into the running closure's activation: its arguments, then its free variables, then its locals.
pub type Slot = u32;

/// An index into a closure's instructions. Jumps only go forward.
pub type Address = u32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand {
    Slot(Slot),
    Value(Value),
}

#[derive(Clone)]
pub struct Instruction<'a> {
    pub op: Op<'a>,
    /// Where its result goes, if it has one.
    pub into: Slot,
    /// The place in the user's source that it stands for, as an index of the machine's sites; 0 for none.
    pub site: u32,
}

#[derive(Clone)]
#[repr(u8)] // A tag of its own is quicker to dispatch on than one hidden in an operand.
pub enum Op<'a> {
    Move(Operand),
    /// Evaluates, and comes back.
    Force(Operand),
    /// The same, unless an earlier pattern has filled the slot.
    ForceOnce(Operand),
    Call(Operand, Box<[Operand]>),
    /// Evaluates in place of this closure.
    Enter(Operand),
    TailCall(Operand, Box<[Operand]>),
    /// Ends with a value that is known to be evaluated.
    Return(Operand),
    Thunk(&'a Code<'a>, Box<[Slot]>),
    Function(&'a Code<'a>, Box<[Slot]>),
    Construct(&'a Constructor<'a>, Box<[Operand]>),
    Selector(Operand, &'a Selection<'a>),
    /// Only when tracing: allocates a node that puts a newtype's constructor on or off, without evaluating.
    Coerced(Coercion<'a>, Operand),
    /// Only when tracing: does the same at once, to a value.
    Coerce(Coercion<'a>, Operand),
    /// Makes a node for a recursive binding, so that its group can refer to it.
    Reserve,
    /// Moves the node just made in this slot into the reserved one.
    Tie(Slot),
    Field(Operand, usize),
    /// By the constructor's tag.
    Switch(Operand, Box<[Branch]>),
    /// The cases are sorted; the last address is for any other number.
    SwitchNumber(Operand, Box<[(i64, Address)]>, Address),
    Jump(Address),
    Step(&'a Step<'a>),
    /// If both operands are small numbers already, does the operation and jumps past its general form.
    Quick {
        quick: Quick,
        left: Operand,
        right: Operand,
        step: &'a Step<'a>,
        done: Address,
    },
    Operate(Operation<'a>, Box<[Operand]>),
    /// Stops counting steps while a literal is converted or matched. Matching a constructor is still counted, since
    /// its `==` may evaluate the user's thunks. The instruction's slot keeps the earlier setting.
    BeginUncounted(Option<Operand>),
    /// Restores the setting kept in this slot.
    EndUncounted(Slot),
}

#[derive(Clone, Copy, Default)]
pub struct Branch {
    pub address: Address,
    /// The slots that the constructor's fields are copied to.
    pub first_field: Slot,
    pub fields: u32,
}

pub struct Code<'a> {
    /// Codes are numbered from 0 as they are made, so that a table can count their thunks.
    pub id: usize,
    pub closure: &'a Closure<'a>,
    pub definition: &'a Definition<'a>,
    /// The variable that it is bound to, and why.
    pub var: Option<Var<'a>>,
    pub kind: BindingKind,
    pub is_updated: bool,
    pub arity: usize,
    /// The variables in its payload.
    pub captured: Vec<Var<'a>>,
    pub instructions: Vec<Instruction<'a>>,
    /// The size of its activation, and that with room for the arguments of its calls.
    pub slots: usize,
    pub extent: usize,
    pub debug_info: Option<DebugInfo<'a>>,
    /// For each instruction, what is live before it; worked out when the collector first asks.
    pub(super) live: Vec<OnceCell<Box<Live>>>,
    /// The number of the last collection that marked the top-level values that it mentions.
    pub(super) mark: Cell<u32>,
}

/// What the rest of a closure's code can still use.
#[derive(Default)]
pub struct Live {
    pub slots: Vec<Slot>,
    pub user_values: Vec<ValueId>,
}

/// What read-back needs to know of a traceable closure. Each of its variables has a slot to itself, which is empty
/// until the variable is bound.
pub struct DebugInfo<'a> {
    pub locations: FxHashMap<u32, Operand>,
    /// Holds the function that is running.
    pub itself: Slot,
    /// For each instruction, the innermost computation of this closure that is waiting for it.
    pub contexts: Vec<Option<&'a Context<'a>>>,
}

pub struct Context<'a> {
    pub waiting: Waiting<'a>,
    /// The variable that will hold the awaited value.
    pub hole: Option<Var<'a>>,
    pub outer: Option<&'a Context<'a>>,
}

#[derive(Default)]
pub struct Arenas<'a> {
    pub(super) codes: Arena<Code<'a>>,
    pub(super) contexts: Arena<Context<'a>>,
}

impl<'a> Op<'a> {
    /// Whether it only builds something in the heap, or names it.
    pub fn allocates(&self) -> bool {
        use Op::*;
        matches!(
            self,
            Thunk(..) | Function(..) | Construct(..) | Selector(..) | Coerced(..) | Reserve | Tie(_) | Move(_)
        )
    }

    /// Whether it may wait for input.
    pub fn may_block(&self) -> bool {
        matches!(self, Op::Operate(Operation { operator: Operator::Primitive(primitive), .. }, _) if primitive.may_block())
    }
}
