//! From core to the working form. Newtypes and every note but the sites are dropped, and binders are made distinct
//! and given their representations.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Arm, Atom, Lambda, MOST_PARAMETERS, Name, Operator, Optimiser, Site, Term, Var};
use crate::core::{self, Author, Binding, Closure, Expr, Label, Representations, Shown};
use crate::resolve::pragmas::Pragma;
use crate::types::Equalities;

impl<'a> Optimiser<'_, 'a> {
    pub(super) fn translate(&mut self, closure: &'a Closure<'a>, representations: &'a Representations) -> Lambda<'a> {
        self.has_met_equality |= representations.equalities != Equalities::None;
        let (vars, labels, shadowed, spine) = Default::default();
        let mut translator = Translator { optimiser: self, representations, vars, labels, shadowed, spine };
        let mut lambda = translator.lambda(closure, None);
        lambda.body = translator.fenced(lambda.body);
        if closure.owner.author == Author::Primitive && closure.owner.pragmas.contains(&Pragma::Ordered) {
            lambda.body = self.fence_evaluation(lambda.body);
        }
        lambda
    }

    fn fence(&mut self) -> Term<'a> {
        Term::Operate(Operator::Fence, vec![Atom::Nullary(self.program.base_constructor("World"))], None)
    }

    /// `evaluate` forces its argument at an exact point among a program's effects, which its core does not say.
    fn fence_evaluation(&mut self, body: Term<'a>) -> Term<'a> {
        let Term::Eval(value, awaited, result) = body else { unreachable!("evaluate starts by evaluating") };
        let rest = Term::eval(self.variables.fresh(), self.fence(), *result);
        Term::eval(self.variables.fresh(), self.fence(), Term::eval(value, *awaited, rest))
    }
}

struct Translator<'o, 'm, 'a> {
    optimiser: &'o mut Optimiser<'m, 'a>,
    representations: &'a Representations,
    vars: FxHashMap<u32, Var>,
    labels: FxHashMap<Label, Var>,
    /// What each variable in scope stood for before it was bound again.
    shadowed: Vec<(u32, Var)>,
    /// The functions that comprehensions have been cut into.
    spine: FxHashSet<Var>,
}

impl<'a> Translator<'_, '_, 'a> {
    fn bind(&mut self, var: core::Var<'a>) -> Var {
        let fresh = self.optimiser.variables.represented_as(self.representations.of(var));
        self.shadowed.extend(self.vars.insert(var.id, fresh).map(|earlier| (var.id, earlier)));
        fresh
    }

    fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.shadowed.len();
        let result = work(self);
        self.vars.extend(self.shadowed.drain(mark..).rev());
        result
    }

    fn atom(&mut self, atom: core::Atom<'a>) -> Atom<'a> {
        match atom {
            core::Atom::Var(var) => Atom::Var(self.vars[&var.id]),
            core::Atom::Global(global) => Atom::Global(self.optimiser.global(global)),
            core::Atom::Nullary(constructor) => Atom::Nullary(constructor),
            core::Atom::Constant(constant) => Atom::Constant(constant),
        }
    }

    fn atoms(&mut self, atoms: &[core::Atom<'a>]) -> Vec<Atom<'a>> {
        atoms.iter().map(|&atom| self.atom(atom)).collect()
    }

    fn lambda(&mut self, closure: &'a Closure<'a>, site: Site<'a>) -> Lambda<'a> {
        self.scoped(|this| {
            let parameters: Vec<Var> = closure.parameters.iter().map(|&var| this.bind(var)).collect();
            let (first, rest) = parameters.split_at(parameters.len().min(MOST_PARAMETERS));
            let body = this.term(closure.body, site);
            let nested = rest.chunks(MOST_PARAMETERS).rfold(body, |body, more| Term::lambda(more.to_vec(), body));
            Lambda::new(first.to_vec(), nested)
        })
    }

    fn select(&mut self, record: core::Atom<'a>, index: usize) -> Term<'a> {
        let value = self.optimiser.variables.fresh();
        Term::eval(value, Term::Enter(self.atom(record)), Term::Field(Atom::Var(value), index))
    }

    /// Keeps a thunk from being speculated, if it may assume an equality of types that does not hold.
    fn fenced(&mut self, body: Term<'a>) -> Term<'a> {
        if self.representations.equalities != Equalities::Hypothetical {
            return body;
        }
        Term::eval(self.optimiser.variables.fresh(), self.optimiser.fence(), body)
    }

    fn bound(&mut self, binding: &Binding<'a>, site: Site<'a>) -> Term<'a> {
        match *binding {
            Binding::Closure { closure, .. } if closure.parameters.is_empty() => {
                let body = self.term(closure.body, site);
                self.fenced(body)
            }
            Binding::Closure { closure, .. } => Term::Lambda(Box::new(self.lambda(closure, None))),
            Binding::Selector { record, selection, .. } => self.select(record, selection.index),
            Binding::Pass(_) => unreachable!("it binds nothing"),
        }
    }

    fn bind_named(&mut self, var: core::Var<'a>, binding: &Binding<'a>) -> Var {
        let fresh = self.bind(var);
        if let Binding::Closure { closure, .. } = binding
            && closure.owner.author == Author::User
            && !var.name.is_empty()
        {
            self.optimiser.variables.set_name(fresh, Name { text: var.name, span: closure.span });
        }
        fresh
    }

    fn bindings(
        &mut self,
        bindings: &[Binding<'a>],
        is_recursive: bool,
        body: &'a Expr<'a>,
        site: Site<'a>,
    ) -> Term<'a> {
        let named = bindings.iter().filter_map(|binding| Some((binding.var()?, binding)));
        if is_recursive {
            let vars: Vec<Var> = named.clone().map(|(var, binding)| self.bind_named(var, binding)).collect();
            let group =
                vars.into_iter().zip(named).map(|(var, (_, binding))| (var, self.bound(binding, site))).collect();
            return Term::LetRec(group, Box::new(self.term(body, site)));
        }
        let sequence: Vec<(Term, Var)> =
            named.map(|(var, binding)| (self.bound(binding, site), self.bind_named(var, binding))).collect();
        sequence.into_iter().rfold(self.term(body, site), |body, (bound, var)| Term::bind(var, bound, body))
    }

    fn arm(&mut self, arm: &core::Arm<'a>, site: Site<'a>) -> Arm<'a> {
        self.scoped(|this| {
            let fields = arm.fields.iter().map(|&field| this.bind(field)).collect();
            Arm { test: arm.test, fields, body: this.term(arm.body, site) }
        })
    }

    fn term(&mut self, expr: &'a Expr<'a>, site: Site<'a>) -> Term<'a> {
        self.scoped(|this| match expr {
            Expr::Atom(atom) => Term::Enter(this.atom(*atom)),
            Expr::Lambda(closure) => Term::Lambda(Box::new(this.lambda(closure, None))),
            Expr::Apply(function, arguments) => Term::Apply(this.atom(*function), this.atoms(arguments), site),
            Expr::Construct(constructor, fields) if fields.is_empty() => Term::Enter(Atom::Nullary(constructor)),
            Expr::Construct(constructor, fields) => Term::Construct(constructor, this.atoms(fields)),
            Expr::Operate(operation, operands) => {
                Term::Operate(operator(operation.operator), this.atoms(operands), site)
            }
            Expr::Select(record, index) => this.select(*record, *index),
            Expr::Let { bindings, body, .. } if let Some(generator) = generator_in(bindings) => {
                let walk = this.bindings(bindings, true, body, site);
                let walk = this.optimiser.fold_generator(walk, &mut this.spine);
                if generator.rest.is_some() { walk } else { this.optimiser.build_comprehension(walk, &this.spine) }
            }
            Expr::Let { bindings, is_recursive, body, .. } => this.bindings(bindings, *is_recursive, body, site),
            Expr::Eval { var, expr, body, .. } => {
                let awaited = this.term(expr, site);
                Term::eval(this.bind(*var), awaited, this.term(body, site))
            }
            Expr::Case { subject, value, arms, default, .. } => {
                let (subject, value) = (this.atom(*subject), this.bind(*value));
                let variables = &mut this.optimiser.variables;
                variables[value].representation = variables[subject.var().unwrap_or(Var::NONE)].representation;
                if let ([], Some(rest)) = (&arms[..], default) {
                    return Term::eval(value, Term::Enter(subject), this.term(rest, site));
                }
                let arms = arms.iter().map(|arm| this.arm(arm, site)).collect();
                let default = default.map(|default| Box::new(this.term(default, site)));
                Term::eval(value, Term::Enter(subject), Term::Case(Atom::Var(value), arms, default))
            }
            Expr::Join { label, body, handler } => {
                let fresh = this.optimiser.variables.fresh();
                this.labels.insert(*label, fresh);
                let body = this.term(body, site);
                Term::join(fresh, false, Lambda::new(Vec::new(), this.term(handler, site)), body)
            }
            Expr::Jump(label) => Term::Jump(this.labels[label], Vec::new()),
            Expr::At(site, body) => this.term(body, Some(site)),
            Expr::Coerce(_, body) | Expr::Remember(_, body) | Expr::Step(_, body) | Expr::Quiet { body, .. } => {
                this.term(body, site)
            }
        })
    }
}

fn generator_in<'a>(bindings: &[Binding<'a>]) -> Option<&'a core::Generator<'a>> {
    match bindings {
        [Binding::Closure { closure: Closure { shown: Shown::Walker(generator), .. }, .. }] => Some(generator),
        _ => None,
    }
}

fn operator(operator: core::Operator) -> Operator {
    match operator {
        core::Operator::Primitive(primitive) => Operator::Primitive(primitive),
        core::Operator::Raise => Operator::Raise,
        core::Operator::Catch => Operator::Catch,
        core::Operator::Tag => Operator::Tag,
        core::Operator::WithTag => Operator::WithTag,
    }
}
