//! Passes strict numbers in machine registers, and gives back a product in parts (constructed product results).

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Atom, GlobalId, Lambda, Operator, Optimiser, Shape, Term, Var};
use crate::core::Form;

/// The most fields of a result that are given back in registers.
const MOST_FIELDS: usize = 4;

impl<'a> Optimiser<'_, 'a> {
    /// Refines the signatures that strictness analysis left.
    pub(super) fn unbox(&self, itself: GlobalId, lambda: &mut Lambda<'a>) {
        let (results, evaluated) = Default::default();
        Unboxing { optimiser: self, itself, results, evaluated }.function(Var::NONE, lambda);
    }
}

struct Unboxing<'o, 'm, 'a> {
    optimiser: &'o Optimiser<'m, 'a>,
    /// Its result is kept under `Var::NONE`.
    itself: GlobalId,
    /// Each function's arity, and the shape of its result unless no way to return has been met yet.
    results: FxHashMap<Var, (usize, Option<Shape>)>,
    evaluated: FxHashSet<Var>,
}

impl<'a> Unboxing<'_, '_, 'a> {
    fn parameters(&mut self, lambda: &mut Lambda<'a>) {
        for (shape, &var) in lambda.signature.parameters.iter_mut().zip(&lambda.parameters) {
            if *shape == Shape::Value {
                self.evaluated.insert(var);
                *shape = self.optimiser.variables.shape_of_value(var);
            }
        }
    }

    /// A result gets a shape only if every way out has it, so that no tail call needs a frame for converting.
    fn function(&mut self, var: Var, lambda: &mut Lambda<'a>) {
        self.parameters(lambda);
        self.term(&mut lambda.body);
        let (arity, mut result) = (lambda.parameters.len(), None);
        self.results.insert(var, (arity, None));
        lambda.body.tails(&mut |tail| match (result, self.result_of(tail)) {
            (None, shape) => result = shape,
            (Some(known), Some(shape)) if known != shape => result = Some(Shape::Value),
            _ => {}
        });
        self.results.insert(var, (arity, result));
        lambda.signature.result = result.unwrap_or(Shape::Value);
    }

    /// Nothing for a tail that does not return.
    fn result_of(&self, tail: &Term<'a>) -> Option<Shape> {
        let local = |var, given| match self.results.get(&var) {
            Some(&(arity, result)) if arity == given => result,
            _ => Some(Shape::Value),
        };
        Some(match tail {
            Term::Jump(..) | Term::Operate(Operator::Raise, ..) => return None,
            Term::Enter(Atom::Var(var)) if !self.evaluated.contains(var) => Shape::Value,
            Term::Enter(_) | Term::Operate(..) => Shape::of_value(self.optimiser.representation_of_tail(tail)),
            Term::Construct(constructor, fields)
                if constructor.family_size == 1
                    && constructor.form != Form::ActionResult
                    && fields.len() <= MOST_FIELDS =>
            {
                Shape::Fields(fields.len() as u8)
            }
            Term::Apply(Atom::Var(var), arguments, _) => return local(*var, arguments.len()),
            Term::Apply(Atom::Global(global), arguments, _) => {
                match self.optimiser.signature_at(*global, arguments.len()) {
                    _ if *global == self.itself => return local(Var::NONE, arguments.len()),
                    Some(signature) if signature.demand.diverges => return None,
                    signature => signature.map_or(Shape::Value, |signature| signature.result),
                }
            }
            _ => Shape::Value,
        })
    }

    fn bound(&mut self, var: Var, bound: &mut Term<'a>) {
        match bound {
            Term::Lambda(lambda) => self.function(var, lambda),
            _ => self.term(bound),
        }
    }

    fn term(&mut self, term: &mut Term<'a>) {
        match term {
            Term::Let(var, bound, body) => {
                self.bound(*var, bound);
                self.term(body);
            }
            Term::LetRec(bindings, body) => {
                bindings.iter_mut().for_each(|(var, bound)| self.bound(*var, bound));
                self.term(body);
            }
            Term::Eval(var, _, body) => {
                self.evaluated.insert(*var);
                self.term(body);
            }
            Term::Join(join) => {
                self.parameters(&mut join.handler);
                term.children_mut(|child| self.term(child));
            }
            _ => term.children_mut(|child| self.term(child)),
        }
    }
}
