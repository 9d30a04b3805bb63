//! Chooses how each known function takes its arguments and gives its result: as machine numbers, or in parts.
//!
//! Core has no types, but a variable that one branch adds as an `Int` is an `Int` in every branch.

use rustc_hash::{FxHashMap, FxHashSet};

use super::demand::Demand;
use super::{Atom, GlobalId, Lambda, Operator, Optimiser, Term, Var};
use crate::core::{Constant, Form};
use crate::resolve::definitions::Definitions;

/// The most fields of a result that are given back in registers.
const MOST_FIELDS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// Anything, perhaps a thunk.
    #[default]
    Lazy,
    Value,
    /// Any fixed-size integer, or a character.
    Int,
    /// A `Double`, or a `Float` widened.
    Double,
    /// This many fields of a type's only constructor.
    Fields(u8),
}

impl Shape {
    pub fn is_number(self) -> bool {
        matches!(self, Shape::Int | Shape::Double)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub parameters: Vec<Shape>,
    pub result: Shape,
    /// The parameters that a caller evaluates, in the order in which it must.
    pub by_value: Vec<usize>,
    pub demand: Demand,
}

impl Default for Signature {
    fn default() -> Self {
        Signature { parameters: Vec::new(), result: Shape::Value, by_value: Vec::new(), demand: Demand::default() }
    }
}

impl Signature {
    /// How a function is called by those that do not know it.
    pub fn plain(arity: usize) -> Signature {
        Signature { parameters: vec![Shape::Lazy; arity], ..Signature::default() }
    }

    pub fn is_plain(&self) -> bool {
        self.result == Shape::Value && self.parameters.iter().all(|&shape| shape == Shape::Lazy)
    }
}

/// How far one branch's use of a variable tells its type in the others.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Typing {
    Plain,
    /// The jumps to one label may pass values of different types.
    Existential,
    /// Matching a GADT constructor, or one with a context, may reveal a different type in each branch.
    Refined,
}

impl Typing {
    pub(super) fn of(definitions: &Definitions<'_>) -> Typing {
        let constructors = || definitions.constructors.iter().filter(|it| it.name != "SomeException");
        match () {
            () if constructors().any(|it| it.result.is_some() || !it.context.is_empty()) => Typing::Refined,
            () if constructors().any(|it| !it.variables.is_empty()) => Typing::Existential,
            () => Typing::Plain,
        }
    }
}

impl<'a> Optimiser<'_, 'a> {
    /// Refines the signatures that strictness analysis left.
    pub(super) fn choose_shapes(&mut self, itself: GlobalId, lambda: &mut Lambda<'a>) {
        let mut inference = Inference {
            optimiser: self,
            itself,
            parameters: FxHashMap::from_iter([(Var::NONE, lambda.parameters.clone())]),
            results: FxHashMap::default(),
            evaluated: FxHashSet::default(),
        };
        // The second round carries what was found around loops and recursive calls.
        inference.gather(&lambda.body);
        inference.gather(&lambda.body);
        inference.function(Var::NONE, lambda);
    }
}

struct Inference<'o, 'm, 'a> {
    optimiser: &'o mut Optimiser<'m, 'a>,
    /// Its entries are kept under `Var::NONE`.
    itself: GlobalId,
    parameters: FxHashMap<Var, Vec<Var>>,
    /// `None` for a function that never returns.
    results: FxHashMap<Var, Option<Shape>>,
    evaluated: FxHashSet<Var>,
}

impl<'a> Inference<'_, '_, 'a> {
    fn number(&self, atom: Atom<'a>) -> Shape {
        match atom {
            Atom::Var(var) => self.optimiser.variables[var].number,
            Atom::Constant(Constant::Int(_) | Constant::Char(_)) => Shape::Int,
            Atom::Constant(Constant::Double(_) | Constant::Float(_)) => Shape::Double,
            _ => Shape::Lazy,
        }
    }

    fn learn(&mut self, atom: Atom<'a>, shape: Shape) {
        if let (Atom::Var(var), true) = (atom, shape.is_number() && self.optimiser.typing != Typing::Refined) {
            self.optimiser.variables[var].number = shape;
        }
    }

    fn local(&self, callee: Atom<'a>) -> Option<Var> {
        if callee.names(Atom::Global(self.itself)) { Some(Var::NONE) } else { callee.var() }
    }

