//! What the machine has just done. The rules have the names that Marlow and Peyton Jones give them in "Making a fast
//! curry: push/enter vs. eval/apply for higher-order languages", where that machine has them.

use super::{Activation, Code, Value};
use crate::core::Step;

/// One transition. Those that only move a value or jump within the running closure are not reported.
#[derive(Clone, Copy)]
pub enum Transition<'a> {
    // An instruction of the running closure.
    /// LET: a heap object was allocated.
    Let {
        object: Object<'a>,
        node: Value,
    },
    /// CASE: the closure now waits for something to be evaluated.
    Case,
    /// CASECON and CASEANY: an alternative was chosen by a constructor or a number.
    CaseCon,
    /// An equation, a lambda or a branch was chosen by the instruction that `at` is at.
    Step {
        step: &'a Step<'a>,
        at: Activation<'a>,
    },
    /// PRIMOP, where it counts as a step.
    PrimOp {
        step: &'a Step<'a>,
        at: Activation<'a>,
        result: Value,
    },
    /// The closure now waits for a call.
    Call,
    /// It gave way to a call.
    TailCall,
    /// It gave way to the evaluation of a variable.
    TailEnter,
    /// It ended with a value.
    Return,
    Raise,
    /// A handler was put on the stack.
    Catch,

    // Entering a value.
    /// THUNK: its code started. By name, or where it shares an update frame with the thunk below, it becomes no black
    /// hole.
    Thunk {
        thunk: Value,
        is_black_holed: bool,
    },
    /// What was entered is in weak head normal form already.
    Value,

    // Applying a function.
    /// EXACT and KNOWNCALL: its code started, with all its arguments.
    Exact {
        function: Value,
    },
    /// CALLK: the arguments that it has no parameters for now wait for its result.
    CallK,
    /// PAP2: too few arguments made a partial application.
    Pap2 {
        partial: Value,
    },
    /// TCALL: the function is a thunk, and the arguments now wait for it.
    TCall,
    /// PCALL: a partial application's own arguments were put before the new ones.
    PCall,

    // Returning a value to the top frame.
    /// RET: the closure that waited at `at` goes on.
    Ret {
        at: Activation<'a>,
        value: Value,
    },
    /// UPDATE
    Update {
        thunk: Value,
    },
    /// RETFUN: the value is applied to the arguments that waited for it.
    RetFun,
    /// The value is an action, which is now run.
    Perform,
    /// The value is the record of a lazy pattern, and a field is now taken from it.
    Select,
    /// An action ended without needing its handler.
    PopHandler,
    /// A handler ended, and asynchronous exceptions are let in again.
    Unmask,
}

/// What LET allocates.
#[derive(Clone, Copy)]
pub enum Object<'a> {
    Thunk(&'a Code<'a>),
    Selector,
    Function,
    Constructor,
    /// A binding of a recursive group, in the node that was reserved for it.
    Recursive,
}
