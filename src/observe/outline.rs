//! The user's source as reports speak of it: its branches, what each argument is passed to, and where names are bound.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use crate::core::{Meaning, Program, Shown};
use crate::interpreter::Interpreter;
use crate::lower::EntryPoint;
use crate::resolve::Entity;
use crate::resolve::definitions::{ConstructorId, Definitions, ValueId};
use crate::resolve::tree::{LocalId, Variable};
use crate::syntax::{Sources, Span};
use crate::types::parts::bare;
use crate::types::tree::{Binding, BindingKind, Clause, Expr, ExprKind, Guarded, Pattern, PatternKind, StatementKind};
use crate::types::visit::{Visitor, walk_binding, walk_expr, walk_guarded, walk_pattern};

/// A piece of the user's source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Excerpt {
    pub file: String,
    pub line: usize,
    pub column: usize,
    /// On one line, and cut short if it is very long.
    pub text: String,
}

impl Excerpt {
    /// Whether it is in the expression that was given on its own, and not in a file.
    pub fn is_in_expression(&self) -> bool {
        self.file == "<expression>"
    }

    pub fn new(span: Span, sources: &Sources<'_>) -> Excerpt {
        let (place, text) = (sources.place(span), on_one_line(sources.slice(span)));
        Excerpt { file: place.file.to_owned(), line: place.line, column: place.column, text }
    }
}

/// The start of a text, with each run of white space as one space.
pub(super) fn on_one_line(text: &str) -> String {
    const LONGEST: usize = 200;
    let mut words = text.split_whitespace().flat_map(|word| std::iter::once(' ').chain(word.chars())).skip(1);
    let mut line: String = words.by_ref().take(LONGEST).collect();
    line.extend(words.next().map(|_| '…'));
    line
}

/// Something that a run may or may not come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum BranchKind {
    Equation,
    Alternative,
    Guard,
    Then,
    Else,
    Lambda,
    /// Of a comprehension; it is counted when it holds.
    Condition,
    /// A local constant; it is counted when its thunk is evaluated.
    Binding,
}

pub(super) struct Branch {
    pub kind: BranchKind,
    pub span: Span,
    /// The right-hand sides, or other parts, whose steps add up to its count.
    pub parts: Vec<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Name {
    Local(LocalId),
    Global(ValueId),
}

impl Name {
    pub fn global(self) -> Option<ValueId> {
        if let Name::Global(value) = self { Some(value) } else { None }
    }
}

impl From<Variable<'_>> for Name {
    fn from(variable: Variable<'_>) -> Name {
        match variable {
            Variable::Local(local) => Name::Local(local.id),
            Variable::Global(value) => Name::Global(value),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Receiver {
    Function(Name),
    /// Of a tuple too.
    Constructor(ConstructorId),
    /// A record that is built or updated.
    Record,
    List,
    Other,
}

/// Where an expression is an argument.
#[derive(Clone, Copy)]
pub(super) struct ArgumentUse<'a> {
    pub receiver: Receiver,
    /// The receiver's name, or the field's; empty if it has none.
    pub name: &'a str,
    pub index: usize,
    pub whole: Span,
}

pub(super) struct Outline<'a> {
    pub sources: &'a Sources<'a>,
    pub branches: Vec<Branch>,
    pub argument_uses: FxHashMap<Span, ArgumentUse<'a>>,
    pub functions: FxHashMap<Name, &'a [Clause<'a>]>,
    pub mentions: Vec<(Span, Name)>,
    /// The constructors that are applied or matched.
    pub constructors: FxHashSet<ConstructorId>,
    /// For each application of a top-level function, that function.
    pub callees: FxHashMap<Span, ValueId>,
    /// The applications whose function is the user's.
    pub user_calls: FxHashSet<Span>,
}

impl<'a> Outline<'a> {
    pub fn new(interpreter: &mut Interpreter<'a>, entry: EntryPoint<'a>) -> Outline<'a> {
        let bindings = interpreter.lowerer.user_bindings();
        let mut walk = Walk::new(interpreter.arenas.sources(), interpreter.lowerer.definitions());
        bindings.into_iter().for_each(|binding| walk.binding(binding, true));
        if let Meaning::Constant(closure, _) = entry.value.meaning
            && let Shown::Expr(subject) = closure.shown
        {
            walk.visit_expr(subject);
        }
        walk.outline.branches.sort_by_key(|branch| (branch.span.file, branch.span.start));
        walk.outline
    }

    pub fn excerpt(&self, span: Span) -> Excerpt {
        Excerpt::new(span, self.sources)
    }

    pub fn mentions_within(&self, span: Span) -> impl Iterator<Item = Name> {
        self.mentions.iter().filter(move |mention| contains(span, mention.0)).map(|&(_, name)| name)
    }
}

pub(super) fn contains(outer: Span, inner: Span) -> bool {
    outer.file == inner.file && outer.start <= inner.start && inner.end <= outer.end
}

struct Walk<'d, 'a> {
    outline: Outline<'a>,
    definitions: &'d Definitions<'a>,
}

/// Whether a definition mentions only what a program can import.
pub(super) fn is_public_code<'a>(binding: &'a Binding<'a>, program: &dyn Program<'a>) -> bool {
    let mut walk = Walk::new(program.sources(), program.definitions());
    walk.binding(binding, true);
    let values = walk.outline.mentions.iter().filter_map(|&(_, name)| name.global()).map(Entity::Value);
    let constructors = walk.outline.constructors.iter().copied().map(Entity::Constructor);
    values.chain(constructors).all(|entity| walk.definitions.is_importable(entity))
}

