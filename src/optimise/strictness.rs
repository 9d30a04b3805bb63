//! Strictness analysis: which thunks and arguments may be evaluated early, and in which order.
//!
//! GHC lets a failing branch demand everything, so its programs may raise another exception than the source would.
//! Here it demands nothing. A thunk is evaluated early only if it would be the next thing that can fail anyway.
//!
//! The one exception keeps accumulators in constant space: a recursive function takes a parameter by value if every
//! branch evaluates it, even after other thunks, such as the rest of a list. See also `speculation`.

use rustc_hash::{FxHashMap, FxHashSet};

use super::demand::{Certainty, Demand};
use super::{Atom, GlobalId, Lambda, Operator, Optimiser, Pass, Shape, Signature, Term, Var};

/// What the analysis of one global finds, beside the signatures that it fills in.
#[derive(Default)]
pub(super) struct Strictness {
    /// The `Let`s that need no thunk, each with the variables that must be evaluated before it.
    pub strict: FxHashMap<Var, Vec<Var>>,
    /// The variables that hold a value from the moment that they are bound.
    pub values: FxHashSet<Var>,
    /// Of local functions and labels. The global's own is kept under `Var::NONE`.
    pub summaries: FxHashMap<Var, Summary>,
}

#[derive(Clone)]
pub(super) struct Summary {
    pub parameters: Vec<Var>,
    pub signature: Signature,
}

/// A function's or a label's parameters and signature.
pub(super) type Callee<'s> = (&'s [Var], &'s Signature);

impl<'a> Optimiser<'_, 'a> {
    pub(super) fn analyse_strictness(&self, itself: GlobalId, lambda: &mut Lambda<'a>) -> Strictness {
        let mut analysis =
            Analysis { optimiser: self, itself, found: Strictness::default(), failing: FxHashSet::default() };
        if lambda.body.mentions(Atom::Global(itself)) > 0 && !lambda.parameters.is_empty() {
            analysis.fix(&mut [(Var::NONE, lambda)]);
        } else {
            analysis.summarise(Var::NONE, lambda);
        }
        analysis.found
    }
}

impl Strictness {
    /// What a term calls or jumps to, if that is known and takes just these arguments.
    pub(super) fn callee<'s, 't, 'a: 's>(
        &'s self,
        optimiser: &Optimiser<'_, 'a>,
        itself: GlobalId,
        term: &'t Term<'a>,
    ) -> Option<(Callee<'s>, &'t [Atom<'a>])> {
        let local = |var| self.summaries.get(&var).map(|summary| (&summary.parameters[..], &summary.signature));
        let (callee, arguments) = match term {
            Term::Jump(var, arguments) | Term::Apply(Atom::Var(var), arguments, _) => (local(*var)?, arguments),
            Term::Apply(Atom::Global(global), arguments, _) if *global == itself => (local(Var::NONE)?, arguments),
            Term::Apply(Atom::Global(global), arguments, _) => {
                let code = optimiser.finished_code(*global)?;
                ((&code.parameters[..], &code.signature), arguments)
            }
            _ => return None,
        };
        (callee.0.len() == arguments.len()).then_some((callee, arguments))
    }
}

/// A variable of a callee's demand, as its caller knows it.
pub(super) fn at_call<'a>(var: Var, parameters: &[Var], arguments: &[Atom<'a>]) -> Atom<'a> {
    parameters.iter().position(|&parameter| parameter == var).map_or(Atom::Var(var), |index| arguments[index])
}

/// What must be evaluated before a call, in order: the arguments that are passed by value, and any free variable that
/// the callee would have evaluated before one of them.
pub(super) fn evaluated_first<'a>((parameters, signature): Callee<'_>, arguments: &[Atom<'a>]) -> Vec<Atom<'a>> {
    let is_by_value = |var| signature.by_value.iter().any(|&index| parameters[index] == var);
    let demand = &signature.demand;
    let mut first: Vec<Var> =
        demand.vars().filter(|&var| is_by_value(var) || demand.on(var) == Some(Certainty::Next)).collect();
    first.truncate(first.iter().rposition(|&var| is_by_value(var)).map_or(0, |last| last + 1));
    first.into_iter().map(|var| at_call(var, parameters, arguments)).collect()
}

struct Analysis<'o, 'm, 'a> {
    optimiser: &'o Optimiser<'m, 'a>,
    itself: GlobalId,
    found: Strictness,
    /// The thunks that are known to have a branch that fails.
    failing: FxHashSet<Var>,
}

impl<'a> Analysis<'_, '_, 'a> {
    fn record(&mut self, var: Var, lambda: &mut Lambda<'a>, demand: Demand, by_value_from: Certainty) {
        lambda.signature = self.signature(&lambda.parameters, demand, by_value_from);
        let summary = Summary { parameters: lambda.parameters.clone(), signature: lambda.signature.clone() };
        self.found.summaries.insert(var, summary);
    }

    fn summarise(&mut self, var: Var, lambda: &mut Lambda<'a>) {
        let demand = self.term(&mut lambda.body);
        self.record(var, lambda, demand, Certainty::Next);
    }

