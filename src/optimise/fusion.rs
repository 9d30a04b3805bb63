//! List fusion. The library's list functions have counterparts in `Needful.Base.Fusion` that walk a list without
//! building it. The simplifier uses one where the list that a function takes is made on the spot, or the list that it
//! gives is about to be walked. Comprehensions are put in the same form as they are translated.

use std::mem::take;

use rustc_hash::FxHashSet;

use super::{Atom, GlobalId, Lambda, Optimiser, Term, Var};
use crate::core::Form;

const MODULE: &str = "Needful.Base.Fusion";
/// Beside `Needful.Base`, the modules whose functions take part.
const ARRAY_MODULES: [&str; 2] = ["Needful.Array.Immutable", "Data.Array"];

/// How a function takes part.
#[derive(Clone, Copy, Default)]
pub(super) struct Part {
    /// With none, the function's own source serves, since it only calls others that take part.
    pub counterpart: Option<&'static str>,
    pub arity: usize,
    /// If so, its counterpart takes what to do with each element and at the end.
    pub produces: bool,
    /// The parameter that it walks.
    pub consumes: Option<usize>,
}

/// By the function's name, and the type of the instance that it is a method of.
fn part(name: &str, instance: &str) -> Option<Part> {
    let (counterpart, arity, produces, consumes) = match (name, instance) {
        ("buildList", "") => ("buildListFused", 1, true, None),
        ("enumFromTo", "Int") => ("intsFromToFused", 2, true, None),
        ("enumFrom", "Int") => ("intsFromFused", 1, true, None),
        ("enumFromThenTo", "Int") => ("intsFromThenToFused", 3, true, None),
        ("enumFromTo", "Integer") => ("integersFromToFused", 2, true, None),
        ("enumFrom", "Integer") => ("integersFromFused", 1, true, None),
        ("iterate", "") => ("iterateFused", 2, true, None),
        ("replicate", "") => ("replicateFused", 2, true, None),
        ("map", "") => ("mapFused", 2, true, Some(1)),
        ("filter", "") => ("filterFused", 2, true, Some(1)),
        ("takeWhile", "") => ("takeWhileFused", 2, true, Some(1)),
        ("take", "") => ("takeFused", 2, true, Some(1)),
        ("zip", "") => ("zipFused", 2, true, Some(0)),
        ("zipWith", "") => ("zipWithFused", 3, true, Some(1)),
        ("mapCounting", "") => ("mapCountingFused", 3, true, Some(2)),
        ("concat", "[]") => ("concatFused", 1, true, Some(0)),
        ("concatMap", "[]") => ("concatMapFused", 2, true, Some(1)),
        ("foldr", "[]") => ("foldrFused", 3, false, Some(2)),
        ("foldl", "[]") => ("foldlFused", 3, false, Some(2)),
        ("foldl'", "[]") => ("strictFoldlFused", 3, false, Some(2)),
        ("length", "[]") => ("lengthFused", 1, false, Some(0)),
        ("any", "[]") => ("anyFused", 2, false, Some(1)),
        ("all", "[]") => ("allFused", 2, false, Some(1)),
        ("or", "[]") => ("orFused", 1, false, Some(0)),
        ("and", "[]") => ("andFused", 1, false, Some(0)),
        ("null", "[]") => ("nullFused", 1, false, Some(0)),
        ("elem", "[]") => ("elemFused", 2, false, Some(1)),
        ("mapM_", "[]") => ("mapM_Fused", 2, false, Some(1)),
        ("traverse_", "[]") => ("traverse_Fused", 2, false, Some(1)),
        ("foldM", "[]") => ("foldMFused", 3, false, Some(2)),
        ("sum" | "product", "[]") | ("sequence_", "") => ("", 1, false, Some(0)),
        ("forM_", "") => ("", 2, false, Some(0)),
        ("assocs" | "elems" | "indices", "") => ("", 1, true, None),
        _ => return None,
    };
    Some(Part { counterpart: Some(counterpart).filter(|name| !name.is_empty()), arity, produces, consumes })
}

