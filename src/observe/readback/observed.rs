//! Values as far as a run has evaluated them, for the calls view.

use super::values::is_always_in_place;
use super::{Hidden, Reader};
use crate::core::BindingKind;
use crate::machine::{Node, Value};
use crate::observe::term::{Binding, Shape, Term};

impl<'a> Reader<'_, '_, 'a> {
    /// A value with `_` for each thunk, and with each function as its name or its lambda.
    pub fn read_observed(&mut self, value: Value) -> Term<'a> {
        self.hidden = Hidden::Thunks;
        let whole = self.read_value(value);
        let Shape::Let { mut bindings, body } = whole.shape else { return whole };
        bindings.shown.retain(|binding| matches!(binding, Binding::Value(_)));
        Term::let_in(bindings, *body)
    }

    /// What such a reading has in place of a thunk, or of a lambda that the user did not write or that a monad made.
    pub(super) fn placeholder(&self, value: Value) -> Option<Term<'a>> {
        match self.store.heap.get(value).filter(|_| self.hidden == Hidden::Thunks)? {
            Node::Thunk { code, .. } | Node::Function(code, _) if is_always_in_place(code) => None,
            Node::Evaluating(code) if code.kind == BindingKind::Constant => None,
            Node::Thunk { .. } | Node::Evaluating(_) | Node::Selector(..) | Node::Failed(_) => {
                Some(Shape::Wildcard.into())
            }
            Node::Function(code, _) if !self.memory.aliases.contains_key(value.as_node()?) => {
                let owner = code.closure.owner;
                (owner.is_library || owner.is_plumbing()).then(|| Term::library("‹function›"))
            }
            _ => None,
        }
    }
}
