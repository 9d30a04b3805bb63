//! Free variables: what a closure captures.

use rustc_hash::FxHashSet;

use super::{Atom, Binding, Closure, Expr, Var};

impl<'a> Closure<'a> {
    /// Its free variables, in order of first use.
    pub fn free_variables(&self) -> &[Var<'a>] {
        self.free.get_or_init(|| {
            let mut search = Search::default();
            search.bind(self.parameters.iter().copied());
            search.expr(self.body);
            search.free
        })
    }
}

/// No variable is bound both inside and outside one closure, so one set serves for all scopes.
#[derive(Default)]
struct Search<'a> {
    seen: FxHashSet<u32>,
    free: Vec<Var<'a>>,
}

impl<'a> Search<'a> {
    fn bind(&mut self, vars: impl IntoIterator<Item = Var<'a>>) {
        self.seen.extend(vars.into_iter().map(|var| var.id));
    }

    fn atoms(&mut self, atoms: impl IntoIterator<Item = Atom<'a>>) {
        for atom in atoms {
            if let Atom::Var(var) = atom
                && self.seen.insert(var.id)
            {
                self.free.push(var);
            }
        }
    }

    fn closure(&mut self, closure: &Closure<'a>) {
        self.atoms(closure.free_variables().iter().copied().map(Atom::Var));
    }

    fn expr(&mut self, expr: &Expr<'a>) {
        match expr {
            Expr::Atom(atom) | Expr::Select(atom, _) => self.atoms([*atom]),
            Expr::Lambda(closure) => self.closure(closure),
            Expr::Apply(function, arguments) => self.atoms([*function].into_iter().chain(arguments.iter().copied())),
            Expr::Construct(_, atoms) | Expr::Operate(_, atoms) => self.atoms(atoms.iter().copied()),
            Expr::Let { bindings, body, .. } => {
                self.bind(bindings.iter().filter_map(Binding::var));
                for binding in bindings {
                    match *binding {
                        Binding::Closure { closure, .. } => self.closure(closure),
                        Binding::Selector { record: atom, .. } | Binding::Pass(atom) => self.atoms([atom]),
                    }
                }
                self.expr(body);
            }
            Expr::Eval { var, expr, body, .. } => {
                self.expr(expr);
                self.bind([*var]);
                self.expr(body);
            }
            Expr::Case { subject, value, arms, default, .. } => {
                self.atoms([*subject]);
                self.bind([*value]);
                for arm in arms {
                    self.bind(arm.fields.iter().copied());
                    self.expr(arm.body);
                }
                default.iter().for_each(|default| self.expr(default));
            }
            Expr::Join { body, handler, .. } => {
                self.expr(body);
                self.expr(handler);
            }
            Expr::Quiet { subject, body } => {
                self.atoms(*subject);
                self.expr(body);
            }
            Expr::Coerce(_, body) | Expr::Remember(_, body) | Expr::Step(_, body) | Expr::At(_, body) => {
                self.expr(body);
            }
            Expr::Jump(_) => {}
        }
    }
}
