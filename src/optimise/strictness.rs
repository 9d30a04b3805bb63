//! Finds the variables that are sure to be evaluated, so that they need no thunk.
//!
//! As in GHC, a pure failure counts as needing everything, so a program that can fail in two ways may report either.
//! Nothing is moved before input, output, `evaluate`, `catch` or `throwIO`, nor before a write that a
//! handler could see.

use std::mem::take;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Atom, Behaviour, GlobalId, Lambda, Operator, Optimiser, Shape, Term, Var};
use crate::core::Form;

/// Longer lists of demands are cut short, which is safe and keeps the analysis linear.
const MOST_DEMANDS: usize = 64;

#[derive(Clone, Default, PartialEq)]
struct Demand {
    vars: Vec<Var>,
    behaviour: Behaviour,
}

impl Demand {
    fn behaving(behaviour: Behaviour) -> Demand {
        Demand { vars: Vec::new(), behaviour }
    }

    fn failure() -> Demand {
        Demand::behaving(Behaviour { diverges: true, ..Behaviour::default() })
    }

    fn need(&mut self, atom: Atom<'_>) {
        if let Atom::Var(var) = atom
            && self.vars.len() < MOST_DEMANDS
            && !self.vars.contains(&var)
        {
            self.vars.push(var);
        }
    }

    /// Says whether the variable was demanded.
    fn forget(&mut self, var: Var) -> bool {
        self.vars.iter().position(|&other| other == var).map(|index| self.vars.remove(index)).is_some()
    }

    fn or(mut self, other: Demand) -> Demand {
        match (self.behaviour.diverges, other.behaviour.diverges) {
            (true, false) => self.vars = other.vars,
            (false, true) => {}
            _ => self.vars.retain(|var| other.vars.contains(var)),
        }
        self.behaviour.diverges &= other.behaviour.diverges;
        self.behaviour.is_noisy |= other.behaviour.is_noisy;
        self.behaviour.is_opaque |= other.behaviour.is_opaque;
        self
    }

    fn then(mut self, later: Demand) -> Demand {
        if !self.behaviour.is_noisy && !self.behaviour.diverges {
            later.vars.into_iter().for_each(|var| self.need(Atom::Var(var)));
            self.behaviour = later.behaviour;
        }
        self
    }
}

/// What a call or a jump demands, in terms of its parameters and free variables.
struct Summary {
    parameters: Vec<Var>,
    demand: Demand,
}

impl<'a> Optimiser<'_, 'a> {
    /// Marks the strict parameters in every signature, and gives the `let`s that need no thunk.
    pub(super) fn find_strictness(&mut self, itself: GlobalId, lambda: &mut Lambda<'a>) -> FxHashSet<Var> {
        let mut analysis =
            Analysis { optimiser: self, itself, summaries: FxHashMap::default(), strict: FxHashSet::default() };
        if lambda.body.mentions(Atom::Global(itself)) > 0 && !lambda.parameters.is_empty() {
            analysis.fix(&mut [(Var::NONE, lambda)]);
        } else {
            analysis.function(lambda);
        }
        analysis.strict
    }
}

/// Evaluates at once what is bound to these variables.
pub(super) fn make_strict(term: &mut Term<'_>, strict: &FxHashSet<Var>) {
    if let Term::Let(var, bound, body) = term
        && strict.contains(var)
    {
        *term = Term::Eval(*var, take(bound), take(body));
    }
    term.children_mut(|child| make_strict(child, strict));
}

struct Analysis<'o, 'm, 'a> {
    optimiser: &'o mut Optimiser<'m, 'a>,
    /// Its summary is kept under `Var::NONE`.
    itself: GlobalId,
    summaries: FxHashMap<Var, Summary>,
    strict: FxHashSet<Var>,
}

impl<'a> Analysis<'_, '_, 'a> {
    fn function(&mut self, lambda: &mut Lambda<'a>) -> Demand {
        let demand = self.term(&mut lambda.body);
        sign(lambda, &demand);
        demand
    }

    fn summarise(&mut self, var: Var, lambda: &mut Lambda<'a>) {
        let demand = self.function(lambda);
        self.summaries.insert(var, Summary { parameters: lambda.parameters.clone(), demand });
    }

