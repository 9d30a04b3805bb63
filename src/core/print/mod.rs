//! Prints core as Haskell with lambdas, simple cases and `let`s. Dictionaries are left out.

mod notes;
mod printed;

use notes::Notes;
use pretty::RcDoc;
use printed::Printed;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Arm, Atom, Binding, BindingKind, Closure, Definition, Expr, Meaning, Operator, Reason, Role, Shown, Test, Var,
};
use crate::syntax::print::{Doc, Precedence, align, between, bracketed, hang, let_in, text};
use crate::syntax::{Sources, Span, prefix};

/// Each level is indented further, so what lies deeper than this is left out.
const DEEPEST: usize = 300;
/// Arguments that were floated together may each lie within the next, so more than this many keep their names.
const MOST_PUT_BACK: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Arguments stand where they were written.
    Desugared,
    /// Each argument is named, and each closure lists its free variables.
    Floated,
}

/// A definition as lines of at most about `width` columns.
pub fn print<'a>(name: &str, definition: &Definition<'a>, stage: Stage, sources: &Sources<'a>, width: usize) -> String {
    let closure = match definition.meaning {
        Meaning::Function(closure) | Meaning::Constant(closure, _) => closure,
        Meaning::Alias(other) => return format!("{} = {}", prefix(name), prefix(other.function.name)),
    };
    let (notes, names, taken, last_numbers) = Default::default();
    let mut printer = Printer { sources, stage, notes, names, taken, last_numbers, depth: 0 };
    printer.notes.survey(closure.body, definition);
    printer.taken.extend(printer.notes.wanted.values().map(|name| name.to_string()));
    printer.equation(text(prefix(name)), closure).pretty(width).to_string()
}

struct Printer<'p, 'a> {
    sources: &'p Sources<'a>,
    stage: Stage,
    notes: Notes<'a>,
    /// How each variable is written: by a name, or as the expression that it is bound to.
    names: FxHashMap<u32, Printed>,
    taken: FxHashSet<String>,
    /// The number that was last put after each name.
    last_numbers: FxHashMap<&'a str, usize>,
    depth: usize,
}

