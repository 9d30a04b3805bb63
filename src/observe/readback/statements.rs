//! Bindings, `do` blocks and comprehensions as terms.

use super::Reader;
use super::scope::Scope;
use crate::core::{Atom, Generator, Key};
use crate::observe::term::{Kind, Term};
use crate::types::parts::plain_body;
use crate::types::tree::{self as typed, BindingKind, PatternKind, StatementKind};

/// What stands for a binding's right-hand side. Under a bang, the match is awaited in its turn.
fn key<'a>(binding: &typed::Binding<'a>, scope: &Scope<'_, 'a>) -> Key {
    let is_awaited = |key| scope.var_of(key).is_some_and(|var| scope.awaits(var));
    match binding.kind {
        BindingKind::Equations { name, .. } => Key::of_variable(name),
        BindingKind::Pattern { pattern, .. } => match pattern.kind {
            PatternKind::Bang(inner) if is_awaited(Key::Node(inner.id)) => Key::Node(inner.id),
            _ => Key::Node(pattern.id),
        },
    }
}

impl<'a> Reader<'_, '_, 'a> {
    /// The bindings that are not in the heap yet, in the order in which they were written.
    pub(super) fn bindings(&mut self, groups: &'a [typed::Group<'a>], scope: &mut Scope<'_, 'a>) -> Vec<Term<'a>> {
        let is_pending = |binding: &&typed::Binding<'a>| {
            scope.var_of(key(binding, scope)).is_none_or(|var| scope.awaits(var) || scope.value_of(var).is_none())
        };
        let mut pending: Vec<&typed::Binding> =
            groups.iter().flat_map(|group| &group.bindings).copied().filter(is_pending).collect();
        pending.sort_by_key(|binding| binding.span.start);
        let heads: Vec<Term> = (pending.iter())
            .map(|binding| match binding.kind {
                BindingKind::Equations { name, .. } => self.binder(name, scope),
                BindingKind::Pattern { pattern, .. } => self.pattern(pattern, scope),
            })
            .collect();
        self.each(pending.into_iter().zip(heads), |this, (binding, head)| {
            let rhs = match &binding.kind {
                BindingKind::Equations { clauses, .. } if !clauses[0].patterns.is_empty() => {
                    return this.function(&head, clauses, scope);
                }
                BindingKind::Equations { clauses, .. } => &clauses[0].rhs,
                BindingKind::Pattern { rhs, .. } => rhs,
            };
            match (scope.var_of(key(binding, scope)).and_then(|var| scope.take_hole(var)), plain_body(rhs)) {
                (Some(hole), _) => Term::clause(true, head, hole),
                (None, Some(body)) => Term::clause(true, head, this.lazy(body, scope)),
                (None, None) => this.clause(true, |_, _| head, rhs, scope),
            }
        })
    }

    /// Nothing, if it is a `let` whose bindings are all in the heap.
    pub(super) fn statement(
        &mut self,
        statement: &'a typed::Statement<'a>,
        scope: &mut Scope<'_, 'a>,
    ) -> Option<Term<'a>> {
        Some(match statement.kind {
            StatementKind::Expr(expr) => self.expr(expr, scope),
            StatementKind::Bind(pattern, expr) => {
                let expr = self.expr(expr, scope);
                Term::new(Kind::Bind, vec![self.pattern(pattern, scope), expr])
            }
            StatementKind::Let(groups) => {
                Term::new(Kind::LetStatement, Some(self.bindings(groups, scope)).filter(|it| !it.is_empty())?)
            }
        })
    }

    pub(super) fn statements(
        &mut self,
        statements: &'a [typed::Statement<'a>],
        scope: &mut Scope<'_, 'a>,
    ) -> Vec<Term<'a>> {
        let mut terms =
            self.each(statements, |this, it| this.statement(it, scope).unwrap_or(Term::leaf(Kind::Missing)));
        terms.retain(|term| !matches!(term.kind, Kind::Missing));
        terms
    }

    pub(super) fn do_block(
        &mut self,
        statements: &'a [typed::Statement<'a>],
        last: &'a typed::Expr<'a>,
        is_rest: bool,
        scope: &mut Scope<'_, 'a>,
    ) -> Term<'a> {
        if let Some((first, later)) = statements.split_first()
            && let StatementKind::Expr(action) | StatementKind::Bind(_, action) = first.kind
            && let Some(rest) = self.replacement(Key::of_rest(later, last), scope)
        {
            let operator = if let StatementKind::Expr(_) = first.kind { ">>" } else { ">>=" };
            let block = Term::apply(Term::library(operator), [self.expr(action, scope), rest]);
            return Term::new(Kind::Do { is_rest }, vec![block]);
        }
        let mut parts = self.statements(statements, scope);
        if !parts.last().is_some_and(|last| matches!(last.kind, Kind::Elided)) {
            parts.push(self.expr(last, scope));
        }
        Term::new(Kind::Do { is_rest }, parts)
    }

    /// In a walker, the first generator's list is left as a hole.
    pub(super) fn comprehension(
        &mut self,
        head: &'a typed::Expr<'a>,
        qualifiers: &'a [typed::Statement<'a>],
        is_walker: bool,
        scope: &mut Scope<'_, 'a>,
    ) -> Term<'a> {
        let mut parts = Vec::new();
        if let (true, [typed::Statement { kind: StatementKind::Bind(pattern, _), .. }, ..]) = (is_walker, qualifiers) {
            parts.push(Term::new(Kind::Bind, vec![self.pattern(pattern, scope), Term::library("xs")]));
        }
        parts.extend(self.statements(&qualifiers[parts.len()..], scope));
        let kind = if parts.is_empty() { Kind::List } else { Kind::Comprehension };
        parts.insert(0, self.lazy(head, scope));
        Term::new(kind, parts)
    }

    pub(super) fn generator(
        &mut self,
        generator: &'a Generator<'a>,
        is_walker: bool,
        scope: &mut Scope<'_, 'a>,
    ) -> Term<'a> {
        let mut own = self.comprehension(generator.head, generator.qualifiers, is_walker, scope);
        let Some(rest) = generator.rest else { return own };
        let tail = generator.qualifiers.is_empty().then_some(Key::Tail(generator.head.id));
        let rest = tail.and_then(|tail| self.replacement(tail, scope)).unwrap_or_else(|| {
            let walker = self.atom(Atom::Var(rest.walker), "", scope);
            Term::apply(walker, [self.atom(rest.tail, "", scope)])
        });
        match own.kind {
            Kind::List => {
                Term::apply(Term::constructor(self.store.program.base_constructor(":")), [own.parts.remove(0), rest])
            }
            _ => Term::apply(Term::library("++"), [own, rest]),
        }
    }
}
