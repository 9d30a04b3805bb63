//! The words of the machine view.

use serde::Serialize;

use crate::machine::{Object, Transition};
use crate::observe::readback::StackRow;
use crate::observe::trace::{HeapChange, MachineChange, StackChange};

/// A change that there is nothing to say of is empty.
#[derive(Serialize)]
pub(super) struct Worded {
    pub rule: &'static str,
    pub stack_change: String,
    pub heap_change: String,
}

impl From<&MachineChange<'_>> for Worded {
    fn from(change: &MachineChange<'_>) -> Worded {
        Worded {
            rule: rule(&change.transition),
            stack_change: match &change.stack {
                Some(StackChange::Pushed(row)) => format!("push {}", frame(row)),
                Some(StackChange::Popped(Some(row))) => format!("pop {}", frame(row)),
                Some(StackChange::Popped(None)) => "pop".into(),
                None => String::new(),
            },
            heap_change: match &change.heap {
                Some(HeapChange::Written { name, content }) => format!("{} = {}", name.flat(), content.flat()),
                Some(HeapChange::BlackHoled { name }) => format!("{} is a black hole", name.flat()),
                None => String::new(),
            },
        }
    }
}

/// An update frame's row reads `thunk = ###`.
fn frame(row: &StackRow<'_>) -> String {
    match row.term.children()[..] {
        [thunk, _] if row.is_update => format!("update {}", thunk.flat()),
        _ => row.term.flat(),
    }
}

/// Plain words, for a reader who does not know the paper.
fn rule(transition: &Transition<'_>) -> &'static str {
    match transition {
        Transition::Let { object: Object::Thunk(_) | Object::Selector, .. } => "suspend",
        Transition::Let { object: Object::Function, .. } => "close",
        Transition::Let { object: Object::Constructor, .. } => "construct",
        Transition::Let { object: Object::Recursive, .. } => "tie",
        Transition::Case => "force",
        Transition::CaseCon => "match",
        Transition::Step { .. } => "step",
        Transition::PrimOp { .. } => "primitive",
        Transition::Call => "call",
        Transition::TailCall => "tail call",
        Transition::TailEnter => "continue",
        Transition::Return => "return",
        Transition::Raise | Transition::Catch => "throw or catch",
        Transition::Thunk { .. } => "enter",
        Transition::Value => "value",
        Transition::Exact { .. } | Transition::CallK | Transition::PCall => "apply",
        Transition::Pap2 { .. } => "partial",
        Transition::TCall => "function first",
        Transition::Ret { .. } => "resume",
        Transition::Update { .. } => "update",
        Transition::RetFun => "arguments",
        Transition::Perform => "perform",
        Transition::Select => "select",
        Transition::PopHandler => "no exception",
        Transition::Unmask => "unmask",
    }
}
