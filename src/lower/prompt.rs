//! What the prompt needs of lowering: the globals behind a variable, and thunks where GHCi has them.

use super::Lowerer;
use super::body::{Body, Floats};
use super::globals::Target;
use crate::core::{self, Arm, Atom, Author, Binding, Expr, Global, Meaning, Program, Role, Shown, Test, Waiting};
use crate::resolve::definitions::{Item, LineKind, ValueId, ValueKind};
use crate::resolve::tree::Variable;
use crate::types::parts::{pattern_variables, plain_body};
use crate::types::tree::{BindingKind, ExprKind};

impl<'a> Lowerer<'a> {
    /// For a variable of a top-level pattern binding: the match, and the variable's place in the bundle that it gives.
    pub fn match_of(&mut self, value: ValueId) -> Option<(&'a Global<'a>, usize)> {
        let is_bound = self.definitions()[value].kind == ValueKind::Bound;
        let binding = is_bound.then(|| self.checked(Item::Value(value)))??;
        let BindingKind::Pattern { pattern, .. } = binding.kind else { return None };
        let variables = pattern_variables(pattern);
        let index = variables.iter().position(|variable| matches!(variable, Variable::Global(id) if *id == value))?;
        let Variable::Global(first) = variables[0] else { return None };
        Some((self.global(Target::Pattern(first)), index))
    }

    /// The globals made so far for a variable, each with the dictionaries that it is fixed at.
    pub fn uses_of(&self, value: ValueId) -> Vec<(&'a Global<'a>, String)> {
        let uses = self.records.iter().filter_map(|record| match &record.target {
            Target::Item(item, dictionaries) if *item == Item::Value(value) => Some((record.global, dictionaries)),
            _ => None,
        });
        let type_of = |&dictionary: &usize| match self.records[dictionary].target {
            Target::Dictionary(instance, _) => {
                Some(self.definitions()[self.front.checker.instance_type(instance)?].name)
            }
            _ => None,
        };
        let types = |dictionaries: &Vec<usize>| {
            let mut names: Vec<&str> = dictionaries.iter().filter_map(type_of).collect();
            names.dedup();
            names.join(", ")
        };
        uses.map(|(global, dictionaries)| (global, types(dictionaries))).collect()
    }

    /// Whether a variable is a literal or a constructor with its fields, and so in weak head normal form as written.
    pub fn is_constructed(&mut self, value: ValueId) -> bool {
        if !matches!(self.equations(Item::Value(value)), Some(([], [clause])) if clause.patterns.is_empty()) {
            return false;
        }
        let global = self.value(value);
        let Some(Meaning::Constant(closure, _)) = self.define(global).map(|it| it.meaning) else { return false };
        let mut expr = closure.body;
        while let Expr::Step(_, body)
        | Expr::At(_, body)
        | Expr::Coerce(_, body)
        | Expr::Remember(_, body)
        | Expr::Let { body, .. }
        | Expr::Join { body, .. } = expr
        {
            expr = body;
        }
        matches!(expr, Expr::Construct(..) | Expr::Atom(Atom::Nullary(_) | Atom::Constant(_)))
    }

    /// The `xs` of `ys = xs` at the prompt, which are two names for one thing.
    pub fn behind_names(&mut self, mut value: ValueId) -> ValueId {
        let mut seen = vec![value];
        while self.front.checker.resolver().line_of(value).is_some()
            && let Some(([], [clause])) = self.equations(Item::Value(value))
            && let Some(ExprKind::Variable(Variable::Global(other))) = plain_body(&clause.rhs).map(|it| &it.kind)
            && clause.patterns.is_empty()
            && !seen.contains(other)
        {
            value = *other;
            seen.push(value);
        }
        value
    }

    /// A constant typed at the prompt with no signature has its most general type, as in GHCi. Unlike there, it is
    /// evaluated once for each type that it is used at.
    pub(super) fn is_shared_by_type(&mut self, value: ValueId) -> bool {
        let resolver = self.front.checker.resolver_mut();
        resolver.line_of(value) == Some(LineKind::Definitions) && matches!(resolver.signature(value), Ok(None))
    }
}

impl<'a> Body<'_, 'a> {
    pub(super) fn is_as_in_ghci(&self) -> bool {
        self.lowerer.is_at_prompt && self.owner.author == Author::User
    }

    /// A copy of a string that is made a cell at a time, and takes no steps:
    /// `let unpack s = case s of { c : cs -> c : unpack cs; _ -> s } in unpack string`.
    pub(super) fn unpacked_lazily(&mut self, string: Atom<'a>, shown: Shown<'a>) -> &'a Expr<'a> {
        let [unpack, list, value, head, tail] = [""; 5].map(|name| self.var(name));
        let (cons, mut floats) = (self.lowerer.base_constructor(":"), Floats::new());
        let rest = self.apply(Atom::Var(unpack), vec![Atom::Var(tail)]);
        let rest = self.float_hidden(core::BindingKind::Generated, rest, &mut floats);
        let cell = self.let_in(floats, shown, self.construct(cons, vec![Atom::Var(head), rest]));
        let body = self.node(Expr::Case {
            subject: Atom::Var(list),
            value,
            waiting: Waiting { shown, role: Role::Operand },
            arms: vec![Arm { test: Test::Constructor(cons), fields: vec![head, tail], body: cell }],
            default: Some(self.node(Expr::Atom(Atom::Var(value)))),
        });
        let closure = self.closure(vec![list], body, shown, self.span_of(shown));
        let bindings = vec![Binding::Closure { var: unpack, kind: core::BindingKind::Generated, closure }];
        self.node(Expr::Let { bindings, is_recursive: true, shown, body: self.apply(Atom::Var(unpack), vec![string]) })
    }
}
