//! Calls: which are inlined, and which go to an eta-expansion of the callee that takes all their arguments at once.

use super::evaluation::evaluate_call;
use super::{Argument, Context, Fact, Frame, STOP, Scope, ScopeInfo, Simplifier};
use crate::core::Form;
use crate::optimise::term::atoms;
use crate::optimise::{
    Atom, GlobalId, LARGEST_UNFOLDING, Lambda, MOST_PARAMETERS, Nature, Pass, Site, Term, Unfolding, Var,
};

/// A recursion that passes ever more arguments must not ask for ever more eta-expansions.
const MOST_EXTRA_ARGUMENTS: usize = 4;
const DEEPEST_INLINING: usize = 24;

/// The sizes up to which a function is inlined: always; anywhere; where an argument or the result may meet a case;
/// and where it will call an argument that is known.
const TINY: usize = 8;
const SMALL: usize = 30;
const PROMISING: usize = 70;
const SPECIALISED: usize = LARGEST_UNFOLDING;

pub(super) struct Call<'t, 'a> {
    pub arguments: Vec<Argument<'t, 'a>>,
    site: Site<'a>,
    /// The scope in which the call is written.
    scope: Scope,
    pub next: Context,
}

impl<'t, 'a: 't> Simplifier<'_, 't, '_, 'a> {
    pub(super) fn applying(&mut self, mut arguments: Vec<Argument<'t, 'a>>, site: Site<'a>, next: Context) -> Context {
        match &self.contexts[next.0] {
            _ if arguments.is_empty() => next,
            Frame::Apply(later, later_site, next) => {
                arguments.extend(later);
                self.context(Frame::Apply(arguments, site.or(*later_site), *next))
            }
            _ => self.context(Frame::Apply(arguments, site, next)),
        }
    }

    fn call_in(&self, context: Context, scope: Scope) -> Option<Call<'t, 'a>> {
        let Frame::Apply(arguments, site, next) = &self.contexts[context.0] else { return None };
        Some(Call { arguments: arguments.clone(), site: *site, scope, next: *next })
    }

    pub(super) fn abstraction(
        &mut self,
        term: &'t Term<'a>,
        lambda: &'t Lambda<'a>,
        scope: Scope,
        context: Context,
    ) -> Term<'a> {
        match (self.call_in(context, scope), &self.contexts[context.0]) {
            (Some(call), _) if call.arguments.len() >= lambda.parameters.len() => self.inline(lambda, scope, call),
            (_, Frame::Stop) => Term::Lambda(Box::new(self.lambda(lambda, scope, 0))),
            (_, &Frame::Eval(var, body, outer, next)) => {
                self.bind(var, outer, Argument::Suspended(term, scope), next);
                self.term(body, outer, next)
            }
            _ => {
                let function = self.name(Argument::Suspended(term, scope), Var::NONE);
                self.give(function, context)
            }
        }
    }

    fn inline(&mut self, lambda: &'t Lambda<'a>, scope: Scope, mut call: Call<'t, 'a>) -> Term<'a> {
        self.has_progressed = true;
        let later = call.arguments.split_off(lambda.parameters.len());
        let context = self.applying(later, call.site, call.next);
        lambda.parameters.iter().zip(call.arguments).for_each(|(&var, it)| self.bind(var, scope, it, context));
        self.term(&lambda.body, scope, context)
    }

    /// `context` applies the function.
    pub(super) fn call(&mut self, function: Atom<'a>, scope: Scope, context: Context) -> Term<'a> {
        let Some(call) = self.call_in(context, scope) else { return self.give(function, context) };
        if let (Atom::Global(global), [Argument::Atom(Atom::Nullary(world))]) = (function, &call.arguments[..])
            && world.form == Form::World
            && self.repetitions == 0
            && let Some(action) = self.optimiser.inline_once(global)
        {
            let scope = self.scope(ScopeInfo { parent: None, site: None, depth: 0 });
            return self.inline(action, scope, call);
        }
        let function = self.optimiser.resolve(self.current(function));
        match (function, self.fact(function)) {
            (_, Some(Fact::Partial(inner, given))) => {
                let (inner, given) = (*inner, given.iter().copied().map(Argument::Atom).collect());
                let context = self.applying(given, None, context);
                self.call(inner, scope, context)
            }
            (_, Some(&Fact::Function(local))) => self.call_local(local, call),
            (Atom::Global(global), _) => match self.optimiser.nature(global) {
                Nature::Function(arity) => self.call_global(global, arity, call),
                _ => self.write_call(function, MOST_PARAMETERS, call),
            },
            _ => self.write_call(function, MOST_PARAMETERS, call),
        }
    }

    /// Passes at most `count` arguments, and the rest to the result.
    fn write_call(&mut self, function: Atom<'a>, count: usize, mut call: Call<'t, 'a>) -> Term<'a> {
        let later = call.arguments.split_off(count.min(call.arguments.len()));
        let term = Term::Apply(function, self.emit_all(call.arguments), call.site);
        let context = self.applying(later, call.site, call.next);
        self.computed(term, Fact::Evaluated, context)
    }

    fn partial_call(&mut self, function: Atom<'a>, arity: usize, call: Call<'t, 'a>) -> Term<'a> {
        let parameters = self.optimiser.variables.several(arity - call.arguments.len());
        let mut arguments = self.emit_all(call.arguments);
        arguments.extend(atoms(&parameters));
        let closure = Term::lambda(parameters, Term::Apply(function, arguments, call.site));
        self.has_progressed = true;
        if call.next == STOP {
            return closure;
        }
        let value = self.allocate(closure, Var::NONE);
        self.give(value, call.next)
    }

    fn call_local(&mut self, local: usize, call: Call<'t, 'a>) -> Term<'a> {
        let function = &mut self.functions[local];
        let (lambda, home, arity) = (function.lambda, function.scope, function.lambda.parameters.len());
        if call.arguments.len() < arity {
            let function = self.eta_expanded(local, 0);
            return self.partial_call(function, arity, call);
        }
        let is_only_call = std::mem::take(&mut function.is_called_once);
        if !function.is_recursive && (is_only_call || self.affords(lambda.body.size(SMALL), SMALL, &call)) {
            let depth = self.info(call.scope).depth + usize::from(!is_only_call);
            let site = self.info(home).site.or(call.site);
            let scope = self.scope(ScopeInfo { parent: Some(home), site, depth });
            return self.inline(lambda, scope, call);
        }
        let extra = extra_arguments(arity, call.arguments.len());
        let function = self.eta_expanded(local, extra);
        self.write_call(function, arity + extra, call)
    }

    fn affords(&mut self, size: usize, limit: usize, call: &Call<'t, 'a>) -> bool {
        let cost = if size <= TINY { 0 } else { size };
        let is_affordable = size <= limit && cost <= self.budget && self.info(call.scope).depth < DEEPEST_INLINING;
        // Even tiny functions must stop somewhere, since a recursive type lets them call each other without end.
        let is_affordable = is_affordable && self.optimiser.runs(Pass::Inlining) && self.optimiser.spend_inlining();
        self.budget -= if is_affordable { cost } else { 0 };
        is_affordable
    }

    fn call_global(&mut self, global: GlobalId, arity: usize, mut call: Call<'t, 'a>) -> Term<'a> {
        if call.arguments.len() < arity {
            return self.partial_call(Atom::Global(global), arity, call);
        }
        if self.optimiser.runs(Pass::Fusion)
            && let Some(lambda) = self.fused(global, &mut call)
        {
            let scope = self.scope(ScopeInfo { parent: None, site: call.site, ..self.info(call.scope) });
            return self.inline(lambda, scope, call);
        }
        let (variant, arity) = self.optimiser.eta_expanded(global, extra_arguments(arity, call.arguments.len()));
        let Some(callee) = self.optimiser.optimised(variant) else {
            return self.write_call(Atom::Global(variant), arity, call);
        };
        if callee.code.signature.demand.diverges {
            call.arguments.truncate(arity);
            return self.write_call(Atom::Global(variant), arity, Call { next: STOP, ..call });
        }
        if let Some(result) = self.constant_result(variant, &call) {
            return self.give(result, call.next);
        }
        if let Some(unfolding) = &callee.unfolding {
            let limit = self.size_limit(unfolding, &mut call);
            if self.affords(unfolding.size, limit, &call) {
                let depth = self.info(call.scope).depth + 1;
                let scope = self.scope(ScopeInfo { parent: None, site: call.site, depth });
                return self.inline(unfolding.lambda, scope, call);
            }
        }
        self.write_call(Atom::Global(variant), arity, call)
    }

    fn constant_result(&mut self, function: GlobalId, call: &Call<'t, 'a>) -> Option<Atom<'a>> {
        let literal = |argument: &Argument<'t, 'a>| match *argument {
            Argument::Atom(atom @ Atom::Constant(_)) => Some(atom),
            _ => None,
        };
        let literals: Vec<Atom> = call.arguments.iter().map(literal).collect::<Option<_>>()?;
        self.optimiser.runs(Pass::ConstantFolding).then(|| evaluate_call(self.optimiser, function, &literals))?
    }

    fn size_limit(&mut self, unfolding: &Unfolding<'a>, call: &mut Call<'t, 'a>) -> usize {
        // Finding out what an argument is binds it here, and then it cannot move to its use. So a function that is
        // small enough to be inlined in any case does not ask.
        let is_undecided = unfolding.has_loop || unfolding.size > SMALL;
        for &index in unfolding.called.iter().filter(|_| is_undecided) {
            if !matches!(call.arguments[index], Argument::Suspended(Term::Lambda(_), _)) {
                let atom = self.name(call.arguments[index], Var::NONE);
                call.arguments[index] = Argument::Atom(atom);
                if !self.is_known_function(atom) {
                    continue;
                }
            }
            return SPECIALISED;
        }
        for &index in unfolding.accumulators.iter().filter(|_| unfolding.has_loop) {
            let start = self.name(call.arguments[index], Var::NONE);
            call.arguments[index] = Argument::Atom(start);
            let start = self.optimiser.resolve(self.current(start));
            if self.is_evaluated(start) {
                return SPECIALISED;
            }
        }
        let is_built = |argument: &Argument<'t, 'a>| match *argument {
            Argument::Atom(atom) => matches!(self.fact(self.current(atom)), Some(Fact::Constructed(..))),
            Argument::Suspended(term, _) => matches!(term, Term::Construct(..)),
        };
        let is_examined = matches!(self.contexts[call.next.0], Frame::Eval(_, Term::Case(..), ..));
        match () {
            () if unfolding.has_loop => 0,
            () if call.arguments.iter().any(is_built) => 2 * PROMISING,
            () if is_examined => PROMISING,
            () => SMALL,
        }
    }

    fn is_known_function(&mut self, atom: Atom<'a>) -> bool {
        match self.optimiser.resolve(self.current(atom)) {
            Atom::Global(global) => matches!(self.optimiser.nature(global), Nature::Function(_)),
            atom => matches!(self.fact(atom), Some(Fact::Function(_) | Fact::Closure | Fact::Partial(..))),
        }
    }
}

fn extra_arguments(arity: usize, given: usize) -> usize {
    (given - arity).min(MOST_EXTRA_ARGUMENTS).min(MOST_PARAMETERS.saturating_sub(arity))
}
