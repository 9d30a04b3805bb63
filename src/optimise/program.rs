//! The optimiser's output as core again, so that the machine can run it. That tells a fault of the optimiser from one
//! of the code generator.

use rustc_hash::FxHashMap;

use super::{Atom, GlobalId, Lambda, Nature, Operator, Optimiser, Site, Term, Var};
use crate::core::{
    self, Binding, BindingKind, Broken, Closure, Constructor, Definition, Expr, Function, Global, Meaning, Operation,
    Program, Role, Shown, Waiting,
};
use crate::primitives::Primitive;
use crate::resolve::definitions::{ConstructorId, Definitions, ValueId};
use crate::syntax::Sources;
use crate::types::tree::Clause;

pub struct OptimisedProgram<'m, 'a> {
    optimiser: Optimiser<'m, 'a>,
    globals: FxHashMap<GlobalId, &'a Global<'a>>,
    /// What describes the code that the optimiser made up.
    anonymous: &'a Function<'a>,
}

impl<'m, 'a> OptimisedProgram<'m, 'a> {
    /// Also gives the action to perform in place of `action`.
    pub fn new(mut optimiser: Optimiser<'m, 'a>, action: &'a Definition<'a>) -> (Self, &'a Definition<'a>) {
        let (entry, anonymous) = (optimiser.entry(action), optimiser.program.base_value("id").function);
        let mut program = OptimisedProgram { optimiser, globals: FxHashMap::default(), anonymous };
        let subject = program.define(&Lambda::new(Vec::new(), Term::Enter(Atom::Global(entry))), anonymous);
        (program, subject)
    }

    fn global(&mut self, id: GlobalId) -> &'a Global<'a> {
        let function = self.optimiser.origin(id).map_or(self.anonymous, |origin| origin.function);
        let global = Global { id: id.0, function, is_dictionary: false, user_value: None, constructor: None };
        self.globals.entry(id).or_insert_with(|| self.optimiser.core.globals.alloc(global))
    }

    fn define(&mut self, lambda: &Lambda<'a>, owner: &'a Function<'a>) -> &'a Definition<'a> {
        let closure = Writer { program: self, owner }.closure(&lambda.parameters, &lambda.body);
        let meaning = match lambda.parameters[..] {
            [] => Meaning::Constant(closure, BindingKind::Constant),
            _ => Meaning::Function(closure),
        };
        let (atoms, callees, representations) = Default::default();
        let definition = Definition { meaning, atoms, callees, representations };
        self.optimiser.core.definitions.alloc(definition)
    }
}

impl<'a> Program<'a> for OptimisedProgram<'_, 'a> {
    fn definition(&mut self, global: &'a Global<'a>) -> Result<&'a Definition<'a>, Broken> {
        let id = GlobalId(global.id);
        let constant = |body| Lambda::new(Vec::new(), body);
        let definition = match self.optimiser.nature(id) {
            Nature::Data(constructor, fields) => {
                self.define(&constant(Term::Construct(constructor, fields.to_vec())), global.function)
            }
            Nature::Same(atom) => self.define(&constant(Term::Enter(atom)), global.function),
            Nature::Function(_) | Nature::Thunk => {
                let code = self.optimiser.code(id);
                self.define(code, global.function)
            }
        };
        self.optimiser.broken.clone().map_or_else(|| core::lint(definition).map(|()| definition).map_err(Broken), Err)
    }

    fn primitive(&mut self, _: &'a Global<'a>) -> Option<Primitive> {
        None
    }

