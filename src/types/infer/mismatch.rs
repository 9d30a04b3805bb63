//! Comparing the type that code has with the one expected, and working out how they differ.

use super::Expected;
use crate::syntax::Span;
use crate::types::Checker;
use crate::types::error::{Cause, Difference, Mismatch, Problem, Reason};
use crate::types::model::{Node, Ty, UnifyError};

impl Checker<'_> {
    /// Whether the expression's type fits.
    pub(in crate::types) fn expect(&mut self, found: Ty, expected: Expected, span: Span) -> bool {
        self.compare(found, expected, span, false)
    }

    pub(super) fn expect_pattern(&mut self, found: Ty, expected: Expected, span: Span) -> bool {
        self.compare(found, expected, span, true)
    }

    /// Makes two types equal. What a stuck family keeps from being decided now is left to the solver.
    pub(super) fn unify_at(&mut self, left: Ty, right: Ty, span: Span) -> Result<(), UnifyError> {
        for (left, right) in self.types.unify_or_defer(left, right)? {
            self.want(self.types.equality(left, right), span, Cause::Use);
        }
        Ok(())
    }

    fn compare(&mut self, found: Ty, expected: Expected, span: Span, is_pattern: bool) -> bool {
        let Err(clash) = self.unify_at(found, expected.ty, span) else {
            self.notice_overflow(span);
            return true;
        };
        let parts = match clash {
            UnifyError::Different(left, right) => (left, right),
            UnifyError::Escapes(variable) => (variable, variable),
            UnifyError::Infinite => (found, expected.ty),
        };
        let [whole_found, whole_expected, found_part, expected_part] =
            self.show([found, expected.ty, parts.0, parts.1]);
        let difference = match (clash, self.near_miss(found, expected)) {
            (UnifyError::Escapes(_), _) => Difference::Escapes(found_part),
            (_, Some(near_miss @ Difference::MissingArguments(_))) => near_miss,
            (UnifyError::Infinite, _) => Difference::Infinite,
            (_, Some(near_miss)) if !is_pattern => near_miss,
            _ => Difference::Parts { found: found_part, expected: expected_part },
        };
        let reason = expected.reason;
        let mismatch =
            Mismatch { is_pattern, found: whole_found, expected: whole_expected, reason, difference, restricted: None };
        self.report(span, Problem::Mismatch(Box::new(mismatch)));
        false
    }

    /// The common slips that one small change would mend.
    fn near_miss(&self, found: Ty, expected: Expected) -> Option<Difference> {
        let fits = |left: Ty, right: Ty| self.types.could_unify(&[left], &[right]);
        let mut results =
            std::iter::successors(Some(found), |&ty| self.types.as_function(ty).map(|(_, result)| result));
        let excess = self.types.arity(found).saturating_sub(self.types.arity(expected.ty));
        let is_value = !self.types.is_unknown(expected.ty) && !matches!(expected.reason, Reason::Recursion);
        if excess > 0 && is_value && results.nth(excess).is_some_and(|result| fits(result, expected.ty)) {
            return Some(Difference::MissingArguments(excess));
        }
        let wraps = |outer: Ty, inner: Ty| match self.types.view(outer) {
            Node::Apply(_, element) => {
                let is_telling = !self.types.is_unknown(element)
                    || (outer == found && matches!(self.types.view(inner), Node::Constructor(_)));
                is_telling && self.types.as_function(outer).is_none() && fits(element, inner)
            }
            _ => false,
        };
        if wraps(expected.ty, found) {
            return Some(Difference::NeedsWrapping);
        }
        wraps(found, expected.ty).then_some(Difference::NeedsUnwrapping)
    }
}
