//! What a closure's variables hold, as far as read-back can see.

use rustc_hash::FxHashSet;

use crate::core::{self, Atom, Key, Var};
use crate::machine::{Code, Operand, Value};
use crate::observe::term::Term;
use crate::resolve::tree::LocalId;
use crate::types::tree::{self as typed};

/// A closure's variables, as far as they are bound.
pub(super) struct Scope<'s, 'a> {
    pub code: Option<&'a Code<'a>>,
    slots: &'s [Value],
    pub itself: Value,
    /// The variable that is awaited, and the term that is being evaluated for it, until that has been placed.
    pub hole: Option<(Var<'a>, Term<'a>)>,
    /// The variables that the term binds itself.
    pub binders: FxHashSet<LocalId>,
    /// Within a clause that has not been chosen, nothing that its guards have evaluated is shown.
    pub is_in_clause: bool,
}

impl<'s, 'a> Scope<'s, 'a> {
    pub fn new(code: &'a Code<'a>, slots: &'s [Value], itself: Value) -> Self {
        Scope { code: Some(code), slots, itself, ..Scope::empty() }
    }

    /// For source as it is written.
    pub fn empty() -> Self {
        Scope {
            code: None,
            slots: &[],
            itself: Value::EMPTY,
            hole: None,
            binders: FxHashSet::default(),
            is_in_clause: false,
        }
    }

    pub fn atom(&self, key: Key) -> Option<Atom<'a>> {
        self.code?.definition.atoms.get(&key).copied()
    }

    pub fn callee(&self, name: &typed::Expr<'a>) -> Option<&'a core::Global<'a>> {
        self.code?.definition.callees.get(&Key::Node(name.id)).copied()
    }

    pub fn value_of(&self, var: Var<'a>) -> Option<Value> {
        let code = self.code?;
        let captured =
            || code.captured.iter().position(|&it| it == var).map(|at| Operand::Slot((code.arity + at) as u32));
        match code.debug_info.as_ref().map_or_else(captured, |info| info.locations.get(&var.id).copied())? {
            Operand::Slot(slot) => self.slots.get(slot as usize).copied().filter(|&value| value != Value::EMPTY),
            Operand::Value(value) => Some(value),
        }
    }

    pub fn awaits(&self, var: Var<'a>) -> bool {
        self.hole.as_ref().is_some_and(|(awaited, _)| *awaited == var)
    }

    pub(super) fn take_hole(&mut self, var: Var<'a>) -> Option<Term<'a>> {
        self.hole.take_if(|(awaited, _)| *awaited == var).map(|(_, term)| term)
    }

    /// The variable that lowering gave to a part of the source, if that part may be shown by its value.
    pub fn var_of(&self, key: Key) -> Option<Var<'a>> {
        if let (Some(Atom::Var(var)), false) = (self.atom(key), self.is_in_clause) { Some(var) } else { None }
    }
}
