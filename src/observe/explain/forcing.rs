//! Which variables are forced on the way to a call, and which suspended computations its arguments hold.

use super::calls::{Forced, LazyArgument, Walk};
use crate::core::Program;
use crate::resolve::tree::{LocalId, Variable};
use crate::types::parts::{bare, subexpressions};
use crate::types::tree::{Expr, ExprKind, Pattern, PatternKind};

pub(super) fn is_strict(pattern: &Pattern<'_>) -> bool {
    match pattern.kind {
        PatternKind::Wildcard | PatternKind::Variable(_) | PatternKind::Lazy(_) => false,
        PatternKind::As(_, inner) => is_strict(inner),
        _ => true,
    }
}

/// The variables that a pattern binds to values that it has evaluated.
pub(super) fn forced_by(pattern: &Pattern<'_>, is_forced: bool, forced: &mut Forced) {
    match &pattern.kind {
        PatternKind::Variable(Variable::Local(local)) if is_forced => _ = forced.insert(local.id),
        PatternKind::As(Variable::Local(local), inner) => {
            forced.extend((is_forced || is_strict(inner)).then_some(local.id));
            forced_by(inner, is_forced, forced);
        }
        PatternKind::Bang(inner) => forced_by(inner, true, forced),
        PatternKind::Constructor { fields, .. } => fields.iter().for_each(|(_, field)| forced_by(field, false, forced)),
        _ => {}
    }
}

/// The parts of an expression that its value may be computed from. Guards, statements and bindings are left out.
fn operands<'a>(expr: &'a Expr<'a>) -> Vec<&'a Expr<'a>> {
    match &expr.kind {
        ExprKind::Case(subject, clauses) => {
            [*subject].into_iter().chain(clauses.iter().flat_map(|it| it.rhs.branches).map(|it| it.body)).collect()
        }
        ExprKind::Let(_, body) => vec![body],
        ExprKind::Lambda(_)
        | ExprKind::LambdaCase(_)
        | ExprKind::MultiIf(_)
        | ExprKind::Do(..)
        | ExprKind::Comprehension(..) => Vec::new(),
        _ => subexpressions(expr),
    }
}

impl<'a> Walk<'_, 'a> {
    /// The local variables of an expression, and those of the local constants that it uses, unless they are forced.
    pub(super) fn unforced(&self, expr: &'a Expr<'a>, forced: &Forced) -> Vec<LocalId> {
        let (mut found, mut seen, mut pending) = (Vec::new(), Forced::default(), vec![expr]);
        while let Some(expr) = pending.pop() {
            match expr.kind {
                ExprKind::Variable(Variable::Local(local)) if !forced.contains(&local.id) && seen.insert(local.id) => {
                    found.push(local.id);
                    pending.extend(self.lets.get(&local.id));
                }
                _ => pending.extend(operands(expr)),
            }
        }
        found
    }
}

impl<'a> Walk<'_, 'a> {
    /// Finds the suspended computations that an argument is or holds.
    pub(super) fn lazy_arguments(
        &self,
        argument: &'a Expr<'a>,
        to_parameter: usize,
        is_field: bool,
        forced: &Forced,
        found: &mut Vec<LazyArgument>,
    ) {
        let (function, arguments) = self.spine(argument);
        let fields: Vec<&Expr> = match &bare(function).kind {
            ExprKind::Variable(Variable::Local(local)) if arguments.is_empty() => {
                let bound = self.lets.get(&local.id).filter(|_| !forced.contains(&local.id));
                let mut visited = forced.clone();
                visited.insert(local.id);
                return bound
                    .into_iter()
                    .for_each(|bound| self.lazy_arguments(bound, to_parameter, is_field, &visited, found));
            }
            ExprKind::Constructor(constructor) => {
                let declared = &self.lowerer.definitions()[*constructor].fields;
                arguments
                    .iter()
                    .zip(declared)
                    .filter(|(_, field)| !field.is_strict)
                    .map(|(argument, _)| argument.0)
                    .collect()
            }
            ExprKind::Tuple(..) | ExprKind::List(_) | ExprKind::Record(..) if arguments.is_empty() => {
                subexpressions(bare(function))
            }
            ExprKind::Lambda(_) | ExprKind::LambdaCase(_) if arguments.is_empty() => Vec::new(),
            _ => {
                let parameters =
                    self.unforced(argument, forced).into_iter().filter_map(|local| self.parameters.get(&local));
                return found.extend(parameters.filter(|(owner, ..)| *owner == self.current).map(
                    |&(_, from_parameter, name)| LazyArgument {
                        variable: name.to_owned(),
                        span: argument.span,
                        from_parameter,
                        to_parameter,
                        is_field,
                    },
                ));
            }
        };
        fields.into_iter().for_each(|field| self.lazy_arguments(field, to_parameter, true, forced, found));
    }
}
