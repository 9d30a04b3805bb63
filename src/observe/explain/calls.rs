//! Walks a definition's source, noting the position of each call and which variables are forced on the way to it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::forcing::{forced_by, is_strict};
use crate::core::Program;
use crate::lower::Lowerer;
use crate::resolve::definitions::{InstanceId, Item, ValueId, ValueKind};
use crate::resolve::pragmas::Control;
use crate::resolve::tree::{LocalId, Variable};
use crate::syntax::Span;
use crate::types::parts::{bare, pattern_variables, plain_body, subexpressions};
use crate::types::tree::{
    BindingKind, Clause, Evidence, Expr, ExprKind, Group, Guarded, Pattern, PatternKind, Proof, Statement,
    StatementKind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallPosition {
    /// Its result is the function's own.
    Tail,
    /// An operator or a choice waits for its result.
    Awaited,
    /// It is an argument or a binding, so whoever needs its value waits for it.
    Suspended,
    /// It is a constructor's field, which the function returns without evaluating.
    Field,
    /// It is within a function that is returned or passed on.
    Deferred,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Callee {
    Item(Item),
    Local(LocalId),
}

#[derive(Clone)]
pub struct Call {
    pub span: Span,
    pub position: CallPosition,
    /// The function is only passed on, with no arguments.
    pub is_mention: bool,
    pub(super) callee: Option<Callee>,
    pub(super) lazy_arguments: Vec<LazyArgument>,
}

/// A suspended computation on a parameter that has not been forced, passed as an argument.
#[derive(Clone)]
pub(super) struct LazyArgument {
    pub variable: String,
    pub span: Span,
    pub from_parameter: usize,
    pub to_parameter: usize,
    /// It is a field of the argument, which forcing the argument does not reach.
    pub is_field: bool,
}

impl LazyArgument {
    pub fn piles_up(&self, caller: &Summary, callee: &Summary) -> bool {
        let feeds_itself = caller.identity != callee.identity || self.from_parameter == self.to_parameter;
        feeds_itself && (self.is_field || !callee.always_forced.contains(&self.to_parameter))
    }
}

/// What the walk finds in one function.
pub(super) struct Summary {
    pub identity: Callee,
    pub name: String,
    pub span: Span,
    pub calls: Vec<Call>,
    /// The indices of the parameters that the first equation's patterns force, and so every call does.
    always_forced: Vec<usize>,
}

/// The definition, and then its local functions.
pub(super) fn summarise(lowerer: &mut Lowerer<'_>, item: Item) -> Vec<Summary> {
    let Some(binding) = lowerer.checked(item) else { return Vec::new() };
    let name = lowerer.item(item).function.name.to_owned();
    let mut walk = Walk {
        lowerer,
        summaries: Vec::new(),
        current: 0,
        parameters: FxHashMap::default(),
        lets: FxHashMap::default(),
    };
    match &binding.kind {
        BindingKind::Equations { clauses, .. } => walk.function(Callee::Item(item), name, binding.span, clauses),
        BindingKind::Pattern { rhs, .. } => {
            walk.summaries.push(Summary {
                identity: Callee::Item(item),
                name,
                span: binding.span,
                calls: Vec::new(),
                always_forced: Vec::new(),
            });
            walk.branches(rhs.bindings, rhs.branches, CallPosition::Awaited, &mut Forced::default());
        }
    }
    walk.summaries
        .iter_mut()
        .for_each(|summary| summary.calls.sort_by_key(|call| (call.span.start, u32::MAX - call.span.end)));
    walk.summaries
}

/// The variables that are evaluated on the way to the expression being walked.
pub(super) type Forced = FxHashSet<LocalId>;

pub(super) struct Walk<'w, 'a> {
    pub lowerer: &'w mut Lowerer<'a>,
    summaries: Vec<Summary>,
    pub current: usize,
    /// For each variable of a function's patterns: that function, the index of the parameter, and the variable's name.
    pub parameters: FxHashMap<LocalId, (usize, usize, &'a str)>,
    /// What each local constant is bound to.
    pub lets: FxHashMap<LocalId, &'a Expr<'a>>,
}

fn instance_of(evidence: &Evidence<'_>) -> Option<InstanceId> {
    match evidence.proof() {
        Proof::Instance(instance, _) => Some(*instance),
        Proof::Same(inner) => instance_of(inner),
        _ => None,
    }
}

impl<'a> Walk<'_, 'a> {
    fn function(&mut self, identity: Callee, name: String, span: Span, mut clauses: &'a [Clause<'a>]) {
        // `f = \x -> …` is the function that it looks like.
        match plain_body(&clauses[0].rhs).map(|body| &bare(body).kind).filter(|_| clauses[0].patterns.is_empty()) {
            Some(ExprKind::Lambda(clause)) => clauses = std::slice::from_ref(clause),
            Some(ExprKind::LambdaCase(alternatives)) if !alternatives.is_empty() => clauses = alternatives,
            _ => {}
        }
        let always_forced =
            (0..clauses[0].patterns.len()).filter(|&index| is_strict(clauses[0].patterns[index])).collect();
        let outer = std::mem::replace(&mut self.current, self.summaries.len());
        self.summaries.push(Summary { identity, name, span, calls: Vec::new(), always_forced });
        // What an earlier equation has evaluated stays evaluated for the later ones.
        let mut forced_parameters = FxHashSet::default();
        for clause in clauses {
            let mut forced = Forced::default();
            for (index, pattern) in clause.patterns.iter().enumerate() {
                forced_by(pattern, forced_parameters.contains(&index), &mut forced);
                forced_parameters.extend(is_strict(pattern).then_some(index));
                for variable in pattern_variables(pattern) {
                    if let Variable::Local(local) = variable {
                        self.parameters.insert(local.id, (self.current, index, local.name));
                    }
                }
            }
            self.branches(clause.rhs.bindings, clause.rhs.branches, CallPosition::Tail, &mut forced);
            let is_named = |pattern: &Pattern| matches!(pattern.kind, PatternKind::Variable(Variable::Local(it)) if forced.contains(&it.id));
            forced_parameters.extend((0..clause.patterns.len()).filter(|&index| is_named(clause.patterns[index])));
        }
        self.current = outer;
    }

    fn branches(
        &mut self,
        bindings: &'a [Group<'a>],
        branches: &'a [Guarded<'a>],
        position: CallPosition,
        forced: &mut Forced,
    ) {
        self.groups(bindings, forced);
        for branch in branches {
            self.statements(branch.guards, CallPosition::Awaited, forced);
            self.expr(branch.body, position, &mut forced.clone());
        }
    }

    fn statements(&mut self, statements: &'a [Statement<'a>], position: CallPosition, forced: &mut Forced) {
        for statement in statements {
            match statement.kind {
                StatementKind::Let(groups) => self.groups(groups, forced),
                StatementKind::Expr(expr) | StatementKind::Bind(_, expr) if position == CallPosition::Awaited => {
                    self.awaited(expr, forced)
                }
                StatementKind::Expr(expr) | StatementKind::Bind(_, expr) => {
                    self.expr(expr, position, &mut forced.clone())
                }
            }
        }
    }

    fn groups(&mut self, groups: &'a [Group<'a>], forced: &mut Forced) {
        for binding in groups.iter().flat_map(|group| &group.bindings) {
            match &binding.kind {
                BindingKind::Equations { name: Variable::Local(local), clauses, .. } => {
                    let body = plain_body(&clauses[0].rhs);
                    if !clauses[0].patterns.is_empty()
                        || body.is_some_and(|it| matches!(it.kind, ExprKind::Lambda(_) | ExprKind::LambdaCase(_)))
                    {
                        let name = format!("{}.{}", self.summaries[self.current].name, local.name);
                        self.function(Callee::Local(local.id), name, binding.span, clauses);
                    } else {
                        self.lets.extend(body.map(|body| (local.id, body)));
                        self.branches(
                            clauses[0].rhs.bindings,
                            clauses[0].rhs.branches,
                            CallPosition::Suspended,
                            &mut forced.clone(),
                        );
                    }
                }
                BindingKind::Equations { .. } => {}
                BindingKind::Pattern { pattern, rhs } => match (&pattern.kind, plain_body(rhs)) {
                    (PatternKind::Bang(_), Some(body)) => {
                        forced_by(pattern, false, forced);
                        self.awaited(body, forced);
                    }
                    _ => self.branches(rhs.bindings, rhs.branches, CallPosition::Suspended, &mut forced.clone()),
                },
            }
        }
    }

    /// Something that is evaluated before what follows. All that it mentions is taken to be forced.
    fn awaited(&mut self, expr: &'a Expr<'a>, forced: &mut Forced) {
        self.expr(expr, CallPosition::Awaited, &mut forced.clone());
        forced.extend(self.unforced(expr, forced));
    }

    fn control(&self, function: &'a Expr<'a>) -> Option<Control> {
        match bare(function).kind {
            ExprKind::Variable(Variable::Global(value)) => self.lowerer.definitions().control(value),
            _ => None,
        }
    }

    fn callee(&self, function: &'a Expr<'a>) -> Option<Callee> {
        let method = |value: ValueId| match (self.lowerer.definitions()[value].kind, &function.kind) {
            (ValueKind::Method(_, index), ExprKind::PassDictionaries(_, dictionaries)) => {
                Some(Item::Method(instance_of(dictionaries.get().first()?)?, index))
            }
            _ => Some(Item::Value(value)),
        };
        match bare(function).kind {
            ExprKind::Variable(Variable::Local(local)) => Some(Callee::Local(local.id)),
            ExprKind::Variable(Variable::Global(value)) => method(value).map(Callee::Item),
            _ => None,
        }
    }

    fn expr(&mut self, expr: &'a Expr<'a>, position: CallPosition, forced: &mut Forced) {
        // What lies within something that is not a tail call is no tail call either.
        let within = |inner: CallPosition| {
            if matches!(position, CallPosition::Tail | CallPosition::Awaited) { inner } else { position }
        };
        match &bare(expr).kind {
            ExprKind::Apply(..) | ExprKind::Variable(_) => self.application(expr, position, forced),
            ExprKind::Let(groups, body) => {
                self.groups(groups, forced);
                self.expr(body, position, forced);
            }
            ExprKind::If(condition, if_true, if_false) => {
                self.expr(condition, within(CallPosition::Awaited), &mut forced.clone());
                forced.extend(self.unforced(condition, forced));
                [if_true, if_false].into_iter().for_each(|branch| self.expr(branch, position, &mut forced.clone()));
            }
            ExprKind::MultiIf(branches) => self.branches(&[], branches, position, forced),
            ExprKind::Case(subject, clauses) => {
                self.expr(subject, within(CallPosition::Awaited), &mut forced.clone());
                if clauses.first().is_some_and(|first| is_strict(first.patterns[0])) {
                    forced.extend(self.unforced(subject, forced));
                }
                clauses
                    .iter()
                    .for_each(|it| self.branches(it.rhs.bindings, it.rhs.branches, position, &mut forced.clone()));
            }
            ExprKind::Lambda(clause) => {
                self.branches(&[], clause.rhs.branches, CallPosition::Deferred, &mut forced.clone())
            }
            ExprKind::LambdaCase(clauses) => {
                clauses.iter().for_each(|it| {
                    self.branches(it.rhs.bindings, it.rhs.branches, CallPosition::Deferred, &mut forced.clone())
                });
            }
            ExprKind::Do(statements, last) => {
                self.statements(statements, within(CallPosition::Awaited), forced);
                self.expr(last, position, forced);
            }
            ExprKind::Comprehension(head, qualifiers) => {
                self.statements(qualifiers, within(CallPosition::Awaited), &mut forced.clone());
                self.expr(head, within(CallPosition::Field), &mut forced.clone());
            }
            kind => {
                let inner = match kind {
                    ExprKind::TakeDictionaries(..) => position,
                    ExprKind::Negate(..) => within(CallPosition::Awaited),
                    ExprKind::LeftSection { .. } | ExprKind::RightSection { .. } => within(CallPosition::Suspended),
                    _ => within(CallPosition::Field),
                };
                subexpressions(bare(expr))
                    .into_iter()
                    .for_each(|operand| self.expr(operand, inner, &mut forced.clone()));
            }
        }
    }

    /// The function of an application and its arguments, each with whether `$!` evaluates it first.
    pub(super) fn spine(&self, expr: &'a Expr<'a>) -> (&'a Expr<'a>, Vec<(&'a Expr<'a>, bool)>) {
        let ExprKind::Apply(function, arguments) = &bare(expr).kind else { return (expr, Vec::new()) };
        let (function, own): (_, Vec<_>) = match (self.control(function), &arguments[..]) {
            (Some(Control::Applies { is_strict }), [function, argument]) => (function, vec![(*argument, is_strict)]),
            _ => (function, arguments.iter().map(|&argument| (argument, false)).collect()),
        };
        let (head, mut all) = self.spine(function);
        all.extend(own);
        (head, all)
    }

    /// The operands of a call that evaluates its first and then goes on with its second.
    fn in_sequence(&self, expr: &'a Expr<'a>) -> Option<(&'a Expr<'a>, &'a Expr<'a>)> {
        let (function, arguments) = self.spine(expr);
        let [(first, _), (second, _)] = arguments[..] else { return None };
        matches!(self.control(function), Some(Control::Forces | Control::Sequences | Control::Binds))
            .then_some((first, second))
    }

    fn application(&mut self, expr: &'a Expr<'a>, position: CallPosition, forced: &mut Forced) {
        let within = |inner: CallPosition| {
            if matches!(position, CallPosition::Tail | CallPosition::Awaited) { inner } else { position }
        };
        let (function, arguments) = self.spine(expr);
        let control = self.control(function);
        if let Some((first, second)) = self.in_sequence(expr) {
            self.expr(first, within(CallPosition::Awaited), forced);
            // In ``a `seq` b `seq` c``, walking the left operand has marked all but its last operand as forced.
            let last = self.in_sequence(first).map_or(first, |(_, last)| last);
            forced.extend(self.unforced(last, forced));
            return match &second.kind {
                ExprKind::Lambda(clause) if control == Some(Control::Binds) => {
                    self.branches(&[], clause.rhs.branches, position, forced)
                }
                _ => self.expr(second, position, forced),
            };
        }
        let is_operation = control == Some(Control::Operation);
        let is_constructor = matches!(bare(function).kind, ExprKind::Constructor(_));
        for &(argument, is_strict) in &arguments {
            let inner = if is_operation || is_strict {
                CallPosition::Awaited
            } else if is_constructor {
                CallPosition::Field
            } else {
                CallPosition::Suspended
            };
            self.expr(argument, within(inner), &mut forced.clone());
        }
        if !matches!(bare(function).kind, ExprKind::Variable(_)) {
            return self.expr(function, within(CallPosition::Awaited), forced);
        }
        let (callee, mut lazy_arguments) = (self.callee(function), Vec::new());
        arguments
            .iter()
            .filter(|(_, is_strict)| *is_strict)
            .for_each(|(argument, _)| forced.extend(self.unforced(argument, forced)));
        // Only a tail call can pile up an accumulator.
        for (index, &(argument, _)) in arguments.iter().enumerate().filter(|_| position == CallPosition::Tail) {
            self.lazy_arguments(argument, index, false, forced, &mut lazy_arguments);
        }
        // Arithmetic is no call, unless it is the user's own instance that is defined.
        if !is_operation
            || matches!(callee, Some(Callee::Item(Item::Method(instance, _))) if !self.is_library(instance))
        {
            let call = Call { span: expr.span, position, is_mention: arguments.is_empty(), callee, lazy_arguments };
            self.summaries[self.current].calls.push(call);
        }
    }

    fn is_library(&self, instance: InstanceId) -> bool {
        let definitions = self.lowerer.definitions();
        definitions[definitions[instance].module].is_library
    }
}
