//! For the brief view: the result of suspended arithmetic on known numbers, where it is certain and cheap.

use super::Reader;
use super::scope::Scope;
use crate::core::{Atom, Constant, Key, Shown};
use crate::machine::{Node, Value};
use crate::observe::term::Term;
use crate::primitives::{Number, Primitive, Scalar, calculate};
use crate::resolve::tree::Variable;
use crate::run::Strategy;
use crate::syntax::Literal;
use crate::types::parts::bare;
use crate::types::tree::{self as typed, ExprKind};

/// Results are remembered, so a chain of thunks that grows line by line is never followed far.
const LONGEST_CHAIN: usize = 200;

fn term<'a>(number: Number) -> Term<'a> {
    match number {
        Number::Whole(number) => Term::number(number),
        Number::Floating(number) => Term::number(Constant::Double(number)),
        Number::Truth(_) => Term::elided(),
    }
}

/// The operations that a reader does at a glance. Any other takes its step even in the brief view.
fn is_elementary(primitive: Primitive) -> bool {
    use Primitive::*;
    matches!(primitive, IntAdd | IntSubtract | IntMultiply | IntQuot | IntRem | IntDiv | IntMod)
        || matches!(
            primitive,
            IntegerAdd | IntegerSubtract | IntegerMultiply | IntegerQuot | IntegerRem | IntegerDiv | IntegerMod
        )
        || matches!(primitive, DoubleAdd | DoubleSubtract | DoubleMultiply | DoubleDivide)
}

/// Nothing if the operation fails, or gives more than a machine word.
fn operate(primitive: Primitive, operands: [Number; 2]) -> Option<Number> {
    // A literal such as `2` is read as a whole number, whatever its type.
    let operands = operands.map(|operand| match (operand, primitive.result_scalar()) {
        (Number::Whole(literal), Some(Scalar::Double)) => Number::Floating(literal.to_f64().value()),
        (operand, _) => operand,
    });
    calculate(primitive, &operands).filter(|result| !matches!(result, Number::Whole(it) if i64::try_from(it).is_err()))
}

impl<'a> Reader<'_, '_, 'a> {
    fn is_brief(&self) -> bool {
        self.options.is_brief && self.store.settings.strategy != Strategy::Value
    }

    /// The result of a thunk, if this view shows it so.
    pub(super) fn brief_value(&mut self, value: Value) -> Option<Term<'a>> {
        let is_thunk = self.is_brief() && matches!(self.store.heap.get(value), Some(Node::Thunk { .. }));
        is_thunk.then(|| self.number_in(value, 0))?.map(term)
    }

    /// Whether this view showed a thunk as its result, given the node as it was before it was entered.
    pub fn is_shown_as_result(&mut self, thunk: Value, suspension: &Node<'a>) -> bool {
        self.is_brief() && self.number_suspended(thunk, suspension, 0).is_some()
    }

    pub(super) fn brief_expr(&mut self, expr: &'a typed::Expr<'a>, scope: &Scope<'_, 'a>) -> Option<Term<'a>> {
        (self.is_brief() && matches!(expr.kind, ExprKind::Apply(..))).then(|| self.number_of(expr, scope, 0))?.map(term)
    }

    /// The primitive that an expression names, directly or through a variable.
    pub(super) fn primitive_of(&mut self, function: &'a typed::Expr<'a>, scope: &Scope<'_, 'a>) -> Option<Primitive> {
        let name = bare(function);
        let passed = self.local_value(name, scope).and_then(Value::as_global);
        let global = scope.callee(name).or(passed.map(|id| self.store.global(id)))?;
        self.store.program.primitive(global)
    }

    fn local_value(&mut self, expr: &'a typed::Expr<'a>, scope: &Scope<'_, 'a>) -> Option<Value> {
        let var = match expr.kind {
            ExprKind::Variable(Variable::Local(local)) if !scope.binders.contains(&local.id) => {
                if let Atom::Var(var) = scope.atom(Key::Local(local.id))? { var } else { return None }
            }
            _ => scope.var_of(Key::Node(expr.id))?,
        };
        Some(self.resolve(scope.value_of(var)?))
    }

    fn number_in(&mut self, value: Value, depth: usize) -> Option<Number> {
        match self.store.heap.get(value) {
            None => value.as_small_int().map(|number| Number::Whole(number.into())),
            Some(Node::Int(number)) => Some(Number::Whole((*number).into())),
            Some(Node::Double(number)) => Some(Number::Floating(*number)),
            Some(thunk @ Node::Thunk { .. }) => self.number_suspended(value, &thunk.clone(), depth),
            _ => None,
        }
    }

    fn number_suspended(&mut self, thunk: Value, suspension: &Node<'a>, depth: usize) -> Option<Number> {
        let (Some(key), Node::Thunk { code, captures, .. }) = (thunk.as_node(), suspension) else { return None };
        let (Shown::Expr(expr), true) = (code.closure.shown, code.kind.is_counted() && depth < LONGEST_CHAIN) else {
            return None;
        };
        if let Some(known) = self.memory.numbers.get(key) {
            return Some(known.clone());
        }
        let number = self.operation(expr, &Scope::new(code, captures.values(), thunk), depth + 1)?;
        self.memory.numbers.insert(key, number.clone());
        Some(number)
    }

    fn operation(&mut self, expr: &'a typed::Expr<'a>, scope: &Scope<'_, 'a>, depth: usize) -> Option<Number> {
        let ExprKind::Apply(function, operands) = &expr.kind else { return None };
        let primitive = self.primitive_of(function, scope).filter(|&primitive| is_elementary(primitive))?;
        let &[left, right] = &operands[..] else { return None };
        operate(primitive, [self.number_of(left, scope, depth)?, self.number_of(right, scope, depth)?])
    }

    fn number_of(&mut self, expr: &'a typed::Expr<'a>, scope: &Scope<'_, 'a>, depth: usize) -> Option<Number> {
        if let Some(value) = self.local_value(expr, scope) {
            return self.number_in(value, depth);
        }
        match &expr.kind {
            ExprKind::Literal(Literal::Integer(number), _) => {
                i64::try_from(number).is_ok().then(|| Number::Whole(number.clone()))
            }
            ExprKind::Literal(Literal::Fraction { mantissa, exponent }, _) => {
                format!("{mantissa}e{exponent}").parse().ok().map(Number::Floating)
            }
            _ if depth < LONGEST_CHAIN => self.operation(expr, scope, depth + 1),
            _ => None,
        }
    }
}
