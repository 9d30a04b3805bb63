//! Types and signatures, and the scope of type variables.

use rustc_hash::FxHashSet;

use super::Walker;
use crate::resolve::error::{ErrorKind, Hints, Sort};
use crate::resolve::fixity::{Infix, Waiting};
use crate::resolve::scope::{Entity, Namespace};
use crate::resolve::tree::{Type, TypeBinder, TypeKind, TypeVariable};
use crate::resolve::{builtin, suggest};
use crate::syntax::tree::{self as surface, Link, Name, TypeKind as Written};
use crate::syntax::{Associativity, Extension, Fixity, Span};

type WrittenType<'a> = &'a surface::Type<'a>;

const EQUALITY: Fixity = Fixity { associativity: Associativity::None, precedence: 4 };

impl<'a> Walker<'_, 'a> {
    pub(super) fn new_type(&self, span: Span, kind: TypeKind<'a>) -> &'a Type<'a> {
        self.resolver.arenas.types.alloc(Type { span, kind })
    }

    /// A type whose variables are quantified here, unless they are in scope already or it has a `forall` of its own.
    pub fn signature(&mut self, written: WrittenType<'a>) -> &'a Type<'a> {
        if let Written::Forall(..) = written.kind {
            return self.closed_type(written);
        }
        self.scoped(|walker| {
            let variables = walker.bind_free_variables([written]);
            walker.quantified(written.span, variables, written)
        })
    }

    fn quantified(&mut self, span: Span, variables: Vec<TypeBinder<'a>>, written: WrittenType<'a>) -> &'a Type<'a> {
        let (context, body) = written.split_context();
        let (context, body) = (self.context(context), self.closed_type(body));
        if variables.is_empty() && context.is_empty() {
            return body;
        }
        self.new_type(span, TypeKind::Forall { variables, context, body })
    }

    /// The variables of a signature's explicit `forall` are in scope in what it describes.
    pub(super) fn open_signature(&mut self, written: WrittenType<'a>, resolved: &'a Type<'a>) {
        if let (Written::Forall(..), TypeKind::Forall { variables, .. }) = (&written.kind, &resolved.kind) {
            self.bring_into_scope_of_body(variables);
        }
    }

    pub(super) fn bring_into_scope_of_body(&mut self, binders: &[TypeBinder<'a>]) {
        if self.resolver.scope(self.module).extensions.has(Extension::ScopedTypeVariables) {
            self.bring_into_scope(binders);
        }
    }

    pub(super) fn bring_into_scope(&mut self, binders: &[TypeBinder<'a>]) {
        binders.iter().for_each(|binder| self.type_variables.push(binder.variable.name, binder.variable));
    }

    fn bind_type_variable(&mut self, name: &'a str) -> TypeVariable<'a> {
        let variable = self.resolver.fresh_type_variable(name);
        self.type_variables.push(name, variable);
        variable
    }

    /// Binds the variables of these types that are not in scope, in order of first occurrence.
    pub(super) fn bind_free_variables(
        &mut self,
        types: impl IntoIterator<Item = WrittenType<'a>>,
    ) -> Vec<TypeBinder<'a>> {
        let mut names = Vec::new();
        types.into_iter().for_each(|written| free_variables(written, &mut Vec::new(), &mut names));
        let mut binders = Vec::new();
        for name in names {
            if self.type_variables.get(name).is_none() {
                binders.push(TypeBinder { variable: self.bind_type_variable(name), kind: None });
            }
        }
        binders
    }

    pub(super) fn binders(&mut self, written: &[surface::Binder<'a>]) -> Vec<TypeBinder<'a>> {
        let mut seen = FxHashSet::default();
        let mut binders = Vec::with_capacity(written.len());
        for binder in written {
            let name = binder.name.written;
            if !seen.insert(name) {
                let first = written.iter().find(|other| other.name.written == name).unwrap_or(binder).name.span;
                let kind = ErrorKind::Duplicate { sort: Sort::TypeVariable, name: name.to_owned(), first };
                self.report(binder.name.span, kind);
            }
            let kind = binder.kind.map(|kind| self.kind(kind));
            binders.push(TypeBinder { variable: self.bind_type_variable(name), kind });
        }
        binders
    }

    /// The variables of a kind need no binder.
    pub(super) fn kind(&mut self, written: WrittenType<'a>) -> &'a Type<'a> {
        self.bind_free_variables([written]);
        self.closed_type(written)
    }

    pub(super) fn context(&mut self, written: Option<WrittenType<'a>>) -> Vec<&'a Type<'a>> {
        match written.map(surface::Type::bare) {
            Some(surface::Type { kind: Written::Tuple(parts), .. }) => {
                parts.iter().flat_map(|part| self.context(Some(part))).collect()
            }
            Some(constraint) => vec![self.closed_type(constraint)],
            None => Vec::new(),
        }
    }

    /// A type whose variables must all be in scope.
    pub fn closed_type(&mut self, written: WrittenType<'a>) -> &'a Type<'a> {
        let span = written.span;
        let kind = match &written.kind {
            Written::Variable(name) => self.type_variable(name),
            Written::Constructor(name) => self.named_type(name).0,
            Written::Apply(function, argument) => {
                TypeKind::Apply(self.closed_type(function), self.closed_type(argument))
            }
            Written::Function(from, to) => TypeKind::Function(self.closed_type(from), self.closed_type(to)),
            Written::Chain(links) => match self.type_chain(links) {
                Some(nested) => return nested,
                None => TypeKind::Error,
            },
            Written::List(element) => {
                return self.applied(span, TypeKind::Constructor(builtin::LIST), element.as_slice());
            }
            Written::Tuple(components) => {
                let tuple = self.tuple_type(span, components.len());
                return self.applied(span, tuple, components);
            }
            Written::TupleConstructor(arity) => self.tuple_type(span, *arity),
            Written::Promoted(name) => self.promoted(name).0,
            Written::PromotedList(elements) => return self.promoted_list(span, elements),
            Written::PromotedTuple(components) => {
                let tuple = self.tuple(span, components.len());
                let tuple = TypeKind::Constructor(self.resolver.promoted(tuple));
                return self.applied(span, tuple, components);
            }
            Written::Literal(literal) => TypeKind::Literal(literal),
            Written::Arrow => TypeKind::Constructor(builtin::FUNCTION),
            Written::Base(name) => self.resolver.base_type(name).map_or(TypeKind::Error, TypeKind::Constructor),
            Written::Star => self.resolver.base_type("Type").map_or(TypeKind::Wildcard, TypeKind::Constructor),
            Written::Forall(binders, body) => {
                return self.scoped(|walker| {
                    let variables = walker.binders(binders);
                    walker.quantified(span, variables, body)
                });
            }
            Written::Qualified(..) => return self.quantified(span, Vec::new(), written),
            Written::Kinded(subject, kind) => TypeKind::Kinded(self.closed_type(subject), self.kind(kind)),
            Written::Marked { field: inner, .. } => {
                self.report(span, ErrorKind::MisplacedStrictness);
                return self.closed_type(inner);
            }
            Written::Parenthesised(inner) => return self.closed_type(inner),
            Written::Wildcard if self.allows_wildcards => TypeKind::Wildcard,
            Written::Wildcard | Written::Deferred => {
                self.report(span, ErrorKind::MisplacedWildcard);
                TypeKind::Error
            }
            Written::Unreadable => TypeKind::Error,
        };
        self.new_type(span, kind)
    }

    /// A type in which `_` may stand for a part: what follows `@`, or the left side of an equation.
    pub(super) fn type_argument(&mut self, written: WrittenType<'a>) -> &'a Type<'a> {
        self.allows_wildcards = true;
        let argument = self.closed_type(written);
        self.allows_wildcards = false;
        argument
    }

    fn tuple_type(&mut self, span: Span, arity: usize) -> TypeKind<'a> {
        let constructor = self.tuple(span, arity);
        TypeKind::Constructor(self.resolver.definitions[constructor].parent)
    }

    fn applied(&mut self, span: Span, head: TypeKind<'a>, arguments: &[WrittenType<'a>]) -> &'a Type<'a> {
        let arguments: Vec<_> = arguments.iter().map(|argument| self.closed_type(argument)).collect();
        self.type_application(span, head, arguments)
    }

    pub(super) fn type_application(
        &self,
        span: Span,
        head: TypeKind<'a>,
        arguments: impl IntoIterator<Item = &'a Type<'a>>,
    ) -> &'a Type<'a> {
        let apply = |function, argument| self.new_type(span, TypeKind::Apply(function, argument));
        arguments.into_iter().fold(self.new_type(span, head), apply)
    }

    pub(super) fn type_variable(&mut self, name: &Name<'a>) -> TypeKind<'a> {
        if let Some(variable) = self.type_variables.get(name.written) {
            return TypeKind::Variable(variable);
        }
        let is_excused = self.resolver.recovery.is_excused(name.written);
        if !is_excused && !self.resolver.is_full() && self.is_first_report(Namespace::Type, name) {
            let mut similar = suggest::similar(name.written, self.type_variables.names().into_iter());
            similar.extend(self.resolver.similar_names(self.module, Namespace::Type, name, &[]));
            let hints = Box::new(Hints { similar, ..Hints::default() });
            self.report(
                name.span,
                ErrorKind::NotInScope { sort: Sort::TypeVariable, name: name.written.to_owned(), hints },
            );
        }
        self.resolver.recovery.failed_lookups += 1;
        TypeKind::Error
    }

    fn named_type(&mut self, name: &Name<'a>) -> (TypeKind<'a>, Fixity) {
        if let Some(&id) = self.associated.iter().find(|&&id| self.resolver.definitions[id].name == name.written) {
            return (
                TypeKind::Constructor(id),
                self.resolver.type_fixities.get(&Entity::Type(id)).copied().unwrap_or_default(),
            );
        }
        let scope = self.resolver.scope(self.module);
        let is_in =
            |namespace| scope.own_named(namespace, name).is_some() || scope.imported(namespace, name).next().is_some();
        if scope.extensions.has(Extension::DataKinds)
            && !is_in(Namespace::Type)
            && name.is_constructor()
            && (name.written == ":" || is_in(Namespace::Term))
        {
            return self.promoted(name);
        }
        let entity = self.global(Namespace::Type, Sort::Type, name);
        let fixity = entity.and_then(|entity| self.resolver.type_fixities.get(&entity).copied()).unwrap_or_default();
        match entity {
            Some(Entity::Type(id)) => (TypeKind::Constructor(id), fixity),
            Some(Entity::Class(id)) => (TypeKind::Class(id), fixity),
            _ => (TypeKind::Error, fixity),
        }
    }

    fn promoted(&mut self, name: &Name<'a>) -> (TypeKind<'a>, Fixity) {
        let Some(id) = self.constructor(name) else { return (TypeKind::Error, Fixity::default()) };
        (TypeKind::Constructor(self.resolver.promoted(id)), self.resolver.definitions[id].fixity)
    }

    fn promoted_list(&mut self, span: Span, elements: &[WrittenType<'a>]) -> &'a Type<'a> {
        let [nil, cons] = [builtin::NIL, builtin::CONS].map(|id| self.resolver.promoted(id));
        let cells: Vec<_> = elements.iter().map(|&it| self.applied(span, TypeKind::Constructor(cons), &[it])).collect();
        let end = self.new_type(span, TypeKind::Constructor(nil));
        cells.into_iter().rfold(end, |rest, cell| self.new_type(span, TypeKind::Apply(cell, rest)))
    }

    fn type_chain(&mut self, links: &[Link<'a, WrittenType<'a>>]) -> Option<&'a Type<'a>> {
        // `~` has no meaning as a type of its own.
        let operator = |walker: &mut Self, name: Name<'a>| {
            let (kind, fixity) = match name.written {
                "~" => return Infix { name, fixity: EQUALITY, meaning: None },
                _ if is_variable(&name) => (walker.type_variable(&name), Fixity::default()),
                _ => walker.named_type(&name),
            };
            Infix { name, fixity, meaning: Some(walker.new_type(name.span, kind)) }
        };
        let join = |walker: &mut Self, left: Waiting<'a, &'a Type<'a>, _>, right: &'a Type<'a>| {
            let Waiting::Infix(left, operator) = left else { return right };
            let span = left.span.to(right.span);
            let kind = match operator.meaning {
                Some(function) => TypeKind::Apply(walker.new_type(span, TypeKind::Apply(function, left)), right),
                None => TypeKind::Equal(left, right),
            };
            walker.new_type(span, kind)
        };
        self.chain(links, Self::closed_type, operator, join).map(|(nested, _)| nested)
    }
}

/// In a type, only an operator in backticks can be a variable.
fn is_variable(operator: &Name<'_>) -> bool {
    !operator.is_constructor() && operator.written.starts_with(|first: char| first.is_alphabetic() || first == '_')
}

fn free_variables<'a>(written: WrittenType<'a>, bound: &mut Vec<&'a str>, free: &mut Vec<&'a str>) {
    match &written.kind {
        Written::Variable(name) => free.extend(Some(name.written).filter(|name| !bound.contains(name))),
        Written::Apply(left, right)
        | Written::Function(left, right)
        | Written::Qualified(left, right)
        | Written::Kinded(left, right) => [left, right].iter().for_each(|part| free_variables(part, bound, free)),
        Written::Chain(links) => links.iter().for_each(|link| match link {
            Link::Operand(operand) => free_variables(operand, bound, free),
            Link::Operator(name) if is_variable(name) && !bound.contains(&name.written) => free.push(name.written),
            _ => {}
        }),
        Written::List(Some(inner)) | Written::Marked { field: inner, .. } | Written::Parenthesised(inner) => {
            free_variables(inner, bound, free);
        }
        Written::Tuple(parts) | Written::PromotedList(parts) | Written::PromotedTuple(parts) => {
            parts.iter().for_each(|part| free_variables(part, bound, free));
        }
        Written::Forall(binders, body) => {
            let outer = bound.len();
            bound.extend(binders.iter().map(|binder| binder.name.written));
            free_variables(body, bound, free);
            bound.truncate(outer);
        }
        Written::Constructor(_)
        | Written::Promoted(_)
        | Written::Literal(_)
        | Written::List(None)
        | Written::TupleConstructor(_)
        | Written::Arrow
        | Written::Base(_)
        | Written::Star
        | Written::Wildcard
        | Written::Deferred
        | Written::Unreadable => {}
    }
}
