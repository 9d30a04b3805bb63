//! The optimiser's working form: core without its notes, which passes rewrite in place.
//!
//! No variable is bound twice, and join points take parameters and may loop. After the simplifier a term is flat: what
//! an `Eval` waits for neither binds nor branches.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{GlobalId, Operator, Signature, Var, Variables};
use crate::core::{self, Constant, Constructor, Form, Test};

/// Where in the user's source a failure is reported.
pub type Site<'a> = Option<&'a core::Site<'a>>;

#[derive(Clone, Copy)]
pub enum Atom<'a> {
    Var(Var),
    Global(GlobalId),
    Nullary(&'a Constructor<'a>),
    Constant(&'a Constant),
}

#[derive(Clone)]
pub enum Term<'a> {
    /// Evaluates an atom.
    Enter(Atom<'a>),
    Apply(Atom<'a>, Vec<Atom<'a>>, Site<'a>),
    Construct(&'a Constructor<'a>, Vec<Atom<'a>>),
    Lambda(Box<Lambda<'a>>),
    Operate(Operator, Vec<Atom<'a>>, Site<'a>),
    /// Evaluates one field of an evaluated record.
    Field(Atom<'a>, usize),
    /// Allocates a constructor, a function or else a thunk.
    Let(Var, Box<Term<'a>>, Box<Term<'a>>),
    LetRec(Vec<(Var, Term<'a>)>, Box<Term<'a>>),
    Eval(Var, Box<Term<'a>>, Box<Term<'a>>),
    /// The subject is evaluated already. With no arms and no default, this is never reached.
    Case(Atom<'a>, Vec<Arm<'a>>, Option<Box<Term<'a>>>),
    Join(Box<Join<'a>>),
    Jump(Var, Vec<Atom<'a>>),
}

#[derive(Clone, Default)]
pub struct Lambda<'a> {
    pub parameters: Vec<Var>,
    pub body: Term<'a>,
    /// Filled in by the last passes.
    pub signature: Signature,
}

#[derive(Clone)]
pub struct Arm<'a> {
    pub test: Test<'a>,
    pub fields: Vec<Var>,
    pub body: Term<'a>,
}

#[derive(Clone)]
pub struct Join<'a> {
    pub label: Var,
    /// Whether the handler may jump to itself.
    pub is_loop: bool,
    pub handler: Lambda<'a>,
    pub body: Term<'a>,
}

impl Atom<'_> {
    pub fn var(self) -> Option<Var> {
        if let Atom::Var(var) = self { Some(var) } else { None }
    }

    pub fn is(self, var: Var) -> bool {
        self.var() == Some(var)
    }

    /// Whether both are the same variable or the same global.
    pub fn names(self, other: Atom<'_>) -> bool {
        match (self, other) {
            (Atom::Var(one), Atom::Var(other)) => one == other,
            (Atom::Global(one), Atom::Global(other)) => one == other,
            _ => false,
        }
    }

    /// The number that a literal pattern would compare it with.
    pub fn number(self) -> Option<i64> {
        match self {
            Atom::Constant(Constant::Int(number)) => Some(*number),
            Atom::Constant(Constant::Integer(number)) => number.try_into().ok(),
            Atom::Constant(Constant::Char(code)) => Some((*code).into()),
            _ => None,
        }
    }
}

pub fn atoms<'a>(vars: &[Var]) -> Vec<Atom<'a>> {
    vars.iter().copied().map(Atom::Var).collect()
}

impl<'a> Lambda<'a> {
    pub fn new(parameters: Vec<Var>, body: Term<'a>) -> Self {
        Lambda { parameters, body, signature: Signature::default() }
    }
}

impl Arm<'_> {
    /// The tag or the number that it matches.
    pub fn number(&self) -> i64 {
        match self.test {
            Test::Constructor(constructor) => constructor.tag.into(),
            Test::Number(number) => number,
        }
    }

    pub fn has_form(&self, form: Form) -> bool {
        matches!(self.test, Test::Constructor(constructor) if constructor.form == form)
    }
}

/// A stand-in, for while a term is taken apart.
impl Default for Term<'_> {
    fn default() -> Self {
        Term::Jump(Var::NONE, Vec::new())
    }
}

/// Defines a traversal twice: over shared references and over mutable ones.
macro_rules! traversals {
    ($children:ident, $tails:ident, $($mutable:tt)?) => {
        /// Visits the terms directly within this one.
        pub fn $children<'t>(&'t $($mutable)? self, mut visit: impl FnMut(&'t $($mutable)? Term<'a>)) {
            match self {
                Term::Lambda(lambda) => visit(&$($mutable)? lambda.body),
                Term::Let(_, first, body) | Term::Eval(_, first, body) => {
                    visit(first);
                    visit(body);
                }
                Term::LetRec(bindings, body) => {
                    for (_, bound) in bindings {
                        visit(bound);
                    }
                    visit(body);
                }
                Term::Case(_, arms, default) => {
                    for arm in arms {
                        visit(&$($mutable)? arm.body);
                    }
                    if let Some(default) = default {
                        visit(default);
                    }
                }
                Term::Join(join) => {
                    visit(&$($mutable)? join.body);
                    visit(&$($mutable)? join.handler.body);
                }
                _ => {}
            }
        }

        /// Visits the terms whose value is this one's, and the jumps.
        pub fn $tails<'t>(&'t $($mutable)? self, visit: &mut impl FnMut(&'t $($mutable)? Term<'a>)) {
            match self {
                Term::Let(_, _, body) | Term::Eval(_, _, body) | Term::LetRec(_, body) => body.$tails(visit),
                Term::Case(..) | Term::Join(_) => self.$children(|child| child.$tails(visit)),
                _ => visit(self),
            }
        }
    };
}

