//! A run's counts, broken down by the places in the user's source that they belong to.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::count::{Counter, Thunks};
use super::outline::{BranchKind, Excerpt, Outline, Receiver};
use crate::core::{Author, BindingKind, Reason, Shown, Step};
use crate::machine::Code;
use crate::syntax::Span;

/// What a suspended expression is to the code around it. Positions count from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Position {
    /// Bound by `let` or `where`; a pattern binding has no name.
    Binding(String),
    /// Of a function or a constructor, which has no name if it is computed.
    Argument(usize, String),
    Element(usize),
    Field(String),
    /// What follows a statement of a `do` block.
    RestOfBlock,
    /// What a comprehension has still to yield.
    RestOfComprehension,
    Other,
}

/// The thunks that one expression of the user's source became.
#[derive(Clone, Debug)]
pub struct Suspension {
    pub function: String,
    pub position: Position,
    pub span: Span,
    pub source: Excerpt,
    pub thunks: Thunks,
    /// Whether it calls one of the user's functions, and so is likely to be real work.
    pub calls_user: bool,
}

/// How often an equation, a guard or a branch was taken.
#[derive(Clone, Debug)]
pub struct BranchCount {
    pub kind: BranchKind,
    pub span: Span,
    pub count: u64,
}

fn position(code: &Code<'_>, outline: &Outline<'_>) -> Position {
    let name = code.var.map_or("", |var| var.name);
    match (code.closure.shown, outline.argument_uses.get(&code.closure.span)) {
        _ if code.kind == BindingKind::User => Position::Binding(name.into()),
        (Shown::Do(..), _) => Position::RestOfBlock,
        (Shown::Expr(_), Some(argument_use)) => match argument_use.receiver {
            Receiver::List => Position::Element(argument_use.index + 1),
            Receiver::Record => Position::Field(argument_use.name.into()),
            _ => Position::Argument(argument_use.index + 1, argument_use.name.into()),
        },
        (Shown::Expr(_), None) => Position::Other,
        (Shown::Comprehension(_) | Shown::Apply(_), _) => Position::RestOfComprehension,
        _ => Position::Other,
    }
}

/// In order of place. A function that is used at several types has several codes for one place.
pub(super) fn suspensions<'a>(counter: &Counter<'a>, outline: &Outline<'a>) -> Vec<Suspension> {
    let mut merged: BTreeMap<(Span, Position), Suspension> = BTreeMap::new();
    for (code, thunks) in counter.thunks().filter(|(code, _)| code.closure.owner.author == Author::User) {
        let (span, position) = (code.closure.span, position(code, outline));
        let suspension = merged.entry((span, position.clone())).or_insert_with(|| Suspension {
            function: code.closure.owner.path.clone(),
            position,
            span,
            source: outline.excerpt(span),
            thunks: Thunks::default(),
            calls_user: outline.user_calls.contains(&span),
        });
        suspension.thunks = suspension.thunks + thunks;
    }
    merged.into_values().collect()
}

/// The part of the source that a step chooses. An `if` may be the whole of a right-hand side, and so is told apart.
fn chosen(step: &Step<'_>) -> Option<(Span, bool)> {
    Some(match step.reason {
        Reason::Equation { branch, .. } | Reason::Alternative { branch, .. } | Reason::Guard(branch) => {
            (branch.span, false)
        }
        Reason::Lambda(clause) => (clause.rhs.branches.first()?.span, false),
        Reason::PatternBinding(span) => (span, false),
        Reason::If { branch, .. } => (branch, true),
        Reason::Filter { statement, holds: true } => (statement.span, true),
        _ => return None,
    })
}

/// In order of place. A local constant that was never suspended has no count: it may be a value from the start.
pub(super) fn choices<'a>(counter: &Counter<'a>, outline: &Outline<'a>) -> Vec<BranchCount> {
    let mut taken: FxHashMap<(Span, bool), u64> = FxHashMap::default();
    for (part, count) in counter.steps().filter_map(|(step, count)| Some((chosen(step)?, count))) {
        *taken.entry(part).or_default() += count;
    }
    let mut evaluated: FxHashMap<Span, u64> = FxHashMap::default();
    for (code, thunks) in counter.thunks().filter(|(code, _)| code.kind == BindingKind::User) {
        *evaluated.entry(code.closure.span).or_default() += thunks.evaluated;
    }
    let choices = outline.branches.iter().filter_map(|branch| {
        let is_test = matches!(branch.kind, BranchKind::Then | BranchKind::Else | BranchKind::Condition);
        let count = match branch.kind {
            BranchKind::Binding => *evaluated.get(&branch.parts[0])?,
            _ => branch.parts.iter().filter_map(|&part| taken.get(&(part, is_test))).sum(),
        };
        Some(BranchCount { kind: branch.kind, span: branch.span, count })
    });
    choices.collect()
}
