//! Checks that each value has the representation that its variable, parameter, operation or case expects.

use rustc_hash::FxHashMap;

use crate::core::{Representation, Test};
use crate::optimise::{Atom, GlobalId, Lambda, Optimiser, Shape, Term, Var};

pub fn representations<'a>(optimiser: &Optimiser<'_, 'a>, itself: GlobalId, lambda: &Lambda<'a>) -> Result<(), String> {
    let mut lint = Lint { optimiser, itself: (itself, lambda), functions: FxHashMap::default(), fault: None };
    lint.signature(lambda, true);
    lambda.body.walk(&mut |term| lint.term(term));
    lint.fault.map_or(Ok(()), Err)
}

struct Lint<'o, 't, 'm, 'a> {
    optimiser: &'o Optimiser<'m, 'a>,
    itself: (GlobalId, &'t Lambda<'a>),
    functions: FxHashMap<Var, &'t Lambda<'a>>,
    fault: Option<String>,
}

impl<'t, 'a> Lint<'_, 't, '_, 'a> {
    /// Once an equality of types is assumed, inlining can put a `Double` in a branch that is only taken for an `Int`.
    /// Such code is dead, but core has no coercions by which to tell it from a fault.
    fn expect(&mut self, what: &str, found: Representation, expected: Representation) {
        if !found.agrees_with(expected) && !self.optimiser.has_met_equality {
            self.fault.get_or_insert_with(|| format!("{what} is {found:?} where {expected:?} is expected"));
        }
    }

    fn of_var(&self, var: Var) -> Representation {
        self.optimiser.variables[var].representation
    }

    /// Nothing may be unboxed unless its representation is known.
    fn signature(&mut self, function: &Lambda<'a>, returns: bool) {
        for (&shape, &var) in function.signature.parameters.iter().zip(&function.parameters) {
            if shape.is_number() && shape != Shape::of_value(self.of_var(var)) {
                self.fault = Some(format!("v{} is {:?} but is passed as {shape:?}", var.0, self.of_var(var)));
            }
        }
        if returns {
            self.value("a result", &function.body, function.signature.result.into());
        }
    }

    fn value(&mut self, what: &str, term: &Term<'a>, expected: Representation) {
        term.tails(&mut |tail| self.expect(what, self.optimiser.representation_of_tail(tail), expected));
    }

    fn arguments(&mut self, callee: Option<&Lambda<'a>>, arguments: &[Atom<'a>]) {
        for (&parameter, &argument) in callee.iter().flat_map(|callee| &callee.parameters).zip(arguments) {
            self.expect("an argument", self.optimiser.representation(argument), self.of_var(parameter));
        }
    }

    fn term(&mut self, term: &'t Term<'a>) {
        term.own_functions(|var, function| {
            self.functions.insert(var, function);
            self.signature(function, !matches!(term, Term::Join(_)));
        });
        let optimiser = self.optimiser;
        match term {
            Term::Let(var, bound, _) | Term::Eval(var, bound, _) => self.value("a binding", bound, self.of_var(*var)),
            Term::LetRec(bindings, _) => {
                bindings.iter().for_each(|(var, bound)| self.value("a binding", bound, self.of_var(*var)));
            }
            Term::Operate(operator, operands, _) => {
                for (index, &operand) in operands.iter().enumerate() {
                    self.expect(
                        "an operand",
                        optimiser.representation(operand),
                        operator.operand_representation(index),
                    );
                }
            }
            Term::Field(record, _) => self.expect("a record", optimiser.representation(*record), Representation::Boxed),
            Term::Case(subject, arms, _) => {
                let found = optimiser.representation(*subject);
                match arms.first().map(|arm| arm.test) {
                    Some(Test::Constructor(_)) => self.expect("a subject", found, Representation::Boxed),
                    // An `Integer` may be matched against a number too.
                    Some(Test::Number(_)) if found.is_scalar() => self.expect("a subject", found, Representation::Int),
                    _ => {}
                }
            }
            Term::Jump(label, arguments) => self.arguments(self.functions.get(label).copied(), arguments),
            Term::Apply(function, arguments, _) => {
                self.expect("a function", optimiser.representation(*function), Representation::Boxed);
                let callee = match *function {
                    Atom::Var(var) => self.functions.get(&var).copied(),
                    Atom::Global(global) if global == self.itself.0 => Some(self.itself.1),
                    Atom::Global(global) => optimiser.finished_code(global),
                    Atom::Nullary(_) | Atom::Constant(_) => None,
                };
                self.arguments(callee, arguments);
            }
            Term::Enter(_) | Term::Construct(..) | Term::Lambda(_) | Term::Join(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Constant;
    use crate::interpreter::{Arenas, Interpreter};
    use crate::optimise::Operator;
    use crate::primitives::Primitive;
    use crate::resolve::NoModules;

    #[test]
    fn a_clash_and_a_guess_are_faults() {
        let arenas = Arenas::default();
        let Ok(front) = crate::load::load(&arenas.front, None, &mut NoModules) else { panic!("the Prelude loads") };
        let mut interpreter = Interpreter::new(&arenas, front, Default::default());
        let mut optimiser = interpreter.optimiser(&[]);
        let (itself, one) = (optimiser.base_value("id"), optimiser.constant(Constant::Int(1)));
        let mut lint = |representation, shape| {
            let x = optimiser.variables.represented_as(representation);
            let sum = Term::Operate(Operator::Primitive(Primitive::IntAdd), vec![Atom::Var(x), one], None);
            let mut lambda = Lambda::new(vec![x], sum);
            lambda.signature.parameters = vec![shape];
            representations(&optimiser, itself, &lambda)
        };
        assert_eq!(lint(Representation::Int, Shape::Int), Ok(()));
        assert_eq!(lint(Representation::Unknown, Shape::Value), Ok(()));
        assert!(lint(Representation::Double, Shape::Value).is_err());
        assert!(lint(Representation::Unknown, Shape::Int).is_err());
    }
}
