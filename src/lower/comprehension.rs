//! List comprehensions. Each generator becomes a local function that walks its list and, at the end, goes on with
//! what the enclosing generator has left, so no intermediate list is built.

use super::body::{Body, Floats};
use crate::core::{
    Arm, Atom, Binding, BindingKind, Expr, Generator, Key, Program, Reason, Rest, Role, Shown, Test, Var, Waiting,
};
use crate::types::tree::{self as typed, Statement, StatementKind};

impl<'a> Body<'_, 'a> {
    pub fn generator(
        &self,
        head: &'a typed::Expr<'a>,
        qualifiers: &'a [Statement<'a>],
        rest: Option<Rest<'a>>,
    ) -> &'a Generator<'a> {
        self.lowerer.arenas.generators.alloc(Generator { head, qualifiers, rest })
    }

    fn shown_rest(&mut self, rest: Option<Rest<'a>>) -> Shown<'a> {
        match rest {
            Some(Rest { walker, tail }) => self.shown_apply(Shown::Atom(Atom::Var(walker)), [Shown::Atom(tail)]),
            None => Shown::Atom(Atom::Nullary(self.lowerer.base_constructor("[]"))),
        }
    }

    pub fn comprehension(&mut self, generator: &'a Generator<'a>, floats: &mut Floats<'a>) -> &'a Expr<'a> {
        let shown = Shown::Comprehension(generator);
        let rest = self.shown_rest(generator.rest);
        let Some((statement, later)) = generator.qualifiers.split_first() else {
            let head = self.argument(Shown::Expr(generator.head), floats);
            let tail = self.floated(rest, floats);
            let tail = match (generator.rest, tail) {
                (None, Expr::Atom(nil)) => *nil,
                _ => {
                    let var = self.declare(Key::Tail(generator.head.id), "");
                    let closure = self.closure(Vec::new(), tail, rest, generator.head.span);
                    floats.push(Binding::Closure { var, kind: BindingKind::Argument, closure });
                    Atom::Var(var)
                }
            };
            let cons = self.lowerer.base_constructor(":");
            return self.construct(cons, vec![head, tail]);
        };
        let inner = Shown::Comprehension(self.generator(generator.head, later, generator.rest));
        match statement.kind {
            StatementKind::Expr(condition) => {
                let kept = self.step_to(Reason::Filter { statement, holds: true }, shown, inner);
                let dropped = self.step_to(Reason::Filter { statement, holds: false }, shown, rest);
                let condition = self.operand(Shown::Expr(condition));
                self.decide(condition, Waiting { shown, role: Role::Operand }, kept, dropped)
            }
            StatementKind::Let(groups) => {
                self.groups(groups, Waiting { shown, role: Role::Binding }, &mut |this| this.expression(inner))
            }
            StatementKind::Bind(pattern, source) => {
                let walker = self.var("walk");
                let bindings = vec![self.walker(walker, generator, pattern)];
                let mut inner = Floats::new();
                let list = self.argument(Shown::Expr(source), &mut inner);
                let body = self.let_in(inner, shown, self.apply(Atom::Var(walker), vec![list]));
                self.node(Expr::Let { bindings, is_recursive: true, shown, body })
            }
        }
    }

    fn walker(
        &mut self,
        walker: Var<'a>,
        generator: &'a Generator<'a>,
        pattern: &'a typed::Pattern<'a>,
    ) -> Binding<'a> {
        let statement = &generator.qualifiers[0];
        let (parameters, positions) = self.parameters(1);
        let (list, call) = (positions[0], self.shown_call(&positions));
        let cons = self.lowerer.base_constructor(":");
        let cell = self.field_positions(list, cons);
        if let Atom::Var(element) = cell[0].passed {
            self.represent(element, pattern.ty);
        }
        let rest = Some(Rest { walker, tail: cell[1].passed });
        let next = self.or_else(
            |this, fail| {
                this.match_one(cell[0], pattern, call, fail, &mut |this| {
                    let inner = this.generator(generator.head, &generator.qualifiers[1..], rest);
                    this.step_to(Reason::Statement { statement, matched: true }, call, Shown::Comprehension(inner))
                })
            },
            |this| {
                let rest = this.shown_rest(rest);
                this.step_to(Reason::Statement { statement, matched: false }, call, rest)
            },
        );
        let outer = self.shown_rest(generator.rest);
        let default = Some(self.step_to(Reason::Exhausted(statement), call, outer));
        let arms = vec![Arm { test: Test::Constructor(cons), fields: self.field_vars(list, cons), body: next }];
        let waiting = Waiting { shown: call, role: Role::Pattern(statement.span) };
        let body = self.node(Expr::Case { subject: list.passed, value: list.value, waiting, arms, default });
        let closure = self.closure(parameters, body, Shown::Walker(generator), statement.span);
        Binding::Closure { var: walker, kind: BindingKind::Generated, closure }
    }
}
