//! Equations, lambdas and `case`: clauses with patterns, `where` bindings and guards.

use super::body::{Body, Floats};
use super::expression::as_atom;
use crate::core::{Atom, Expr, Form, Label, Position, Program, Reason, Role, Shown, Var, Waiting};
use crate::syntax::Span;
use crate::types::parts::plain_body;
use crate::types::tree::{self as typed, Clause, ExprKind, Guarded, PatternKind, Statement, StatementKind};

type ReasonFor<'a> = fn(&'a Clause<'a>, &'a Guarded<'a>) -> Reason<'a>;

impl<'a> Body<'_, 'a> {
    /// The parameters and body of the function that owns these equations.
    pub fn equations(&mut self, clauses: &'a [Clause<'a>]) -> (Vec<Var<'a>>, &'a Expr<'a>) {
        let (parameters, positions) = self.parameters(clauses[0].patterns.len());
        let shown = if positions.is_empty() { Shown::Name(self.owner) } else { self.shown_call(&positions) };
        let span = clauses[0].span.to(clauses[clauses.len() - 1].span);
        let failure = (span, &*format!("patterns in function {}", self.owner.name));
        let reason: ReasonFor = |clause, branch| Reason::Equation { clause, branch };
        (parameters, self.clauses(&positions, clauses, shown, reason, failure))
    }

    pub fn lambda(&mut self, expr: &'a typed::Expr<'a>, clauses: &'a [Clause<'a>]) -> &'a Expr<'a> {
        let (parameters, positions) = self.parameters(clauses.first().map_or(1, |clause| clause.patterns.len()));
        self.represent_parameters(&parameters, expr.ty);
        let (reason, what): (ReasonFor, _) = match expr.kind {
            ExprKind::Lambda(_) => (|clause, _| Reason::Lambda(clause), "patterns in lambda"),
            _ => (|clause, branch| Reason::Alternative { clause, branch }, "patterns in case"),
        };
        let body = self.clauses(&positions, clauses, self.shown_call(&positions), reason, (expr.span, what));
        self.node(Expr::Lambda(self.closure(parameters, body, Shown::Expr(expr), expr.span)))
    }

    pub fn case(
        &mut self,
        expr: &'a typed::Expr<'a>,
        subject: &'a typed::Expr<'a>,
        clauses: &'a [Clause<'a>],
    ) -> &'a Expr<'a> {
        let whole = Shown::Expr(expr);
        let alternatives = |this: &mut Self, subject: Atom<'a>| {
            let position = this.position(subject);
            let reason: ReasonFor = |clause, branch| Reason::Alternative { clause, branch };
            this.clauses(&[position], clauses, Shown::Case(position, clauses), reason, (expr.span, "patterns in case"))
        };
        if self.needs_only_the_value(clauses) {
            let (var, subject) = self.operand(Shown::Expr(subject));
            let body = alternatives(self, Atom::Var(var));
            let longest =
                clauses.iter().map(|clause| clause.head).min_by_key(|head| std::cmp::Reverse(head.end - head.start));
            let role = longest.map_or(Role::Operand, Role::Pattern);
            return self.node(Expr::Eval { var, expr: subject, waiting: Waiting { shown: whole, role }, body });
        }
        let mut floats = Floats::new();
        let subject = self.argument(Shown::Expr(subject), &mut floats);
        let body = alternatives(self, subject);
        self.let_in(floats, whole, body)
    }

    /// Whether the first alternative forces the subject and none names it, so that it need not be suspended.
    fn needs_only_the_value(&mut self, clauses: &'a [Clause<'a>]) -> bool {
        let mut forces = |pattern: &typed::Pattern<'a>| match pattern.kind {
            PatternKind::Constructor { constructor, .. } => self.lowerer.constructor(constructor).form != Form::Newtype,
            PatternKind::Literal(..) | PatternKind::Bang(_) => true,
            _ => false,
        };
        clauses.iter().enumerate().all(|(index, clause)| {
            forces(clause.patterns[0]) || (index > 0 && matches!(clause.patterns[0].kind, PatternKind::Wildcard))
        })
    }

    fn clauses(
        &mut self,
        positions: &[&'a Position<'a>],
        clauses: &'a [Clause<'a>],
        shown: Shown<'a>,
        reason: ReasonFor<'a>,
        (span, what): (Span, &str),
    ) -> &'a Expr<'a> {
        let rows: Vec<&[&typed::Pattern]> = clauses.iter().map(|clause| &clause.patterns[..]).collect();
        self.or_else(
            |this, fail| {
                this.match_rows(positions, &rows, shown, fail, &mut |this, index, fail| {
                    let clause = &clauses[index];
                    this.rhs(&clause.rhs, shown, fail, &|branch| reason(clause, branch))
                })
            },
            |this| this.no_match(span, what),
        )
    }

    /// The right-hand side of a local constant or a pattern binding. Only choosing among guards is a step.
    pub fn constant_rhs(&mut self, rhs: &'a typed::Rhs<'a>, floats: &mut Floats<'a>) -> &'a Expr<'a> {
        match plain_body(rhs) {
            Some(body) => self.floated(Shown::Expr(body), floats),
            None => self.guarded_value(rhs, Shown::Rhs(rhs)),
        }
    }

    pub fn guarded_value(&mut self, rhs: &typed::Rhs<'a>, shown: Shown<'a>) -> &'a Expr<'a> {
        self.or_else(
            |this, fail| this.rhs(rhs, shown, fail, &Reason::Guard),
            |this| this.no_match(this.span_of(shown), "guards"),
        )
    }

    fn rhs(
        &mut self,
        rhs: &typed::Rhs<'a>,
        shown: Shown<'a>,
        fail: Label,
        reason: &dyn Fn(&'a Guarded<'a>) -> Reason<'a>,
    ) -> &'a Expr<'a> {
        let branches = rhs.branches;
        self.groups(rhs.bindings, Waiting { shown, role: Role::Binding }, &mut |this| {
            let mut otherwise = None;
            for branch in branches.iter().rev() {
                let label = if otherwise.is_some() { this.label() } else { fail };
                let body = this.guards(branch.guards, shown, label, &mut |this| {
                    this.step_to(reason(branch), shown, Shown::Expr(branch.body))
                });
                otherwise = Some(otherwise.map_or(body, |handler| this.node(Expr::Join { label, body, handler })));
            }
            otherwise.unwrap_or_else(|| this.node(Expr::Jump(fail)))
        })
    }

    fn guards(
        &mut self,
        guards: &'a [Statement<'a>],
        shown: Shown<'a>,
        fail: Label,
        passed: &mut dyn FnMut(&mut Self) -> &'a Expr<'a>,
    ) -> &'a Expr<'a> {
        let Some((guard, later)) = guards.split_first() else { return passed(self) };
        let mut rest = |this: &mut Self| this.guards(later, shown, fail, passed);
        match guard.kind {
            StatementKind::Expr(condition) => {
                let condition = self.expression(Shown::Expr(condition));
                if matches!(as_atom(condition), Some(Atom::Nullary(truth)) if truth.name == "True") {
                    return rest(self);
                }
                let (var, rest) = (self.var(""), rest(self));
                let waiting = Waiting { shown, role: Role::Guard(guard.span) };
                self.decide((var, condition), waiting, rest, self.node(Expr::Jump(fail)))
            }
            StatementKind::Let(groups) => self.groups(groups, Waiting { shown, role: Role::Binding }, &mut rest),
            StatementKind::Bind(pattern, subject) => {
                let mut floats = Floats::new();
                let subject = self.argument(Shown::Expr(subject), &mut floats);
                let position = self.position(subject);
                let matched = self.match_one(position, pattern, shown, fail, &mut rest);
                self.let_in(floats, shown, matched)
            }
        }
    }
}
