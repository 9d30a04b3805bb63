//! Acts on what strictness analysis found: let-to-case, and evaluating arguments in the callee's order.

use std::mem::take;

use rustc_hash::FxHashSet;

use super::strictness::{Strictness, evaluated_first};
use super::{Atom, GlobalId, Optimiser, Term, Var};

impl<'a> Optimiser<'_, 'a> {
    /// Says whether a thunk was saved. If so, the term may no longer be flat, and must be simplified.
    pub(super) fn call_by_value(&mut self, itself: GlobalId, term: &mut Term<'a>, found: &Strictness) -> bool {
        let mut rewriter = Rewriter { optimiser: self, itself, found, used_once: FxHashSet::default(), saves: false };
        rewriter.term(term);
        rewriter.saves
    }
}

struct Rewriter<'o, 'm, 'a> {
    optimiser: &'o mut Optimiser<'m, 'a>,
    itself: GlobalId,
    found: &'o Strictness,
    /// The thunks that the simplifier will move to their one use, if that use evaluates them.
    used_once: FxHashSet<Var>,
    saves: bool,
}

impl<'a> Rewriter<'_, '_, 'a> {
    fn term(&mut self, term: &mut Term<'a>) {
        if let Term::Let(var, bound, _) = term {
            let usage = self.optimiser.variables[*var];
            let is_once = usage.uses == 1 && !usage.is_repeated && usage.arguments_awaited == 0;
            self.used_once.extend((is_once && !bound.is_value()).then_some(*var));
        }
        let first = match term {
            Term::Eval(_, awaited, body) if matches!(**awaited, Term::Apply(..)) => {
                self.term(body);
                self.arguments(awaited)
            }
            Term::Apply(..) | Term::Jump(..) => self.arguments(term),
            _ => {
                term.children_mut(|child| self.term(child));
                self.let_to_case(term)
            }
        };
        *term = first.into_iter().rfold(take(term), |rest, (value, atom)| Term::eval(value, Term::Enter(atom), rest));
    }

    /// Gives the evaluations that must come before the term.
    fn let_to_case(&mut self, term: &mut Term<'a>) -> Vec<(Var, Atom<'a>)> {
        let Term::Let(var, bound, body) = term else { return Vec::new() };
        let Some(earlier) = self.found.strict.get(var) else { return Vec::new() };
        *term = Term::Eval(*var, take(bound), take(body));
        self.saves = true;
        earlier.iter().map(|&var| self.evaluation(Atom::Var(var), &mut [])).collect()
    }

    /// Gives the evaluations that must come before a call. None need be written if they go from left to right and
    /// save no thunk, since that is what passing by value does.
    fn arguments(&mut self, call: &mut Term<'a>) -> Vec<(Var, Atom<'a>)> {
        let Some((callee, arguments)) = self.found.callee(self.optimiser, self.itself, call) else { return Vec::new() };
        let mut first = evaluated_first(callee, arguments);
        first.retain(|&atom| match atom {
            Atom::Var(var) => !self.found.values.contains(&var) && !self.found.strict.contains_key(&var),
            Atom::Global(global) => !self.optimiser.is_known_value(global),
            Atom::Nullary(_) | Atom::Constant(_) => false,
        });
        let saves = first.iter().filter_map(|atom| atom.var()).any(|var| self.used_once.contains(&var));
        let mut by_value = (0..arguments.len()).filter(|index| callee.1.by_value.contains(index));
        let is_in_order = first.iter().all(|atom| by_value.any(|index| atom.names(arguments[index])));
        let (Term::Apply(_, arguments, _) | Term::Jump(_, arguments), true) = (call, saves || !is_in_order) else {
            return Vec::new();
        };
        self.saves |= saves;
        first.into_iter().map(|atom| self.evaluation(atom, arguments)).collect()
    }

    /// Names the value of an atom, and passes that in its place. The counts of uses stay true, or too high.
    fn evaluation(&mut self, atom: Atom<'a>, arguments: &mut [Atom<'a>]) -> (Var, Atom<'a>) {
        let variables = &mut self.optimiser.variables;
        let value = variables.like(atom.var().unwrap_or(Var::NONE));
        for argument in arguments.iter_mut().filter(|argument| argument.names(atom)) {
            *argument = Atom::Var(value);
            variables[value].uses += 1;
        }
        if let (Atom::Var(var), 0) = (atom, variables[value].uses) {
            variables[var].uses += 1;
        }
        (value, atom)
    }
}
