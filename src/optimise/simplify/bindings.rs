//! Bindings: those used once move to their use, and a function is written once for each arity that it is called at.

use std::mem::take;

use super::{Argument, Context, Fact, Frame, Meaning, Pending, STOP, Scope, Simplifier};
use crate::core::{Form, Representation};
use crate::optimise::{Atom, Lambda, Term, Var};

/// A longer list is built a part at a time, or all its elements would be live at once.
const DEEPEST_NESTING: usize = 64;

pub(super) struct LocalFunction<'t, 'a> {
    pub var: Var,
    pub lambda: &'t Lambda<'a>,
    pub scope: Scope,
    pub is_recursive: bool,
    /// Its only use is a call, which has not been met yet.
    pub is_called_once: bool,
    /// The copies that are needed: how many extra parameters each takes, and its variable.
    eta_expansions: Vec<(usize, Var)>,
}

pub(super) struct Group<'t, 'a> {
    functions: Vec<usize>,
    /// The members of a recursive group that are not functions.
    others: Vec<(Var, &'t Term<'a>, Scope)>,
    is_recursive: bool,
}

impl<'t, 'a: 't> Simplifier<'_, 't, '_, 'a> {
    /// `context` is that of the term in which the variable is in scope.
    pub(super) fn bind(&mut self, var: Var, scope: Scope, argument: Argument<'t, 'a>, context: Context) {
        let usage = self.optimiser.variables[var];
        let at_hand = if let Frame::Apply(arguments, ..) = &self.contexts[context.0] { arguments.len() } else { 0 };
        let is_once = usage.uses == 1 && !usage.is_repeated && usize::from(usage.arguments_awaited) <= at_hand;
        let meaning = match argument {
            Argument::Atom(_) => argument,
            Argument::Suspended(..) if usage.uses == 0 => return,
            Argument::Suspended(Term::Enter(atom), inner) => {
                return self.bind(var, scope, self.look_up(*atom, inner), context);
            }
            // A selector stays a thunk of its own, so that the collector can let go of the rest of its record.
            Argument::Suspended(term, home) if is_once && !(usage.is_in_thunk && term.as_selector().is_some()) => {
                if usage.representation.is_scalar() {
                    self.binders.insert((std::ptr::from_ref(term), home), var);
                }
                argument
            }
            Argument::Suspended(..) => Argument::Atom(self.name(argument, var)),
        };
        self.meanings.insert((scope, var), Meaning::Argument(meaning));
    }

    /// Allocates an argument here if it is suspended. `model` is the variable that it was bound to.
    pub(super) fn name(&mut self, argument: Argument<'t, 'a>, model: Var) -> Atom<'a> {
        match argument {
            Argument::Atom(atom) => atom,
            Argument::Suspended(Term::Enter(atom), scope) => self.name(self.look_up(*atom, scope), model),
            Argument::Suspended(Term::Lambda(lambda), scope) => {
                let (usage, var) = (self.optimiser.variables[model], self.optimiser.variables.fresh());
                let function = self.declare(var, lambda, scope, false);
                self.functions[function].is_called_once = usage.uses == 1 && usage.calls == 1;
                self.postpone(Pending::Group(Group { functions: vec![function], others: vec![], is_recursive: false }));
                Atom::Var(var)
            }
            Argument::Suspended(Term::Construct(constructor, fields), scope) if self.nesting < DEEPEST_NESTING => {
                self.nesting += 1;
                let fields = self.emit_all(self.look_up_all(fields, scope));
                self.nesting -= 1;
                self.allocate(Term::Construct(constructor, fields), model)
            }
            Argument::Suspended(term, scope) => {
                let nesting = take(&mut self.nesting);
                let bound = self.region(|this| this.term(term, scope, STOP));
                self.nesting = nesting;
                self.float(bound, self.binders.get(&(std::ptr::from_ref(term), scope)).copied().unwrap_or(model))
            }
        }
    }

    /// Names an argument for use in the output. A local function is thereby marked as needed.
    pub(super) fn emit(&mut self, argument: Argument<'t, 'a>) -> Atom<'a> {
        let atom = self.name(argument, Var::NONE);
        let atom = self.current(atom);
        match self.fact(atom) {
            Some(&Fact::Function(function)) => self.eta_expanded(function, 0),
            _ => atom,
        }
    }

    pub(super) fn emit_all(&mut self, arguments: Vec<Argument<'t, 'a>>) -> Vec<Atom<'a>> {
        arguments.into_iter().map(|argument| self.emit(argument)).collect()
    }

    /// Binds a finished term. Where it only allocates and does arithmetic that cannot fail, that is done now, with no thunk.
    fn float(&mut self, mut bound: Term<'a>, model: Var) -> Atom<'a> {
        if !is_immediate(&bound) {
            return self.allocate(bound, model);
        }
        loop {
            bound = match bound {
                Term::Let(var, inner, body) => {
                    let fact = fact_about(&inner);
                    self.postpone(Pending::Let(var, *inner));
                    fact.into_iter().for_each(|fact| self.learn(var, fact));
                    *body
                }
                Term::LetRec(bindings, body) => {
                    self.postpone(Pending::LetRec(bindings));
                    *body
                }
                Term::Eval(var, awaited, body) => {
                    self.postpone(Pending::Eval(var, *awaited));
                    self.learn(var, Fact::Evaluated);
                    *body
                }
                Term::Enter(atom) => return atom,
                Term::Operate(..) => return self.await_value(bound, Fact::Evaluated, Representation::Unknown),
                _ => return self.allocate(bound, model),
            };
        }
    }

    pub(super) fn allocate(&mut self, bound: Term<'a>, model: Var) -> Atom<'a> {
        if let Term::Construct(constructor, fields) = &bound
            && constructor.form != Form::ActionResult
            && fields.iter().all(|field| field.var().is_none())
        {
            return self.optimiser.datum(constructor, fields.clone());
        }
        let (var, fact) = (self.optimiser.variables.like(model), fact_about(&bound));
        self.has_progressed |= matches!(bound, Term::Lambda(_));
        self.postpone(Pending::Let(var, bound));
        fact.into_iter().for_each(|fact| self.learn(var, fact));
        Atom::Var(var)
    }

    fn declare(&mut self, var: Var, lambda: &'t Lambda<'a>, scope: Scope, is_recursive: bool) -> usize {
        self.functions.push(LocalFunction {
            var,
            lambda,
            scope,
            is_recursive,
            is_called_once: false,
            eta_expansions: vec![],
        });
        self.learn(var, Fact::Function(self.functions.len() - 1));
        self.functions.len() - 1
    }

    pub(super) fn bind_group(&mut self, bindings: &'t [(Var, Term<'a>)], scope: Scope) {
        let mut group = Group { functions: Vec::new(), others: Vec::new(), is_recursive: true };
        for (var, bound) in bindings {
            let var = self.rename(*var, scope);
            match bound {
                Term::Lambda(lambda) => group.functions.push(self.declare(var, lambda, scope, true)),
                _ => group.others.push((var, bound, scope)),
            }
        }
        self.postpone(Pending::Group(group));
    }

    /// The copy of a function that takes `extra` more arguments at once. A partial call must still go to the copy with
    /// none, which shares its work between calls.
    pub(super) fn eta_expanded(&mut self, function: usize, extra: usize) -> Atom<'a> {
        let function = &mut self.functions[function];
        let known = function.eta_expansions.iter().find(|variant| variant.0 == extra).map(|variant| variant.1);
        Atom::Var(known.unwrap_or_else(|| {
            let var = if extra == 0 { function.var } else { self.optimiser.variables.fresh() };
            function.eta_expansions.push((extra, var));
            self.has_progressed |= extra > 0;
            var
        }))
    }

    /// Writes the copies that `body` needs, and those that they need in turn.
    pub(super) fn close_group(&mut self, mut group: Group<'t, 'a>, body: Term<'a>) -> Term<'a> {
        let mut bindings = Vec::new();
        for (var, bound, scope) in take(&mut group.others) {
            bindings.push((var, self.region(|this| this.term(bound, scope, STOP))));
        }
        let mut written = vec![0; group.functions.len()];
        let mut is_complete = false;
        while !std::mem::replace(&mut is_complete, true) {
            for (&function, written) in group.functions.iter().zip(&mut written) {
                while let Some(&(extra, var)) = self.functions[function].eta_expansions.get(*written) {
                    let LocalFunction { lambda, scope, .. } = self.functions[function];
                    let scope = self.copy_of(scope);
                    bindings.push((var, Term::Lambda(Box::new(self.lambda(lambda, scope, extra)))));
                    (*written, is_complete) = (*written + 1, false);
                }
            }
        }
        if group.is_recursive && !bindings.is_empty() {
            return Term::LetRec(bindings, Box::new(body));
        }
        bindings.into_iter().fold(body, |body, (var, bound)| Term::bind(var, bound, body))
    }
}