    fn clauses(&mut self, _: &'a Global<'a>) -> &'a [Clause<'a>] {
        &[]
    }

    fn definitions(&self) -> &Definitions<'a> {
        self.optimiser.program.definitions()
    }

    fn sources(&self) -> &'a Sources<'a> {
        self.optimiser.program.sources()
    }

    fn constructor(&mut self, id: ConstructorId) -> &'a Constructor<'a> {
        self.optimiser.program.constructor(id)
    }

    fn base_value(&mut self, name: &str) -> &'a Global<'a> {
        let id = self.optimiser.base_value(name);
        self.global(id)
    }

    fn base_constructor(&mut self, name: &str) -> &'a Constructor<'a> {
        self.optimiser.program.base_constructor(name)
    }

    fn tuple(&mut self, arity: usize) -> &'a Constructor<'a> {
        self.optimiser.program.tuple(arity)
    }

    fn sibling(&mut self, constructor: &'a Constructor<'a>, tag: usize) -> &'a Constructor<'a> {
        self.optimiser.program.sibling(constructor, tag)
    }

    fn mentions(&mut self, _: ValueId) -> &'a [ValueId] {
        &[]
    }

    fn mentioned_by_instances(&mut self) -> &'a [ValueId] {
        &[]
    }
}

struct Writer<'p, 'm, 'a> {
    program: &'p mut OptimisedProgram<'m, 'a>,
    owner: &'a Function<'a>,
}

