//! The wording of errors and warnings. Each phase reports data; a file here turns it into a [`Diagnostic`].

use crate::syntax::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    /// The mistake itself, and what to write under it.
    pub primary: Label,
    /// Other places that explain it.
    pub related: Vec<Label>,
    pub help: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Label {
    pub span: Span,
    pub text: String,
}
