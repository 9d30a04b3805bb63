//! List fusion, in the style of foldr/build. A library function's `FUSE` pragma names a counterpart that walks a list
//! without building it. The simplifier uses that where the list that the function takes is made on the spot, or the
//! list that it gives is about to be walked. Comprehensions are put in the same form as they are translated.

use std::mem::take;

use rustc_hash::FxHashSet;

use super::{Atom, GlobalId, Lambda, Optimiser, Term, Var};
use crate::core::Form;
use crate::resolve::pragmas::{Fusion, Pragma};

impl<'a> Optimiser<'_, 'a> {
    fn pragmas(&self, global: GlobalId) -> &'a [Pragma] {
        self.origin(global).map_or(&[], |origin| origin.function.pragmas)
    }

    pub(super) fn has_pragma(&self, atom: Atom<'a>, pragma: &Pragma) -> bool {
        matches!(atom, Atom::Global(global) if self.pragmas(global).contains(pragma))
    }

    pub(super) fn fusion(&mut self, global: GlobalId) -> Option<Fusion> {
        let fusion =
            self.pragmas(global).iter().find_map(|it| if let Pragma::Fuse(it) = it { Some(*it) } else { None })?;
        // With more parameters than that, it still takes a dictionary.
        (self.source(global)?.parameters.len() == fusion.arity && self.records[global.0].extra == 0).then_some(fusion)
    }

    pub(super) fn counterpart(&mut self, global: GlobalId, fusion: Fusion) -> Option<&'a Lambda<'a>> {
        let Some(value) = fusion.counterpart else { return self.source(global) };
        let counterpart = self.program.at_same_dictionaries(value, self.origin(global)?)?;
        let counterpart = self.global(counterpart);
        self.source(counterpart)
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
