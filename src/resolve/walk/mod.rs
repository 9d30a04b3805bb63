//! The walk from the surface tree to the resolved tree. It reports a mistake, leaves a hole in its place and goes on.

mod bindings;
mod declarations;
mod defaults;
mod expressions;
mod families;
mod generic;
mod monadic;
mod patterns;
mod rebindable;
mod records;
mod shadowing;
mod strict;
mod sugar;
mod synonyms;
mod types;

use super::compatibility::is_addition;
use super::definitions::{ConstructorId, ModuleId, TypeId, ValueId, ValueKind};
use super::error::{ErrorKind, Hints, Operator, Sort};
use super::fixity::{Infix, ShuntingYard, Waiting};
use super::groups::Use;
use super::scope::{Entity, Namespace};
use super::tree::{Local, TypeVariable, Variable};
use super::{MAX_TUPLE, Resolver, Warning, builtin};
use crate::syntax::tree::{self as surface, Link, Name};
use crate::syntax::{Extension, Span};
pub use bindings::method;
pub use generic::balanced;
use shadowing::Shadowing;

pub struct Walker<'r, 'a> {
    resolver: &'r mut Resolver<'a>,
    module: ModuleId,
    locals: Shadowing<'a, LocalBinder<'a>>,
    type_variables: Shadowing<'a, TypeVariable<'a>>,
    /// The `let` and `where` blocks whose variables are in scope, the innermost last.
    blocks: Vec<Block>,
    /// The equations of each enclosing function, in whose other `where` blocks a missing name may be.
    functions: Vec<&'a [surface::Clause<'a>]>,
    mentions: Vec<ValueId>,
    /// Walking something that is in no file.
    pub is_at_prompt: bool,
    /// Walking a type in which `_` may stand for a part.
    allows_wildcards: bool,
    /// Walking an equation in an instance, which may name these associated types without importing them.
    associated: Vec<TypeId>,
}

#[derive(Clone, Copy)]
struct LocalBinder<'a> {
    local: Local<'a>,
    span: Span,
    /// For a variable of a `let` or `where`: the indices of its block and of its binding there.
    owner: Option<(usize, usize)>,
    has_signature: bool,
}

#[derive(Default)]
struct Block {
    /// The binding being walked, if any.
    current: Option<usize>,
    uses: Vec<Use>,
}

impl<'r, 'a> Walker<'r, 'a> {
    pub fn new(resolver: &'r mut Resolver<'a>, module: ModuleId) -> Self {
        Walker {
            is_at_prompt: resolver.definitions[module].options.line.is_some(),
            resolver,
            module,
            locals: Shadowing::new(),
            type_variables: Shadowing::new(),
            blocks: Vec::new(),
            functions: Vec::new(),
            mentions: Vec::new(),
            allows_wildcards: false,
            associated: Vec::new(),
        }
    }

    /// In the scope of a value's signature, which for a method includes its class's parameters.
    pub fn for_value(resolver: &'r mut Resolver<'a>, value: ValueId) -> Self {
        let (module, kind) = (resolver.definitions[value].module, resolver.definitions[value].kind);
        let mut walker = Walker::new(resolver, module);
        if let ValueKind::Method(class, _) = kind {
            walker.bring_into_scope(&walker.resolver.definitions[class].parameters.clone());
        }
        walker
    }

    pub fn take_mentions(&mut self) -> Vec<ValueId> {
        self.mentions.sort_unstable();
        self.mentions.dedup();
        std::mem::take(&mut self.mentions)
    }

    fn has(&self, extension: Extension) -> bool {
        self.resolver.scope(self.module).extensions.has(extension)
    }

    fn report(&mut self, span: Span, kind: ErrorKind) {
        self.resolver.report(span, kind);
    }

    /// Forgets afterwards whatever the walk brings into scope.
    fn scoped<T>(&mut self, walk: impl FnOnce(&mut Self) -> T) -> T {
        let (locals, type_variables, blocks) = (self.locals.len(), self.type_variables.len(), self.blocks.len());
        let result = walk(self);
        self.locals.truncate(locals);
        self.type_variables.truncate(type_variables);
        self.blocks.truncate(blocks);
        result
    }

    /// Whether this is the first complaint about a name in this module.
    fn is_first_report(&mut self, namespace: Namespace, name: &Name<'a>) -> bool {
        self.resolver.reported.insert((self.module, namespace, name.written))
    }

    /// Looks a name up among the module's definitions and imports. If that fails, the caller leaves a hole.
    pub fn global(&mut self, namespace: Namespace, sort: Sort, name: &Name<'a>) -> Option<Entity> {
        let is_lost = self.resolver.recovery.is_lost(self.module, (namespace, name.written));
        let was_broken = self.resolver.is_broken;
        let found = if is_lost { None } else { self.look_up(namespace, sort, name) };
        self.resolver.is_broken = was_broken;
        self.resolver.recovery.failed_lookups += usize::from(found.is_none());
        found
    }

    /// Also says whether every name that the walk met has a meaning.
    fn noting_lookups<T>(&mut self, walk: impl FnOnce(&mut Self) -> T) -> (T, bool) {
        let before = self.resolver.recovery.failed_lookups;
        (walk(self), self.resolver.recovery.failed_lookups == before)
    }

