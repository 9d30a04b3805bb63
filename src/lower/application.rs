//! Calls: finding what is called, and naming or evaluating its arguments.

use super::body::{Body, Floats};
use super::expression::as_atom;
use super::globals::Target;
use super::{Lowerer, Order};
use crate::core::{
    Atom, Author, Binding, Coercion, Expr, Form, Global, Key, Program, Reason, Role, Shown, Site, Var, Waiting,
};
use crate::resolve::definitions::{ConstructorId, Item, ValueId, ValueKind};
use crate::resolve::tree::{LocalId, Variable};
use crate::types::tree::{self as typed, Evidence, ExprKind, PatternKind};

#[derive(Clone, Copy)]
pub(super) enum Argument<'a> {
    Value(Shown<'a>),
    /// Suspended even by value.
    Lazy(Shown<'a>),
    Dictionary(&'a Evidence<'a>),
}

impl<'a> Lowerer<'a> {
    /// The primitive that a global is another name for.
    pub(super) fn primitive_behind(&mut self, global: &'a Global<'a>) -> Option<ValueId> {
        let Target::Item(item, _) = self.records[global.id].target else { return None };
        if let Item::Value(value) = item
            && self.definitions()[value].kind == ValueKind::Primitive
        {
            return Some(value);
        }
        if !self.is_alias(item) {
            return None;
        }
        self.define(global)?;
        self.records[global.id].primitive
    }

    pub(super) fn is_constant(&mut self, value: ValueId) -> bool {
        let item = Item::Value(value);
        matches!(self.equations(item), Some((_, clauses)) if clauses[0].patterns.is_empty()) && !self.is_alias(item)
    }
}

impl<'a> Body<'_, 'a> {
    /// Calls an overloaded function of the Prelude.
    pub fn base_application(
        &mut self,
        name: &str,
        dictionary: &'a Evidence<'a>,
        arguments: &[Shown<'a>],
        root: Shown<'a>,
        floats: &mut Floats<'a>,
    ) -> &'a Expr<'a> {
        let values = arguments.iter().copied().map(Argument::Value);
        let arguments = std::iter::once(Argument::Dictionary(dictionary)).chain(values).collect();
        self.global_call(self.lowerer.base_id(name), None, arguments, root, floats)
    }

    /// The same, with nothing floating out.
    pub fn base_call(
        &mut self,
        name: &str,
        dictionary: &'a Evidence<'a>,
        arguments: &[Shown<'a>],
        root: Shown<'a>,
    ) -> &'a Expr<'a> {
        let mut floats = Floats::new();
        let call = self.base_application(name, dictionary, arguments, root, &mut floats);
        self.let_in(floats, root, call)
    }

    pub fn constructor_shown(&mut self, constructor: ConstructorId) -> Shown<'a> {
        Shown::Atom(Atom::Global(self.lowerer.global(Target::Constructor(constructor))))
    }

    /// `root` is the whole application, as it is shown while one of its parts is evaluated.
    pub fn application(
        &mut self,
        function: Shown<'a>,
        arguments: Vec<Argument<'a>>,
        root: Shown<'a>,
        floats: &mut Floats<'a>,
    ) -> &'a Expr<'a> {
        let (function, arguments) = spine(function, arguments);
        match function {
            Shown::Expr(head) => match head.kind {
                ExprKind::Variable(Variable::Global(value)) => {
                    self.global_call(value, Some(head), arguments, root, floats)
                }
                ExprKind::Variable(Variable::Local(local)) => {
                    self.note_use(local.id, &arguments);
                    self.call(self.atoms[&Key::Local(local.id)], &arguments, root, floats)
                }
                ExprKind::Constructor(constructor) => self.constructor_call(constructor, &arguments, root, floats),
                _ if arguments.is_empty() => self.floated(function, floats),
                // The function is evaluated before its arguments, so they cannot float past it.
                _ => {
                    let (var, function) = self.operand(function);
                    let mut inner = Floats::new();
                    let call = self.call(Atom::Var(var), &arguments, root, &mut inner);
                    self.eval(var, function, root, self.let_in(inner, root, call))
                }
            },
            Shown::Atom(Atom::Global(global)) => match global.constructor.and_then(|constructor| constructor.source) {
                Some(constructor) => self.constructor_call(constructor, &arguments, root, floats),
                _ => self.call(Atom::Global(global), &arguments, root, floats),
            },
            _ => {
                let function = self.argument(function, floats);
                self.call(function, &arguments, root, floats)
            }
        }
    }

    fn note_use(&mut self, local: LocalId, arguments: &[Argument<'a>]) {
        let dictionaries: Vec<Option<usize>> =
            leading_evidence(arguments).map(|evidence| self.known(evidence)).collect();
        if !dictionaries.is_empty() {
            self.uses.entry(local).or_default().push(dictionaries);
        }
    }

    /// The indices of `count` arguments, in the order in which they are evaluated.
    fn evaluation_order(&self, count: usize) -> Vec<usize> {
        match self.lowerer.options.order {
            Order::Left => (0..count).collect(),
            Order::Right => (0..count).rev().collect(),
        }
    }

    pub fn arguments(&mut self, arguments: &[Argument<'a>], floats: &mut Floats<'a>) -> Vec<Atom<'a>> {
        let order = self.evaluation_order(arguments.len());
        let mut atoms: Vec<Atom> = order.into_iter().map(|index| self.pass(arguments[index], floats)).collect();
        if self.lowerer.options.order == Order::Right {
            atoms.reverse();
        }
        atoms
    }

    fn pass(&mut self, argument: Argument<'a>, floats: &mut Floats<'a>) -> Atom<'a> {
        match argument {
            Argument::Value(shown) => self.argument(shown, floats),
            Argument::Lazy(shown) => self.lazy_argument(shown, floats),
            Argument::Dictionary(evidence) => self.dictionary(evidence, floats),
        }
    }

    fn call(
        &mut self,
        function: Atom<'a>,
        arguments: &[Argument<'a>],
        root: Shown<'a>,
        floats: &mut Floats<'a>,
    ) -> &'a Expr<'a> {
        if arguments.is_empty() && matches!(function, Atom::Var(_)) {
            return self.node(Expr::Atom(function));
        }
        if !arguments.is_empty() {
            floats.push(Binding::Pass(function));
        }
        let arguments = self.arguments(arguments, floats);
        self.at(self.span_of(root), self.apply(function, arguments))
    }

    /// Evaluates in place the arguments that `is_strict` picks, names the rest, and goes on with their atoms.
    pub fn with_operands(
        &mut self,
        arguments: &[Argument<'a>],
        is_strict: impl Fn(usize) -> bool,
        root: Shown<'a>,
        finish: impl FnOnce(&mut Self, Vec<Atom<'a>>) -> &'a Expr<'a>,
    ) -> &'a Expr<'a> {
        let mut atoms = Vec::new();
        let mut stages: Vec<(Floats, Option<(Var, &Expr)>)> = Vec::new();
        for index in self.evaluation_order(arguments.len()) {
            let mut floats = Floats::new();
            let mut evaluation = None;
            atoms.push(match arguments[index] {
                Argument::Value(Shown::Position(position)) if position.is_evaluated.get() => position.passed,
                Argument::Value(shown) if is_strict(index) => {
                    let (var, expr) = self.operand(shown);
                    as_atom(expr).filter(|atom| atom.is_literal() && !self.is_as_in_ghci()).unwrap_or_else(|| {
                        evaluation = Some((var, expr));
                        Atom::Var(var)
                    })
                }
                argument => self.pass(argument, &mut floats),
            });
            stages.push((floats, evaluation));
        }
        if self.lowerer.options.order == Order::Right {
            atoms.reverse();
        }
        let last = finish(self, atoms);
        stages.into_iter().rev().fold(last, |body, (floats, evaluation)| match evaluation {
            Some((var, expr)) => self.eval(var, expr, root, body),
            None => self.let_in(floats, root, body),
        })
    }

    pub fn constructor_call(
        &mut self,
        id: ConstructorId,
        arguments: &[Argument<'a>],
        root: Shown<'a>,
        floats: &mut Floats<'a>,
    ) -> &'a Expr<'a> {
        let constructor = self.lowerer.constructor(id);
        if arguments.len() != constructor.arity {
            let function = self.lowerer.global(Target::Constructor(id));
            return self.call(Atom::Global(function), arguments, root, floats);
        }
        if let (Form::Newtype, [Argument::Value(inner)]) = (constructor.form, arguments) {
            let inner = self.floated(*inner, floats);
            return self.node(Expr::Coerce(Coercion { newtype: constructor, wraps: true }, inner));
        }
        let declared = self.lowerer.definitions()[id].fields.iter().map(|field| field.is_strict);
        let strict: Vec<bool> = std::iter::repeat_n(false, constructor.dictionaries).chain(declared).collect();
        if strict.contains(&true) {
            return self.with_operands(
                arguments,
                |index| strict[index],
                root,
                |this, fields| this.construct(constructor, fields),
            );
        }
        let fields = self.arguments(arguments, floats);
        self.construct(constructor, fields)
    }

    fn global_call(
        &mut self,
        value: ValueId,
        head: Option<&'a typed::Expr<'a>>,
        mut arguments: Vec<Argument<'a>>,
        root: Shown<'a>,
        floats: &mut Floats<'a>,
    ) -> &'a Expr<'a> {
        let definitions = self.lowerer.definitions();
        let (name, kind) = (definitions[value].name, definitions[value].kind);
        if definitions[definitions[value].module].is_library {
            match (name, &mut arguments[..]) {
                ("otherwise", []) => {
                    let truth = self.lowerer.base_constructor("True");
                    return self.construct(truth, Vec::new());
                }
                ("&&" | "||", &mut [Argument::Value(left), Argument::Value(right)]) => {
                    return self.short_circuit(value, [left, right], root);
                }
                (">>", [_, _, right @ Argument::Value(_), ..]) => {
                    if let Argument::Value(shown) = *right {
                        *right = Argument::Lazy(shown);
                    }
                }
                _ => {}
            }
        }
        let known: Vec<usize> = leading_evidence(&arguments).map_while(|evidence| self.known(evidence)).collect();
        let (item, mut dictionaries, mut used) = match (kind, arguments.first()) {
            (ValueKind::Method(class, index), Some(&Argument::Dictionary(evidence))) => {
                match known.first().and_then(|&dictionary| self.lowerer.method_of(dictionary, index)) {
                    Some((item, dictionaries)) => (item, dictionaries, 1),
                    None => {
                        let field = self.lowerer.method_field(class, index);
                        return self.method_call((name, evidence, field), head, &arguments[1..], root, floats);
                    }
                }
            }
            _ => (Item::Value(value), Vec::new(), 0),
        };
        if known.len() > used {
            let room = self.lowerer.equations(item).map_or(0, |(taken, _)| taken.len() - dictionaries.len());
            let more = &known[used..known.len().min(used + room)];
            dictionaries.extend(more);
            used += more.len();
        }
        used -= usize::from(self.lowerer.retakes_dictionary(item, dictionaries.len()));
        let target = Target::Item(item, dictionaries);
        let global = match head.and_then(|head| self.throwing_mention(value, head, &arguments)) {
            Some(mention) => self.lowerer.new_global(target, Some(mention)),
            None => self.lowerer.global(target),
        };
        self.callees.extend(head.map(|head| (Key::Node(head.id), global)));
        let arguments = &arguments[used..];
        if let Some(primitive) = self.lowerer.primitive_behind(global)
            && let Some(operation) = self.inline_builtin(primitive, global.function, arguments, root)
        {
            return operation;
        }
        self.call(Atom::Global(global), arguments, root, floats)
    }

    /// The place of a user's `undefined`, or of an `error` that is passed as a function. Each such mention gets a copy
    /// of the definition, since it fails wherever it is forced or called, and GHC's call stack names the mention.
    fn throwing_mention(
        &self,
        value: ValueId,
        mention: &typed::Expr<'a>,
        arguments: &[Argument<'a>],
    ) -> Option<&'a Site<'a>> {
        let is = |name: &str| value == self.lowerer.base_id(name);
        let is_passed_error = || arguments.is_empty() && (is("error") || is("errorWithoutStackTrace"));
        (self.owner.author == Author::User && (is("undefined") || is_passed_error()))
            .then(|| &*self.lowerer.arenas.sites.alloc(Site { function: self.owner, span: mention.span }))
    }

    /// Calls a method of a dictionary that is known only at run time.
    fn method_call(
        &mut self,
        (name, evidence, field): (&'a str, &'a Evidence<'a>, usize),
        head: Option<&'a typed::Expr<'a>>,
        arguments: &[Argument<'a>],
        root: Shown<'a>,
        floats: &mut Floats<'a>,
    ) -> &'a Expr<'a> {
        let dictionary = self.dictionary(evidence, floats);
        let method = self.node(Expr::Select(dictionary, field));
        if arguments.is_empty() {
            return method;
        }
        let arguments = self.arguments(arguments, floats);
        let var = match head {
            Some(head) => self.declare(Key::Node(head.id), name),
            None => self.var(name),
        };
        self.at(self.span_of(root), self.eval(var, method, root, self.apply(Atom::Var(var), arguments)))
    }

    /// `&&` or `||` with both operands written: the library's equations, applied in place.
    fn short_circuit(&mut self, operator: ValueId, [left, right]: [Shown<'a>; 2], root: Shown<'a>) -> &'a Expr<'a> {
        let function = self.lowerer.value(operator).function;
        let clauses = self.lowerer.equations(Item::Value(operator)).map_or(&[][..], |(_, clauses)| clauses);
        let [if_true, if_false] = ["True", "False"].map(|name| {
            let truth = self.lowerer.base_constructor(name);
            let decides = (name == "True") == (function.name == "||");
            let result = if decides { Shown::Atom(Atom::Nullary(truth)) } else { right };
            let clause = clauses.iter().find(|clause| match clause.patterns[0].kind {
                PatternKind::Constructor { constructor, .. } => Some(constructor) == truth.source,
                _ => true,
            });
            let reason =
                clause.map_or(Reason::Supplied, |clause| Reason::Equation { clause, branch: &clause.rhs.branches[0] });
            let step = self.new_step(function, reason, root, Some(result));
            let body = self.expression(result);
            self.node(Expr::Step(step, body))
        });
        let condition = self.operand(left);
        self.decide(condition, Waiting { shown: root, role: Role::Operand }, if_true, if_false)
    }
}

/// The function at the head of nested applications, and all its arguments.
fn spine<'a>(mut function: Shown<'a>, mut arguments: Vec<Argument<'a>>) -> (Shown<'a>, Vec<Argument<'a>>) {
    arguments.reverse();
    while let Shown::Expr(expr) = function {
        function = Shown::Expr(match &expr.kind {
            ExprKind::Apply(inner, values) => {
                arguments.extend(values.iter().rev().map(|value| Argument::Value(Shown::Expr(value))));
                inner
            }
            ExprKind::PassDictionaries(inner, dictionaries) => {
                arguments.extend(dictionaries.get().iter().rev().copied().map(Argument::Dictionary));
                inner
            }
            ExprKind::Annotated(inner, _) => inner,
            _ => break,
        });
    }
    arguments.reverse();
    (function, arguments)
}

fn leading_evidence<'s, 'a>(arguments: &'s [Argument<'a>]) -> impl Iterator<Item = &'a Evidence<'a>> + 's {
    arguments.iter().map_while(|argument| match argument {
        Argument::Dictionary(evidence) => Some(*evidence),
        _ => None,
    })
}