/// Whether a thunk only allocates and does arithmetic that cannot fail. Long ones are refused, since floating them out
/// of each level of a deep nest would take quadratic time.
fn is_immediate(mut term: &Term<'_>) -> bool {
    const MOST_FLOATED: usize = 32;
    for _ in 0..MOST_FLOATED {
        term = match term {
            Term::Let(_, _, body) | Term::LetRec(_, body) => body,
            Term::Eval(_, awaited, body) if matches!(**awaited, Term::Operate(..)) && is_immediate(awaited) => body,
            Term::Operate(operator, operands, _) => return operator.is_ok_for_speculation(operands),
            _ => return matches!(term, Term::Enter(_) | Term::Construct(..) | Term::Lambda(_)),
        };
    }
    false
}

fn fact_about<'a>(bound: &Term<'a>) -> Option<Fact<'a>> {
    match bound {
        Term::Construct(constructor, fields) => Some(Fact::Constructed(constructor, fields.clone())),
        Term::Lambda(lambda) => Some(as_partial_call(lambda).unwrap_or(Fact::Closure)),
        _ => None,
    }
}

/// Recognises `\y z -> f x y z`.
fn as_partial_call<'a>(lambda: &Lambda<'a>) -> Option<Fact<'a>> {
    let Term::Apply(function, arguments, _) = &lambda.body else { return None };
    let (given, rest) = arguments.split_at(arguments.len().checked_sub(lambda.parameters.len())?);
    let is_outer = |atom: &Atom| atom.var().is_none_or(|var| !lambda.parameters.contains(&var));
    let passes_on = rest.iter().zip(&lambda.parameters).all(|(argument, &parameter)| argument.is(parameter));
    (passes_on && is_outer(function) && given.iter().all(is_outer)).then(|| Fact::Partial(*function, given.to_vec()))
}
