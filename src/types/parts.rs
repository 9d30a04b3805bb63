//! Questions that later phases ask of the checked tree.

use super::tree::{Expr, ExprKind, Pattern, PatternKind, Rhs};
use crate::resolve::tree::Variable;

/// The variables that a pattern binds, left to right.
pub fn pattern_variables<'a>(pattern: &'a Pattern<'a>) -> Vec<Variable<'a>> {
    let mut variables = Vec::new();
    let mut pending = vec![pattern];
    while let Some(pattern) = pending.pop() {
        match &pattern.kind {
            PatternKind::Wildcard | PatternKind::Literal(..) => {}
            PatternKind::Variable(variable) => variables.push(*variable),
            PatternKind::As(variable, inner) => {
                variables.push(*variable);
                pending.push(inner);
            }
            PatternKind::Constructor { fields, .. } => pending.extend(fields.iter().rev().map(|(_, field)| field)),
            PatternKind::Lazy(inner) | PatternKind::Bang(inner) | PatternKind::View(_, inner) => pending.push(inner),
        }
    }
    variables
}

/// The body of a right-hand side that has no guards.
pub fn plain_body<'a>(rhs: &Rhs<'a>) -> Option<&'a Expr<'a>> {
    match rhs.branches {
        [only] if only.guards.is_empty() && rhs.bindings.is_empty() => Some(only.body),
        _ => None,
    }
}

/// An expression without the annotations and dictionaries around it.
pub fn bare<'a>(mut expr: &'a Expr<'a>) -> &'a Expr<'a> {
    while let ExprKind::PassDictionaries(inner, _) | ExprKind::Annotated(inner, _) = expr.kind {
        expr = inner;
    }
    expr
}
