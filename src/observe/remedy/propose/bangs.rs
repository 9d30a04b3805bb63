//! Bangs on the variables that patterns and local bindings bind.

use std::collections::BTreeMap;

use super::survey::{Survey, name_of};
use crate::observe::outline::{Name, contains};
use crate::observe::remedy::edit::{Candidate, Cure, Edit};
use crate::resolve::definitions::ConstructorId;
use crate::resolve::tree::Variable;
use crate::syntax::Span;
use crate::types::parts::{bare, pattern_variables};
use crate::types::tree::{BindingKind, Expr, ExprKind, Pattern, PatternKind, StatementKind};

/// Ranks: the variable is bound to the thunks that pile up; they mention it; or neither.
const RECEIVES: usize = 2;
const FEEDS: usize = 4;
const UNRELATED: usize = 8;

/// What a thunk is given to, and as which argument or field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Parameter(Name, usize),
    Field(ConstructorId, usize),
}

/// A part of a pattern that evaluates nothing.
struct Lazy<'a> {
    pattern: &'a Pattern<'a>,
    /// The index of the parameter, and then of each field on the way.
    path: Vec<usize>,
    slot: Option<Slot>,
}

impl<'a> Survey<'_, 'a> {
    /// The arguments or fields that an expression gives, each with where it goes.
    pub fn slots(&self, expr: &'a Expr<'a>) -> Vec<(Slot, &'a Expr<'a>)> {
        match &expr.kind {
            ExprKind::Tuple(id, fields) | ExprKind::Record(id, _, fields) => {
                fields.iter().enumerate().filter_map(|(index, it)| Some((Slot::Field(*id, index), (*it)?))).collect()
            }
            ExprKind::Update(_, updates) => {
                let constructors = (0..).map(ConstructorId).zip(&self.definitions.constructors);
                let fields =
                    constructors.flat_map(|(id, it)| it.fields.iter().enumerate().map(move |field| (id, field)));
                let updated = fields.filter_map(|(id, (index, field))| {
                    Some((Slot::Field(id, index), updates.iter().find(|it| Some(it.0) == field.selector)?.1))
                });
                updated.collect()
            }
            ExprKind::Apply(..) => {
                let call = self.call(expr);
                let slot = |index| match bare(call.function).kind {
                    ExprKind::Constructor(id) => Some(Slot::Field(id, index)),
                    _ => Some(Slot::Parameter(name_of(call.function)?, index)),
                };
                call.arguments.iter().enumerate().filter_map(|(index, &it)| Some((slot(index)?, it))).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Where the thunks that pile up are put.
    pub fn piled_slots(&self) -> Vec<Slot> {
        let near = self.exprs.iter().filter(|expr| self.distance(expr.span) == 0);
        near.flat_map(|expr| self.slots(expr)).filter(|(_, given)| self.is_pile(given)).map(|(slot, _)| slot).collect()
    }

    /// Nothing for a variable that is no use to force, or that was not written: a function, or a field of `C {..}`.
    fn rank_of_variable(&self, variable: Variable<'a>, span: Span) -> Option<usize> {
        let uses = self.uses(variable.into());
        let is_called = |it: &&'a Expr<'a>| {
            self.parent(it)
                .is_some_and(|parent| matches!(parent.kind, ExprKind::Apply(function, _) if function.span == it.span))
        };
        if self.text(span) != self.spelling(variable) || uses.iter().any(is_called) {
            return None;
        }
        Some(if uses.iter().any(|it| self.is_in_pile(it.span)) { FEEDS } else { UNRELATED })
    }

    fn bang_candidate(&self, shown: Span, rank: usize, edits: Vec<Edit>) -> Candidate {
        Candidate::new(Cure::Bang(self.quote(shown)), self.rank(shown, rank), edits)
            .needing(self.bang_patterns(shown.file))
    }

    /// One candidate for the same part of each of some patterns.
    fn force(&self, parts: &[Lazy<'a>], piled: &[Slot]) -> Option<Candidate> {
        let first = parts.first()?;
        if let PatternKind::Lazy(_) = first.pattern.kind {
            let tildes =
                parts.iter().filter(|it| matches!(it.pattern.kind, PatternKind::Lazy(_))).map(|it| it.pattern.span);
            let edits = tildes.map(|span| Edit::replace(Span { end: span.start + 1, ..span }, "")).collect();
            let span = first.pattern.span;
            return Some(Candidate::new(Cure::StrictMatch(self.quote(span)), self.rank(span, FEEDS), edits));
        }
        let ranked = parts.iter().filter_map(|part| {
            let PatternKind::Variable(variable) = part.pattern.kind else { return None };
            let rank = self.rank_of_variable(variable, part.pattern.span)?;
            let receives = part.slot.is_some_and(|slot| piled.contains(&slot));
            Some((if receives { RECEIVES + usize::from(rank != FEEDS) } else { rank }, part.pattern.span))
        });
        let ranked: Vec<(usize, Span)> = ranked.collect();
        let &(rank, shown) = ranked.iter().min()?;
        Some(self.bang_candidate(shown, rank, ranked.iter().map(|&(_, span)| self.bang(span)).collect()))
    }
}

fn lazy_parts<'a>(pattern: &'a Pattern<'a>, path: Vec<usize>, slot: Option<Slot>, parts: &mut Vec<Lazy<'a>>) {
    match &pattern.kind {
        PatternKind::Variable(_) | PatternKind::Lazy(_) => parts.push(Lazy { pattern, path, slot }),
        PatternKind::As(_, inner) | PatternKind::Bang(inner) if !matches!(inner.kind, PatternKind::Variable(_)) => {
            lazy_parts(inner, path, slot, parts);
        }
        PatternKind::Constructor { constructor, fields, .. } => {
            for &(index, field) in fields {
                lazy_parts(field, [&path[..], &[index]].concat(), Some(Slot::Field(*constructor, index)), parts);
            }
        }
        _ => {}
    }
}

/// In equations, alternatives, lambdas and statements that run often.
pub fn on_patterns(survey: &Survey<'_, '_>) -> Vec<Candidate> {
    let (mut candidates, piled) = (Vec::new(), survey.piled_slots());
    for clauses in survey.matches.iter().filter(|clauses| clauses.iter().any(|it| survey.runs_often(it))) {
        let name = survey.equations().find(|it| std::ptr::eq(it.2, *clauses)).map(|it| Name::from(it.1));
        let mut parts = Vec::new();
        for (index, pattern) in
            clauses.iter().filter(|it| survey.runs_often(it)).flat_map(|it| it.patterns.iter().enumerate())
        {
            lazy_parts(pattern, vec![index], name.map(|name| Slot::Parameter(name, index)), &mut parts);
        }
        let mut by_path: BTreeMap<Vec<usize>, Vec<Lazy>> = BTreeMap::new();
        parts.into_iter().for_each(|part| by_path.entry(part.path.clone()).or_default().push(part));
        candidates.extend(by_path.values().filter_map(|parts| survey.force(parts, &piled)));
    }
    for statement in &survey.statements {
        let mut parts = Vec::new();
        if let StatementKind::Bind(pattern, _) = statement.kind {
            lazy_parts(pattern, Vec::new(), None, &mut parts);
        }
        let is_captured = |part: &&Lazy| {
            let mut uses = pattern_variables(part.pattern).into_iter().flat_map(|it| survey.uses(it.into()));
            uses.any(|it| survey.ancestors(it).any(|around| survey.is_often_suspended(around.span)))
        };
        // A bang on what an action gives is the last resort: it leaves the latest thunk unevaluated.
        let forced =
            parts.iter().filter(is_captured).filter_map(|part| survey.force(std::slice::from_ref(part), &piled));
        candidates.extend(forced.map(|it| Candidate { rank: it.rank + 1, ..it }));
    }
    candidates
}

/// On `let` and `where` bindings that are often suspended.
pub fn on_bindings(survey: &Survey<'_, '_>) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for binding in survey.bindings.iter().filter(|it| survey.definition_around(it.span) != it.span) {
        let mut suspended = survey.profile.counts.suspensions.iter().map(|it| it.span);
        if !suspended.any(|span| contains(binding.span, span) && survey.is_often_suspended(span)) {
            continue;
        }
        let piles = survey.piles.iter().any(|&pile| contains(binding.span, pile));
        match binding.kind {
            BindingKind::Equations { name, clauses: [clause], .. } if clause.patterns.is_empty() => {
                let rank = survey.rank_of_variable(name, clause.head).map(|rank| if piles { RECEIVES } else { rank });
                candidates
                    .extend(rank.map(|rank| survey.bang_candidate(clause.head, rank, vec![survey.bang(clause.head)])));
            }
            BindingKind::Pattern { pattern, .. } => {
                let whole = survey.bracketed(pattern.span);
                let edits = match pattern.kind {
                    PatternKind::Bang(_) => Vec::new(),
                    _ if survey.text(whole).starts_with('(') => vec![survey.bang(whole)],
                    _ => vec![Edit::before(whole, "!("), Edit::after(whole, ")")],
                };
                let rank = if survey.is_suspect(binding.span) { RECEIVES } else { FEEDS + 1 };
                candidates.extend((!edits.is_empty()).then(|| survey.bang_candidate(whole, rank, edits)));
                let mut parts = Vec::new();
                lazy_parts(pattern, Vec::new(), None, &mut parts);
                let forced = parts.chunks(1).filter_map(|part| survey.force(part, &[]));
                candidates.extend(forced.map(|it| Candidate { rank: it.rank + 2, ..it }));
            }
            BindingKind::Equations { .. } => {}
        }
    }
    candidates
}
