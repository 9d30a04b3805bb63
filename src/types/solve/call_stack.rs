//! `HasCallStack`, which always holds: its dictionary is the calls that led here.

use crate::syntax::Span;
use crate::types::Checker;
use crate::types::error::Cause;
use crate::types::model::Ty;
use crate::types::tree::Proof;

impl<'a> Checker<'a> {
    /// A use of a variable adds its place to the stack of the enclosing signature, if that has one.
    pub(super) fn call_stack(&self, constraint: Ty, span: Span, cause: Cause) -> Option<Proof<'a>> {
        let (class, _) = self.types.as_constraint(constraint)?;
        (self.library_class_name(class) == Some("HasCallStack")).then(|| Proof::CallStack {
            call: matches!(cause, Cause::Use).then_some(span),
            outer: self.find_given(class, |_, _| true),
        })
    }
}
