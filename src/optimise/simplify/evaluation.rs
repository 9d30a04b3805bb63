//! Runs a call on literals at compile time, if it soon gives a literal. So a modulus such as `10 ^ 9 + 7` is known
//! not to be zero, and arithmetic with it cannot fail.

use rustc_hash::FxHashMap;

use crate::optimise::{Atom, GlobalId, Lambda, Operator, Optimiser, Term, Var};

/// Enough for a power of 64 bits.
const MOST_STEPS: usize = 400;

pub(super) fn evaluate_call<'a>(
    optimiser: &Optimiser<'_, 'a>,
    function: GlobalId,
    arguments: &[Atom<'a>],
) -> Option<Atom<'a>> {
    Evaluation { optimiser, steps_left: MOST_STEPS }.call(function, arguments)
}

struct Evaluation<'o, 'm, 'a> {
    optimiser: &'o Optimiser<'m, 'a>,
    steps_left: usize,
}

/// The variables and labels of one call.
#[derive(Default)]
struct Frame<'a> {
    literals: FxHashMap<Var, Atom<'a>>,
    handlers: FxHashMap<Var, &'a Lambda<'a>>,
}

impl<'a> Frame<'a> {
    fn literal(&self, atom: Atom<'a>) -> Option<Atom<'a>> {
        match atom {
            Atom::Var(var) => self.literals.get(&var).copied(),
            Atom::Global(_) => None,
            Atom::Nullary(_) | Atom::Constant(_) => Some(atom),
        }
    }

    fn all(&self, atoms: &[Atom<'a>]) -> Option<Vec<Atom<'a>>> {
        atoms.iter().map(|&atom| self.literal(atom)).collect()
    }

    fn enter(&mut self, function: &'a Lambda<'a>, arguments: Vec<Atom<'a>>) -> &'a Term<'a> {
        self.literals.extend(function.parameters.iter().copied().zip(arguments));
        &function.body
    }
}

impl<'a> Evaluation<'_, '_, 'a> {
    fn call(&mut self, function: GlobalId, arguments: &[Atom<'a>]) -> Option<Atom<'a>> {
        let code = self.optimiser.finished_code(function).filter(|code| code.parameters.len() == arguments.len())?;
        let mut frame = Frame::default();
        let body = frame.enter(code, frame.all(arguments)?);
        self.term(body, &mut frame)
    }

    /// Thunks are evaluated at once. That is safe, since any failure gives up the whole attempt.
    fn term(&mut self, mut term: &'a Term<'a>, frame: &mut Frame<'a>) -> Option<Atom<'a>> {
        loop {
            self.steps_left = self.steps_left.checked_sub(1)?;
            term = match term {
                Term::Enter(atom) => return frame.literal(*atom),
                Term::Operate(Operator::Primitive(primitive), operands, _) => {
                    return self.optimiser.on_literals(*primitive, &frame.all(operands)?);
                }
                Term::Apply(Atom::Global(function), arguments, _) => {
                    return self.call(*function, &frame.all(arguments)?);
                }
                Term::Let(var, bound, body) | Term::Eval(var, bound, body) => {
                    let literal = self.term(bound, frame)?;
                    frame.literals.insert(*var, literal);
                    body
                }
                Term::Case(subject, arms, default) => {
                    let subject = frame.literal(*subject)?;
                    let number = if let Atom::Nullary(it) = subject { it.tag.into() } else { subject.number()? };
                    let arm = arms.iter().find(|arm| arm.number() == number);
                    arm.map(|arm| &arm.body).or(default.as_deref())?
                }
                Term::Join(join) => {
                    frame.handlers.insert(join.label, &join.handler);
                    &join.body
                }
                Term::Jump(label, arguments) => frame.enter(frame.handlers[label], frame.all(arguments)?),
                _ => return None,
            };
        }
    }
}