impl<'a> Optimiser<'_, 'a> {
    fn base_name(&self, global: GlobalId) -> Option<&'a str> {
        let function = self.origin(global)?.function;
        let is_array = function.is_library && ARRAY_MODULES.contains(&function.module);
        (function.module.starts_with("Needful.Base") || is_array).then_some(function.name)
    }

    pub(super) fn part_in_fusion(&mut self, global: GlobalId) -> Option<Part> {
        let (name, origin) = (self.base_name(global)?, self.origin(global)?);
        let part = part(name, self.program.instance_type(origin).unwrap_or(""))?;
        // With more parameters than that, it still takes a dictionary.
        (self.source(global)?.parameters.len() == part.arity && self.records[global.0].extra == 0).then_some(part)
    }

    pub(super) fn counterpart(&mut self, global: GlobalId, part: Part) -> Option<&'a Lambda<'a>> {
        let Some(name) = part.counterpart else { return self.source(global) };
        let counterpart = self.program.at_same_dictionaries(name, self.origin(global)?)?;
        let counterpart = self.global(counterpart);
        self.source(counterpart)
    }

    /// These are always inlined as they are written.
    pub(super) fn is_fusion_helper(&self, global: GlobalId) -> bool {
        self.origin(global).is_some_and(|origin| origin.function.module == MODULE)
    }

    pub(super) fn is_base(&self, atom: Atom<'a>, names: &[&str]) -> bool {
        matches!(atom, Atom::Global(global) if self.base_name(global).is_some_and(|name| names.contains(&name)))
    }

    /// Makes the `LetRec` of a generator a call of `foldList`. Its two functions join `spine`.
    pub(super) fn fold_generator(&mut self, generator: Term<'a>, spine: &mut FxHashSet<Var>) -> Term<'a> {
        let (walker, mut cell, exhausted, mut start) =
            generator_parts(generator).expect("a generator is lowered to this form");
        let [step, done, rest, unused] = [(); 4].map(|()| self.variables.fresh());
        let (unit, fold) = (self.unit(), Atom::Global(self.base_value("foldList")));
        replace_calls(&mut cell.body, walker, &|_| Term::Apply(Atom::Var(rest), vec![unit], None));
        replace_calls(&mut start, walker, &|list| {
            Term::Apply(fold, vec![list, Atom::Var(step), Atom::Var(done)], None)
        });
        spine.extend([step, done]);
        let walk = Term::bind(done, Term::lambda(vec![unused], exhausted), start);
        Term::bind(step, Term::lambda(vec![cell.fields[0], rest], cell.body), walk)
    }

    /// Makes a whole comprehension, whose generators have been folded, a call of `buildList`.
    pub(super) fn build_comprehension(&mut self, mut walk: Term<'a>, spine: &FxHashSet<Var>) -> Term<'a> {
        let [step, done, function] = [(); 3].map(|()| self.variables.fresh());
        self.replace_constructors(&mut walk, spine, step, done);
        let build = Term::Apply(Atom::Global(self.base_value("buildList")), vec![Atom::Var(function)], None);
        Term::bind(function, Term::lambda(vec![step, done], walk), build)
    }

    fn unit(&mut self) -> Atom<'a> {
        Atom::Nullary(self.program.base_constructor("()"))
    }

    fn replace_constructors(&mut self, term: &mut Term<'a>, spine: &FxHashSet<Var>, step: Var, done: Var) {
        match term {
            Term::Let(var, bound, body) => {
                match (&mut **bound, &**body) {
                    (Term::Lambda(lambda), _) if spine.contains(var) => {
                        self.replace_constructors(&mut lambda.body, spine, step, done)
                    }
                    // A cell's tail is the last thing bound before it.
                    (tail, Term::Construct(..)) => *tail = Term::lambda(self.variables.several(1), take(tail)),
                    _ => {}
                }
                self.replace_constructors(body, spine, step, done);
            }
            Term::LetRec(_, body) | Term::Eval(_, _, body) => self.replace_constructors(body, spine, step, done),
            Term::Case(..) | Term::Join(_) => {
                term.children_mut(|child| self.replace_constructors(child, spine, step, done))
            }
            Term::Construct(_, fields) => *term = Term::Apply(Atom::Var(step), take(fields), None),
            Term::Enter(Atom::Nullary(nil)) if nil.form == Form::Nil => {
                *term = Term::Apply(Atom::Var(done), vec![self.unit()], None)
            }
            _ => {}
        }
    }
}

/// The walker, its arm for a cell, what it does at the end of the list, and the code that starts it.
fn generator_parts(generator: Term<'_>) -> Option<(Var, super::Arm<'_>, Term<'_>, Term<'_>)> {
    let Term::LetRec(mut bindings, start) = generator else { return None };
    let (walker, Term::Lambda(lambda)) = bindings.pop()? else { return None };
    let Term::Eval(_, _, case) = lambda.body else { return None };
    let Term::Case(_, mut arms, exhausted) = *case else { return None };
    Some((walker, arms.pop()?, *exhausted?, *start))
}

fn replace_calls<'a>(term: &mut Term<'a>, walker: Var, replacement: &impl Fn(Atom<'a>) -> Term<'a>) {
    match term {
        Term::Apply(callee, arguments, _) if callee.is(walker) => *term = replacement(arguments[0]),
        _ => term.children_mut(|child| replace_calls(child, walker, replacement)),
    }
}