impl<'a> Writer<'_, '_, 'a> {
    fn var(&self, var: Var) -> core::Var<'a> {
        core::Var { id: var.0, name: self.program.optimiser.variables.name(var).map_or("", |name| name.text) }
    }

    fn atom(&mut self, atom: Atom<'a>) -> core::Atom<'a> {
        match atom {
            Atom::Var(var) => core::Atom::Var(self.var(var)),
            Atom::Global(global) => core::Atom::Global(self.program.global(global)),
            Atom::Nullary(constructor) => core::Atom::Nullary(constructor),
            Atom::Constant(constant) => core::Atom::Constant(constant),
        }
    }

    fn atoms(&mut self, atoms: &[Atom<'a>]) -> Vec<core::Atom<'a>> {
        atoms.iter().map(|&atom| self.atom(atom)).collect()
    }

    fn closure(&mut self, parameters: &[Var], body: &Term<'a>) -> &'a Closure<'a> {
        let (parameters, body) = (parameters.iter().map(|&var| self.var(var)).collect(), self.expr(body));
        let closure = Closure::new(parameters, body, Shown::Name(self.owner), self.owner, self.owner.span);
        self.program.optimiser.core.closures.alloc(closure)
    }

    fn binding(&mut self, var: Var, bound: &Term<'a>) -> Binding<'a> {
        let closure = match bound {
            Term::Lambda(lambda) => self.closure(&lambda.parameters, &lambda.body),
            _ => self.closure(&[], bound),
        };
        Binding::Closure { var: self.var(var), kind: BindingKind::Generated, closure }
    }

    fn bind(&mut self, bindings: Vec<Binding<'a>>, is_recursive: bool, body: &Term<'a>) -> Expr<'a> {
        Expr::Let { bindings, is_recursive, shown: Shown::Name(self.owner), body: self.expr(body) }
    }

    fn at(&self, site: Site<'a>, expr: Expr<'a>) -> Expr<'a> {
        match site {
            Some(site) => Expr::At(site, self.program.optimiser.core.exprs.alloc(expr)),
            None => expr,
        }
    }

    fn operation(&mut self, operator: Operator, operands: &[Atom<'a>]) -> Expr<'a> {
        let needs_value = move |index| operator.needs_value(index);
        let operator = match operator {
            Operator::Primitive(primitive) => core::Operator::Primitive(primitive),
            Operator::Raise => core::Operator::Raise,
            Operator::Catch => core::Operator::Catch,
            Operator::Tag => core::Operator::Tag,
            Operator::WithTag => core::Operator::WithTag,
            Operator::Fence => return Expr::Atom(self.atom(operands[0])),
        };
        // To the machine, even constant data is a thunk.
        let values = self.program.optimiser.variables.several(operands.len());
        let given = (0..operands.len())
            .map(|index| if needs_value(index) { Atom::Var(values[index]) } else { operands[index] });
        let operation = Expr::Operate(Operation { operator, step: None }, self.atoms(&given.collect::<Vec<_>>()));
        (0..operands.len()).filter(|&index| needs_value(index)).fold(operation, |body, index| Expr::Eval {
            var: self.var(values[index]),
            expr: self.expr(&Term::Enter(operands[index])),
            waiting: self.waiting(),
            body: self.program.optimiser.core.exprs.alloc(body),
        })
    }

    fn waiting(&self) -> Waiting<'a> {
        Waiting { shown: Shown::Name(self.owner), role: Role::Operand }
    }

    /// A join point becomes a local function. It is given `False` as well, in case it has no parameters.
    fn expr(&mut self, term: &Term<'a>) -> &'a Expr<'a> {
        let waiting = self.waiting();
        let expr = match term {
            Term::Enter(atom) => Expr::Atom(self.atom(*atom)),
            Term::Apply(function, arguments, site) => {
                let call = Expr::Apply(self.atom(*function), self.atoms(arguments));
                self.at(*site, call)
            }
            Term::Construct(constructor, fields) => Expr::Construct(constructor, self.atoms(fields)),
            Term::Lambda(lambda) => Expr::Lambda(self.closure(&lambda.parameters, &lambda.body)),
            Term::Operate(operator, operands, site) => {
                let operation = self.operation(*operator, operands);
                self.at(*site, operation)
            }
            Term::Field(record, index) => Expr::Select(self.atom(*record), *index),
            Term::Let(var, bound, body) => {
                let binding = self.binding(*var, bound);
                self.bind(vec![binding], false, body)
            }
            Term::LetRec(bindings, body) => {
                let bindings = bindings.iter().map(|(var, bound)| self.binding(*var, bound)).collect();
                self.bind(bindings, true, body)
            }
            // The machine catches only in tail position.
            Term::Eval(var, awaited, body) if matches!(**awaited, Term::Operate(Operator::Catch, ..)) => {
                let label = self.program.optimiser.variables.fresh();
                let call =
                    Term::join(label, false, Lambda::new(vec![], (**awaited).clone()), Term::Jump(label, vec![]));
                Expr::Eval { var: self.var(*var), expr: self.expr(&call), waiting, body: self.expr(body) }
            }
            Term::Eval(var, awaited, body) => {
                Expr::Eval { var: self.var(*var), expr: self.expr(awaited), waiting, body: self.expr(body) }
            }
            Term::Case(subject, arms, None) if arms.is_empty() => Expr::Atom(self.atom(*subject)),
            Term::Case(subject, arms, default) => {
                let value = self.program.optimiser.variables.fresh();
                let mut arm = |arm: &super::Arm<'a>| core::Arm {
                    test: arm.test,
                    fields: arm.fields.iter().map(|&var| self.var(var)).collect(),
                    body: self.expr(&arm.body),
                };
                let arms = arms.iter().map(&mut arm).collect();
                // The arms that the optimiser found to be impossible are missing, but core wants them covered.
                let default = Some(self.expr(default.as_deref().unwrap_or(&Term::Enter(*subject))));
                Expr::Case { subject: self.atom(*subject), value: self.var(value), waiting, arms, default }
            }
            Term::Join(join) => {
                let spare = self.program.optimiser.variables.fresh();
                let closure = self.closure(&[&join.handler.parameters[..], &[spare]].concat(), &join.handler.body);
                let binding = Binding::Closure { var: self.var(join.label), kind: BindingKind::Generated, closure };
                self.bind(vec![binding], join.is_loop, &join.body)
            }
            Term::Jump(label, arguments) => {
                let spare = Atom::Nullary(self.program.optimiser.truth(false));
                Expr::Apply(self.atom(Atom::Var(*label)), self.atoms(&[&arguments[..], &[spare]].concat()))
            }
        };
        self.program.optimiser.core.exprs.alloc(expr)
    }
}
