//! Checks that binders are distinct, variables are in scope, and jumps are tail calls.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::core::Test;
use crate::optimise::{Atom, Lambda, Term, Var};

pub fn scopes(lambda: &Lambda<'_>) -> Result<(), String> {
    let mut lint = Lint::default();
    lint.within(&lambda.parameters, &lambda.body);
    lint.fault.map_or(Ok(()), Err)
}

#[derive(Default)]
struct Lint {
    bound: FxHashSet<Var>,
    scope: FxHashSet<Var>,
    /// The labels in reach, with how many arguments each takes.
    labels: FxHashMap<Var, usize>,
    fault: Option<String>,
}

impl Lint {
    fn require(&mut self, holds: bool, complaint: &str, var: Var) {
        if !holds && self.fault.is_none() {
            self.fault = Some(format!("{complaint}: v{}", var.0));
        }
    }

    fn scoped(&mut self, vars: &[Var], check: impl FnOnce(&mut Self)) {
        for &var in vars {
            let is_new = self.bound.insert(var) && self.scope.insert(var);
            self.require(is_new, "bound twice", var);
        }
        check(self);
        vars.iter().for_each(|var| _ = self.scope.remove(var));
    }

    fn within(&mut self, vars: &[Var], term: &Term<'_>) {
        self.scoped(vars, |this| this.term(term));
    }

    fn sealed(&mut self, vars: &[Var], term: &Term<'_>) {
        let outer = std::mem::take(&mut self.labels);
        self.within(vars, term);
        self.labels = outer;
    }

    fn term(&mut self, term: &Term<'_>) {
        for var in term.own_atoms().filter_map(Atom::var) {
            self.require(self.scope.contains(&var), "out of scope", var);
        }
        match term {
            Term::Lambda(lambda) => {
                self.require(!lambda.parameters.is_empty(), "a lambda has no parameters", Var::NONE);
                self.sealed(&lambda.parameters, &lambda.body);
            }
            Term::Let(var, first, body) | Term::Eval(var, first, body) => {
                self.sealed(&[], first);
                self.within(&[*var], body);
            }
            Term::LetRec(bindings, body) => {
                let vars: Vec<Var> = bindings.iter().map(|(var, _)| *var).collect();
                self.scoped(&vars, |this| {
                    bindings.iter().for_each(|(_, bound)| this.sealed(&[], bound));
                    this.term(body);
                });
            }
            Term::Case(_, arms, default) => {
                for arm in arms {
                    let arity = if let Test::Constructor(constructor) = arm.test { constructor.arity } else { 0 };
                    self.require(arm.fields.len() == arity, "an arm has the wrong number of fields", Var::NONE);
                    self.within(&arm.fields, &arm.body);
                }
                default.iter().for_each(|default| self.term(default));
            }
            Term::Join(join) => {
                self.labels.insert(join.label, join.handler.parameters.len());
                self.term(&join.body);
                if !join.is_loop {
                    self.labels.remove(&join.label);
                }
                self.within(&join.handler.parameters, &join.handler.body);
                self.labels.remove(&join.label);
            }
            Term::Jump(label, arguments) => {
                self.require(self.labels.get(label) == Some(&arguments.len()), "a jump fits no label in reach", *label);
            }
            _ => {}
        }
    }
}