impl<'a> Printer<'_, 'a> {
    fn var(&mut self, var: Var<'a>) -> Printed {
        if let Some(known) = self.names.get(&var.id) {
            return known.clone();
        }
        let wanted = self.notes.wanted.get(&var.id).copied().unwrap_or(var.name);
        let letters = ('a'..='z').map(String::from).filter(|_| wanted.is_empty());
        let number = self.last_numbers.entry(wanted).or_default();
        let numbered = std::iter::repeat_with(|| {
            *number += 1;
            format!("{}{number}", if wanted.is_empty() { "v" } else { wanted })
        });
        let own = Some(wanted.to_owned()).filter(|own| !own.is_empty() && self.taken.insert(format!("={own}")));
        let name = own.or_else(|| letters.chain(numbered).find(|name| !self.taken.contains(name))).unwrap_or_default();
        self.names.insert(var.id, Printed::name(&name));
        self.taken.insert(name);
        self.names[&var.id].clone()
    }

    fn is_dictionary(&self, atom: Atom<'a>) -> bool {
        match atom {
            Atom::Var(var) => var.name == "dictionary" || self.notes.dictionaries.contains(&var.id),
            Atom::Global(global) => global.is_dictionary,
            _ => false,
        }
    }

    fn atom(&mut self, atom: Atom<'a>) -> Printed {
        match atom {
            Atom::Var(var) => self.var(var),
            Atom::Global(global) => Printed::name(global.function.name),
            Atom::Nullary(constructor) => Printed::name(constructor.name),
            Atom::Constant(constant) => Printed::literal(constant.to_string()),
        }
    }

    fn atoms(&mut self, atoms: impl IntoIterator<Item = Atom<'a>>) -> Vec<Printed> {
        let visible: Vec<Atom> = atoms.into_iter().filter(|&atom| !self.is_dictionary(atom)).collect();
        visible.into_iter().map(|atom| self.atom(atom)).collect()
    }

    fn vars(&mut self, vars: &[Var<'a>]) -> Vec<Printed> {
        self.atoms(vars.iter().copied().map(Atom::Var))
    }

    fn constructor(name: &str, fields: Vec<Printed>) -> Printed {
        if !name.starts_with("(,") {
            return Printed::name(name).call(fields);
        }
        let fields = RcDoc::intersperse(fields.into_iter().map(|field| field.doc), text(",").append(RcDoc::softline()));
        Printed::new(bracketed(align(fields)), Precedence::Atom)
    }

    /// `\x y ->`, if the closure has parameters.
    fn lambda_head(&mut self, closure: &'a Closure<'a>) -> Option<Doc> {
        let parameters: Vec<Doc> = self.vars(&closure.parameters).into_iter().map(|it| it.doc).collect();
        (!parameters.is_empty()).then(|| between("\\", RcDoc::intersperse(parameters, " "), " ->"))
    }

    fn closure(&mut self, closure: &'a Closure<'a>) -> Printed {
        match (self.lambda_head(closure), self.expr(closure.body)) {
            (Some(head), body) => Printed::new(hang(head, body.doc), Precedence::Lowest),
            (None, body) => body,
        }
    }

    fn equation(&mut self, name: Doc, closure: &'a Closure<'a>) -> Doc {
        let head = self.lambda_head(closure).map(|head| text(" ").append(head));
        hang(name.append(" =").append(head), self.expr(closure.body).doc)
    }

    fn source(&self, span: Span) -> String {
        self.sources.slice(span).trim_matches(['`']).to_owned()
    }

    /// A binding's line, unless it is written where it is used.
    fn binding(&mut self, binding: Binding<'a>, keeps_name: bool) -> Option<Doc> {
        let (var, kind, closure) = match binding {
            Binding::Pass(_) => return None,
            Binding::Selector { var, record, selection } => {
                let selected = Printed::name(&format!("field{}", selection.index + 1)).call(vec![self.atom(record)]);
                return Some(hang(self.var(var).doc.append(" ="), selected.doc));
            }
            Binding::Closure { var, kind, closure } => (var, kind, closure),
        };
        let in_place = match (kind, closure.shown) {
            (BindingKind::Dictionary, _) => return self.notes.dictionaries.insert(var.id).then_some(()).and(None),
            (BindingKind::Generated, Shown::Expr(expr)) => {
                let written = self.source(expr.span);
                Some(if written.contains(|it: char| it.is_ascii_digit()) {
                    Printed::literal(written)
                } else {
                    Printed::name(written.trim_matches(['(', ')']))
                })
            }
            (BindingKind::Argument | BindingKind::Lazy, _)
                if self.stage == Stage::Desugared
                    && !keeps_name
                    && var.name.is_empty()
                    && !self.notes.wanted.contains_key(&var.id) =>
            {
                Some(self.closure(closure))
            }
            _ => None,
        };
        if let Some(printed) = in_place {
            self.names.insert(var.id, printed);
            return None;
        }
        let name = self.var(var).doc;
        let line = self.equation(name, closure);
        if self.stage == Stage::Desugared
            || (closure.parameters.is_empty()
                && closure.body.as_value().is_some_and(|it| !matches!(it, Expr::Lambda(_))))
        {
            return Some(line);
        }
        let free = self.vars(closure.free_variables()).into_iter().map(|it| it.doc.pretty(usize::MAX / 2).to_string());
        let mut free: Vec<String> =
            free.filter(|name| !name.starts_with(|it: char| it.is_ascii_digit() || it == '-')).collect();
        free.dedup();
        let what = if closure.parameters.is_empty() { "thunk" } else { "closure" };
        let note = if free.is_empty() {
            format!("-- a {what} with no free variables")
        } else {
            format!("-- a {what} over {}", free.join(", "))
        };
        Some(text(note).append(RcDoc::hardline()).append(line))
    }

    /// Nested `let`s are written as one.
    fn let_in(&mut self, mut bindings: Vec<Doc>, body: &'a Expr<'a>) -> Printed {
        let (inner, body) = self.expr(body).unwrapped();
        bindings.extend(inner);
        if bindings.is_empty() {
            return body;
        }
        let doc = let_in(RcDoc::intersperse(bindings.clone(), RcDoc::hardline()), RcDoc::hardline(), body.doc.clone());
        Printed { block: Some((bindings, Box::new(body))), ..Printed::new(doc, Precedence::Lowest) }
    }

    fn arm(&mut self, arm: &Arm<'a>, is_text: bool) -> Doc {
        let pattern = match arm.test {
            Test::Constructor(constructor) => {
                let fields = self.vars(&arm.fields[constructor.dictionaries..]);
                self.notes.dictionaries.extend(arm.fields[..constructor.dictionaries].iter().map(|it| it.id));
                Self::constructor(constructor.name, fields).doc
            }
            Test::Number(code) if is_text => text(super::Constant::Char(code as u32).to_string()),
            Test::Number(number) => text(number.to_string()),
        };
        hang(pattern.append(" ->"), self.expr(arm.body).doc)
    }

    fn case(&mut self, subject: Printed, arms: &[Arm<'a>], default: Option<&'a Expr<'a>>, role: Role) -> Printed {
        let is_text = matches!(role, Role::Pattern(span) if self.sources.slice(span).starts_with(['\'', '"']));
        let otherwise = match arms {
            [] => "!_",
            [Arm { test: Test::Constructor(only), .. }] if only.name == "True" => "False",
            _ => "_",
        };
        let mut arms: Vec<Doc> = arms.iter().map(|arm| self.arm(arm, is_text)).collect();
        arms.extend(default.map(|default| hang(text(format!("{otherwise} ->")), self.expr(default).doc)));
        let arms = RcDoc::concat(arms.into_iter().map(|arm| RcDoc::hardline().append(arm)));
        Printed::new(align(between("case ", subject.doc, " of").append(arms.nest(2))), Precedence::Lowest)
    }

    /// Something evaluated for `var`. A primitive evaluates its own operands, so they need no `let`.
    fn evaluated(&mut self, var: Var<'a>, expr: &'a Expr<'a>, body: &'a Expr<'a>) -> Printed {
        let is_seq =
            matches!(body, Expr::Step(step, _) if matches!(step.reason, Reason::Primitive(name) if name.name == "seq"));
        let value = if let Expr::Select(..) = expr { Printed::name(var.name) } else { self.expr(expr) };
        if is_seq {
            return Printed::name("seq").call(vec![value, self.expr(body)]);
        }
        let (mut bindings, value) = if self.stage == Stage::Floated { value.unwrapped() } else { (Vec::new(), value) };
        let is_nameless = var.name.is_empty() && !self.notes.wanted.contains_key(&var.id);
        let is_subject = matches!(body, Expr::Case { subject: Atom::Var(subject), .. } if *subject == var);
        let is_simple = self.stage == Stage::Desugared || is_subject || value.precedence == Precedence::Atom;
        if matches!(expr, Expr::Select(..)) || (is_nameless && is_simple) {
            self.names.insert(var.id, value);
        } else {
            bindings.push(hang(text("!").append(self.var(var).doc).append(" ="), value.doc));
        }
        self.let_in(bindings, body)
    }

    fn expr(&mut self, expr: &'a Expr<'a>) -> Printed {
        if self.depth == DEEPEST {
            return Printed::new(text("…"), Precedence::Atom);
        }
        self.depth += 1;
        let printed = self.construct(expr);
        self.depth -= 1;
        printed
    }

    fn construct(&mut self, expr: &'a Expr<'a>) -> Printed {
        match expr {
            Expr::Atom(atom) => self.atom(*atom),
            Expr::Lambda(closure) => self.closure(closure),
            Expr::Apply(Atom::Global(thrower), _) if thrower.function.name == "patternMatchFail" => {
                Printed::new(text("error \"no match\""), Precedence::Application)
            }
            Expr::Apply(function, arguments) => self.atom(*function).call(self.atoms(arguments.iter().copied())),
            Expr::Construct(constructor, fields) => {
                Self::constructor(constructor.name, self.atoms(fields.iter().copied()))
            }
            Expr::Operate(operation, operands) => {
                let name = match (operation.step.map(|step| step.reason), operation.operator) {
                    (Some(Reason::Primitive(function)), _) => function.name,
                    (_, Operator::Catch) => "catch",
                    _ => "throw",
                };
                Printed::name(name).call(self.atoms(operands.iter().copied()))
            }
            Expr::Select(_, index) => Printed::name(&format!("method{}", index + 1)),
            Expr::Coerce(coercion, inner) => {
                let name = coercion.newtype.name;
                let name = if coercion.wraps {
                    name.to_owned()
                } else {
                    coercion.newtype.labels.first().map_or(format!("un{name}"), |it| it.to_string())
                };
                Printed::name(&name).call(vec![self.expr(inner)])
            }
            Expr::Let { bindings, is_recursive, body, .. } => {
                let keeps_names = *is_recursive || bindings.len() > MOST_PUT_BACK;
                let bindings = bindings.iter().filter_map(|&binding| self.binding(binding, keeps_names)).collect();
                self.let_in(bindings, body)
            }
            Expr::Eval { var, expr, body, .. } => self.evaluated(*var, expr, body),
            Expr::Case { subject, value, waiting, arms, default } => {
                if let (Atom::Var(passed), Some(&name)) = (subject, self.notes.wanted.get(&value.id)) {
                    self.notes.wanted.entry(passed.id).or_insert(name);
                }
                let subject = self.atom(*subject);
                self.names.insert(value.id, subject.clone());
                self.case(subject, arms, *default, waiting.role)
            }
            Expr::Join { label, body, handler }
                if self.notes.jumps.get(label).is_none_or(|&jumps| jumps == 1) || is_small(handler) =>
            {
                self.notes.handlers.insert(*label, handler);
                self.expr(body)
            }
            Expr::Join { label, body, handler } => {
                let name = self.var(Var { id: label.0, name: "next" }).doc;
                let handler = hang(name.append(" ="), self.expr(handler).doc);
                self.let_in(vec![handler], body)
            }
            Expr::Jump(label) => match self.notes.handlers.get(label) {
                Some(handler) => self.expr(handler),
                None => self.var(Var { id: label.0, name: "next" }),
            },
            Expr::Quiet { subject: None, body } => self.converted(body),
            Expr::Step(step, Expr::Select(..)) if matches!(step.result, Some(Shown::Expr(_))) => {
                let written = step
                    .result
                    .map(|shown| if let Shown::Expr(expr) = shown { self.source(expr.span) } else { String::new() });
                Printed::name(written.unwrap_or_default().trim_matches(['(', ')']))
            }
            Expr::Remember(_, body) | Expr::Step(_, body) | Expr::Quiet { body, .. } | Expr::At(_, body) => {
                self.expr(body)
            }
        }
    }

    /// A literal at a type that is not known, without its conversion.
    fn converted(&mut self, conversion: &'a Expr<'a>) -> Printed {
        let mut pending = vec![conversion];
        while let Some(expr) = pending.pop() {
            match expr {
                Expr::Let { shown: Shown::Expr(literal), .. } => return Printed::literal(self.source(literal.span)),
                Expr::Apply(_, arguments) if matches!(arguments[..], [Atom::Constant(_)]) => {
                    return self.atom(arguments[0]);
                }
                _ => pending.extend(expr.children()),
            }
        }
        self.expr(conversion)
    }
}

/// Whether a handler is as short as a jump to it.
fn is_small(handler: &Expr<'_>) -> bool {
    match handler {
        Expr::At(_, inner) | Expr::Step(_, inner) => is_small(inner),
        Expr::Apply(Atom::Global(thrower), _) => thrower.function.name == "patternMatchFail",
        _ => matches!(handler, Expr::Atom(_) | Expr::Jump(_)),
    }
}