    /// The module's own definitions hide its imports.
    fn look_up(&mut self, namespace: Namespace, sort: Sort, name: &Name<'a>) -> Option<Entity> {
        if self.is_at_prompt && self.resolver.scope(self.module).imported(namespace, name).next().is_none() {
            self.resolver.import_on_demand(self.module, name);
        }
        let scope = self.resolver.scope(self.module);
        if let Some(own) = scope.own_named(namespace, name) {
            if !self.resolver.definitions[self.module].is_library {
                self.warn_if_hiding(namespace, name, own);
            }
            return Some(own);
        }
        let Some((_, found)) = scope.imported(namespace, name).next() else {
            self.not_in_scope(namespace, sort, name);
            return None;
        };
        if scope.imported(namespace, name).all(|(_, other)| other == found) {
            return Some(found);
        }
        let mut offers: Vec<_> = scope.imported(namespace, name).collect();
        offers.retain(|(import, _)| !is_addition(import.module, name.text()));
        offers.dedup_by_key(|(_, entity)| *entity);
        if offers.len() <= 1 {
            return Some(offers.first().map_or(found, |&(_, older)| older));
        }
        let imports = offers.iter().map(|(import, _)| (import.module.to_owned(), import.span)).collect();
        if self.is_first_report(namespace, name) {
            self.report(name.span, ErrorKind::Ambiguous { name: name.written.to_owned(), imports });
        }
        None
    }

    fn warn_if_hiding(&mut self, namespace: Namespace, name: &Name<'a>, own: Entity) {
        let hidden = self.resolver.scope(self.module).imported(namespace, name).next().map(|(import, _)| import.module);
        if let Some(module) = hidden.filter(|_| self.is_first_report(namespace, name)) {
            self.resolver.warnings.push(Warning::HidesImport {
                name: name.written.to_owned(),
                used: name.span,
                defined: own.span(&self.resolver.definitions),
                module: module.to_owned(),
            });
        }
    }

    fn not_in_scope(&mut self, namespace: Namespace, sort: Sort, name: &Name<'a>) {
        if self.resolver.recovery.is_excused(name.text()) {
            return;
        }
        self.resolver.recovery.unexcused_lookups += 1;
        if self.resolver.is_full() || !self.is_first_report(namespace, name) {
            return;
        }
        let locals = if sort == Sort::Variable { self.locals.names() } else { Vec::new() };
        let wheres = self.functions.iter().flat_map(|clauses| *clauses).filter_map(|clause| clause.bindings.as_ref());
        let mut defined_there = wheres.flat_map(|block| &block.bindings).filter_map(|binding| binding.name);
        let in_other_where = defined_there.find(|other| other.written == name.written).map(|other| other.span);
        let hints = Box::new(Hints {
            in_other_where,
            is_at_prompt: self.is_at_prompt,
            ..self.resolver.hints(self.module, namespace, name, &locals)
        });
        self.report(name.span, ErrorKind::NotInScope { sort, name: name.written.to_owned(), hints });
    }

    /// Looks up a use of a variable, and notes the dependency.
    fn variable(&mut self, name: &Name<'a>) -> Option<Variable<'a>> {
        let Some(entry) = self.locals.get(name.written) else {
            let value = self.global(Namespace::Term, Sort::Variable, name)?.value()?;
            let value = self.field_among_namesakes(value, name, &[])?;
            self.mentions.push(value);
            return Some(Variable::Global(value));
        };
        if let Some((block, used)) = entry.owner
            && let Some(user) = self.blocks[block].current
        {
            self.blocks[block].uses.push(Use { user, used, has_signature: entry.has_signature });
        }
        Some(Variable::Local(entry.local))
    }

    fn constructor(&mut self, name: &Name<'a>) -> Option<ConstructorId> {
        if name.written == ":" {
            return Some(builtin::CONS);
        }
        self.global(Namespace::Term, Sort::Constructor, name)?.constructor()
    }

    fn tuple(&mut self, span: Span, arity: usize) -> ConstructorId {
        if arity > MAX_TUPLE {
            self.report(span, ErrorKind::TupleTooLarge);
        }
        self.resolver.tuple(arity)
    }

    /// Walks a chain from left to right and nests it. Also gives its outermost operator.
    /// Nothing if an operator is not known, since the chain's shape would be a guess without its fixity.
    fn chain<S: Copy, T, M>(
        &mut self,
        links: &[Link<'a, S>],
        operand: impl Fn(&mut Self, S) -> T,
        operator: impl Fn(&mut Self, Name<'a>) -> Infix<'a, M>,
        join: impl Fn(&mut Self, Waiting<'a, T, M>, T) -> T,
    ) -> Option<(T, Option<Operator>)> {
        let mut yard = ShuntingYard::new();
        let (mut last, mut are_all_known) = (None, true);
        for &link in links {
            match link {
                Link::Operand(written) => last = Some(operand(self, written)),
                Link::Negation(span) => yard.negation(span),
                Link::Operator(name) => {
                    let (operator, is_known) = self.noting_lookups(|walker| operator(walker, name));
                    are_all_known &= is_known;
                    yard.infix(last.take()?, operator, |left, right| join(self, left, right));
                }
            }
        }
        let root = yard.outermost();
        let nested = yard.finish(last.filter(|_| are_all_known)?, |left, right| join(self, left, right));
        if let Some(clash) = yard.clash {
            self.report(clash.span, clash.kind);
        }
        Some((nested, root))
    }
}
