//! Bindings, their clauses, and the blocks of them after `let` and `where`.

use rustc_hash::FxHashMap;

use super::patterns::Binds;
use super::{Block, LocalBinder, Walker};
use crate::resolve::definitions::{InstanceForm, Item, ValueId};
use crate::resolve::error::{ErrorKind, Sort};
use crate::resolve::groups::groups;
use crate::resolve::tree::{Binding, BindingKind, Clause, Group, Guarded, Pattern, PatternKind, Rhs, Type, Variable};
use crate::resolve::{Resolver, suggest};
use crate::syntax::tree::{self as surface, Name};

/// A signature as written, and resolved.
type Signature<'a> = (&'a surface::Type<'a>, &'a Type<'a>);

/// Resolves an instance's method, or a class's default.
pub fn method<'a>(
    resolver: &mut Resolver<'a>,
    item: Item,
    written: &'a surface::Binding<'a>,
    signature: Option<&'a surface::Type<'a>>,
) -> Binding<'a> {
    let definitions = &resolver.definitions;
    let value = definitions.value_of(item);
    let (module, variables) = match item {
        Item::Method(instance, _) => match &definitions[instance].form {
            InstanceForm::Written { head, .. } => (definitions[instance].module, head.variables.clone()),
            _ => (definitions[instance].module, Vec::new()),
        },
        Item::Default(class, _) => (definitions[class].module, definitions[class].parameters.clone()),
        Item::Value(_) => (definitions[value].module, Vec::new()),
    };
    let mut walker = Walker::new(resolver, module);
    let signature = walker.scoped(|walker| {
        walker.bring_into_scope(&variables);
        signature.map(|written| (written, walker.signature(written)))
    });
    walker.bring_into_scope_of_body(&variables);
    let binding = walker.equations(Variable::Global(value), written, signature);
    Binding { mentions: walker.take_mentions(), ..binding }
}