    /// Starts from the claim that no function of the group returns, and weakens it until it holds. An inner loop goes
    /// on from where the last round of the outer one left it, or nested loops would take exponential time.
    fn fix(&mut self, group: &mut [(Var, &mut Lambda<'a>)]) {
        for (var, lambda) in group.iter_mut() {
            if !self.found.summaries.contains_key(var) {
                self.record(*var, lambda, Demand::bottom(), Certainty::Certain);
            }
        }
        let mut is_stable = false;
        while !std::mem::replace(&mut is_stable, true) {
            for (var, lambda) in group.iter_mut() {
                let found = self.term(&mut lambda.body);
                let assumed = &self.found.summaries[var].signature.demand;
                let weaker = assumed.clone().or(found);
                is_stable &= weaker == *assumed;
                self.record(*var, lambda, weaker, Certainty::Certain);
            }
        }
    }

    fn evaluating(&self, atom: Atom<'a>) -> Demand {
        match atom {
            Atom::Var(var) if self.found.values.contains(&var) => Demand::default(),
            Atom::Var(var) if self.failing.contains(&var) => {
                Demand::of(var).then(Demand::barrier(Certainty::IfReturns))
            }
            Atom::Var(var) => Demand::of(var),
            Atom::Global(global) if !self.optimiser.is_known_value(global) => {
                let may_fail = self.optimiser.finished_code(global).is_none_or(|code| code.signature.demand.may_fail());
                Demand::barrier(if may_fail { Certainty::IfReturns } else { Certainty::Certain })
            }
            _ => Demand::default(),
        }
    }

    fn call(&self, call: &Term<'a>) -> Demand {
        let Some((callee @ (parameters, signature), arguments)) = self.found.callee(self.optimiser, self.itself, call)
        else {
            // A function that is not known may fail, and an action that is not known may do anything.
            let function = call.own_atoms().next().map_or_else(Demand::default, |function| self.evaluating(function));
            return function.then(Demand::barrier(Certainty::IfReturns));
        };
        let first = evaluated_first(callee, arguments).into_iter();
        let first = first.fold(Demand::default(), |earlier, argument| earlier.then(self.evaluating(argument)));
        first.then(signature.demand.flat_map(|var| self.evaluating(at_call(var, parameters, arguments))))
    }

    fn term(&mut self, term: &mut Term<'a>) -> Demand {
        match term {
            Term::Enter(atom) => self.evaluating(*atom),
            Term::Field(record, _) => self.evaluating(*record).then(Demand::barrier(Certainty::Certain)),
            Term::Construct(..) => Demand::default(),
            Term::Lambda(lambda) => {
                let demand = self.term(&mut lambda.body);
                lambda.signature = self.signature(&lambda.parameters, demand, Certainty::Next);
                Demand::default()
            }
            Term::Apply(..) | Term::Jump(..) => self.call(term),
            Term::Operate(Operator::Raise, ..) => Demand::failure(),
            Term::Operate(operator, operands, _) if operator.is_total(operands) => Demand::default(),
            Term::Operate(..) => Demand::barrier(Certainty::IfReturns),
            Term::Let(var, bound, body) => self.binding(*var, bound, body),
            Term::LetRec(bindings, body) => self.group(bindings, body),
            Term::Eval(var, awaited, body) => {
                self.found.values.insert(*var);
                self.term(awaited).then(self.term(body))
            }
            Term::Case(_, arms, None) if arms.is_empty() => Demand::failure(),
            Term::Case(_, arms, default) => {
                let default = default.as_mut().map_or_else(Demand::bottom, |default| self.term(default));
                arms.iter_mut().fold(default, |others, arm| {
                    arm.fields.iter().fold(self.term(&mut arm.body), |demand, &field| demand.forget(field)).or(others)
                })
            }
            Term::Join(join) => {
                if join.is_loop {
                    self.fix(&mut [(join.label, &mut join.handler)]);
                } else {
                    self.summarise(join.label, &mut join.handler);
                }
                self.term(&mut join.body)
            }
        }
    }

    fn binding(&mut self, var: Var, bound: &mut Term<'a>, body: &mut Term<'a>) -> Demand {
        if bound.is_value() {
            self.found.values.insert(var);
            if let Term::Lambda(lambda) = bound {
                self.summarise(var, lambda);
            }
            return self.term(body);
        }
        let own = self.term(bound);
        self.failing.extend(own.may_fail().then_some(var));
        let demand = self.term(body);
        if demand.on(var) == Some(Certainty::Next) && self.optimiser.runs(Pass::Strictness) {
            self.found.strict.insert(var, demand.vars().take_while(|&earlier| earlier != var).collect());
        } else {
            self.found.strict.remove(&var);
        }
        demand.substitute(var, own)
    }

    fn group(&mut self, bindings: &mut [(Var, Term<'a>)], body: &mut Term<'a>) -> Demand {
        self.found.values.extend(bindings.iter().filter(|(_, bound)| bound.is_value()).map(|(var, _)| *var));
        let mut functions: Vec<_> = (bindings.iter_mut())
            .filter_map(|(var, bound)| if let Term::Lambda(it) = bound { Some((*var, &mut **it)) } else { None })
            .collect();
        self.fix(&mut functions);
        for (var, bound) in bindings.iter_mut().filter(|(_, bound)| !bound.is_value()) {
            let may_fail = self.term(bound).may_fail();
            self.failing.extend(may_fail.then_some(*var));
        }
        bindings.iter().fold(self.term(body), |demand, (var, _)| demand.forget(*var))
    }

    /// A function that never returns takes nothing by value: most only report an error, and their calls should be small.
    fn signature(&self, parameters: &[Var], demand: Demand, by_value_from: Certainty) -> Signature {
        let is_lazy = demand.diverges || !self.optimiser.runs(Pass::Strictness);
        let strict = demand.vars().filter(|&var| !is_lazy && demand.on(var) >= Some(by_value_from));
        let by_value: Vec<usize> = strict.filter_map(|var| parameters.iter().position(|&other| other == var)).collect();
        let shape = |index| if by_value.contains(&index) { Shape::Value } else { Shape::Lazy };
        Signature { parameters: (0..parameters.len()).map(shape).collect(), result: Shape::Value, by_value, demand }
    }
}