    /// A join point has one type, so its arguments tell as much as its parameters. A function may be polymorphic.
    fn pass(&mut self, callee: Var, arguments: &[Atom<'a>], is_jump: bool) {
        for (index, &argument) in arguments.iter().enumerate() {
            let Some(&parameter) = self.parameters.get(&callee).and_then(|all| all.get(index)) else { return };
            self.learn(argument, self.number(Atom::Var(parameter)));
            if is_jump && self.optimiser.typing == Typing::Plain {
                self.learn(Atom::Var(parameter), self.number(argument));
            }
        }
    }

    fn gather(&mut self, term: &Term<'a>) {
        match term {
            Term::Operate(operator, operands, _) => {
                operands.iter().enumerate().for_each(|(index, &atom)| self.learn(atom, operator.operand_shape(index)));
            }
            Term::Jump(label, arguments) => self.pass(*label, arguments, true),
            Term::Apply(callee, arguments, _) => match (self.local(*callee), callee) {
                (Some(local), _) => self.pass(local, arguments, false),
                (None, Atom::Global(global)) => {
                    let signature = self.optimiser.signature_at(*global, arguments.len());
                    for (&argument, &shape) in arguments.iter().zip(signature.map_or(&[][..], |it| &it.parameters)) {
                        self.learn(argument, shape);
                    }
                }
                _ => {}
            },
            Term::Join(join) => _ = self.parameters.insert(join.label, join.handler.parameters.clone()),
            Term::Let(var, bound, _) => self.declare(*var, bound),
            Term::LetRec(bindings, _) => bindings.iter().for_each(|(var, bound)| self.declare(*var, bound)),
            Term::Eval(var, awaited, _) => {
                let shape = match **awaited {
                    Term::Operate(operator, ..) => operator.result_shape(),
                    Term::Enter(atom) => self.number(atom),
                    _ => Shape::Lazy,
                };
                self.learn(Atom::Var(*var), shape);
            }
            _ => {}
        }
        term.children(|child| self.gather(child));
        if let Term::Eval(var, awaited, _) = term
            && let Term::Enter(atom) = **awaited
        {
            self.learn(atom, self.number(Atom::Var(*var)));
        }
    }

    fn declare(&mut self, var: Var, bound: &Term<'a>) {
        if let Term::Lambda(lambda) = bound {
            self.parameters.insert(var, lambda.parameters.clone());
        }
    }

    fn refine_parameters(&mut self, lambda: &mut Lambda<'a>) {
        for (shape, &var) in lambda.signature.parameters.iter_mut().zip(&lambda.parameters) {
            if *shape == Shape::Value {
                self.evaluated.insert(var);
                *shape = Some(self.number(Atom::Var(var))).filter(|it| it.is_number()).unwrap_or(Shape::Value);
            }
        }
    }

    /// A result gets a shape only if every way out has it, so that no tail call needs a frame for converting.
    fn function(&mut self, var: Var, lambda: &mut Lambda<'a>) {
        self.refine_parameters(lambda);
        self.assign(&mut lambda.body);
        self.results.insert(var, None);
        let mut result = None;
        lambda.body.tails(&mut |tail| match (result, self.result_of(tail)) {
            (None, shape) => result = shape,
            (Some(known), Some(shape)) if known != shape => result = Some(Shape::Value),
            _ => {}
        });
        self.results.insert(var, result);
        lambda.signature.result = result.unwrap_or(Shape::Value);
    }

    fn result_of(&mut self, tail: &Term<'a>) -> Option<Shape> {
        Some(match tail {
            Term::Jump(..) | Term::Operate(Operator::Raise | Operator::RaiseAction, ..) => return None,
            Term::Operate(operator, ..) => operator.result_shape(),
            Term::Enter(atom) if atom.var().is_none_or(|var| self.evaluated.contains(&var)) => {
                Some(self.number(*atom)).filter(|shape| shape.is_number()).unwrap_or(Shape::Value)
            }
            Term::Construct(constructor, fields)
                if constructor.family_size == 1
                    && constructor.form != Form::ActionResult
                    && fields.len() <= MOST_FIELDS =>
            {
                Shape::Fields(fields.len() as u8)
            }
            Term::Apply(callee, arguments, _) => match (self.local(*callee), callee) {
                (Some(local), _) if self.parameters.get(&local).is_some_and(|it| it.len() == arguments.len()) => {
                    return self.results.get(&local).copied().unwrap_or(Some(Shape::Value));
                }
                (None, Atom::Global(global)) => match self.optimiser.signature_at(*global, arguments.len()) {
                    Some(signature) if signature.demand.diverges => return None,
                    signature => signature.map_or(Shape::Value, |signature| signature.result),
                },
                _ => Shape::Value,
            },
            _ => Shape::Value,
        })
    }

    fn bound(&mut self, var: Var, bound: &mut Term<'a>) {
        match bound {
            Term::Lambda(lambda) => self.function(var, lambda),
            _ => self.assign(bound),
        }
    }

    fn assign(&mut self, term: &mut Term<'a>) {
        match term {
            Term::Let(var, bound, body) => {
                self.bound(*var, bound);
                self.assign(body);
            }
            Term::LetRec(bindings, body) => {
                bindings.iter_mut().for_each(|(var, bound)| self.bound(*var, bound));
                self.assign(body);
            }
            Term::Eval(var, _, body) => {
                self.evaluated.insert(*var);
                self.assign(body);
            }
            Term::Join(join) => {
                self.refine_parameters(&mut join.handler);
                term.children_mut(|child| self.assign(child));
            }
            _ => term.children_mut(|child| self.assign(child)),
        }
    }
}