impl<'d, 'a> Walk<'d, 'a> {
    fn new(sources: &'a Sources<'a>, definitions: &'d Definitions<'a>) -> Self {
        let (branches, argument_uses, functions, mentions, constructors, callees, user_calls) = Default::default();
        let outline =
            Outline { sources, branches, argument_uses, functions, mentions, constructors, callees, user_calls };
        Walk { outline, definitions }
    }

    fn branch(&mut self, kind: BranchKind, span: Span, part: Span) {
        self.outline.branches.push(Branch { kind, span, parts: vec![part] });
    }

    fn binding(&mut self, binding: &'a Binding<'a>, is_top_level: bool) {
        match &binding.kind {
            BindingKind::Equations { name, clauses, .. } if is_top_level || !clauses[0].patterns.is_empty() => {
                self.outline.functions.insert((*name).into(), clauses);
                self.clauses(BranchKind::Equation, clauses);
            }
            BindingKind::Pattern { .. } if is_top_level => {
                self.branch(BranchKind::Equation, binding.span, binding.span)
            }
            BindingKind::Equations { clauses: [Clause { rhs, .. }, ..], .. } | BindingKind::Pattern { rhs, .. } => {
                if let [Guarded { guards: [], body, .. }] = rhs.branches {
                    self.branch(BranchKind::Binding, binding.span, body.span);
                }
            }
            BindingKind::Equations { .. } => {}
        }
        walk_binding(self, binding);
    }

    fn clauses(&mut self, kind: BranchKind, clauses: &'a [Clause<'a>]) {
        for clause in clauses {
            let parts = clause.rhs.branches.iter().map(|branch| branch.span).collect();
            self.outline.branches.push(Branch { kind, span: clause.span, parts });
        }
    }

    fn name_of(&self, variable: Variable<'a>) -> &'a str {
        match variable {
            Variable::Local(local) => local.name,
            Variable::Global(value) => self.definitions[value].name,
        }
    }

    /// A missing argument is a hole of a tuple section or a record.
    fn arguments(&mut self, whole: Span, receiver: Receiver, name: &'a str, arguments: &[Option<&'a Expr<'a>>]) {
        for (index, argument) in arguments.iter().enumerate() {
            let Some(argument) = argument else { continue };
            let argument_use = ArgumentUse { receiver, name, index, whole };
            self.outline.argument_uses.insert(argument.span, argument_use);
        }
    }

    fn application(&mut self, whole: Span, mut function: &'a Expr<'a>, arguments: &[&'a Expr<'a>]) {
        let mut all: Vec<_> = arguments.iter().copied().map(Some).collect();
        while let ExprKind::Apply(inner, earlier) = &bare(function).kind {
            all.splice(0..0, earlier.iter().copied().map(Some));
            function = inner;
        }
        let (receiver, name) = match bare(function).kind {
            ExprKind::Variable(variable) => (Receiver::Function(variable.into()), self.name_of(variable)),
            ExprKind::Constructor(id) => (Receiver::Constructor(id), self.definitions[id].name),
            _ => (Receiver::Other, ""),
        };
        if let Receiver::Function(Name::Global(value)) = receiver {
            self.outline.callees.insert(whole, value);
        }
        let is_library = |value: ValueId| self.definitions[self.definitions[value].module].is_library;
        match receiver {
            Receiver::Function(Name::Global(value)) if is_library(value) => {}
            Receiver::Function(_) => _ = self.outline.user_calls.insert(whole),
            _ => {}
        }
        self.visit_expr(function);
        self.arguments(whole, receiver, name, &all);
        all.into_iter().flatten().for_each(|argument| self.visit_expr(argument));
    }
}

impl<'a> Visitor<'a> for Walk<'_, 'a> {
    fn visit_binding(&mut self, binding: &'a Binding<'a>) {
        self.binding(binding, false);
    }

    fn visit_guarded(&mut self, branch: &'a Guarded<'a>) {
        if !branch.guards.is_empty() {
            self.branch(BranchKind::Guard, branch.span, branch.span);
        }
        walk_guarded(self, branch);
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern<'a>) {
        if let PatternKind::Constructor { constructor, .. } = pattern.kind {
            self.outline.constructors.insert(constructor);
        }
        walk_pattern(self, pattern);
    }

    fn visit_expr(&mut self, expr: &'a Expr<'a>) {
        let span = expr.span;
        match &expr.kind {
            ExprKind::Variable(variable) => self.outline.mentions.push((span, (*variable).into())),
            ExprKind::Constructor(id) => _ = self.outline.constructors.insert(*id),
            ExprKind::Lambda(clause) => self.clauses(BranchKind::Lambda, std::slice::from_ref(clause)),
            ExprKind::LambdaCase(clauses) | ExprKind::Case(_, clauses) => {
                self.clauses(BranchKind::Alternative, clauses)
            }
            ExprKind::If(_, yes, no) => {
                self.branch(BranchKind::Then, yes.span, yes.span);
                self.branch(BranchKind::Else, no.span, no.span);
            }
            ExprKind::Comprehension(_, qualifiers) => {
                for condition in qualifiers.iter().filter(|it| matches!(it.kind, StatementKind::Expr(_))) {
                    self.branch(BranchKind::Condition, condition.span, condition.span);
                }
            }
            ExprKind::Apply(function, arguments) => return self.application(span, function, arguments),
            ExprKind::Tuple(id, fields) | ExprKind::Record(id, _, fields) => {
                self.arguments(span, Receiver::Constructor(*id), self.definitions[*id].name, fields);
            }
            ExprKind::List(items) => {
                self.arguments(span, Receiver::List, "", &items.iter().copied().map(Some).collect::<Vec<_>>());
            }
            ExprKind::Update(_, fields) => {
                for &(field, value) in fields {
                    self.arguments(span, Receiver::Record, self.definitions[field].name, &[Some(value)]);
                }
            }
            _ => {}
        }
        walk_expr(self, expr);
    }
}