    /// Starts from the claim that each function diverges, or from what an earlier round left, and weakens it.
    fn fix(&mut self, group: &mut [(Var, &mut Lambda<'a>)]) {
        for (var, lambda) in group.iter() {
            let parameters = lambda.parameters.clone();
            self.summaries.entry(*var).or_insert(Summary { parameters, demand: Demand::failure() });
        }
        let mut is_stable = false;
        while !std::mem::replace(&mut is_stable, true) {
            for (var, lambda) in group.iter_mut() {
                let found = self.term(&mut lambda.body);
                let Some(summary) = self.summaries.get_mut(var) else { continue };
                let weaker = summary.demand.clone().or(found);
                is_stable &= weaker == summary.demand;
                sign(lambda, &weaker);
                summary.demand = weaker;
            }
        }
    }

    fn summarised(&self, callee: Var, arguments: &[Atom<'a>]) -> Option<Demand> {
        let summary = self.summaries.get(&callee).filter(|it| it.parameters.len() <= arguments.len())?;
        let mut demand = Demand::behaving(summary.demand.behaviour);
        demand.behaviour.is_opaque |= summary.parameters.len() < arguments.len();
        for &var in &summary.demand.vars {
            let position = summary.parameters.iter().position(|&parameter| parameter == var);
            demand.need(position.map_or(Atom::Var(var), |position| arguments[position]));
        }
        Some(demand)
    }

    fn call(&mut self, callee: Atom<'a>, arguments: &[Atom<'a>]) -> Demand {
        let known = match callee {
            Atom::Var(var) => self.summarised(var, arguments),
            Atom::Global(global) if global == self.itself => self.summarised(Var::NONE, arguments),
            Atom::Global(global) => self.optimiser.signature_at(global, arguments.len()).map(|signature| {
                let mut demand = Demand::behaving(signature.behaviour);
                let strict = signature.parameters.iter().zip(arguments).filter(|(shape, _)| **shape != Shape::Lazy);
                strict.for_each(|(_, &argument)| demand.need(argument));
                demand
            }),
            _ => None,
        };
        known.unwrap_or_else(|| {
            let mut demand = Demand::behaving(Behaviour { is_opaque: true, ..Behaviour::default() });
            demand.need(callee);
            demand
        })
    }

    fn term(&mut self, term: &mut Term<'a>) -> Demand {
        let mut demand = Demand::default();
        match term {
            Term::Enter(atom) | Term::Field(atom, _) => demand.need(*atom),
            Term::Construct(..) => {}
            Term::Lambda(lambda) => _ = self.function(lambda),
            Term::Apply(callee, arguments, _) => return self.call(*callee, arguments),
            Term::Jump(label, arguments) => return self.summarised(*label, arguments).unwrap_or_default(),
            Term::Operate(Operator::Raise, ..) => return Demand::failure(),
            Term::Operate(operator, ..) => {
                demand.behaviour.is_noisy = operator.is_noisy() || operator.is_write() && self.optimiser.may_catch;
            }
            Term::Let(var, bound, body) => return self.binding(*var, bound, body),
            Term::LetRec(bindings, body) => {
                let mut functions: Vec<_> = (bindings.iter_mut())
                    .filter_map(
                        |(var, bound)| if let Term::Lambda(it) = bound { Some((*var, &mut **it)) } else { None },
                    )
                    .collect();
                self.fix(&mut functions);
                for (_, bound) in bindings.iter_mut().filter(|(_, bound)| !matches!(bound, Term::Lambda(_))) {
                    self.term(bound);
                }
                demand = self.term(body);
                bindings.iter().for_each(|(var, _)| _ = demand.forget(*var));
            }
            Term::Eval(var, awaited, body) => {
                let mut first = self.term(awaited);
                // An action that is not known may do anything.
                let is_action = matches!(&**body, Term::Case(_, arms, _) if arms.iter().any(|arm| arm.has_form(Form::ActionResult)));
                first.behaviour.is_noisy |= is_action && first.behaviour.is_opaque;
                let mut later = self.term(body);
                later.forget(*var);
                return first.then(later);
            }
            Term::Case(_, arms, default) => {
                demand = default.as_mut().map_or_else(Demand::failure, |default| self.term(default));
                for arm in arms {
                    let mut branch = self.term(&mut arm.body);
                    arm.fields.iter().for_each(|&field| _ = branch.forget(field));
                    demand = branch.or(demand);
                }
            }
            Term::Join(join) => {
                if join.is_loop {
                    self.fix(&mut [(join.label, &mut join.handler)]);
                } else {
                    self.summarise(join.label, &mut join.handler);
                }
                return self.term(&mut join.body);
            }
        }
        demand
    }

    fn binding(&mut self, var: Var, bound: &mut Term<'a>, body: &mut Term<'a>) -> Demand {
        let first = match bound {
            Term::Lambda(lambda) => {
                self.summarise(var, lambda);
                None
            }
            Term::Construct(..) => None,
            _ => Some(self.term(bound)),
        };
        let mut demand = self.term(body);
        match (demand.forget(var), first) {
            (true, Some(first)) if !first.behaviour.diverges && !first.behaviour.is_noisy => {
                self.strict.insert(var);
                first.then(demand)
            }
            _ => {
                self.strict.remove(&var);
                demand
            }
        }
    }
}

fn sign(lambda: &mut Lambda<'_>, demand: &Demand) {
    let is_strict = |var| !demand.behaviour.diverges && demand.vars.contains(var);
    let shapes = lambda.parameters.iter().map(|var| if is_strict(var) { Shape::Value } else { Shape::Lazy });
    lambda.signature.parameters = shapes.collect();
    lambda.signature.behaviour = demand.behaviour;
}