impl<'a> Walker<'_, 'a> {
    pub fn top_level_binding(&mut self, written: &'a surface::Binding<'a>) -> Binding<'a> {
        let binding = self.binding(written, |walker, variable| match variable {
            Variable::Global(value) => walker.top_level_signature(value),
            Variable::Local(_) => None,
        });
        if let BindingKind::Pattern { pattern: &Pattern { span, kind: PatternKind::Bang(_) }, .. } = binding.kind {
            self.report(span, ErrorKind::StrictTopLevel);
        }
        Binding { mentions: self.take_mentions(), ..binding }
    }

    pub(super) fn top_level_signature(&mut self, value: ValueId) -> Option<Signature<'a>> {
        let resolved = self.resolver.resolve_signature(value)?;
        Some((self.resolver.written_values[value.0 as usize].signature?, resolved))
    }

    /// The variable that a binding defines under this name. It has been declared already.
    pub(super) fn declared(&self, name: &Name<'a>) -> Option<Variable<'a>> {
        let local = self.locals.get(name.written).map(|entry| Variable::Local(entry.local));
        local.or_else(|| self.resolver.top_level(self.module, name.written).map(Variable::Global))
    }

    fn binding(
        &mut self,
        written: &'a surface::Binding<'a>,
        signature_of: impl Fn(&mut Self, Variable<'a>) -> Option<Signature<'a>>,
    ) -> Binding<'a> {
        if let Some(variable) = written.name.and_then(|name| self.declared(&name)) {
            let signature = signature_of(self, variable);
            return self.equations(variable, written, signature);
        }
        let clause = &written.clauses[0];
        let pattern = self.scoped(|walker| walker.pattern(clause.patterns[0], Binds::Declared));
        let mut signatures = Vec::new();
        pattern.each_variable(&mut |variable| {
            signatures.extend(signature_of(self, variable).map(|(_, resolved)| (variable, resolved)));
        });
        let kind = BindingKind::Pattern { pattern, rhs: self.scoped(|walker| walker.rhs(clause)) };
        Binding { span: written.span, kind, signatures, mentions: Vec::new() }
    }

    pub(super) fn equations(
        &mut self,
        name: Variable<'a>,
        written: &'a surface::Binding<'a>,
        signature: Option<Signature<'a>>,
    ) -> Binding<'a> {
        self.check_arities(written.name.map(|name| name.written), &written.clauses);
        let clauses = self.scoped(|walker| {
            if let Some((written, resolved)) = signature {
                walker.open_signature(written, resolved);
            }
            walker.clauses(&written.clauses)
        });
        let signatures = signature.map(|(_, resolved)| (name, resolved)).into_iter().collect();
        Binding { span: written.span, kind: BindingKind::Equations { name, clauses }, signatures, mentions: Vec::new() }
    }

    /// Blames the first equation that differs from most. In a tie it is likelier that an argument was forgotten.
    pub(super) fn check_arities(&mut self, name: Option<&str>, clauses: &[surface::Clause<'a>]) {
        if clauses.iter().all(|clause| clause.patterns.len() == clauses[0].patterns.len()) {
            return;
        }
        let mut counts: FxHashMap<usize, usize> = FxHashMap::default();
        clauses.iter().for_each(|clause| *counts.entry(clause.patterns.len()).or_default() += 1);
        let usual = clauses.iter().rev().max_by_key(|clause| (counts[&clause.patterns.len()], clause.patterns.len()));
        if let Some((usual, name)) = usual.zip(name)
            && let Some(odd) = clauses.iter().find(|clause| clause.patterns.len() != usual.patterns.len())
        {
            let (name, here, there) = (name.to_owned(), odd.patterns.len(), usual.patterns.len());
            self.report(odd.head, ErrorKind::DifferentArities { name, here, other: usual.head, there });
        }
    }

    pub(super) fn clauses(&mut self, written: &'a [surface::Clause<'a>]) -> Vec<Clause<'a>> {
        self.functions.push(written);
        let clauses = written.iter().map(|clause| self.scoped(|walker| walker.clause(clause))).collect();
        self.functions.pop();
        clauses
    }

    fn clause(&mut self, written: &'a surface::Clause<'a>) -> Clause<'a> {
        let span = written.branches.last().map_or(written.head, |last| written.head.to(last.span));
        Clause { span, head: written.head, patterns: self.patterns(&written.patterns), rhs: self.rhs(written) }
    }

    fn rhs(&mut self, written: &'a surface::Clause<'a>) -> Rhs<'a> {
        let bindings = written.bindings.as_ref().map(|block| self.block(block)).unwrap_or_default();
        Rhs { bindings, branches: self.branches(&written.branches) }
    }

    pub(super) fn branches(&mut self, written: &'a [surface::Guarded<'a>]) -> Vec<Guarded<'a>> {
        let branch = |walker: &mut Self, branch: &'a surface::Guarded<'a>| Guarded {
            span: branch.span,
            guards: walker.statements(&branch.guards),
            body: walker.expression(branch.body),
        };
        written.iter().map(|written| self.scoped(|walker| branch(walker, written))).collect()
    }

    /// Resolves a `let` or `where`, and leaves its variables in scope.
    pub(super) fn block(&mut self, written: &'a surface::Declarations<'a>) -> Vec<Group<'a>> {
        let (block, outer) = (self.blocks.len(), self.locals.len());
        self.blocks.push(Block::default());
        self.declare_locals(written, block);
        self.resolver.check_fixities_differ(&written.fixities);
        for (name, fixity) in &written.fixities {
            match self.locals.since(outer, name.written) {
                Some(entry) => entry.local.fixity = *fixity,
                None => self.report(name.span, ErrorKind::FixityAlone(name.written.to_owned())),
            }
        }
        let mut signatures: FxHashMap<&str, Signature<'a>> = FxHashMap::default();
        for &(name, declared) in &written.signatures {
            let text = name.written;
            if let Some(entry) = self.locals.since(outer, text) {
                entry.has_signature = true;
            } else if !self.resolver.is_full() {
                let defined = written.bindings.iter().filter_map(|binding| Some(binding.name?.written));
                self.report(name.span, ErrorKind::SignatureAlone(text.to_owned(), suggest::similar(text, defined)));
            }
            if let Some((first, _)) = signatures.insert(text, (declared, self.signature(declared))) {
                self.report(name.span, ErrorKind::DuplicateSignature { name: text.to_owned(), first: first.span });
            }
        }
        let mut bindings = Vec::with_capacity(written.bindings.len());
        for (index, binding) in written.bindings.iter().enumerate() {
            self.blocks[block].current = Some(index);
            bindings.push(self.binding(binding, |_, variable| match variable {
                Variable::Local(local) => signatures.get(local.name).copied(),
                Variable::Global(_) => None,
            }));
        }
        let uses = std::mem::take(&mut self.blocks[block]).uses;
        self.strict_groups(groups(bindings, uses))
    }

    fn declare_locals(&mut self, written: &'a surface::Declarations<'a>, block: usize) {
        let outer = self.locals.len();
        for (index, binding) in written.bindings.iter().enumerate() {
            for name in self.bound_by(binding) {
                if let Some(&mut LocalBinder { span: first, owner, .. }) = self.locals.since(outer, name.written) {
                    let text = name.written.to_owned();
                    let is_split =
                        binding.is_function() && owner.is_some_and(|(_, at)| written.bindings[at].is_function());
                    let kind = match is_split {
                        true => ErrorKind::SplitEquations { name: text, first },
                        false => ErrorKind::Duplicate { sort: Sort::Variable, name: text, first },
                    };
                    self.report(name.span, kind);
                }
                let local = self.resolver.fresh_local(name.written);
                let entry = LocalBinder { local, span: name.span, owner: Some((block, index)), has_signature: false };
                self.locals.push(name.written, entry);
            }
        }
    }
}