impl<'a> Term<'a> {
    traversals!(children, tails,);
    traversals!(children_mut, tails_mut, mut);

    pub fn lambda(parameters: Vec<Var>, body: Term<'a>) -> Self {
        Term::Lambda(Box::new(Lambda::new(parameters, body)))
    }

    pub fn bind(var: Var, bound: Term<'a>, body: Term<'a>) -> Self {
        Term::Let(var, Box::new(bound), Box::new(body))
    }

    pub fn eval(var: Var, awaited: Term<'a>, body: Term<'a>) -> Self {
        Term::Eval(var, Box::new(awaited), Box::new(body))
    }

    pub fn join(label: Var, is_loop: bool, handler: Lambda<'a>, body: Term<'a>) -> Self {
        Term::Join(Box::new(Join { label, is_loop, handler, body }))
    }

    /// Visits this term and every one within it, outermost first.
    pub fn walk<'t>(&'t self, visit: &mut impl FnMut(&'t Term<'a>)) {
        visit(self);
        self.children(|child| child.walk(visit));
    }

    /// Whether binding it allocates no thunk.
    pub fn is_value(&self) -> bool {
        matches!(self, Term::Construct(..) | Term::Lambda(_))
    }

    /// Visits the join point or the functions that this term itself binds, each with its label or variable.
    pub fn own_functions<'t>(&'t self, mut visit: impl FnMut(Var, &'t Lambda<'a>)) {
        let mut visit_bound = |var: Var, bound: &'t Term<'a>| {
            if let Term::Lambda(lambda) = bound {
                visit(var, lambda);
            }
        };
        match self {
            Term::Let(var, bound, _) => visit_bound(*var, bound),
            Term::LetRec(bindings, _) => bindings.iter().for_each(|(var, bound)| visit_bound(*var, bound)),
            Term::Join(join) => visit(join.label, &join.handler),
            _ => {}
        }
    }

    /// Visits every function and join point within it.
    pub fn each_function_mut(&mut self, visit: &mut impl FnMut(&mut Lambda<'a>)) {
        match self {
            Term::Lambda(lambda) => visit(lambda),
            Term::Join(join) => visit(&mut join.handler),
            _ => {}
        }
        self.children_mut(|child| child.each_function_mut(visit));
    }

    /// The join points within it, and the local functions that do not escape: each use is a saturated call. With each
    /// is whether its signature is a calling convention, which it is for all but the join points that are not loops.
    pub fn known_functions(&self, variables: &Variables<'_>) -> Vec<(&Lambda<'a>, bool)> {
        let (mut known, mut bound, mut calls) = (Vec::new(), Vec::new(), FxHashMap::<(Var, usize), u32>::default());
        self.walk(&mut |term| match term {
            Term::Join(join) => known.push((&join.handler, join.is_loop)),
            Term::Apply(Atom::Var(var), arguments, _) => *calls.entry((*var, arguments.len())).or_default() += 1,
            _ => term.own_functions(|var, function| bound.push((var, function))),
        });
        bound.retain(|&(var, function)| calls.get(&(var, function.parameters.len())) == Some(&variables[var].uses));
        known.extend(bound.into_iter().map(|(_, function)| (function, true)));
        known
    }

    /// The atoms of this term itself.
    pub fn own_atoms(&self) -> impl Iterator<Item = Atom<'a>> {
        let (first, rest) = match self {
            Term::Enter(atom) | Term::Field(atom, _) | Term::Case(atom, ..) => (Some(*atom), &[][..]),
            Term::Apply(function, arguments, _) => (Some(*function), &arguments[..]),
            Term::Construct(_, atoms) | Term::Operate(_, atoms, _) | Term::Jump(_, atoms) => (None, &atoms[..]),
            _ => (None, &[][..]),
        };
        first.into_iter().chain(rest.iter().copied())
    }

    pub fn each_atom(&self, mut visit: impl FnMut(Atom<'a>)) {
        self.walk(&mut |term| term.own_atoms().for_each(&mut visit));
    }

    /// How often a variable or a global occurs.
    pub fn mentions(&self, name: Atom<'a>) -> usize {
        let mut count = 0;
        self.each_atom(|atom| count += usize::from(atom.names(name)));
        count
    }

    /// Visits the variables that this term itself binds.
    pub fn own_binders(&self, mut visit: impl FnMut(Var)) {
        match self {
            Term::Lambda(lambda) => lambda.parameters.iter().copied().for_each(visit),
            Term::Let(var, ..) | Term::Eval(var, ..) => visit(*var),
            Term::LetRec(bindings, _) => bindings.iter().for_each(|(var, _)| visit(*var)),
            Term::Case(_, arms, _) => arms.iter().flat_map(|arm| &arm.fields).copied().for_each(visit),
            Term::Join(join) => join.handler.parameters.iter().copied().for_each(visit),
            _ => {}
        }
    }

    /// In order of first use. `known` keeps the answers for what `Let`s bind, by address, so that asking about each
    /// of many nested thunks takes linear time in all.
    pub fn free_variables(&self, known: &mut FxHashMap<usize, Rc<[Var]>>) -> Rc<[Var]> {
        let address = std::ptr::from_ref(self).addr();
        if !known.contains_key(&address) {
            let mut free = Vec::new();
            self.gather_free(&mut FxHashSet::default(), &mut free, known);
            known.insert(address, free.into());
        }
        known[&address].clone()
    }

    fn gather_free(&self, seen: &mut FxHashSet<Var>, free: &mut Vec<Var>, known: &mut FxHashMap<usize, Rc<[Var]>>) {
        self.own_binders(|var| _ = seen.insert(var));
        free.extend(self.own_atoms().filter_map(Atom::var).filter(|&var| seen.insert(var)));
        if let Term::Let(_, bound, body) = self {
            free.extend(bound.free_variables(known).iter().filter(|&&var| seen.insert(var)));
            body.gather_free(seen, free, known);
        } else {
            self.children(|child| child.gather_free(seen, free, known));
        }
    }

    /// A measure of the code that it takes. Counting stops soon after `limit`.
    pub fn size(&self, limit: usize) -> usize {
        let mut size = match self {
            Term::Apply(_, arguments, _) => 2 + arguments.len() / 2,
            Term::Construct(_, fields) => 1 + fields.len() / 3,
            Term::Case(_, arms, _) => arms.len(),
            Term::Lambda(_) | Term::Let(..) | Term::LetRec(..) => 2,
            Term::Eval(..) | Term::Join(_) => 0,
            _ => 1,
        };
        self.children(|child| size += limit.checked_sub(size).map_or(0, |left| child.size(left)));
        size
    }

    /// The record and the index of its field, if this does nothing but select one.
    pub fn as_selector(&self) -> Option<(Atom<'a>, usize)> {
        let (record, value, rest) = match self {
            Term::Eval(value, awaited, rest) => match **awaited {
                Term::Enter(record) => (Some(record), Some(*value), &**rest),
                _ => return None,
            },
            _ => (None, None, self),
        };
        let (subject, index) = match rest {
            Term::Field(subject, index) => (*subject, *index),
            Term::Case(subject, arms, None) => match &arms[..] {
                [arm @ Arm { fields, body: Term::Enter(field), .. }] if !arm.has_form(Form::ActionResult) => {
                    (*subject, fields.iter().position(|&candidate| field.is(candidate))?)
                }
                _ => return None,
            },
            _ => return None,
        };
        value.is_none_or(|value| subject.is(value)).then_some((record.unwrap_or(subject), index))
    }
}
