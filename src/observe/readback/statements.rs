//! Bindings, `do` blocks and comprehensions as terms.

use super::Reader;
use super::scope::Scope;
use crate::core::{Atom, Generator, Key};
use crate::observe::term::{Binding, Items, Shape, Statement, Term};
use crate::types::parts::plain_body;
use crate::types::tree::{self as typed, BindingKind, PatternKind, StatementKind};

/// The key of the variable that holds a binding's right-hand side or, while a bang pattern is forced, its match.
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
    pub(super) fn bindings(&mut self, groups: &'a [typed::Group<'a>], scope: &mut Scope<'_, 'a>) -> Items<Binding<'a>> {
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
                (Some(hole), _) => Binding::plain(head, hole),
                (None, Some(body)) => Binding::plain(head, this.lazy(body, scope)),
                (None, None) => Binding::Value(this.clause(|_, _| head, rhs, scope)),
            }
        })
    }

    /// Nothing, if it is a `let` whose bindings are all in the heap.
    pub(super) fn statement(
        &mut self,
        statement: &'a typed::Statement<'a>,
        scope: &mut Scope<'_, 'a>,
    ) -> Option<Statement<'a>> {
        Some(match statement.kind {
            StatementKind::Expr(expr) => Statement::Expr(self.expr(expr, scope)),
            // The pattern's variables are not in scope in the source, so that is read first.
            StatementKind::Bind(pattern, expr) => {
                Statement::Bind { source: self.expr(expr, scope), pattern: self.pattern(pattern, scope) }
            }
            StatementKind::Let(groups) => {
                Statement::Let(Some(self.bindings(groups, scope)).filter(|it| !it.is_empty())?)
            }
        })
    }

    pub(super) fn statements(
        &mut self,
        statements: &'a [typed::Statement<'a>],
        scope: &mut Scope<'_, 'a>,
    ) -> Vec<Statement<'a>> {
        let statements = self.each(statements, |this, statement| this.statement(statement, scope));
        statements.ending_in(Some(Statement::Expr(Term::elided()))).into_iter().flatten().collect()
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
            return Shape::Do { statements: vec![Statement::Expr(block)], is_rest }.into();
        }
        let mut statements = self.statements(statements, scope);
        if !matches!(statements.last(), Some(Statement::Expr(last)) if last.is_elided()) {
            statements.push(Statement::Expr(self.expr(last, scope)));
        }
        Shape::Do { statements, is_rest }.into()
    }

    /// In a walker, the first generator's list is the walker's parameter, `xs`.
    pub(super) fn comprehension(
        &mut self,
        head: &'a typed::Expr<'a>,
        qualifiers: &'a [typed::Statement<'a>],
        is_walker: bool,
        scope: &mut Scope<'_, 'a>,
    ) -> Term<'a> {
        let mut parts = Vec::new();
        if let (true, [typed::Statement { kind: StatementKind::Bind(pattern, _), .. }, ..]) = (is_walker, qualifiers) {
            parts.push(Statement::Bind { pattern: self.pattern(pattern, scope), source: Term::library("xs") });
        }
        parts.extend(self.statements(&qualifiers[parts.len()..], scope));
        let element = self.lazy(head, scope);
        if parts.is_empty() {
            return Shape::List(vec![element]).into();
        }
        Shape::Comprehension { element: element.into(), qualifiers: parts }.into()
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
        match &mut own.shape {
            Shape::List(only) => {
                Term::apply(Term::constructor(self.store.program.base_constructor(":")), [only.remove(0), rest])
            }
            _ => Term::apply(Term::library("++"), [own, rest]),
        }
    }
}
