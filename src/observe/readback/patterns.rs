//! Patterns and clauses as terms. Their variables stay variables.

use super::Reader;
use super::scope::Scope;
use crate::core::{Form, Function};
use crate::observe::term::{Kind, Term, tidy};
use crate::resolve::tree::Variable;
use crate::syntax::Sources;
use crate::types::tree::{self as typed, Clause, ExprKind, Guarded, PatternKind};

type ReadVariable<'f, 'r, 'm, 'a> = &'f mut dyn FnMut(&mut Reader<'r, 'm, 'a>, Variable<'a>) -> Term<'a>;

impl<'r, 'm, 'a> Reader<'r, 'm, 'a> {
    pub(super) fn binder(&mut self, variable: Variable<'a>, scope: &mut Scope<'_, 'a>) -> Term<'a> {
        if let Variable::Local(local) = variable {
            scope.binders.insert(local.id);
        }
        self.variable(variable, true)
    }

    pub(super) fn pattern(&mut self, pattern: &'a typed::Pattern<'a>, scope: &mut Scope<'_, 'a>) -> Term<'a> {
        self.pattern_with(pattern, &mut |this, variable| this.binder(variable, scope))
    }

    pub(super) fn pattern_with(
        &mut self,
        pattern: &'a typed::Pattern<'a>,
        variable: ReadVariable<'_, 'r, 'm, 'a>,
    ) -> Term<'a> {
        match &pattern.kind {
            PatternKind::Wildcard => Term::leaf(Kind::Wildcard),
            PatternKind::Variable(name) => variable(self, *name),
            PatternKind::As(name, inner) => {
                Term::new(Kind::As, vec![variable(self, *name), self.pattern_with(inner, variable)])
            }
            PatternKind::Literal(literal, _) => self.literal(literal, pattern.span),
            PatternKind::Lazy(inner) => {
                Term::new(Kind::Prefixed, vec![self.pattern_with(inner, variable)]).with_text("~")
            }
            PatternKind::Bang(inner) => {
                Term::new(Kind::Prefixed, vec![self.pattern_with(inner, variable)]).with_text("!")
            }
            PatternKind::View(function, inner) => Term::new(
                Kind::View,
                vec![self.expr(function, &mut Scope::empty()), self.pattern_with(inner, variable)],
            ),
            PatternKind::Constructor { constructor, fields, .. } => {
                let constructor = self.store.program.constructor(*constructor);
                let mut parts = vec![Term::leaf(Kind::Wildcard); constructor.arity - constructor.dictionaries];
                fields.iter().for_each(|&(index, field)| parts[index] = self.pattern_with(field, variable));
                match constructor.form {
                    Form::Cons => cons_pattern(parts),
                    _ => self.call(Term::constructor(constructor), parts),
                }
            }
        }
    }

    /// Reads something that binds variables and has not been entered.
    fn unentered<T>(&mut self, scope: &mut Scope<'_, 'a>, read: impl FnOnce(&mut Self, &mut Scope<'_, 'a>) -> T) -> T {
        let outer = std::mem::replace(&mut scope.is_in_clause, true);
        let result = read(self, scope);
        scope.is_in_clause = outer;
        result
    }

    fn patterns(&mut self, clause: &'a Clause<'a>, scope: &mut Scope<'_, 'a>) -> Vec<Term<'a>> {
        clause.patterns.iter().map(|pattern| self.pattern(pattern, scope)).collect()
    }

    fn branch(&mut self, branch: &'a Guarded<'a>, body: &'a typed::Expr<'a>, scope: &mut Scope<'_, 'a>) -> Term<'a> {
        let mut parts = self.statements(branch.guards, scope);
        parts.push(self.expr(body, scope));
        Term::new(Kind::Branch, parts)
    }

    pub(super) fn branches(&mut self, branches: &'a [Guarded<'a>], scope: &mut Scope<'_, 'a>) -> Vec<Term<'a>> {
        self.unentered(scope, |this, scope| this.each(branches, |this, branch| this.branch(branch, branch.body, scope)))
    }

    pub(super) fn clause(
        &mut self,
        is_equation: bool,
        head: impl FnOnce(&mut Self, &mut Scope<'_, 'a>) -> Term<'a>,
        rhs: &'a typed::Rhs<'a>,
        scope: &mut Scope<'_, 'a>,
    ) -> Term<'a> {
        self.unentered(scope, |this, scope| {
            let mut parts = vec![head(this, scope)];
            let bindings = this.bindings(rhs.bindings, scope);
            parts.extend(this.branches(rhs.branches, scope));
            parts.extend((!bindings.is_empty()).then(|| Term::new(Kind::Where, bindings)));
            Term::new(Kind::Clause { is_equation }, parts)
        })
    }

    pub(super) fn alternatives(&mut self, clauses: &'a [Clause<'a>], scope: &mut Scope<'_, 'a>) -> Vec<Term<'a>> {
        self.each(clauses, |this, clause| {
            this.clause(false, |this, scope| this.pattern(clause.patterns[0], scope), &clause.rhs, scope)
        })
    }

    pub(super) fn function(
        &mut self,
        name: &Term<'a>,
        clauses: &'a [Clause<'a>],
        scope: &mut Scope<'_, 'a>,
    ) -> Term<'a> {
        let equation = |this: &mut Self, clause: &'a Clause<'a>| {
            this.clause(
                true,
                |this, scope| left_side(name.clone(), this.patterns(clause, scope), clause, this.sources),
                &clause.rhs,
                scope,
            )
        };
        Term::new(Kind::Function, self.each(clauses, equation))
    }

    pub(super) fn lambda(&mut self, clause: &'a Clause<'a>, scope: &mut Scope<'_, 'a>) -> Term<'a> {
        self.unentered(scope, |this, scope| {
            let mut parts = this.patterns(clause, scope);
            parts.push(this.expr(clause.rhs.branches[0].body, scope));
            Term::new(Kind::Lambda, parts)
        })
    }

    /// One branch of an equation or an alternative as it is written, without any `where`.
    pub fn written_clause(
        &mut self,
        function: Option<&Function<'a>>,
        clause: &'a Clause<'a>,
        branch: &'a Guarded<'a>,
    ) -> Term<'a> {
        let scope = &mut Scope::empty();
        let mut patterns = self.patterns(clause, scope);
        let head = match function {
            Some(function) => left_side(Term::function(function, None), patterns, clause, self.sources),
            None => patterns.remove(0),
        };
        let body = match branch.body.kind {
            ExprKind::Let(groups, body)
                if groups.iter().flat_map(|it| &it.bindings).all(|it| it.span.start > body.span.start) =>
            {
                body
            }
            _ => branch.body,
        };
        let parts = vec![head, self.branch(branch, body, scope)];
        tidy(Term::new(Kind::Clause { is_equation: function.is_some() }, parts))
    }

    pub fn written_statement(&mut self, statement: &'a typed::Statement<'a>) -> Term<'a> {
        tidy(self.statement(statement, &mut Scope::empty()).unwrap_or(Term::leaf(Kind::Elided)))
    }

    pub fn written_lambda(&mut self, clause: &'a Clause<'a>) -> Term<'a> {
        tidy(self.lambda(clause, &mut Scope::empty()))
    }

    pub fn written_branch(&mut self, branch: &'a Guarded<'a>) -> Term<'a> {
        tidy(self.branch(branch, branch.body, &mut Scope::empty()))
    }
}

/// An equation's left-hand side, with backticks if it was written so.
fn left_side<'a>(name: Term<'a>, patterns: Vec<Term<'a>>, clause: &Clause<'a>, sources: &Sources<'a>) -> Term<'a> {
    let is_infix = patterns.len() > 1 && sources.slice(clause.head).contains(&format!("`{}`", name.text));
    let call = Term::apply(name, patterns);
    if is_infix { Term { kind: Kind::Apply { is_infix }, ..call } } else { call }
}

/// `[a,b]` where the pattern ends in `[]`, and otherwise `a:b:rest`.
fn cons_pattern(mut parts: Vec<Term<'_>>) -> Term<'_> {
    let tail = parts.remove(1);
    let kind = match tail.kind {
        _ if tail.as_constructor().is_some_and(|nil| nil.form == Form::Nil) => Kind::List,
        Kind::List | Kind::ConsPattern => {
            parts.extend(tail.parts);
            tail.kind
        }
        _ => {
            parts.push(tail);
            Kind::ConsPattern
        }
    };
    Term::new(kind, parts)
}
