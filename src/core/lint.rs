//! Checks the invariants of core that the engines rely on.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Arm, Atom, Binding, Closure, Definition, Expr, Form, Label, Meaning, Operator, Test, Var};

/// The first broken invariant of a definition, if there is one.
pub fn lint(definition: &Definition<'_>) -> Result<(), String> {
    match definition.meaning {
        Meaning::Function(closure) if closure.parameters.is_empty() => Err("a function has no parameters".into()),
        Meaning::Constant(closure, _) if !closure.parameters.is_empty() => Err("a constant has parameters".into()),
        Meaning::Function(closure) | Meaning::Constant(closure, _) => Lint::default().closure(closure),
        Meaning::Alias(_) => Ok(()),
    }
}

type Verdict = Result<(), String>;

fn require(holds: bool, complaint: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(complaint()) }
}

#[derive(Default)]
struct Lint {
    /// How many enclosing binders each variable has; a position's are bound again by each case that tests it.
    scope: FxHashMap<u32, u32>,
    labels: FxHashSet<Label>,
}

impl Lint {
    fn within<'a>(&mut self, vars: &[Var<'a>], check: impl FnOnce(&mut Self) -> Verdict) -> Verdict {
        vars.iter().for_each(|var| *self.scope.entry(var.id).or_default() += 1);
        check(self)?;
        vars.iter().for_each(|var| *self.scope.entry(var.id).or_default() -= 1);
        Ok(())
    }

    /// Checks something that is not in tail position, from which no jump may leave.
    fn sealed(&mut self, expr: &Expr<'_>) -> Verdict {
        let outer = std::mem::take(&mut self.labels);
        self.expr(expr)?;
        self.labels = outer;
        Ok(())
    }

    fn closure(&mut self, closure: &Closure<'_>) -> Verdict {
        self.within(&closure.parameters, |lint| lint.sealed(closure.body))
    }

    fn atoms(&self, atoms: &[Atom<'_>]) -> Verdict {
        atoms.iter().try_for_each(|atom| match atom {
            Atom::Var(var) => require(self.scope.get(&var.id).is_some_and(|&binders| binders > 0), || {
                format!("{}_{} is not in scope", var.name, var.id)
            }),
            Atom::Nullary(constructor) => {
                require(constructor.arity == 0, || format!("{} lacks its fields", constructor.name))
            }
            Atom::Global(_) | Atom::Constant(_) => Ok(()),
        })
    }

    fn bindings(&mut self, bindings: &[Binding<'_>], is_recursive: bool, body: &Expr<'_>) -> Verdict {
        let vars: Vec<Var> = bindings.iter().filter_map(Binding::var).collect();
        self.within(if is_recursive { &vars } else { &[] }, |lint| {
            for binding in bindings {
                match *binding {
                    Binding::Closure { closure, .. } => lint.closure(closure)?,
                    Binding::Selector { record: atom, .. } | Binding::Pass(atom) => lint.atoms(&[atom])?,
                }
                binding.var().into_iter().for_each(|var| *lint.scope.entry(var.id).or_default() += 1);
            }
            lint.expr(body)?;
            vars.iter().for_each(|var| *lint.scope.entry(var.id).or_default() -= 1);
            Ok(())
        })
    }

    fn arms(&mut self, arms: &[Arm<'_>], has_default: bool) -> Verdict {
        for arm in arms {
            let (fields, is_exhaustive) = match arm.test {
                Test::Constructor(constructor) => {
                    require(constructor.form != Form::Newtype, || {
                        format!("a case on the newtype {}", constructor.name)
                    })?;
                    (constructor.arity, constructor.family_size as usize == arms.len())
                }
                Test::Number(_) => (0, false),
            };
            require(arm.fields.len() == fields, || "an arm has the wrong number of fields".into())?;
            require(has_default || is_exhaustive, || "a case has neither every arm nor a default".into())?;
            self.within(&arm.fields, |lint| lint.expr(arm.body))?;
        }
        Ok(())
    }

    fn expr(&mut self, expr: &Expr<'_>) -> Verdict {
        match expr {
            Expr::Atom(atom) | Expr::Select(atom, _) => self.atoms(&[*atom]),
            Expr::Lambda(closure) => {
                require(!closure.parameters.is_empty(), || "a lambda has no parameters".into())?;
                self.closure(closure)
            }
            Expr::Apply(function, arguments) => {
                require(!arguments.is_empty(), || "a call has no arguments".into())?;
                self.atoms(&[*function]).and(self.atoms(arguments))
            }
            Expr::Construct(constructor, fields) => {
                require(constructor.arity == fields.len() && constructor.form != Form::Newtype, || {
                    format!("{} is built from {} fields", constructor.name, fields.len())
                })?;
                self.atoms(fields)
            }
            Expr::Operate(operation, operands) => {
                let arity = match operation.operator {
                    Operator::Primitive(primitive) => primitive.operands().len(),
                    Operator::Raise | Operator::Tag => 1,
                    Operator::WithTag => 2,
                    Operator::Catch => 3,
                };
                require(arity == operands.len(), || "an operation has the wrong number of operands".into())?;
                self.atoms(operands)
            }
            Expr::Let { bindings, is_recursive, body, .. } => self.bindings(bindings, *is_recursive, body),
            Expr::Eval { var, expr, body, .. } => {
                self.sealed(expr)?;
                self.within(&[*var], |lint| lint.expr(body))
            }
            Expr::Case { subject, value, arms, default, .. } => {
                self.atoms(&[*subject])?;
                self.within(&[*value], |lint| {
                    lint.arms(arms, default.is_some())?;
                    default.map_or(Ok(()), |default| lint.expr(default))
                })
            }
            Expr::Join { label, body, handler } => {
                self.labels.insert(*label);
                self.expr(body)?;
                self.labels.remove(label);
                self.expr(handler)
            }
            Expr::Jump(label) => require(self.labels.contains(label), || format!("join_{} is out of reach", label.0)),
            Expr::Quiet { subject, body } => self.atoms(subject.as_slice()).and(self.sealed(body)),
            Expr::Coerce(_, body) => self.sealed(body),
            Expr::Remember(_, body) | Expr::Step(_, body) | Expr::At(_, body) => self.expr(body),
        }
    }
}
