//! Prints core as Haskell with its `let`s floated and its patterns made simple cases.

use pretty::RcDoc;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Arm, Atom, Binding, Closure, Definition, Expr, Label, Meaning, Operator, Reason, Test, Var};

type Doc = RcDoc<'static>;

fn text(text: impl Into<String>) -> Doc {
    RcDoc::text(text.into())
}

/// A name in prefix form.
pub fn prefix(name: &str) -> String {
    let is_operator = name.chars().next().is_some_and(|first| !first.is_alphabetic() && !"_([".contains(first));
    if is_operator { format!("({name})") } else { name.to_owned() }
}

/// `head` with `body` after it, or indented under it where that does not fit.
fn hang(head: Doc, body: Doc) -> Doc {
    head.append(RcDoc::line().append(body).nest(2)).group()
}

pub fn definition_doc(name: &str, definition: &Definition<'_>) -> Doc {
    match definition.meaning {
        Meaning::Function(closure) | Meaning::Constant(closure, _) => {
            Printer::default().equation(prefix(name), closure)
        }
        Meaning::Alias(other) => text(format!("{} = {}", prefix(name), prefix(other.function.name))),
    }
}

#[derive(Default)]
struct Printer {
    names: FxHashMap<u32, String>,
    taken: FxHashSet<String>,
    labels: FxHashMap<Label, usize>,
}

impl Printer {
    fn var(&mut self, var: Var<'_>) -> String {
        let taken = &mut self.taken;
        let name = self.names.entry(var.id).or_insert_with(|| {
            let numbered = (1..).map(|number| format!("{}{number}", if var.name.is_empty() { "v" } else { var.name }));
            let mut candidates = Some(prefix(var.name)).filter(|name| !name.is_empty()).into_iter().chain(numbered);
            candidates.find(|name| taken.insert(name.clone())).unwrap_or_default()
        });
        name.clone()
    }

    fn atom(&mut self, atom: Atom<'_>) -> String {
        match atom {
            Atom::Var(var) => self.var(var),
            Atom::Global(global) if global.is_dictionary => format!("<{}>", global.function.name),
            Atom::Global(global) => prefix(global.function.name),
            Atom::Nullary(constructor) => prefix(constructor.name),
            Atom::Constant(constant) => {
                let shown = constant.to_string();
                if shown.starts_with('-') { format!("({shown})") } else { shown }
            }
        }
    }

    fn call(&mut self, head: String, atoms: &[Atom<'_>]) -> Doc {
        let words = std::iter::once(head).chain(atoms.iter().map(|&atom| self.atom(atom))).map(text);
        RcDoc::intersperse(words.collect::<Vec<_>>(), RcDoc::softline()).nest(2)
    }

    fn vars(&mut self, head: String, vars: &[Var<'_>]) -> Doc {
        self.call(head, &vars.iter().copied().map(Atom::Var).collect::<Vec<_>>())
    }

    fn equation(&mut self, name: String, closure: &Closure<'_>) -> Doc {
        hang(self.vars(name, &closure.parameters).append(" ="), self.expr(closure.body))
    }

    fn binding(&mut self, binding: &Binding<'_>) -> Option<Doc> {
        match *binding {
            Binding::Closure { var, closure, .. } => {
                let name = self.var(var);
                Some(self.equation(name, closure))
            }
            Binding::Selector { var, record, selection } => {
                Some(text(format!("{} = field {} of {}", self.var(var), selection.index + 1, self.atom(record))))
            }
            Binding::Pass(_) => None,
        }
    }

    fn arm(&mut self, arm: &Arm<'_>) -> Doc {
        let head = match arm.test {
            Test::Constructor(constructor) => prefix(constructor.name),
            Test::Number(number) => number.to_string(),
        };
        hang(self.vars(head, &arm.fields).append(" ->"), self.expr(arm.body))
    }

    fn label(&mut self, label: Label) -> String {
        let next = self.labels.len() + 1;
        format!("next{}", self.labels.entry(label).or_insert(next))
    }

    fn let_in(&mut self, keyword: &str, bindings: Vec<Doc>, body: &Expr<'_>) -> Doc {
        if bindings.is_empty() {
            return self.expr(body);
        }
        let bindings = RcDoc::intersperse(bindings, RcDoc::hardline()).nest(keyword.len() as isize + 1);
        text(format!("{keyword} "))
            .append(bindings)
            .append(RcDoc::hardline())
            .append("in ")
            .append(self.expr(body).nest(3))
    }

    fn expr(&mut self, expr: &Expr<'_>) -> Doc {
        match expr {
            Expr::Atom(atom) => text(self.atom(*atom)),
            Expr::Lambda(closure) => {
                hang(self.vars("\\".into(), &closure.parameters).append(" ->"), self.expr(closure.body))
            }
            Expr::Apply(function, arguments) => {
                let function = self.atom(*function);
                self.call(function, arguments)
            }
            Expr::Construct(constructor, fields) => self.call(prefix(constructor.name), fields),
            Expr::Operate(operation, operands) => {
                let name = match (operation.step.map(|step| step.reason), operation.operator) {
                    (Some(Reason::Primitive(function)), _) => prefix(function.name),
                    (_, Operator::Catch) => "catch".into(),
                    _ => "throw".into(),
                };
                self.call(name, operands)
            }
            Expr::Select(record, index) => text(format!("field {} of {}", index + 1, self.atom(*record))),
            Expr::Coerce(coercion, inner) => {
                let name = format!("{}{} (", if coercion.wraps { "" } else { "un" }, coercion.newtype.name);
                text(name).append(self.expr(inner).nest(2)).append(")")
            }
            Expr::Let { bindings, body, .. } => {
                let bindings = bindings.iter().filter_map(|binding| self.binding(binding)).collect();
                self.let_in("let", bindings, body)
            }
            Expr::Eval { var, expr, body, .. } => {
                let binding = hang(text(format!("!{} =", self.var(*var))), self.expr(expr));
                self.let_in("let", vec![binding], body)
            }
            Expr::Case { subject, value, arms, default, .. } => {
                let head = text(format!("case {} of {}", self.atom(*subject), self.var(*value)));
                let mut arms: Vec<Doc> = arms.iter().map(|arm| self.arm(arm)).collect();
                arms.extend(default.map(|default| hang(text("_ ->"), self.expr(default))));
                head.append(RcDoc::concat(arms.into_iter().map(|arm| RcDoc::hardline().append(arm))).nest(2))
            }
            Expr::Join { label, body, handler } => {
                let handler = hang(text(format!("{} =", self.label(*label))), self.expr(handler));
                self.let_in("join", vec![handler], body)
            }
            Expr::Jump(label) => text(self.label(*label)),
            Expr::Remember(_, body) | Expr::Step(_, body) | Expr::Quiet { body, .. } | Expr::At(_, body) => {
                self.expr(body)
            }
        }
    }
}
